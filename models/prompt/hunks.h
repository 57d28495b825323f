#pragma once

#include "models/formats/unicode.h"

#include <array>
#include <optional>
#include <span>

namespace precedent {

using Lines = std::span<const std::string_view>;
/// For each side, a range of its lines.
using Hunk = std::array<Range, 2>;

/// The ranges of lines that differ; nothing if libgit2 fails. Neither side may be empty.
std::optional<std::vector<Hunk>> hunksOf(Lines left, Lines right);

} // namespace precedent
