#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// UTF-8 as the agents' languages see it. Everywhere, a maximal invalid sequence counts as one U+FFFD.
namespace precedent {

/// The bytes from `begin` up to, but not including, `end`.
struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;

    constexpr std::size_t size() const { return end - begin; }
    constexpr bool empty() const { return begin == end; }
    constexpr std::string_view of(std::string_view text) const { return text.substr(begin, size()); }
    bool operator==(const Range &) const = default;
};

constexpr std::string_view Bom = "\xEF\xBB\xBF";
constexpr std::string_view Replacement = "\xEF\xBF\xBD";

constexpr std::string_view withoutBom(std::string_view text)
{
    return text.starts_with(Bom) ? text.substr(Bom.size()) : text;
}

/// The first maximal invalid sequence at or after `offset`; empty if there is none.
Range nextInvalidUtf8(std::string_view text, std::size_t offset = 0);
bool isUtf8(std::string_view text);
bool isAscii(std::string_view text);
/// The text with U+FFFD in place of each maximal invalid sequence.
std::string repairedUtf8(std::string_view text);

/// The character at `offset`, which must be inside the text and is moved past it.
char32_t decodeAt(std::string_view text, std::size_t &offset);
void appendUtf8(std::string &text, char32_t character);

/// Whose idea of white space.
enum class Space {
    Unicode, ///< The White_Space property, as in Rust.
    JavaScript, ///< trim() and \s: with U+FEFF, without U+0085.
    Python, ///< str.strip() and \s: with U+001C to U+001F.
};

bool isSpace(char32_t character, Space space);
/// The offset of the first character at or after `offset` that is not white space, or the text's size.
std::size_t skipSpace(std::string_view text, std::size_t offset, Space space);
/// What is left after trimming both ends. For a blank text, the empty range at 0: so `end` alone trims only the end.
Range trimmedRange(std::string_view text, Space space);
std::string_view trimmed(std::string_view text, Space space);
bool isBlank(std::string_view text, Space space);

enum class Unit { Bytes, CodePoints, Utf16 };

std::size_t length(std::string_view text, Unit unit);
/// The byte offset after `count` units, at most the text's size. Only Bytes can land inside a character: half of a
/// surrogate pair is left out.
std::size_t offsetOf(std::string_view text, std::size_t count, Unit unit);

/// JavaScript's order of strings.
bool lessUtf16(std::string_view left, std::string_view right);

/// Unicode simple case folding. Invalid bytes stay as they are; offsets may move.
std::string foldedCase(std::string_view text);
char32_t foldedCase(char32_t character);

} // namespace precedent
