#include "models/prompt/diffrows.h"

#include "models/formats/characters.h"
#include "models/formats/strings.h"
#include "models/prompt/hunks.h"
#include "models/prompt/wording.h"

#include <algorithm>
#include <span>
#include <utility>

namespace precedent {
namespace {

constexpr std::size_t MaxRowBytes = 2000;
constexpr std::size_t MaxRows = 1'000'000;
/// How many lines, of both sides together, go to the line differ. Its time grows faster than their number.
constexpr std::size_t MaxAlignedLines = 100'000;
constexpr std::size_t LookAhead = 8;
constexpr std::size_t ContextRows = 2;
constexpr std::size_t MinFoldedRows = 3;

using Line = std::optional<std::string_view>;

/// How many items two sequences share at the start, and how many of the rest at the end.
template <typename Sequence>
std::pair<std::size_t, std::size_t> sharedEnds(Sequence left, Sequence right)
{
    const auto head = std::mismatch(left.begin(), left.end(), right.begin(), right.end()).first - left.begin();
    const auto tail =
        std::mismatch(left.rbegin(), left.rend() - head, right.rbegin(), right.rend() - head).first - left.rbegin();
    return {head, tail};
}

/// Takes as much as one row holds off the front, up to a space if there is one nearby.
Line takeRow(Line &rest)
{
    if (!rest || rest->size() <= MaxRowBytes)
        return std::exchange(rest, std::nullopt);
    std::size_t size = rest->substr(0, MaxRowBytes).rfind(' ') + 1;
    if (size < MaxRowBytes / 2)
        size = MaxRowBytes;
    size = characterStart(*rest, size, MaxRowBytes / 2);
    const std::string_view row = rest->substr(0, size);
    rest->remove_prefix(size);
    return row;
}

void appendSplit(DiffRows &rows, Line left, Line right, bool continues)
{
    while (left || right) {
        DiffRow row = {.sides = {takeRow(left), takeRow(right)}, .continues = std::exchange(continues, true)};
        row.differs = row.sides[0] != row.sides[1];
        rows.push_back(row);
    }
}

void appendLine(DiffRows &rows, Line left, Line right)
{
    if (!left || !right || std::max(left->size(), right->size()) <= MaxRowBytes || left == right) {
        appendSplit(rows, left, right, false);
        return;
    }
    // Split around the difference, or one inserted word would shift every row after it.
    auto [head, tail] = sharedEnds(*left, *right);
    head -= std::min<std::size_t>(head, 80);
    tail -= std::min<std::size_t>(tail, 80);
    head = characterStart(*left, head);
    while (tail > 0 && isInsideCharacter(*left, left->size() - tail))
        --tail;
    const auto middle = [head = head, tail = tail](std::string_view line) {
        return line.substr(head, line.size() - head - tail);
    };
    if (head > 0)
        appendSplit(rows, left->substr(0, head), right->substr(0, head), false);
    appendSplit(rows, middle(*left), middle(*right), head > 0);
    if (tail > 0)
        appendSplit(rows, left->substr(left->size() - tail), right->substr(right->size() - tail), true);
}

bool looksEdited(std::string_view left, std::string_view right)
{
    const auto [head, tail] = sharedEnds(left, right);
    return 3 * (head + tail) >= std::max(left.size(), right.size());
}

/// How many lines of the longer side to pass over so that the next of the shorter side meets its edited form.
std::size_t linesAhead(Lines longer, Lines shorter)
{
    const std::size_t most = longer.size() > shorter.size() ? std::min(longer.size() - shorter.size(), LookAhead) : 0;
    for (std::size_t ahead = 0; most > 0 && ahead <= most; ++ahead) {
        if (looksEdited(longer[ahead], shorter.front()))
            return ahead;
    }
    return 0;
}

void appendHunk(DiffRows &rows, Lines left, Lines right)
{
    const auto take = [](Lines &lines, bool isWanted) -> Line {
        return isWanted ? Line(std::exchange(lines, lines.subspan(1)).front()) : std::nullopt;
    };
    while (!left.empty() || !right.empty()) {
        const bool takesLeft = !left.empty() && linesAhead(right, left) == 0;
        const bool takesRight = !right.empty() && linesAhead(left, right) == 0;
        appendLine(rows, take(left, takesLeft), take(right, takesRight));
    }
}

bool appendMiddle(DiffRows &rows, Lines left, Lines right)
{
    const bool isPlain = left.empty() || right.empty() || left.size() + right.size() == 2;
    const auto hunks = isPlain || left.size() + right.size() > MaxAlignedLines ? std::nullopt : hunksOf(left, right);
    std::array<std::size_t, 2> done = {};
    const auto appendTo = [&](std::size_t leftEnd, std::size_t rightEnd) {
        appendHunk(rows, left.subspan(done[0], leftEnd - done[0]), right.subspan(done[1], rightEnd - done[1]));
        done = {leftEnd, rightEnd};
    };
    for (const Hunk &hunk : hunks.value_or(std::vector<Hunk>())) {
        appendTo(hunk[0].begin, hunk[1].begin);
        appendTo(hunk[0].end, hunk[1].end);
    }
    appendTo(left.size(), right.size());
    return isPlain || hunks;
}

/// The first @p count lines.
std::string_view headOf(std::string_view text, std::size_t count)
{
    if (text.size() <= count)
        return text;
    std::size_t end = 0;
    for (; count > 0 && end < text.size(); --count)
        end = std::min(text.find('\n', end), text.size()) + 1;
    return text.substr(0, end);
}

} // namespace

QString DiffRow::text(std::size_t side) const
{
    QString text;
    for (const std::string_view cell : split(sides.at(side).value_or(""), '\t'))
        text += printable(cell) + u'\t';
    text.chop(1);
    return text;
}

bool appendAlignedLines(DiffRows &rows, std::string_view left, std::string_view right)
{
    const std::size_t room = MaxRows - std::min(rows.size(), MaxRows);
    const std::array heads = {headOf(left, room), headOf(right, room)};
    const std::array all = {lines(heads[0]), lines(heads[1])};
    const Lines before = all[0];
    const Lines after = all[1];
    const auto [head, tail] = sharedEnds(before, after);
    appendHunk(rows, before.first(head), after.first(head));
    const bool isAligned = appendMiddle(rows, before.subspan(head, before.size() - head - tail),
                                        after.subspan(head, after.size() - head - tail));
    appendHunk(rows, before.last(tail), after.last(tail));
    return isAligned && heads[0].size() == left.size() && heads[1].size() == right.size();
}

std::vector<Range> foldsOf(const DiffRows &rows)
{
    const auto isChangedLine = [&](std::size_t row) {
        return row < rows.size() && rows[row].kind != DiffRow::Kind::Heading && rows[row].differs;
    };
    std::vector<Range> folds;
    for (std::size_t begin = 0, end = 0; begin < rows.size(); begin = ++end) {
        while (end < rows.size() && rows[end].kind == DiffRow::Kind::Line && !rows[end].differs)
            ++end;
        const std::size_t above = isChangedLine(begin - 1) ? ContextRows : 0;
        const std::size_t below = isChangedLine(end) ? ContextRows : 0;
        if (end - begin >= above + MinFoldedRows + below)
            folds.push_back({begin + above, end - below});
    }
    return folds;
}

} // namespace precedent
