#pragma once

#include <string>
#include <string_view>

namespace precedent {

/// @p base with the changes of both sides. Where they change the same lines it has both versions, ours first, so that
/// neither is lost.
std::string mergedText(std::string_view base, std::string_view ours, std::string_view theirs);

} // namespace precedent
