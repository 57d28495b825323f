#pragma once

#include "models/audit/survey.h"

// The checks that compare prompts with each other, or with the whole tree.
namespace precedent {

/// What an agent got in one place.
struct Receipt {
    bool hasAnything = false; ///< Text, a rule that waits, or a loss that another check explains.
    bool hasAgentsMd = false; ///< The text of the place's own AGENTS.md.
    bool hasClaudeMd = false;
};

Receipt receiptOf(const Prompt &prompt, const Place &place);

/// A receipt for each agent, place after place.
using Receipts = std::vector<Receipt>;

/// The agents that get nothing where the repository's instructions begin.
void findEmptyHanded(const Survey &survey, const Receipts &receipts, Sightings &seen);

/// The folders in which one agent gets CLAUDE.md in place of the AGENTS.md that another gets.
void findDifferingNeighbours(const Survey &survey, const Receipts &receipts, Sightings &seen);

/// Of the rules noted under GlobMatchesNothing, keeps those for which that is true.
void keepUnmatchedRules(const Survey &survey, std::vector<Sighting> &sightings);

} // namespace precedent
