#pragma once

#include "models/files/ignorerules.h"
#include "models/prompt/prompt.h"

// What the agents that have rules share: the walk of a rules folder, and the scope of a rule's patterns.
namespace precedent {

/// How an agent goes through a rules folder. It is always depth first, a subfolder where it is listed.
struct RuleWalk {
    enum class Order : std::uint8_t { Bytes, AsListed };
    static constexpr int AnyDepth = 256;

    Order order = Order::Bytes;
    int maxDepth = AnyDepth; ///< How many subfolders deep; 0 is the folder's own files.
    bool hiddenEntries = true; ///< Names that begin with a dot.
    bool linkedFolders = true; ///< Subfolders that are links. The rules folder itself may always be one.
};

/// An entry that is no folder, as spelled below the rules folder. It may be a broken link or a FIFO.
struct RuleEntry {
    /// What keeps the agent from seeing it.
    enum class Barrier : std::uint8_t { None, Hidden, TooDeep, LinkedFolder };

    const Node *file;
    Barrier barrier = Barrier::None;
    const Node *cause = nullptr; ///< The entry at which the agent stops.

    bool isSeen() const { return barrier == Barrier::None; }
};

struct RuleListing {
    std::vector<RuleEntry> entries;
    /// The walk was given up at Precedent's own limit: give the folder a verdict with TooManyRules.
    bool isPastLimit = false;
};

extern const Reason TooManyRules;

/// The entries of any name in and below @p folder, which may be null, with those that the agent misses, so that they
/// can get a verdict. Each real folder is entered once. Keep what you make of it in the folder's memo.
RuleListing walkRules(const Node *folder, const RuleWalk &walk = {});

/// The files below @p base that any of the globs matches, by their path from there. With a null base, the globs are
/// tried on absolute paths. @p nameGlobs are tried on the bare name, at any depth. @p patterns is for people.
std::shared_ptr<const Scope> makeScope(std::vector<Glob> globs, const Node *base, std::string patterns, int line,
                                       std::vector<Glob> nameGlobs = {});
/// The same for patterns that are read as the lines of a gitignore file in @p base.
std::shared_ptr<const Scope> makeScope(const IgnoreRules &rules, const Node *base, std::string patterns, int line);

/// One glob for each pattern. Past 2,000 alternatives in all, one glob that isTooComplex() stands for the rest.
std::vector<Glob> compileGlobs(const std::vector<std::string> &patterns, const GlobOptions &options);

} // namespace precedent
