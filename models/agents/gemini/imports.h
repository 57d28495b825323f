#pragma once

#include "models/prompt/imports.h"

namespace precedent::gemini {

/// Every `@path` that is not between backticks, in order.
std::vector<ImportToken> scanImports(std::string_view text);

struct ImportStyle {
    const Node *area = nullptr; ///< Nothing is imported from outside this folder.
    bool isFlat = false;
    bool isSystem = false; ///< The system instruction keeps at most one blank line in a row.

    bool operator==(const ImportStyle &) const = default;
};

/// The file as it stands between its two delimiters: with its imports, and trimmed.
Expansion expand(const Node *file, const ImportStyle &style);

} // namespace precedent::gemini
