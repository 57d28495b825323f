#pragma once

#include "models/prompt/prompt.h"

// What Claude Code makes of a file's body on each of the ways by which it sends one.
namespace precedent::claude {

struct Rendering {
    Text text;
    const Reason *cut = nullptr;
    std::size_t limit = 0; ///< In UTF-16 units, as is the charge; 0 if there is none.
    Charge charge;
};

const Rendering &renderedAtStart(const Node *file);
const Rendering &renderedAsMemory(const Node *file);
/// A Claude file, a rule or one of their imports.
const Rendering &renderedOnRead(const Node *file);
/// An AGENTS.md or one of its imports.
const Rendering &renderedByPlugin(const Node *file);

/// What stands before a file that is attached on a read.
std::string headerOnRead(const Node *file);

} // namespace precedent::claude
