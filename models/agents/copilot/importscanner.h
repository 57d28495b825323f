#pragma once

#include "models/prompt/imports.h"

namespace precedent::copilot {

/// The `@` tokens that Copilot CLI sees outside code, in order. They may overlap, since it scans on after the `@` of a
/// token that it refuses. Those with neither a dot nor a slash, which it always refuses, are among them.
std::vector<ImportToken> scanImports(std::string_view text);

} // namespace precedent::copilot
