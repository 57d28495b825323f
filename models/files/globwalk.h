#pragma once

#include "models/files/glob.h"
#include "models/files/node.h"

namespace precedent {

/// How many folders one pattern may visit from one folder.
constexpr std::size_t MaxGlobFolders = 50'000;

/// What `**` does at a link to a folder. A literal name or any other wildcard always passes through one.
enum class LinkedFolders {
    Skip,
    /// Node's `glob`: a `**` that begins the pattern skips it; a later one enters it, but none of its subfolders.
    OneLevel,
};

struct GlobMatches {
    Nodes files; ///< Regular files and links to them, as spelled, each once, sorted by path.
    /// The walk was given up at MaxGlobFolders, or the pattern is too complex. Tell the user.
    bool isPastLimit = false;
};

/// Finds the files that a pattern names, listing only folders in which it can match. Nothing is ignored, not even
/// ".git". Safe on any thread. It remembers each answer, so keep it in the memo of a Node of the same view.
class GlobWalk
{
public:
    /// The pattern may be absolute, and may hold "." and "..", which are folded as text.
    GlobWalk(std::string_view pattern, const GlobOptions &options, LinkedFolders links = LinkedFolders::Skip);

    /// The answer lives as long as this walk or a copy of it.
    const GlobMatches &from(const Node *folder) const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace precedent
