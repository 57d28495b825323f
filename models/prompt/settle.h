#pragma once

#include "models/prompt/builder.h"

namespace precedent {

/// Applies the rules that hold for every agent to what one agent wrote:
/// - an agent that does not start sends nothing;
/// - a file that is sent needs no second verdict that says it waits or is dropped;
/// - a file whose text is sent under another name is a duplicate;
/// - a dropped file that is blank, or only imports what the agent knows anyway, is no loss;
/// - a full prompt lists the instruction files that the agent never reads, and has our headings if it has no framing.
void settle(Prompt &prompt, Detail detail);

/// Equal for files whose text is the same apart from a BOM and white space at the ends; 0 if there is no text.
std::size_t fingerprint(const Node *file);

/// Why @p file is not sent when @p twin, which has its text, is.
const Reason &whyDuplicate(const Node *file, const Node *twin);

} // namespace precedent
