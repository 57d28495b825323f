#pragma once

#include "models/prompt/reason.h"
#include "models/prompt/text.h"

namespace precedent {

/// One import that an agent met while it expanded a file.
struct Import {
    const Node *file = nullptr;
    const Node *importer = nullptr;
    int line = 0; ///< In the importer.
    int depth = 1;
    const Reason *failure = nullptr; ///< Null if its text went in.
    std::string detail;
};

/// A file with its imports written into it. The spans of imports[n] have the part n + 1.
struct Expansion {
    Text text;
    std::vector<Import> imports; ///< Depth first, failed ones too.
    /// The expansion was given up at MaxImports or MaxPromptBytes.
    bool isPastLimit = false;
};

} // namespace precedent
