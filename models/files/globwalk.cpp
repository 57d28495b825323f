#include "models/files/globwalk.h"

#include "models/files/fileview.h"
#include "models/formats/strings.h"

#include <algorithm>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <unordered_set>

namespace precedent {
namespace {

/// Each wildcard and each result of the braces lists the folders again.
constexpr std::size_t MaxVisits = 20 * MaxGlobFolders;

struct Segment {
    std::string name;
    std::optional<Glob> wildcard;
    bool isGlobstar = false;
    bool isFinal = false; ///< A `**` that ended the pattern, and after which we put a `*`.
};
using Segments = std::vector<Segment>;

/// Whether this leads somewhere without naming an entry.
bool isStep(std::string_view name)
{
    return name == "/" || name == "." || name == "..";
}

Segments segmentsOf(std::string_view pattern, GlobOptions options)
{
    options.braces = false;
    options.negation = false;
    Segments segments;
    if (pattern.starts_with('/'))
        segments.push_back({"/"});
    for (const std::string_view name : split(pattern, '/')) {
        const bool isGlobstar = name == "**";
        if (name.empty() || (isGlobstar && !segments.empty() && segments.back().isGlobstar))
            continue;
        if (name == ".." && !segments.empty() && !segments.back().isGlobstar && !isStep(segments.back().name)) {
            segments.pop_back();
            continue;
        }
        segments.push_back({.name = std::string(name), .isGlobstar = isGlobstar});
        if (!isGlobstar && !isStep(name) && (options.ignoreCase || hasWildcards(name, options)))
            segments.back().wildcard.emplace(name, options);
    }
    if (!segments.empty() && segments.back().isGlobstar) {
        segments.back().isFinal = true;
        segments.push_back({"*", Glob("*", options)});
    }
    return segments;
}

/// Takes all the places that a pattern has reached one segment further, so that no place is visited twice for a
/// segment however many `**` lead to it.
class Walker
{
public:
    Walker(LinkedFolders links, bool entersDotFolders)
        : m_links(links)
        , m_entersDotFolders(entersDotFolders)
    {
    }

    bool isPastLimit() const { return m_visited.size() > MaxGlobFolders || m_visits > MaxVisits; }

    Nodes run(const Node *folder, const Segments &segments)
    {
        Nodes places = {folder};
        for (const Segment &segment : segments) {
            if (!segment.isGlobstar) {
                places = advance(places, segment);
                continue;
            }
            const bool isAtAnEnd = &segment == &segments.front() || segment.isFinal;
            places = descend(places, m_links == LinkedFolders::OneLevel && !isAtAnEnd);
        }
        std::erase_if(places, [](const Node *place) { return !place->isFile(); });
        return places;
    }

private:
    /// Whether the limits allow this folder to be listed.
    bool visit(const Node *folder)
    {
        if (isPastLimit())
            return false;
        m_visited.insert(folder);
        ++m_visits;
        return true;
    }

    Nodes advance(const Nodes &places, const Segment &segment)
    {
        Nodes next;
        for (const Node *place : places) {
            if (isStep(segment.name)) {
                next.push_back(place->at(segment.name));
            } else if (!segment.wildcard) {
                if (const Node *entry = place->find(segment.name))
                    next.push_back(entry);
            } else if (place->isFolder() && visit(place)) {
                const Listing &listing = place->listing();
                for (const Listing::Entry &entry : listing.entries()) {
                    if (segment.wildcard->matches(listing.name(entry)))
                        next.push_back(place->child(entry));
                }
            }
        }
        if (segment.name == "..") {
            std::ranges::sort(next);
            next.erase(std::ranges::unique(next).begin(), next.end());
        }
        return next;
    }

    Nodes descend(const Nodes &places, bool peeksIntoLinks)
    {
        Nodes folders;
        std::unordered_set<const Node *> entered;
        for (Nodes pending = places; !pending.empty();) {
            const Node *folder = pending.back();
            pending.pop_back();
            if (!folder->isFolder() || !entered.insert(folder).second || !visit(folder))
                continue;
            folders.push_back(folder);
            const Listing &listing = folder->listing();
            for (const Listing::Entry &entry : listing.entries()) {
                if (!m_entersDotFolders && listing.name(entry).starts_with('.'))
                    continue;
                if (entry.kind == EntryKind::Folder)
                    pending.push_back(folder->child(entry));
                else if (entry.kind == EntryKind::Link && peeksIntoLinks)
                    folders.push_back(folder->child(entry));
            }
        }
        return folders;
    }

    LinkedFolders m_links;
    bool m_entersDotFolders;
    std::unordered_set<const Node *> m_visited;
    std::size_t m_visits = 0;
};

} // namespace

struct GlobWalk::State {
    std::vector<Segments> alternatives;
    LinkedFolders links = LinkedFolders::Skip;
    bool entersDotFolders = true;
    bool isTooComplex = false;
    std::mutex mutex;
    std::unordered_map<const Node *, GlobMatches> answers;
};

GlobWalk::GlobWalk(std::string_view pattern, const GlobOptions &options, LinkedFolders links)
    : m_state(std::make_shared<State>())
{
    const BraceExpansion braces =
        options.braces ? expandBraces(pattern, options) : BraceExpansion{{std::string(pattern)}};
    m_state->links = links;
    m_state->entersDotFolders = options.dotFiles;
    m_state->isTooComplex = braces.truncated || pattern.size() > MaxPatternBytes;
    for (const std::string &alternative : braces.patterns) {
        // A final slash asks for folders.
        if (!m_state->isTooComplex && !alternative.ends_with('/'))
            m_state->alternatives.push_back(segmentsOf(alternative, options));
    }
}

const GlobMatches &GlobWalk::from(const Node *folder) const
{
    // Held during the walk: the threads of an audit all ask about the root at once.
    const std::scoped_lock lock(m_state->mutex);
    const auto [place, isNew] = m_state->answers.try_emplace(folder);
    GlobMatches &matches = place->second;
    if (!isNew)
        return matches;
    Walker walker(m_state->links, m_state->entersDotFolders);
    for (const Segments &segments : m_state->alternatives) {
        const Nodes files = walker.run(folder, segments);
        matches.files.insert(matches.files.end(), files.begin(), files.end());
    }
    std::ranges::sort(matches.files, {}, &Node::path);
    matches.files.erase(std::ranges::unique(matches.files).begin(), matches.files.end());
    matches.isPastLimit = m_state->isTooComplex || walker.isPastLimit();
    return matches;
}

} // namespace precedent
