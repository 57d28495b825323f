#include "models/items/sheetbody.h"

#include "models/formats/characters.h"
#include "models/formats/markdown.h"
#include "models/prompt/homemask.h"
#include "models/prompt/json.h"

#include <QCoreApplication>

#include <utility>

namespace precedent {
namespace {

using MarkKind = SheetRow::Mark::Kind;

/// Qt lays a line out whole, so a longer one is shown in pieces.
constexpr std::size_t MaxRowBytes = 2000;
/// What a row costs beside its text, so that a file of blank lines has a bound too.
constexpr std::size_t MinRowBytes = 32;
/// A row that says "3 more lines" saves nothing.
constexpr std::size_t MinFoldedLines = 4;
constexpr std::size_t UsualColumns = 90;

class SheetText
{
    Q_DECLARE_TR_FUNCTIONS(SheetText)
};

QString shownLine(std::string_view bytes)
{
    QString text = exactString(bytes);
    for (QChar &c : text) {
        // These would start a new line in a text document, or turn the text around unseen.
        const char16_t code = c.unicode();
        if (code < 0x20 && code != '\t')
            c = QChar(0x2400 + code);
        else if (isLayoutControl(code) || code == 0xFDD0 || code == 0xFDD1)
            c = QChar::ReplacementCharacter;
    }
    return text;
}

} // namespace

void SheetBody::add(std::string_view bytes, std::optional<MarkKind> kind)
{
    const std::size_t begin = m_text.size();
    m_text += withHomesMasked(bytes);
    const Range range = {begin, m_text.size()};
    if (kind && !m_runs.empty() && m_runs.back().kind == *kind && m_runs.back().range.end == range.begin)
        m_runs.back().range.end = range.end;
    else if (kind)
        m_runs.push_back({range, *kind});
}

void SheetBody::add(std::string_view bytes, bool isStruck)
{
    add(bytes, isStruck ? std::optional(MarkKind::Dropped) : std::nullopt);
}

void SheetBody::add(const Span &span, const Reveal &reveal)
{
    const Node *hidden = span.file && reveal.hides(span.file) ? span.file : nullptr;
    const bool isNewlyHidden = std::exchange(m_lastHidden, hidden) != hidden;
    if (hidden && isNewlyHidden)
        add(SheetText::tr("[personal text of %1, hidden]").arg(shownPath(hidden)).toStdString(), MarkKind::Frame);
    else if (!hidden)
        add(span.text, span.isCut                       ? std::optional(MarkKind::Cut)
                       : span.kind == Span::Kind::Frame ? std::optional(MarkKind::Frame)
                                                        : std::nullopt);
}

bool SheetBody::contains(const QString &search) const
{
    return !search.isEmpty() && exactString(m_text).contains(search, Qt::CaseInsensitive);
}

std::vector<Range> SheetBody::lineRanges() const
{
    std::vector<Range> lines;
    for (std::size_t at = 0; at < m_text.size();) {
        const std::string_view rest = std::string_view(m_text).substr(at, MaxRowBytes + 1);
        std::size_t size = std::min(rest.find('\n'), rest.size());
        const bool isBroken = size > MaxRowBytes;
        if (isBroken)
            size = characterStart(rest, MaxRowBytes, MaxRowBytes - 3);
        lines.push_back({at, at + size - (!isBroken && rest.substr(0, size).ends_with('\r'))});
        at += size + !isBroken;
    }
    return lines;
}

std::vector<bool> SheetBody::shownLines(const std::vector<Range> &lines, const Layout &layout) const
{
    std::vector<bool> shown(lines.size(), layout.fold == Fold::Whole);
    const auto show = [&](std::size_t line, std::size_t before, std::size_t after) {
        for (std::size_t i = line - std::min(line, before); i < std::min(line + after, lines.size()); ++i)
            shown[i] = true;
    };
    const auto lineAt = [&](std::size_t offset) {
        return std::ranges::lower_bound(lines, offset, {}, &Range::end) - lines.begin();
    };
    // How many lines, from this one up or down, fill that many rows of a usual panel once they wrap.
    const auto linesFilling = [&](std::size_t line, int step, std::size_t rows) {
        std::size_t count = 0;
        for (std::size_t filled = 0; line < lines.size(); line += step, ++count) {
            filled += 1 + lines[line].size() / UsualColumns;
            if (filled > rows)
                break;
        }
        return count;
    };
    show(0, 0, std::max<std::size_t>(1, linesFilling(0, 1, layout.headLines)));
    for (const Run &run : m_runs) {
        if (run.kind == MarkKind::Cut) {
            const std::size_t line = lineAt(run.range.begin);
            show(line, linesFilling(line - 1, -1, 2), 1 + std::max<std::size_t>(1, linesFilling(line + 1, 1, 4)));
            show(lineAt(run.range.end), run.range.end < m_text.size() ? 1 : 0, run.range.end < m_text.size() ? 3 : 0);
        }
    }
    for (std::size_t i = 0; i < lines.size() && !layout.search.isEmpty(); ++i) {
        if (exactString(lines[i].of(m_text)).contains(layout.search, Qt::CaseInsensitive))
            show(i, 1, 2);
    }
    for (std::size_t i = 0, gap = 0; i <= lines.size(); ++i) {
        if (i < lines.size() && !shown[i])
            ++gap;
        else if (const std::size_t size = std::exchange(gap, 0); size < MinFoldedLines)
            show(i, size, 0);
    }
    return shown;
}

SheetRow SheetBody::rowOf(Range line, SheetRow row) const
{
    row.text = shownLine(line.of(m_text));
    const auto unitsTo = [&](std::size_t offset) {
        return static_cast<int>(
            shownLine(Range{line.begin, std::clamp(offset, line.begin, line.end)}.of(m_text)).size());
    };
    auto run = std::ranges::upper_bound(m_runs, line.begin, {}, [](const Run &each) { return each.range.end; });
    for (; run != m_runs.end() && run->range.begin < line.end; ++run)
        row.marks.append({run->kind, unitsTo(run->range.begin), unitsTo(run->range.end) - unitsTo(run->range.begin)});
    return row;
}

void SheetBody::appendRows(SheetRows &rows, const Layout &layout, std::size_t &budgetBytes) const
{
    const std::vector<Range> lines = lineRanges();
    const std::vector<bool> shown = shownLines(lines, layout);
    const auto addRow = [&](SheetRow::Kind kind, const QString &text) -> SheetRow & {
        SheetRow &row = rows.emplace_back(layout.like);
        row.kind = kind;
        row.text = text;
        return row;
    };
    const auto firstCut = std::ranges::find(m_runs, MarkKind::Cut, &Run::kind);
    bool needsMark = firstCut != m_runs.end() && !layout.cutMark.isEmpty();
    FenceTracker fences;
    bool wasCode = false;
    SheetRow line = layout.like;
    line.foldKey.clear();
    for (std::size_t i = 0, gap = 0; i < lines.size(); ++i) {
        const bool isCode = fences.isCode(lines[i].of(m_text));
        line.isInFence = std::exchange(wasCode, isCode) && isCode;
        if (needsMark && lines[i].begin >= firstCut->range.begin) {
            addRow(SheetRow::Kind::CutMark, layout.cutMark).foldKey.clear();
            needsMark = false;
        }
        if (!shown[i]) {
            if (++gap; i + 1 == lines.size() || shown[i + 1])
                addRow(SheetRow::Kind::More,
                       SheetText::tr("⋯ %Ln more line(s)", nullptr, static_cast<int>(std::exchange(gap, 0))))
                    .nextFold = Fold::Whole;
        } else if (lines[i].size() + MinRowBytes > budgetBytes) {
            addRow(SheetRow::Kind::Note,
                   SheetText::tr("The rest is too long to show here. Copy the prompt, or open the file."))
                .foldKey.clear();
            return;
        } else {
            budgetBytes -= lines[i].size() + MinRowBytes;
            rows.push_back(rowOf(lines[i], line));
        }
    }
    if (needsMark)
        addRow(SheetRow::Kind::CutMark, layout.cutMark).foldKey.clear();
}

} // namespace precedent
