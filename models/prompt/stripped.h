#pragma once

#include "models/prompt/prompt.h"

namespace precedent {

/// The passages with words, such as comments, that an agent takes out of a file which it otherwise sends whole.
/// Frontmatter and the `@path` of an import are none. They point into the file.
std::vector<std::string_view> strippedPassages(const Verdict &verdict);

/// Whether the model gets fewer words than the file holds. Mere trimming does not count.
bool isSentInPart(const Verdict &verdict);

} // namespace precedent
