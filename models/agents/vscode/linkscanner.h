#pragma once

#include "models/prompt/imports.h"

namespace precedent::vscode {

/// The `[text](path)` and `#file:path` references in the body of a file, in order, without images and fenced code.
std::vector<ImportToken> scanLinks(std::string_view text);

} // namespace precedent::vscode
