#include "models/formats/markdown.h"

#include "models/formats/strings.h"
#include "models/formats/unicode.h"

#include <algorithm>

namespace precedent {
namespace {

constexpr std::size_t MaxIndent = 3;
constexpr std::size_t ShortestFence = 3;
constexpr std::size_t DeepestHeading = 6;

std::size_t runOf(char c, std::string_view text)
{
    return std::min(text.find_first_not_of(c), text.size());
}

/// A line that is indented further is code, and still begins with a space after this.
std::string_view withoutIndent(std::string_view line)
{
    return line.substr(runOf(' ', line.substr(0, MaxIndent)));
}

std::string_view titleIn(std::string_view rest)
{
    const std::string_view title = trimmed(rest, Space::Unicode);
    const std::string_view unclosed = title.substr(0, title.find_last_not_of('#') + 1);
    return unclosed.empty() || isAsciiSpace(unclosed.back()) ? trimmed(unclosed, Space::Unicode) : title;
}

} // namespace

bool FenceTracker::isCode(std::string_view line)
{
    const bool strict = m_rule == FenceRule::CommonMark;
    const Space space = m_rule == FenceRule::Toggle ? Space::Python : Space::Unicode;
    line = strict ? withoutIndent(line) : line.substr(skipSpace(line, 0, space));
    const std::size_t run = line.starts_with('`') || line.starts_with('~') ? runOf(line.front(), line) : 0;
    if (run < ShortestFence)
        return m_marker != 0;

    const char marker = line.front();
    const std::string_view rest = line.substr(run);
    if (m_marker == 0) {
        if (strict && marker == '`' && contains(rest, "`"))
            return false;
        m_marker = marker;
        m_length = run;
    } else if (m_rule == FenceRule::Toggle
               || (marker == m_marker && (!strict || (run >= m_length && std::ranges::all_of(rest, isAsciiSpace))))) {
        m_marker = 0;
    }
    return true;
}

std::vector<Heading> headings(std::string_view text)
{
    std::vector<Heading> found;
    FenceTracker fences;
    int number = 0;
    // Not through lines(), whose list can be many times the size of the text.
    for (std::string_view rest = withoutBom(text); !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        ++number;
        if (fences.isCode(line))
            continue;
        const std::string_view start = withoutIndent(line);
        const std::size_t level = runOf('#', start);
        if (level > 0 && level <= DeepestHeading && (level == start.size() || isAsciiSpace(start[level])))
            found.push_back({static_cast<int>(level), titleIn(start.substr(level)), offsetIn(text, line), number});
    }
    return found;
}

} // namespace precedent
