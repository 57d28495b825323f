#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace precedent {

/// What opens and closes a block of fenced code.
enum class FenceRule {
    /// Three or more backticks or tildes, indented by at most three; closed by a bare run of at least as many.
    CommonMark,
    /// Three backticks or tildes after any indent; closed by the next such line of the same character (Copilot CLI).
    SameCharacter,
    /// Each line that begins with three backticks or tildes, after any indent, toggles (Hermes).
    Toggle,
};

/// Follows fenced code for a scanner that goes line by line.
class FenceTracker
{
public:
    explicit FenceTracker(FenceRule rule = FenceRule::CommonMark)
        : m_rule(rule)
    {
    }

    /// Takes the next line, without its LF, and says whether it is a fence or lies between two.
    bool isCode(std::string_view line);

private:
    FenceRule m_rule;
    char m_marker = 0;
    std::size_t m_length = 0;
};

struct Heading {
    int level = 0;
    /// A view into the text, without the `#`s around it.
    std::string_view title;
    /// Where its line begins.
    std::size_t offset = 0;
    /// Counted from 1.
    int line = 0;
};

/// CommonMark's `#` headings, outside fenced code.
std::vector<Heading> headings(std::string_view text);

} // namespace precedent
