#pragma once

#include <string_view>

namespace precedent {

/// Where the UTF-8 character that holds the byte at @p offset begins, for a cut that must not split it.
constexpr std::size_t characterStart(std::string_view text, std::size_t offset)
{
    while (offset > 0 && offset < text.size() && (static_cast<unsigned char>(text[offset]) & 0xC0U) == 0x80U)
        --offset;
    return offset;
}

} // namespace precedent
