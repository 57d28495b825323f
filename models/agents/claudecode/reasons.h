#pragma once

#include "models/prompt/reason.h"

// The reasons that only Claude Code gives.
namespace precedent::claude {

extern const Reason AgentsMdOff; ///< cause: the Claude file.
extern const Reason Excluded; ///< cause, here and in the next two: the settings file. detail: the pattern.
extern const Reason Denied;
extern const Reason OpenedDenied;
extern const Reason InMainCheckout; ///< cause: the worktree.
extern const Reason InWorktreeTop;
extern const Reason BesideStart;
extern const Reason IsOpened;
extern const Reason OverFourMiB;
extern const Reason NulInImport;
extern const Reason CutLater;
extern const Reason Previewed;
extern const Reason MemoryCut;
extern const Reason NeedsApproval; ///< cause and line, here and in the next three: the importer's.
extern const Reason OutsideOnRead;
extern const Reason WrongType;
extern const Reason TouchesPunctuation;
extern const Reason LinkNeedsApproval; ///< detail: the link.
extern const Reason OutsideRule;
extern const Reason WrongSuffix;
extern const Reason NeverMatches; ///< detail: the patterns.
extern const Reason BrokenYaml;
extern const Reason WrongKey; ///< detail: the key.
extern const Reason NotScanned;
extern const Reason SettingUnknown;
extern const Reason RelativeExclude;
extern const Reason RelativeMemory;

} // namespace precedent::claude
