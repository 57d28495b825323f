#include "models/agents/rules.h"

#include <QtGlobal>

#include <algorithm>
#include <unordered_set>

namespace precedent {
namespace {

/// A link can lead a walk into a whole disk.
constexpr std::size_t MaxSeenEntries = 20'000;
/// What an agent misses is only there to be explained, so a sample will do.
constexpr std::size_t MaxMissedEntries = 1000;
/// For all the patterns of one rule, with their braces expanded.
constexpr std::size_t MaxAlternatives = 2 * MaxBraceResults;

using Barrier = RuleEntry::Barrier;

class Walker
{
public:
    Walker(const Node *top, const RuleWalk &walk)
        : m_top(top->real())
        , m_walk(walk)
    {
    }

    void enter(const RuleEntry &folder, int depth)
    {
        Side &side = folder.isSeen() ? m_seen : m_missed;
        listing.isPastLimit |= depth > RuleWalk::AnyDepth && folder.isSeen();
        if (depth > RuleWalk::AnyDepth || !side.folders.insert(folder.file->real()).second)
            return;
        const bool isSorted = m_walk.order == RuleWalk::Order::Bytes;
        for (const Node *child : isSorted ? folder.file->children() : folder.file->childrenAsListed()) {
            if (side.entriesLeft == 0) {
                listing.isPastLimit |= folder.isSeen();
                return;
            }
            --side.entriesLeft;
            const RuleEntry entry = folder.isSeen() ? RuleEntry{child, barrierAt(child, depth)}
                                                    : RuleEntry{child, folder.barrier, folder.cause};
            visit(entry, depth);
        }
    }

    RuleListing listing;

private:
    struct Side {
        std::size_t entriesLeft;
        std::unordered_set<const Node *> folders;
    };

    void visit(RuleEntry entry, int depth)
    {
        if (!entry.isSeen() && !entry.cause)
            entry.cause = entry.file;
        if (!entry.file->isFolder())
            listing.entries.push_back(entry);
        else if (entry.isSeen() || !leadsBack(entry.file))
            enter(entry, depth + 1);
    }

    Barrier barrierAt(const Node *entry, int depth) const
    {
        if (!m_walk.hiddenEntries && entry->name().starts_with('.'))
            return Barrier::Hidden;
        if (!entry->isFolder())
            return Barrier::None;
        if (entry->isLink() && !m_walk.linkedFolders)
            return Barrier::LinkedFolder;
        return depth < m_walk.maxDepth || m_walk.maxDepth == RuleWalk::AnyDepth ? Barrier::None : Barrier::TooDeep;
    }

    /// Behind such a link lie no rules that the agent misses.
    bool leadsBack(const Node *folder) const
    {
        return folder->isLink() && (folder->real()->contains(m_top) || m_top->contains(folder->real()));
    }

    const Node *m_top;
    RuleWalk m_walk;
    Side m_seen{MaxSeenEntries};
    Side m_missed{MaxMissedEntries};
};

/// The part of @p path below @p folder: empty if they are the same, and nothing if it lies elsewhere.
std::optional<std::string_view> below(std::string_view folder, std::string_view path)
{
    if (!path.starts_with(folder))
        return std::nullopt;
    path.remove_prefix(folder.size());
    if (path.empty() || folder.ends_with('/'))
        return path;
    return path.starts_with('/') ? std::optional(path.substr(1)) : std::nullopt;
}

bool anyMatches(const std::vector<Glob> &globs, std::string_view path)
{
    return std::ranges::any_of(globs, [path](const Glob &glob) { return glob.matches(path); });
}

/// Both tests are given paths from @p base.
template <typename Matches, typename Reaches>
std::shared_ptr<const Scope> scopeBelow(const Node *base, Scope scope, const Matches &matches, const Reaches &reaches)
{
    if (!base) {
        scope.matches = matches;
        scope.reaches = [reaches](std::string_view folder) { return folder == "/" || reaches(folder); };
        return std::make_shared<const Scope>(std::move(scope));
    }
    scope.matches = [top = base->path(), matches](std::string_view file) {
        const auto path = below(top, file);
        return path && !path->empty() && matches(*path);
    };
    scope.reaches = [top = base->path(), reaches](std::string_view folder) {
        const auto path = below(top, folder);
        return path ? reaches(*path) : below(folder, top).has_value();
    };
    return std::make_shared<const Scope>(std::move(scope));
}

} // namespace

const Reason TooManyRules = {
    .id = "too-many-rules",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Unusable,
    .brief = QT_TRANSLATE_NOOP("Reason", "too many entries to show"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "It holds more than Precedent's limit of 20,000 entries or 256 levels, so the rest are "
                  "left out here. {agent} may still read them."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Keep only rules in this folder, and link it to no large folder."),
};

RuleListing walkRules(const Node *folder, const RuleWalk &walk)
{
    if (!folder || !folder->isFolder())
        return {};
    Walker walker(folder, walk);
    walker.enter({folder}, 0);
    return std::move(walker.listing);
}

std::shared_ptr<const Scope> makeScope(std::vector<Glob> globs, const Node *base, std::string patterns, int line,
                                       std::vector<Glob> nameGlobs)
{
    auto reaches = [globs, isAnywhere = !nameGlobs.empty()](std::string_view folder) {
        return isAnywhere || std::ranges::any_of(globs, [&](const Glob &glob) { return glob.canMatchBelow(folder); });
    };
    auto matches = [globs = std::move(globs), nameGlobs = std::move(nameGlobs)](std::string_view path) {
        return anyMatches(globs, path) || anyMatches(nameGlobs, path.substr(path.rfind('/') + 1));
    };
    return scopeBelow(base, {std::move(patterns), line}, matches, reaches);
}

std::shared_ptr<const Scope> makeScope(const IgnoreRules &rules, const Node *base, std::string patterns, int line)
{
    return scopeBelow(
        base, {std::move(patterns), line}, [rules](std::string_view path) { return rules.ignores(path, false); },
        [rules](std::string_view folder) { return rules.canIgnoreBelow(folder); });
}

std::vector<Glob> compileGlobs(const std::vector<std::string> &patterns, const GlobOptions &options)
{
    std::vector<Glob> globs;
    std::size_t alternatives = 0;
    for (const std::string &pattern : patterns) {
        const bool hasBraces = options.braces && pattern.find('{') != std::string::npos;
        alternatives += hasBraces ? expandBraces(pattern, options).patterns.size() : 1;
        if (alternatives > MaxAlternatives) {
            globs.emplace_back(std::string(MaxPatternBytes + 1, '*'));
            break;
        }
        globs.emplace_back(pattern, options);
    }
    return globs;
}

} // namespace precedent
