#pragma once

#include "models/prompt/reason.h"

// What Copilot CLI does with a file because of where it lies.
namespace precedent::copilot {

extern const Reason DotClaudeSkipped;
extern const Reason OtherSpelling; ///< cause: the winner.
extern const Reason InMiddleFolder; ///< cause: that folder.
extern const Reason Listed; ///< detail: the patterns.
extern const Reason PointedTo;
extern const Reason InExtraFolder;
extern const Reason LinkLeavesRoot; ///< cause: the root.

} // namespace precedent::copilot
