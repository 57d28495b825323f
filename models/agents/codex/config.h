#pragma once

#include "models/prompt/builder.h"

namespace precedent::codex {

constexpr std::string_view BudgetKey = "project_doc_max_bytes";

/// What Codex's config layers come to for one launch.
struct Config {
    const Node *home = nullptr;
    std::size_t budgetBytes = 32768;
    const Node *budgetFile = nullptr; ///< Null while the budget is the default.
    std::vector<std::string> fallbackNames;
    std::vector<std::string> rootMarkers = {".git"};
    bool isUntrusted = false; ///< Marked so, which is more than not being trusted.
};

/// Also tells @p out which settings count, and refuses the launch where Codex would.
Config loadConfig(PromptBuilder &out);

/// The nearest folder at or above @p start that holds one of the markers, or null.
const Node *findMarkedRoot(const Node *start, const std::vector<std::string> &markers);

} // namespace precedent::codex
