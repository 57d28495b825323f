#include "models/files/glob.h"
#include "models/formats/strings.h"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <optional>

namespace precedent {
namespace {

/// `{1..9..2}` or `{a..e}`.
struct Sequence {
    std::int64_t first = 0;
    std::int64_t last = 0;
    std::int64_t step = 1;
    std::size_t width = 0;
    bool letters = false;

    std::int64_t count() const { return std::abs(last - first) / step + 1; }

    std::string at(std::int64_t index) const
    {
        const std::int64_t value = first + (first <= last ? index : -index) * step;
        std::string text = letters ? std::string(1, static_cast<char>(value)) : std::to_string(value);
        if (text.size() < width)
            text.insert(value < 0 ? 1 : 0, width - text.size(), '0');
        return text;
    }
};

std::optional<std::int64_t> numberIn(std::string_view text)
{
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return value;
}

bool isPadded(std::string_view number)
{
    return (number.size() > 1 && number.front() == '0') || number.starts_with("-0");
}

std::optional<Sequence> sequenceIn(std::string_view text)
{
    const std::vector<std::string_view> parts = split(text, '.');
    const bool hasStep = parts.size() == 5 && parts[3].empty();
    const std::optional<std::int64_t> step = hasStep ? numberIn(parts[4]) : 1;
    if ((parts.size() != 3 && !hasStep) || !parts[1].empty() || !step)
        return std::nullopt;

    const std::string_view from = parts[0];
    const std::string_view to = parts[2];
    const std::int64_t stride = std::max<std::int64_t>(std::abs(*step), 1);
    if (from.size() == 1 && to.size() == 1 && isAsciiLetter(from[0]) && isAsciiLetter(to[0]))
        return Sequence{static_cast<unsigned char>(from[0]), static_cast<unsigned char>(to[0]), stride, 0, true};
    const std::optional<std::int64_t> first = numberIn(from);
    const std::optional<std::int64_t> last = numberIn(to);
    if (!first || !last)
        return std::nullopt;
    return Sequence{*first, *last, stride, isPadded(from) || isPadded(to) ? std::max(from.size(), to.size()) : 0};
}

/// Finds the groups once, and then writes each result in a single pass, so that it can stop at the bound.
class Expander
{
public:
    Expander(std::string_view pattern, const GlobOptions &options, std::size_t limit)
        : m_pattern(pattern)
        , m_options(options)
        , m_limit(limit)
        , m_groupAt(pattern.size(), NoGroup)
    {
    }

    BraceExpansion run()
    {
        m_result.truncated = !findGroups();
        expand(0, 0);
        return std::move(m_result);
    }

private:
    static constexpr std::size_t NoGroup = std::string_view::npos;
    struct Group {
        /// The opening brace and each comma.
        std::vector<std::size_t> starts;
        std::size_t close = 0;
        std::optional<Sequence> sequence;
    };

    bool findGroups()
    {
        std::vector<Group> open;
        for (std::size_t i = 0; i < m_pattern.size(); ++i) {
            if (m_pattern[i] == '\\' && m_options.escapes) {
                ++i;
            } else if (m_pattern[i] == '{') {
                if (open.size() == MaxPatternDepth)
                    return false;
                open.push_back({.starts = {i}});
            } else if (m_pattern[i] == ',' && !open.empty()) {
                open.back().starts.push_back(i);
            } else if (m_pattern[i] == '}' && !open.empty()) {
                open.back().close = i;
                addGroup(std::move(open.back()));
                open.pop_back();
            }
        }
        return true;
    }

    void addGroup(Group group)
    {
        const std::size_t inside = group.starts.front() + 1;
        if (group.starts.size() == 1 && m_options.numericRanges)
            group.sequence = sequenceIn(m_pattern.substr(inside, group.close - inside));
        if (group.starts.size() == 1 && !group.sequence && !m_options.singleBraces)
            return;
        for (const std::size_t start : group.starts)
            m_groupAt[start] = m_groups.size();
        m_groupAt[group.close] = m_groups.size();
        m_groups.push_back(std::move(group));
    }

    /// Continues the first `kept` bytes of the current result with `text`, and then with the pattern from `offset`.
    void expand(std::size_t offset, std::size_t kept, std::string_view text = {})
    {
        if (m_result.truncated)
            return;
        m_current.resize(kept);
        m_current += text;
        for (; offset < m_pattern.size(); ++offset) {
            if (m_groupAt[offset] == NoGroup) {
                m_current += m_pattern[offset];
                continue;
            }
            const Group &group = m_groups[m_groupAt[offset]];
            if (m_pattern[offset] != '{') {
                offset = group.close;
            } else if (group.sequence || group.starts.size() > 1) {
                branch(group);
                return;
            }
        }
        m_bytes += m_current.size();
        m_result.truncated = m_result.patterns.size() == m_limit || m_bytes > MaxBraceBytes;
        if (!m_result.truncated)
            m_result.patterns.push_back(m_current);
    }

    void branch(const Group &group)
    {
        const std::size_t kept = m_current.size();
        if (group.sequence) {
            for (std::int64_t i = 0; i < group.sequence->count() && !m_result.truncated; ++i)
                expand(group.close + 1, kept, group.sequence->at(i));
        } else {
            for (const std::size_t start : group.starts)
                expand(start + 1, kept);
        }
    }

    std::string_view m_pattern;
    const GlobOptions &m_options;
    std::size_t m_limit;
    std::vector<std::size_t> m_groupAt;
    std::vector<Group> m_groups;
    std::string m_current;
    std::size_t m_bytes = 0;
    BraceExpansion m_result;
};

} // namespace

BraceExpansion expandBraces(std::string_view pattern, const GlobOptions &options, std::size_t limit)
{
    if (pattern.size() > MaxPatternBytes)
        return {.truncated = true};
    return Expander(pattern, options, limit).run();
}

} // namespace precedent
