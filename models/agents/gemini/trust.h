#pragma once

#include "models/prompt/builder.h"

namespace precedent::gemini {

struct Trust {
    bool isTrusted = true;
    bool isAssumed = false;
};

/// Whether the start folder is trusted. Refuses the launch if the user's files or variables say that it is not.
/// @p isEnabled is the setting security.folderTrust.enabled.
Trust decideTrust(PromptBuilder &out, bool isEnabled);

} // namespace precedent::gemini
