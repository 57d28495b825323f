#include "models/formats/unicode.h"

#include "models/formats/strings.h"

#include <QChar>

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace precedent {
namespace {

constexpr char32_t Invalid = 0xFFFFFFFF;
constexpr char32_t LastOfBasicPlane = 0xFFFF;

unsigned char byteAt(std::string_view text, std::size_t offset)
{
    return static_cast<unsigned char>(text[offset]);
}

bool isContinuation(unsigned char byte)
{
    return (byte & 0xC0) == 0x80;
}

std::size_t skipAscii(std::string_view text, std::size_t offset)
{
    for (std::uint64_t word = 0; offset + sizeof word <= text.size(); offset += sizeof word) {
        std::memcpy(&word, text.data() + offset, sizeof word);
        if (word & 0x8080808080808080U)
            break;
    }
    while (offset < text.size() && byteAt(text, offset) < 0x80)
        ++offset;
    return offset;
}

char32_t decodeStrictly(std::string_view text, std::size_t &offset)
{
    const unsigned char lead = byteAt(text, offset++);
    if (lead < 0x80)
        return lead;
    if (lead < 0xC2 || lead > 0xF4)
        return Invalid;

    // The second byte's range rules out overlong forms, surrogates and values past U+10FFFF.
    int low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    int high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    int missing = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    char32_t character = lead & (0x3FU >> missing);
    for (; missing > 0; --missing, low = 0x80, high = 0xBF) {
        if (offset == text.size() || byteAt(text, offset) < low || byteAt(text, offset) > high)
            return Invalid;
        character = character << 6 | (byteAt(text, offset++) & 0x3FU);
    }
    return character;
}

std::size_t unitsOf(char32_t character, Unit unit)
{
    return unit == Unit::Utf16 && character > LastOfBasicPlane ? 2 : 1;
}

/// Surrogates sort below U+E000, so in UTF-16 the end of the basic plane comes after all other planes.
char32_t utf16Rank(char32_t character)
{
    return character >= 0xE000 && character <= LastOfBasicPlane ? character + 0x110000 : character;
}

} // namespace

Range nextInvalidUtf8(std::string_view text, std::size_t offset)
{
    while ((offset = skipAscii(text, offset)) < text.size()) {
        const std::size_t begin = offset;
        if (decodeStrictly(text, offset) == Invalid)
            return {begin, offset};
    }
    return {offset, offset};
}

bool isUtf8(std::string_view text)
{
    return nextInvalidUtf8(text).empty();
}

bool isAscii(std::string_view text)
{
    return skipAscii(text, 0) == text.size();
}

std::string repairedUtf8(std::string_view text)
{
    std::string result;
    result.reserve(text.size());
    std::size_t done = 0;
    for (Range range = nextInvalidUtf8(text); !range.empty(); range = nextInvalidUtf8(text, done)) {
        result.append(text, done, range.begin - done).append(Replacement);
        done = range.end;
    }
    result.append(text, done);
    return result;
}

char32_t decodeAt(std::string_view text, std::size_t &offset)
{
    const char32_t character = decodeStrictly(text, offset);
    return character == Invalid ? U'\uFFFD' : character;
}

void appendUtf8(std::string &text, char32_t character)
{
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    int following = character < 0x800 ? 1 : character <= LastOfBasicPlane ? 2 : 3;
    text += static_cast<char>((0xFF80U >> following) | (character >> (6 * following)));
    while (following-- > 0)
        text += static_cast<char>(0x80U | ((character >> (6 * following)) & 0x3FU));
}

bool isSpace(char32_t character, Space space)
{
    if (character < 0x80) {
        return character == ' ' || (character >= '\t' && character <= '\r')
               || (space == Space::Python && character >= 0x1C && character <= 0x1F);
    }
    switch (character) {
    case 0x85:
        return space != Space::JavaScript;
    case 0xFEFF:
        return space == Space::JavaScript;
    case 0xA0:
    case 0x1680:
    case 0x2028:
    case 0x2029:
    case 0x202F:
    case 0x205F:
    case 0x3000:
        return true;
    default:
        return character >= 0x2000 && character <= 0x200A;
    }
}

std::size_t skipSpace(std::string_view text, std::size_t offset, Space space)
{
    for (std::size_t next = offset; next < text.size() && isSpace(decodeAt(text, next), space);)
        offset = next;
    return offset;
}

Range trimmedRange(std::string_view text, Space space)
{
    Range range{skipSpace(text, 0, space), text.size()};
    if (range.empty())
        return {};
    while (!range.empty()) {
        // No white space is longer than three bytes.
        std::size_t last = range.end - 1;
        while (last > range.begin && range.end - last < 3 && isContinuation(byteAt(text, last)))
            --last;
        std::size_t next = last;
        if (!isSpace(decodeAt(text, next), space) || next != range.end)
            break;
        range.end = last;
    }
    return range;
}

std::string_view trimmed(std::string_view text, Space space)
{
    return trimmedRange(text, space).of(text);
}

bool isBlank(std::string_view text, Space space)
{
    return skipSpace(text, 0, space) == text.size();
}

std::size_t length(std::string_view text, Unit unit)
{
    if (unit == Unit::Bytes)
        return text.size();
    std::size_t count = 0;
    for (std::size_t offset = 0; offset < text.size();) {
        const std::size_t asciiEnd = skipAscii(text, offset);
        count += asciiEnd - offset;
        offset = asciiEnd;
        if (offset < text.size())
            count += unitsOf(decodeAt(text, offset), unit);
    }
    return count;
}

std::size_t offsetOf(std::string_view text, std::size_t count, Unit unit)
{
    if (unit == Unit::Bytes || count >= text.size())
        return std::min(count, text.size());
    std::size_t offset = 0;
    while (true) {
        const std::size_t asciiEnd = skipAscii(text.substr(0, offset + count), offset);
        count -= asciiEnd - offset;
        offset = asciiEnd;
        if (offset == text.size())
            return offset;
        const std::size_t units = unitsOf(decodeAt(text, offset), unit);
        if (units > count)
            return asciiEnd;
        count -= units;
    }
}

bool lessUtf16(std::string_view left, std::string_view right)
{
    std::size_t inLeft = 0;
    std::size_t inRight = 0;
    while (inLeft < left.size() && inRight < right.size()) {
        const char32_t a = decodeAt(left, inLeft);
        const char32_t b = decodeAt(right, inRight);
        if (a != b)
            return utf16Rank(a) < utf16Rank(b);
    }
    return inRight < right.size();
}

char32_t foldedCase(char32_t character)
{
    if (character < 0x80)
        return static_cast<char32_t>(lowerAscii(static_cast<char>(character)));
    return QChar::toCaseFolded(character);
}

std::string foldedCase(std::string_view text)
{
    const std::size_t asciiSize = skipAscii(text, 0);
    std::string result = lowerAscii(text);
    result.resize(asciiSize);
    for (std::size_t offset = asciiSize; offset < text.size();) {
        const std::size_t begin = offset;
        if (const char32_t character = decodeStrictly(text, offset); character != Invalid)
            appendUtf8(result, foldedCase(character));
        else
            result.append(text, begin, offset - begin);
    }
    return result;
}

} // namespace precedent
