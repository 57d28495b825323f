#pragma once

#include "models/audit/audit.h"
#include "models/audit/sightings.h"

namespace precedent {

/// What an audit goes over.
struct Survey {
    const Scan &scan;
    const AuditOptions &options;
    const Progress *progress;
    Places places;

    bool isStopped() const { return progress && progress->isStopped.load(std::memory_order_relaxed); }
    bool hasHeir(PlaceIndex place) const { return place + 1 < places.size() && places[place + 1].isHeir; }

    /// For what is found in a folder's own files, and so holds for all the folders below it too.
    void addFromHereDown(Sightings &seen, const Check &check, const Node *culprit, const Verdict &verdict,
                         Launched at) const
    {
        for (const Node *top = places[at.place].folder;
             at.place < places.size() && top->contains(places[at.place].folder); ++at.place)
            seen.add(check, culprit, verdict, at);
    }
};

} // namespace precedent
