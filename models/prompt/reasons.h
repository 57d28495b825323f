#pragma once

#include "models/prompt/reason.h"

// The reasons that several agents give. One that only a single agent gives stands with that agent.
namespace precedent::reasons {

extern const Reason Loaded;
extern const Reason Imported; ///< cause: the importer.
extern const Reason Matched; ///< detail: the patterns.
extern const Reason CutByLimit; ///< detail: the limit, as a number.
extern const Reason CutWithImporter;

extern const Reason SameText; ///< cause: the file that is sent.
extern const Reason SameFile; ///< cause: the path under which it is sent.
extern const Reason Offered;
extern const Reason WaitsForMatch; ///< detail: the patterns.
extern const Reason WaitsForMention;
extern const Reason WaitsForRead;

extern const Reason Blank;
extern const Reason BrokenLink; ///< detail: the target.
extern const Reason LinkLoop;
extern const Reason NotAFile;
extern const Reason Unreadable;
extern const Reason NotUtf8;
extern const Reason FileTooLarge; ///< Past Precedent's own limit, as is the next.
extern const Reason PromptTooLarge;

extern const Reason HiddenByOverride; ///< cause, here and in the next two: the winner.
extern const Reason HiddenByEmpty;
extern const Reason HiddenByNeighbour;
extern const Reason AboveRoot; ///< cause: the folder at which the agent stops.
extern const Reason BelowStart; ///< For an agent that loads nothing when it reads a file.
extern const Reason SwitchedOff; ///< detail: the setting. cause: its file.
extern const Reason SwitchedOffByVariable; ///< detail: the variable.
extern const Reason MovedByVariable; ///< detail: the variable that points to another folder.
extern const Reason Untrusted;
extern const Reason DoesNotStart;

extern const Reason ImportMissing; ///< cause and line, in all of these: the importer and its line.
extern const Reason ImportCircular;
extern const Reason ImportTooDeep; ///< detail: how many levels load.
extern const Reason ImportOutside;

extern const Reason OtherAgents;
extern const Reason NearMiss;

/// Why a setting is ignored, or an agent does not start. cause: the config file.
extern const Reason ConfigInvalid; ///< detail: the parser's message.
extern const Reason ConfigWrongValue; ///< detail: the key.
extern const Reason ConfigUntrusted;
extern const Reason ConfigNotRead; ///< It is in a folder that the agent takes no settings from.
extern const Reason ConfigNotForProjects;
extern const Reason ConfigOverridden; ///< cause: the file that wins.
extern const Reason BadVariable; ///< detail: the variable.

} // namespace precedent::reasons
