#pragma once

#include "models/prompt/imports.h"

namespace precedent::antigravity {

constexpr std::size_t MaxBytesPerFile = 24'000;

/// Every `@[label](path)`, and every plain `@path` that looks like one, outside code and in order.
std::vector<ImportToken> scanIncludes(std::string_view text);

/// A file with its includes, cut to size.
struct Body {
    Expansion expansion;
    std::size_t bytesOver = 0;
    bool isBlank = false;
};

/// Only a rule loses its frontmatter.
const Body &bodyOf(const Node *file, bool isRule);

} // namespace precedent::antigravity
