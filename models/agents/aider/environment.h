#pragma once

#include "models/files/fileview.h"

namespace precedent::aider {

/// A variable as Aider sees it.
struct Variable {
    std::string value;
    /// As it is written. Only this may be shown: `value` can hold the keys that other variables lend it.
    std::string shown;
    const Node *file = nullptr; ///< Null for the real environment.
    int line = 0;
    bool isPastLimit = false; ///< Replacing its `${NAME}`s was given up.
};

/// Every setting of @p name in the real environment and in the ".env" @p files, which are loaded in that order.
/// The one that wins comes first.
std::vector<Variable> settingsOf(std::string_view name, const FileView &view, const Nodes &files);

} // namespace precedent::aider
