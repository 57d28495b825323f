#pragma once

#include "models/prompt/builder.h"

namespace precedent::cursor {

/// A file in ".cursor/rules", as Cursor understands it.
struct Rule {
    enum class Mode : std::uint8_t { Skipped, Always, Globs, Described, Manual };

    const Node *file = nullptr;
    Mode mode = Mode::Skipped;
    /// Why it is skipped, or what is amiss although it may apply. With `lost` set, the rule does not fire as meant.
    const Reason *flaw = nullptr;
    std::string detail;
    int line = 0; ///< Of the flaw.
    Text body;
    std::string_view description;
    std::shared_ptr<const Scope> scope;
};

/// The rules in the ".cursor/rules" of @p folder, by path.
const std::vector<Rule> &rulesOf(const Node *folder);

/// The file's text from @p offset on, or nothing if that is blank.
Text textFrom(const Node *file, std::size_t offset);

} // namespace precedent::cursor
