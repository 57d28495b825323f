#pragma once

#include "models/files/namepattern.h"

#include <array>

namespace precedent {

/// A path as PathPattern wants it: folded if case is ignored, and on the stack if it can be.
class FoldedPath
{
public:
    FoldedPath(std::string_view path, const GlobOptions &options);
    FoldedPath(const FoldedPath &) = delete;
    FoldedPath &operator=(const FoldedPath &) = delete;

    std::string_view view() const { return m_view; }

private:
    std::array<char, 512> m_short;
    std::string m_long;
    std::string_view m_view;
};

/// A glob without braces or negation: what Glob and IgnoreRules are made of. See Glob for the questions.
class PathPattern
{
public:
    PathPattern(std::string_view pattern, const GlobOptions &options);

    bool matches(std::string_view path) const;
    bool canMatchBelow(std::string_view folder) const;

    /// False for a malformed pattern, which must not be matched.
    bool isValid() const { return last().isValid(); }
    const NamePattern &first() const { return m_names.front(); }
    const NamePattern &last() const { return m_names.back(); }

private:
    bool firstNamesMatch(std::size_t count, std::string_view path) const;

    std::vector<NamePattern> m_names;
};

} // namespace precedent
