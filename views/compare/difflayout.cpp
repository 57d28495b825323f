#include "views/compare/difflayout.h"

#include <QFontMetrics>

#include <algorithm>

namespace precedent {
namespace {

constexpr std::size_t MaxShapedRows = 400;
constexpr double LinePitch = 1.15;
constexpr double HeadingPitch = 1.6;

QFont fontOf(DiffRow::Kind kind)
{
    if (kind == DiffRow::Kind::Line)
        return codeFont();
    QFont font = uiFont(1, kind == DiffRow::Kind::Heading);
    font.setItalic(kind == DiffRow::Kind::Note);
    return font;
}

/// Returns the height.
int wrap(QTextLayout &layout, int width, int margin)
{
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(Qt::LeftToRight);
    option.setTabStopDistance(em(2));
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    const int pitch = em(LinePitch);
    const int hang = em(); // Tells a wrapped line from the next one.
    int top = margin;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine(), top += pitch) {
        const double indent = line.lineNumber() == 0 ? 0 : hang;
        line.setLineWidth(width - indent);
        line.setPosition({indent, top + (pitch - line.height()) / 2});
    }
    layout.endLayout();
    return top + margin;
}

QList<QTextLayout::FormatRange> formatsOf(const std::vector<Range> &marks, QColor tint)
{
    tint.setAlphaF(0.28F);
    QTextCharFormat format;
    format.setBackground(tint);
    QList<QTextLayout::FormatRange> formats;
    for (const Range &mark : marks)
        formats.append({static_cast<int>(mark.begin), static_cast<int>(mark.size()), format});
    return formats;
}

} // namespace

std::vector<DiffLayout::FoldName> DiffLayout::foldNames() const
{
    std::vector<FoldName> names;
    FoldName name;
    std::size_t row = 0;
    for (const Range &fold : m_diff->folds()) {
        for (; row < fold.begin; ++row) {
            if (const DiffRow &each = m_diff->rows()[row]; each.kind == DiffRow::Kind::Heading)
                name = {each.text(0) + u'\n' + each.text(1), 0};
        }
        names.push_back(name);
        ++name.second;
    }
    return names;
}

std::set<DiffLayout::FoldName> DiffLayout::openFolds() const
{
    const std::vector<FoldName> names = foldNames();
    std::set<FoldName> open;
    for (std::size_t fold = 0; fold < names.size(); ++fold) {
        if (!m_items[itemOf(m_diff->folds()[fold].begin)].isFold)
            open.insert(names[fold]);
    }
    return open;
}

void DiffLayout::setDiff(std::shared_ptr<const Diff> diff, bool keepsFolds)
{
    const std::set<FoldName> open = keepsFolds && m_diff ? openFolds() : std::set<FoldName>();
    m_diff = std::move(diff);
    m_items.clear();
    m_shaped.clear();
    const std::vector<FoldName> names = foldNames();
    std::size_t fold = 0;
    for (std::size_t row = 0; row < m_diff->rows().size(); row = m_items.back().rows.end) {
        const bool beginsFold = fold < names.size() && m_diff->folds()[fold].begin == row;
        const bool isFold = beginsFold && !open.contains(names[fold]);
        m_items.push_back({isFold ? m_diff->folds()[fold] : Range{row, row + 1}, isFold});
        fold += beginsFold;
    }
    estimate();
}

void DiffLayout::setTextWidth(int width)
{
    m_textWidth = std::max(width, em(2));
    m_shaped.clear();
    estimate();
}

void DiffLayout::unfold(Range rows)
{
    std::vector<Item> items;
    for (const Item &item : m_items) {
        if (item.rows.end <= rows.begin || item.rows.begin >= rows.end) {
            items.push_back(item);
            continue;
        }
        for (std::size_t row = item.rows.begin; row < item.rows.end; ++row)
            items.push_back({{row, row + 1}});
    }
    m_items = std::move(items);
    estimate();
}

void DiffLayout::estimate()
{
    const int pitch = em(LinePitch);
    const int headingHeight = em(HeadingPitch);
    const std::size_t columns = std::max(20, m_textWidth / std::max(1, QFontMetrics(codeFont()).averageCharWidth()));
    m_positions.resize(1);
    for (const Item &item : m_items) {
        const DiffRow &row = m_diff->rows()[item.rows.begin];
        const std::size_t bytes = std::max(row.sides[0].value_or("").size(), row.sides[1].value_or("").size());
        const bool isText = !item.isFold && row.kind == DiffRow::Kind::Line;
        m_positions.push_back(m_positions.back()
                              + (isText ? pitch * static_cast<int>(bytes / columns + 1) : headingHeight));
    }
}

std::size_t DiffLayout::itemOf(std::size_t row) const
{
    return std::ranges::upper_bound(m_items, row, {}, [](const Item &item) { return item.rows.end; }) - m_items.begin();
}

const DiffLayout::Shaped &DiffLayout::shaped(std::size_t row)
{
    const auto [entry, isNew] = m_shaped.try_emplace(row);
    Shaped &result = entry->second;
    if (!isNew)
        return result;
    const DiffRow &data = m_diff->rows()[row];
    const std::array marks = wordMarksOf(data);
    const int margin = data.kind == DiffRow::Kind::Line ? 0 : em((HeadingPitch - LinePitch) / 2);
    for (std::size_t side = 0; side < 2; ++side) {
        QTextLayout &layout = result.sides[side];
        layout.setFont(fontOf(data.kind));
        layout.setText(data.text(side));
        layout.setFormats(formatsOf(marks[side], color(inkOfSide(side))));
        result.height = std::max(result.height, wrap(layout, m_textWidth, margin));
    }
    return result;
}

int DiffLayout::heightOf(std::size_t item)
{
    return m_items[item].isFold ? em(HeadingPitch) : shaped(m_items[item].rows.begin).height;
}

int DiffLayout::lastPosition(int viewHeight)
{
    int filled = 0;
    for (std::size_t item = m_items.size(); item-- > 0;) {
        const int height = heightOf(item);
        filled += height;
        if (filled > viewHeight) {
            const int share = m_positions[item + 1] - m_positions[item];
            return m_positions[item] + ((filled - viewHeight) * share + height - 1) / height;
        }
    }
    return 0;
}

std::vector<DiffLayout::Placed> DiffLayout::place(int position, int viewHeight)
{
    if (m_shaped.size() > MaxShapedRows)
        m_shaped.clear();
    std::vector<Placed> placed;
    std::size_t item = std::ranges::upper_bound(m_positions, position) - m_positions.begin() - 1;
    if (item >= m_items.size())
        return placed;
    int top = (m_positions[item] - position) * heightOf(item) / (m_positions[item + 1] - m_positions[item]);
    for (; item < m_items.size() && top < viewHeight; ++item) {
        placed.push_back({item, top, heightOf(item)});
        top += placed.back().height;
    }
    return placed;
}

} // namespace precedent
