#pragma once

#include "models/audit/survey.h"

// The checks that compare prompts with each other, or with the whole tree.
namespace precedent {

/// What an agent got in one place.
struct Receipt {
    bool hasAnything = false; ///< Text, a rule that waits, or a loss that another check explains.
    bool hasAgentsMd = false; ///< The text of the place's own AGENTS.md.
    bool hasClaudeMd = false;
    bool overlooksAgentsMd = false; ///< It says nothing of that file, and has no other from the same folder.
};

Receipt receiptOf(const Prompt &prompt, const Place &place);

/// A receipt for each agent, place after place.
using Receipts = std::vector<Receipt>;

/// The agents that get nothing where the repository's instructions begin.
void findEmptyHanded(const Survey &survey, const Receipts &receipts, Sightings &seen);

/// The AGENTS.md files that an agent with other instructions never reads, and has no file of its own in place of.
void findOverlooked(const Survey &survey, const Receipts &receipts, Sightings &seen);

/// The folders in which one agent gets CLAUDE.md in place of the AGENTS.md that another gets.
void findDifferingNeighbours(const Survey &survey, const Receipts &receipts, Sightings &seen);

/// Of the rules noted under GlobMatchesNothing, keeps those for which that is true.
void keepUnmatchedRules(const Survey &survey, std::vector<Sighting> &sightings);

} // namespace precedent
