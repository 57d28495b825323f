#pragma once

#include "models/files/scan.h"

#include <QString>

#include <unordered_set>

namespace precedent {

/// Which rows the tree shows. It is worked out from a scan at once, so that no row has to be loaded to be judged.
/// Paths are relative to the opened folder.
class TreeFilter
{
public:
    TreeFilter() = default;
    /// @p text is looked for in the names of folders and instruction files, or in their paths if it holds a slash.
    /// What a what-if puts beside instructions is shown with them; @p before is the view without it, or null.
    TreeFilter(const Scan &scan, const QString &text, bool onlyInstructions, const Files &before = {});

    bool isActive() const { return m_hasText || m_onlyInstructions; }
    bool accepts(const std::string &path) const;
    /// The folders to unfold so that the first matches show, outermost first.
    const std::vector<std::string> &ways() const { return m_firstWays; }

private:
    using Paths = std::unordered_set<std::string>;

    bool m_hasText = false;
    bool m_onlyInstructions = false;
    Paths m_matches;
    Paths m_waysToMatches;
    Paths m_waysToInstructions;
    std::vector<std::string> m_firstWays;
};

} // namespace precedent
