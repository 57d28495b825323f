#pragma once

#include "models/audit/survey.h"

namespace precedent {

/// Whether this is a page about agents that happens to have the name of an instruction file, as "docs/agents.md" does.
bool isDocumentation(const Node *file);

/// Whether a near miss of the catalog was written for an agent that looks in another place or for another name.
bool isMisplaced(const Node *file);

/// Where a misnamed file was meant to be, from the folder that it speaks for.
std::string rightPathOf(const Node *file);

/// The files that were plainly meant for one of the agents, which misses them because of their name or place.
void findMisnamed(const Survey &survey, Sightings &seen);

} // namespace precedent
