#pragma once

#include "models/prompt/reason.h"

#include <QString>

#include <array>

namespace precedent {

/// The sign of a verdict, so that no state is told by colour alone.
inline QString glyphOf(Status status)
{
    constexpr std::array Glyphs = {"✂", "✓", "=", "?", "…", "⊘", "·"};
    return Glyphs.at(static_cast<std::size_t>(status));
}

} // namespace precedent
