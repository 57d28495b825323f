#pragma once

#include "models/formats/value.h"
#include "models/prompt/prompt.h"
#include "models/prompt/reasons.h"

#include <algorithm>

namespace precedent {

/// The setting that stands for a config file which does not parse, and without which the agent goes on.
inline Setting malformedSetting(std::string_view key, const Node *file, const ParseError &error)
{
    return {.key = std::string(key),
            .file = file,
            .line = std::max(error.line, 1),
            .ignored = &reasons::ConfigInvalid,
            .detail = error.message};
}

} // namespace precedent
