#pragma once

#include "models/files/scan.h"
#include "models/items/cells.h"

namespace precedent {

/// The losses that begin somewhere below a folder.
struct Below {
    int causes = 0;
    bool hasCut = false;
};

/// By the folder's path below the opened one. A cause counts once, however many folders and agents it touches.
using BelowByFolder = std::unordered_map<std::string, Below>;

/// @p visit sees the prompts that this takes: each agent's, wherever a file can join them.
BelowByFolder findCausesBelow(const Scan &scan, const TreeQuery &query, const Progress &progress,
                              const PromptVisitor &visit = {});

} // namespace precedent
