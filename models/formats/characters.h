#pragma once

#include <string_view>

namespace precedent {

/// Whether the byte at @p offset goes on with a UTF-8 character.
constexpr bool isInsideCharacter(std::string_view text, std::size_t offset)
{
    return offset < text.size() && (static_cast<unsigned char>(text[offset]) & 0xC0U) == 0x80U;
}

/// Where the UTF-8 character that holds the byte at @p offset begins, for a cut that must not split it. In a run of
/// invalid bytes, it goes back no further than @p lowest.
constexpr std::size_t characterStart(std::string_view text, std::size_t offset, std::size_t lowest = 0)
{
    while (offset > lowest && isInsideCharacter(text, offset))
        --offset;
    return offset;
}

/// LF, VT, FF, CR, three of ASCII's separators, and Unicode's own three: where Python's splitlines() ends a line.
constexpr bool endsLine(char32_t c)
{
    return (c >= '\n' && c <= '\r') || (c >= 0x1C && c <= 0x1E) || c == 0x85 || c == 0x2028 || c == 0x2029;
}

/// An embedding, override or isolate, which can turn the text around it unseen.
constexpr bool isDirectionControl(char32_t c)
{
    return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

/// The same, or one of Unicode's separators of lines and paragraphs.
constexpr bool isLayoutControl(char32_t c)
{
    return c == 0x2028 || c == 0x2029 || isDirectionControl(c);
}

} // namespace precedent
