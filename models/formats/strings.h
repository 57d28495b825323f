#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

// Small things that std::string lacks. "Case" is ASCII case here; unicode.h folds the rest.
namespace precedent {

constexpr bool isAsciiDigit(char c)
{
    return c >= '0' && c <= '9';
}
constexpr bool isAsciiUpper(char c)
{
    return c >= 'A' && c <= 'Z';
}
constexpr bool isAsciiLower(char c)
{
    return c >= 'a' && c <= 'z';
}
constexpr bool isAsciiLetter(char c)
{
    return isAsciiUpper(c) || isAsciiLower(c);
}
constexpr bool isAsciiAlnum(char c)
{
    return isAsciiLetter(c) || isAsciiDigit(c);
}
/// Space, tab, LF, VT, FF or CR.
constexpr bool isAsciiSpace(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr bool isOneOf(char c, std::string_view set)
{
    return set.find(c) != std::string_view::npos;
}
constexpr bool contains(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}
constexpr char lowerAscii(char c)
{
    return isAsciiUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

std::string lowerAscii(std::string_view text);
bool equalsIgnoringCase(std::string_view left, std::string_view right);
bool startsWithIgnoringCase(std::string_view text, std::string_view prefix);
bool endsWithIgnoringCase(std::string_view text, std::string_view suffix);

/// Views into `text`, empty ones too: always one more than there are separators.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Views into `text`, without the LF but with any CR. A final LF starts no further line.
std::vector<std::string_view> lines(std::string_view text);
/// Where `part`, a view into `text`, begins.
inline std::size_t offsetIn(std::string_view text, std::string_view part)
{
    return static_cast<std::size_t>(part.data() - text.data());
}
/// The line, counted from 1, that holds the byte at `offset`. It counts from the start of the text each time.
int lineAt(std::string_view text, std::size_t offset);

template <typename Parts = std::initializer_list<std::string_view>>
std::string join(const Parts &parts, std::string_view separator)
{
    std::string result;
    std::string_view before;
    for (const auto &part : parts) {
        result.append(before).append(part);
        before = separator;
    }
    return result;
}

/// The parts in a row, with one allocation.
template <typename... Parts>
std::string concat(const Parts &...parts)
{
    std::string result;
    result.reserve((std::string_view(parts).size() + ...));
    (result.append(std::string_view(parts)), ...);
    return result;
}

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);
/// With &amp; &lt; &gt; &quot; and &apos;.
std::string xmlEscaped(std::string_view text);

/// Claude Code's name for the folder of a project: one "-" for each UTF-16 unit that is no ASCII letter or digit.
std::string slugOf(std::string_view path);

} // namespace precedent
