#pragma once

#include <cstddef>
#include <functional>

namespace precedent {

/// How many threads parallelFor() may use.
std::size_t workerCount();

/// Calls @p work for each index below @p count, on all cores, and returns when all are done. No two calls at one time
/// have the same `worker`, so each worker can gather results of its own without a lock.
void parallelFor(std::size_t count, const std::function<void(std::size_t index, std::size_t worker)> &work);

} // namespace precedent
