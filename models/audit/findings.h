#pragma once

#include "models/audit/survey.h"

namespace precedent {

/// Drops the sightings that are no losses, or that another one explains better.
void dropExplained(std::vector<Sighting> &sightings);

/// Groups sightings by cause, words each group once, and adds it to the findings or to those that the team accepts.
void addFindings(const Survey &survey, const std::vector<Sighting> &sightings, Audit &audit);

} // namespace precedent
