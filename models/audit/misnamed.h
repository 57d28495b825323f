#pragma once

#include "models/audit/survey.h"

namespace precedent {

/// Whether this is a page about agents that happens to have the name of an instruction file, as "docs/agents.md" does.
bool isDocumentation(const Node *file);

/// Whether the agent would take notice of a file at this path from a repository's root.
bool knowsPath(const Agent *agent, const std::string &path);

/// The files that were plainly meant for one of the agents, which misses them because of their name or place.
void findMisnamed(const Survey &survey, Sightings &seen);

} // namespace precedent
