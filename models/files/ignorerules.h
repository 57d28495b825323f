#pragma once

#include "models/files/glob.h"

#include <optional>

namespace precedent {

/// The lines of one gitignore file. It never changes, is cheap to copy, and may be used on any thread.
///
/// Paths are relative to the file's folder, with no `/` at either end. For Claude Code's `paths` pass
/// `globs::ClaudePaths`; for git's `core.ignoreCase`, `globs::Git` with `ignoreCase` set.
class IgnoreRules
{
public:
    IgnoreRules() = default;
    /// Reads a BOM, CRLF, comments, trailing spaces and escapes as git does.
    explicit IgnoreRules(std::string_view fileText, const GlobOptions &options = globs::Git);
    /// Each pattern is one line.
    explicit IgnoreRules(const std::vector<std::string> &patterns, const GlobOptions &options = globs::Git);

    /// What the last line that matches exactly this path says: true if ignored, false if included again, nothing if no
    /// line matches. For walks, which have already asked about the parents.
    std::optional<bool> decide(std::string_view relativePath, bool isFolder) const;
    /// Whether the path, or a folder above it, is ignored.
    bool ignores(std::string_view relativePath, bool isFolder) const;

    /// Whether some path under `folder` could be ignored; "" is the top. It errs towards yes, as `!` lines do not
    /// count.
    bool canIgnoreBelow(std::string_view folder) const;

    bool empty() const { return !m_index; }

private:
    struct Index;
    std::shared_ptr<const Index> m_index;
};

} // namespace precedent
