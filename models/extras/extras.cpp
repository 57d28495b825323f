#include "models/extras/extras.h"

#include "models/extras/table.h"
#include "models/prompt/reasons.h"

#include <set>
#include <unordered_map>
#include <unordered_set>

namespace precedent {
namespace {

using namespace extras;

/// Goes through the places of one section, strongest first, and settles each entry against those before it.
class Gatherer
{
public:
    Gatherer(const Section &section, ExtraKind kind, std::optional<bool> &trust)
        : m_section(section)
        , m_kind(kind)
        , m_trust(trust)
    {
    }

    std::vector<Extra> gather() &&
    {
        for (const Place &place : m_section.places) {
            for (const Node *path : place.paths) {
                // The home folder can also be a folder of the project.
                if (path->kind() == EntryKind::Missing || !m_visited.emplace(path, place.keys).second)
                    continue;
                for (Entry &entry : entriesAt(path, place, m_section.demands))
                    add(std::move(entry), place);
            }
        }
        return std::move(m_items);
    }

private:
    struct Holder {
        std::size_t index;
        const Place *place;
        std::optional<bool> isEnabled;
    };

    void add(Entry entry, const Place &place)
    {
        Extra &extra = m_items.emplace_back(std::move(entry.extra));
        if (!extra.isInForce())
            return;
        if (place.obstacle.restsOnTrust)
            m_trust = place.obstacle.reason == nullptr;
        const Obstacle obstacle = place.gate && !place.obstacle.reason ? place.gate(extra.name) : place.obstacle;
        if (obstacle.reason) {
            extra.verdict.because(*obstacle.reason, obstacle.cause, obstacle.detail);
            return;
        }
        if (m_kind == ExtraKind::Hook)
            return;
        const auto [holder, isFirst] = m_holders.try_emplace(extra.name, Holder{m_items.size() - 1, &place});
        if (!isFirst)
            settleClash(extra.verdict, place, holder->second);
        // Of merged entries, the strongest that says so turns the server on or off.
        if (m_section.clash == Clash::Merge && entry.isEnabled && !holder->second.isEnabled) {
            holder->second.isEnabled = entry.isEnabled;
            if (!*entry.isEnabled)
                m_items[holder->second.index]
                    .verdict.because(reasons::SwitchedOff, extra.verdict.file, "enabled")
                    .lost = false;
        }
    }

    void settleClash(Verdict &verdict, const Place &place, const Holder &holder)
    {
        Verdict &first = m_items[holder.index].verdict;
        const bool isTie = place.isUnordered && &place == holder.place;
        if (first.file != verdict.file && first.file->real() == verdict.file->real()) {
            verdict.because(FoundTwice, first.file);
        } else if (m_section.clash == Clash::Merge || (place.mergesIn && &place != holder.place)) {
            verdict.because(Merged, first.file);
        } else if (m_section.clash == Clash::StrongestWins && !isTie) {
            verdict.because(LosesClash, first.file);
        } else {
            const Reason &reason = m_section.clash == Clash::AllCount ? SharesName
                                   : m_section.clash == Clash::Chance ? ClashByChance
                                                                      : ClashNotDocumented;
            verdict.because(reason, first.file).assumed = &reason != &SharesName;
            first.because(reason, verdict.file).assumed = verdict.assumed;
        }
    }

    const Section &m_section;
    ExtraKind m_kind;
    std::optional<bool> &m_trust;
    std::vector<Extra> m_items;
    std::set<std::pair<const Node *, std::vector<std::string>>> m_visited;
    std::unordered_map<std::string, Holder> m_holders;
};

void dropAll(std::vector<Extra> &items, const Verdict &refusal, const FileView &files)
{
    for (Extra &extra : items) {
        if (extra.verdict.status < Status::Dropped)
            extra.verdict.because(reasons::DoesNotStart, refusal.cause,
                                  refusal.cause ? files.shownPath(refusal.cause) : refusal.detail);
    }
}

} // namespace

Extras extrasOf(const Prompt &prompt)
{
    Extras result = {.files = prompt.files, .agent = prompt.query.agent};
    const std::optional<Table> table = tableOf(prompt);
    if (!table)
        return result;
    result.isSupported = true;
    const std::array sections = {&table->skills, &table->hooks, &table->servers};
    for (std::size_t i = 0; i < sections.size(); ++i) {
        const Section &section = *sections[i];
        result.lists[i] = {Gatherer(section, ExtraKinds[i], result.trust).gather(), section.notes};
        if (prompt.refusal)
            dropAll(result.lists[i].items, *prompt.refusal, *prompt.files);
    }
    return result;
}

std::vector<const Extra *> onlyIn(const Extras &mine, const Extras &theirs, ExtraKind kind)
{
    const auto keyOf = [kind](const Extra &extra) -> std::string_view {
        return kind == ExtraKind::Hook ? extra.verdict.file->real()->path() : extra.name;
    };
    std::unordered_set<std::string_view> known;
    for (const Extra &extra : theirs.of(kind).items) {
        if (extra.isInForce())
            known.insert(keyOf(extra));
    }
    std::vector<const Extra *> result;
    for (const Extra &extra : mine.of(kind).items) {
        if (extra.isInForce() && known.insert(keyOf(extra)).second)
            result.push_back(&extra);
    }
    return result;
}

} // namespace precedent
