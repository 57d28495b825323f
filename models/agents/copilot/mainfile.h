#pragma once

#include "models/prompt/expansion.h"

namespace precedent::copilot {

/// How many bytes Copilot CLI imports into one main file.
constexpr std::size_t MaxImportedBytes = 524'288;

/// A main file as Copilot CLI sends it.
struct MainText {
    Expansion expansion;
    std::pair<std::size_t, std::size_t> sizeAndHash; ///< Of the text, by which copies are dropped.
    bool isBlank = false;
    std::size_t importedBytes = 0;
    std::size_t refusedBytes = 0; ///< Of the imports that did not fit.
};

/// The file without the invisible characters that Copilot CLI removes.
const Text &visibleTextOf(const Node *file);

/// Imports are resolved beside @p file as it is spelled, and must lie in @p bound. With a null bound there are none.
const MainText &mainTextOf(const Node *file, const Node *bound);

} // namespace precedent::copilot
