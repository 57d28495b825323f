#pragma once

#include "models/files/node.h"

namespace precedent {

/// The paths that a repository tracks.
///
/// libgit2 refuses sparse, split, unhashed and SHA-256 indexes, which are what the largest monorepos have, and
/// checksums the whole file first. Only the names matter here, so they are read directly.
class GitIndex
{
public:
    GitIndex() = default;
    explicit GitIndex(const Node *gitFolder);

    /// Whether this path, relative to the work tree, is tracked or holds something that is.
    bool tracks(std::string_view path) const;

private:
    /// Returns what follows the entries.
    std::string_view addEntries(std::string_view index, std::size_t hashBytes);

    std::string m_names;
    std::vector<std::pair<std::size_t, std::size_t>> m_paths; ///< Offset and size in m_names, in byte order.
};

} // namespace precedent
