#include "models/audit/groups.h"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

namespace precedent {
namespace {

constexpr std::size_t MaxApart = 3;

/// Equal for the sightings of one cause.
auto causeOf(const Sighting &sighting)
{
    using Per = Check::Per;
    const Verdict &verdict = sighting.verdict;
    // Some agents send every linked or imported neighbour again, and distrust drops every file: each is said once.
    const bool isHabit = (sighting.check == &checks::SentTwice && verdict.reason->id == std::string_view("sent-again"))
                         || (sighting.check == &checks::SwitchedOff && !verdict.cause);
    const Per per = isHabit ? Per::Agent : sighting.check->per;
    return std::tuple(sighting.check, per == Per::Agent ? nullptr : sighting.culprit,
                      per == Per::Agent || per == Per::FileAndAgent ? sighting.example.agent : 0,
                      per == Per::Agent ? verdict.reason : nullptr, per == Per::Import ? verdict.line : 0,
                      per == Per::Import ? verdict.file : nullptr);
}

std::vector<Group> groupsByCause(const std::vector<Sighting> &sightings)
{
    std::vector<Group> groups;
    std::map<decltype(causeOf(Sighting())), std::size_t> indexes;
    for (const Sighting &sighting : sightings) {
        const auto [entry, isNew] = indexes.try_emplace(causeOf(sighting), groups.size());
        if (isNew)
            groups.emplace_back();
        groups[entry->second].push_back(&sighting);
    }
    // The first speaks for the group: a refusal before its victims, the file that is cut before those after it.
    for (Group &group : groups) {
        std::ranges::stable_sort(group, {}, [](const Sighting *sighting) {
            const Verdict &verdict = sighting->verdict;
            return std::pair(!verdict.lost, sourceOf(verdict.file) != sighting->culprit);
        });
    }
    return groups;
}

/// What several findings of one kind have in common, or null: a folder of rules, or the largest file of their chains.
const Node *commonGroundOf(const Sighting &sighting)
{
    if (sighting.check == &checks::RuleNeverFires || sighting.check == &checks::GlobMisread)
        return sighting.culprit->parent();
    return sighting.check == &checks::NearLimit ? sighting.verdict.cause : nullptr;
}

/// Ninety rules with one wrong suffix are one mistake. A few stay apart, since each then has its own file and line.
std::vector<Group> withCrowdsJoined(std::vector<Group> groups, const TeamConfig &team)
{
    std::map<std::tuple<const Node *, const Reason *, QString>, std::vector<Group *>> crowds;
    for (Group &group : groups) {
        const Sighting &first = *group.front();
        const auto isAlike = [&](const Sighting *other) {
            return other->check != &checks::NearLimit || other->verdict.reason == first.verdict.reason;
        };
        if (const Node *ground = commonGroundOf(first); ground && std::ranges::all_of(group, isAlike))
            crowds[{ground, first.verdict.reason, team.reasonToAccept(first.check, first.culprit)}].push_back(&group);
    }
    for (auto &[ground, crowd] : crowds) {
        if (crowd.size() <= MaxApart)
            continue;
        std::ranges::stable_sort(crowd, std::greater(), [](const Group *group) {
            return group->front()->check == &checks::NearLimit ? std::stoi(group->front()->verdict.detail) : 0;
        });
        for (Group *other : std::span(crowd).subspan(1))
            std::ranges::copy(std::exchange(*other, {}), std::back_inserter(*crowd.front()));
    }
    std::erase(groups, Group());
    return groups;
}

} // namespace

std::vector<Group> groupsOf(const std::vector<Sighting> &sightings, const TeamConfig &team)
{
    return withCrowdsJoined(groupsByCause(sightings), team);
}

} // namespace precedent
