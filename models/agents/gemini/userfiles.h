#pragma once

#include "models/prompt/builder.h"

// What Gemini CLI finds in the user's folder besides GEMINI.md.
namespace precedent::gemini {

/// A file that a tier lists. With a reason, it is left out.
struct Listed {
    const Node *file = nullptr;
    const Reason *reason = nullptr;
    const Node *cause = nullptr;
};
using Tier = std::vector<Listed>;

/// The context files of the installed extensions, as they stand for a launch in @p start.
Tier extensionFiles(const Node *start);

/// The folders of the extensions that are valid, and enabled for a launch in @p start.
Nodes enabledExtensions(const Node *start);

/// The folder of private memory for a launch in @p start, or null if there is none.
const Node *memoryFolderOf(const Node *start);

} // namespace precedent::gemini
