#pragma once

#include "models/prompt/reason.h"

// The reasons that VS Code gives for files out of its reach, and for links.
namespace precedent::vscode {

extern const Reason AboveWorkspace;
extern const Reason NoParentRepository;
extern const Reason NestingOff;
extern const Reason NestedListed;
extern const Reason NotSearched;
extern const Reason NestedGitHubFolder;
extern const Reason Linked;
extern const Reason LinksOff;
extern const Reason LinkNotFollowed;
extern const Reason LinkMissing;

} // namespace precedent::vscode
