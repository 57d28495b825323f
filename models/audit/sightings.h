#pragma once

#include "models/agents/agent.h"
#include "models/audit/checks.h"
#include "models/audit/places.h"

#include <unordered_map>

namespace precedent {

/// One agent in one place.
struct Launched {
    std::uint32_t agent = 0; ///< Its index among the audit's agents.
    PlaceIndex place = 0;
};

/// One thing that a check saw happen to one file for one agent, in however many places. Findings are groups of these.
struct Sighting {
    const Check *check = nullptr;
    const Node *culprit = nullptr; ///< The file at which it is reported.
    Verdict verdict; ///< From the first of the places where most is lost. A check may make one up.
    Launched example;
    std::vector<PlaceIndex> places;
};

/// What one worker has seen. It grows with the causes, and by only four bytes for each further place.
class Sightings
{
public:
    /// Places must come in ascending order.
    void add(const Check &check, const Node *culprit, const Verdict &verdict, Launched at);
    /// As add(), for what does not depend on the place: only the first is kept.
    void addOnce(const Check &check, const Node *culprit, const Verdict &verdict, Launched at);
    void merge(Sightings &&other);
    /// In an order that does not depend on how the work was shared.
    std::vector<Sighting> sorted() &&;

private:
    struct Key {
        const Check *check;
        const Node *culprit;
        const Node *file;
        const Reason *reason;
        int line;
        std::uint32_t agent;
        bool operator==(const Key &) const = default;
    };
    struct Hash {
        std::size_t operator()(const Key &key) const;
    };

    Sighting &find(const Check &check, const Node *culprit, const Verdict &verdict, Launched at);

    std::unordered_map<Key, Sighting, Hash> m_all;
};

/// The file whose text this is: a link's target, if that is a file of the repository.
const Node *sourceOf(const Node *file);

} // namespace precedent
