#pragma once

#include "models/audit/sightings.h"
#include "models/audit/teamconfig.h"

namespace precedent {

/// The sightings of one finding. The first speaks for all.
using Group = std::vector<const Sighting *>;

/// One group for each cause. What @p team accepts never joins what it does not.
std::vector<Group> groupsOf(const std::vector<Sighting> &sightings, const TeamConfig &team);

} // namespace precedent
