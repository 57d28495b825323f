#pragma once

#include "models/files/scan.h"

#include <functional>

namespace precedent {

/// Work off the GUI thread of which only the newest request counts. Owned and used on the GUI thread.
class Job
{
public:
    Job() = default;
    Job(const Job &) = delete;
    Job &operator=(const Job &) = delete;
    ~Job() { cancel(); }

    /// Runs @p work, which takes a Progress, and hands its result to @p done on the GUI thread, unless the job was
    /// started again, cancelled or destroyed meanwhile. @p work must own all that it touches.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        run([work = std::move(work), done = std::move(done)](Progress &progress) -> std::function<void()> {
            return [done, result = work(progress)]() mutable { done(std::move(result)); };
        });
    }

    /// Asks the work to end early. What it has by then is still delivered.
    void stop();
    void cancel();
    bool isRunning() const { return m_state != nullptr; }
    std::size_t foldersDone() const { return m_state ? m_state->progress.folders.load() : 0; }

private:
    struct State {
        Progress progress;
        bool isCancelled = false;
    };

    void run(std::function<std::function<void()>(Progress &)> work);

    std::shared_ptr<State> m_state;
};

} // namespace precedent
