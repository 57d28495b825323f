#pragma once

#include "models/agents/claudecode/gatherer.h"

namespace precedent::claude {

/// Turns the two lists into verdicts, the framed text, the gauge and the caveats.
void write(PromptBuilder &out, const Config &config, const Entries &atStart, const Entries &onRead);

} // namespace precedent::claude
