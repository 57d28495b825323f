#pragma once

#include <git2/global.h>

namespace precedent {

/// Call it before each use. Starting loads TLS certificates, which takes longer than most comparisons, so it waits
/// until it is needed.
inline void startLibgit2()
{
    [[maybe_unused]] static const int users = git_libgit2_init();
}

} // namespace precedent
