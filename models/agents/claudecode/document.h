#pragma once

#include "models/prompt/prompt.h"

namespace precedent::claude {

/// Where an "@path" leads.
struct Target {
    const Node *file = nullptr;
    int line = 0;
    bool isMissed = false; ///< Punctuation keeps Claude Code from seeing it.
};

/// A file as Claude Code reads it, wherever it turns up.
struct Document {
    Text body; ///< Without frontmatter and comment blocks, and not trimmed.
    std::string trimmedBody; ///< For comparing.
    std::vector<Target> imports; ///< Without the words that are plainly no paths.
    int nulLine = 0; ///< Of an import that makes Claude Code give up on the file.
    bool isScanned = true;
};

/// @p file must be readable.
const Document &documentOf(const Node *file);

} // namespace precedent::claude
