#include "models/parallel.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace precedent {

std::size_t workerCount()
{
    constexpr int MaxWorkers = 8; // The file system gains nothing from more.
    static const auto count = static_cast<std::size_t>(std::clamp(QThread::idealThreadCount(), 1, MaxWorkers));
    return count;
}

void parallelFor(std::size_t count, const std::function<void(std::size_t, std::size_t)> &work)
{
    constexpr std::size_t Batch = 4;
    std::atomic<std::size_t> next = 0;
    const auto run = [&](std::size_t worker) {
        for (std::size_t first = next.fetch_add(Batch); first < count; first = next.fetch_add(Batch)) {
            for (std::size_t index = first; index < std::min(first + Batch, count); ++index)
                work(index, worker);
        }
    };
    // Plain threads and not Qt's pool: a job that runs in the pool must not wait for room in it.
    std::vector<std::thread> helpers;
    for (std::size_t worker = 1; worker < workerCount() && worker * Batch < count; ++worker)
        helpers.emplace_back(run, worker);
    run(0);
    for (std::thread &helper : helpers)
        helper.join();
}

} // namespace precedent
