#include "views/compare/diffview.h"

#include "views/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>
#include <limits>

namespace precedent {
namespace {

constexpr int EndOfRow = std::numeric_limits<int>::max();

int titleHeight()
{
    return em(1.7);
}

/// Holds the bar beside a line that differs.
int gutterWidth()
{
    return em(0.8);
}

/// Only the name is shortened, since part of a figure would read as another figure.
QString titleWithin(const Diff &diff, std::size_t side, const QFontMetrics &metrics, int width)
{
    QString title = diff.titleOf(side);
    const QString name = diff.nameOf(side);
    const int excess = metrics.horizontalAdvance(title) - width;
    if (excess <= 0)
        return title;
    const int room = metrics.horizontalAdvance(name) - excess;
    return room < em(3) ? metrics.elidedText(name, Qt::ElideRight, width)
                        : title.replace(name, metrics.elidedText(name, Qt::ElideRight, room));
}

} // namespace

DiffView::DiffView(QWidget *parent)
    : QAbstractScrollArea(parent)
{
    setAccessibleName(tr("The two texts side by side"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that comes and goes would change the width, and so wrap every row again.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    onThemeChange(this, [this] { relayOut(); });
}

void DiffView::setDiff(std::shared_ptr<const Diff> diff, bool keepsPlace)
{
    m_layout.setDiff(std::move(diff), keepsPlace);
    const DiffRows &rows = m_layout.diff()->rows();
    m_headings.clear();
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].kind == DiffRow::Kind::Heading)
            m_headings.push_back(row);
    }
    m_change.reset();
    m_anchor = m_cursor = {};
    m_isSelecting = false;
    if (!keepsPlace)
        verticalScrollBar()->setValue(0);
    setAccessibleDescription(m_layout.diff()->summary());
    updateRange();
    Q_EMIT currentChangeMoved();
}

void DiffView::relayOut()
{
    const std::vector<Placed> before = visibleItems();
    m_layout.setTextWidth(viewport()->width() / 2 - gutterWidth() - em(0.4));
    updateRange();
    if (!before.empty())
        verticalScrollBar()->setValue(m_layout.positionOf(before.front().item));
}

void DiffView::updateRange()
{
    const int height = std::max(viewport()->height() - titleHeight(), 1);
    verticalScrollBar()->setRange(0, m_layout.lastPosition(height));
    verticalScrollBar()->setPageStep(std::max(height * 3 / 4, 1));
    verticalScrollBar()->setSingleStep(em(1.15));
    viewport()->update();
}

void DiffView::resizeEvent(QResizeEvent *event)
{
    if (event->size().width() == event->oldSize().width())
        updateRange();
    else
        relayOut();
}

std::vector<DiffView::Placed> DiffView::visibleItems()
{
    std::vector<Placed> items = m_layout.place(verticalScrollBar()->value(), viewport()->height() - titleHeight());
    for (Placed &placed : items)
        placed.top += titleHeight();
    return items;
}

std::optional<DiffView::Placed> DiffView::itemAt(int y)
{
    for (const Placed &placed : visibleItems()) {
        if (y >= std::max(placed.top, titleHeight()) && y < placed.top + placed.height)
            return placed;
    }
    return std::nullopt;
}

QRect DiffView::cellOf(const Placed &placed, std::size_t side) const
{
    const int half = viewport()->width() / 2;
    return {side == 0 ? 0 : half, placed.top, side == 0 ? half : viewport()->width() - half, placed.height};
}

QRect DiffView::rectOf(std::size_t row, std::size_t side)
{
    const std::vector<Placed> items = visibleItems();
    const auto found = std::ranges::find(items, m_layout.itemOf(row), &Placed::item);
    return found == items.end() ? QRect() : cellOf(*found, side);
}

void DiffView::scrollToRow(std::size_t row)
{
    verticalScrollBar()->setValue(m_layout.positionOf(m_layout.itemOf(row)));
}

void DiffView::unfold(Range rows)
{
    m_layout.unfold(rows);
    updateRange();
}

void DiffView::step(int direction)
{
    const std::vector<Placed> items = visibleItems();
    if (items.empty() || diff()->changes().empty())
        return;
    const std::vector<std::size_t> &changes = diff()->changes();
    std::size_t next = 0;
    if (m_change && !rectOf(changes[*m_change], 0).isEmpty()) {
        next = *m_change + changes.size() + direction;
    } else {
        // The user has scrolled away, so go on from what is on screen.
        const auto below = std::ranges::lower_bound(changes, m_layout.items()[items.front().item].rows.begin);
        next = below - changes.begin() + (direction > 0 ? 0 : changes.size() - 1);
    }
    m_change = next % changes.size();
    const std::size_t row = changes[*m_change];
    scrollToRow(row > 0 && diff()->rows()[row].kind != DiffRow::Kind::Heading ? row - 1 : row);
    if (const QRect rect = rectOf(row, 0); rect.isEmpty() || rect.top() > viewport()->height() / 2)
        scrollToRow(row);
    viewport()->update();
    Q_EMIT currentChangeMoved();
}

void DiffView::paintEvent(QPaintEvent * /*event*/)
{
    if (!diff())
        return;
    QPainter painter(viewport());
    const std::vector<Placed> items = visibleItems();
    const int middle = viewport()->width() / 2;
    for (const Placed &placed : items) {
        if (m_layout.items()[placed.item].isFold)
            paintFold(painter, placed);
        else
            paintRow(painter, placed);
    }
    const int bottom = items.empty() ? 0 : items.back().top + items.back().height;
    painter.fillRect(middle, bottom, 1, viewport()->height(), color(Ink::Border));
    paintTitles(painter, items.empty() ? 0 : m_layout.items()[items.front().item].rows.begin);
}

void DiffView::paintTitles(QPainter &painter, std::size_t topRow) const
{
    // Once a file's heading has scrolled away, its name stays here.
    const auto heading = std::ranges::upper_bound(m_headings, topRow);
    const bool namesFile = heading != m_headings.begin() && *(heading - 1) != topRow;
    for (std::size_t side = 0; side < 2; ++side) {
        const QRect cell = cellOf({0, 0, titleHeight()}, side);
        painter.fillRect(cell, color(Ink::Border));
        painter.fillRect(cell.adjusted(static_cast<int>(side), 0, 0, -1), color(Ink::Panel));
        QRect room = cell.adjusted(gutterWidth(), 0, -em(0.4), 0);
        painter.setFont(uiFont(0.95, true));
        painter.setPen(color(inkOfSide(side)));
        const QString title = titleWithin(*diff(), side, painter.fontMetrics(), room.width());
        painter.drawText(room, Qt::AlignVCenter, title);
        room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(title) + em());
        if (!namesFile || room.width() < em(3))
            continue;
        painter.setFont(uiFont(0.95));
        painter.setPen(color(Ink::Muted));
        const QString name = diff()->rows()[*(heading - 1)].text(side);
        painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight,
                         painter.fontMetrics().elidedText(name, Qt::ElideLeft, room.width()));
    }
}

void DiffView::paintFold(QPainter &painter, const Placed &placed) const
{
    painter.setFont(uiFont(0.95));
    painter.setPen(color(Ink::Muted));
    painter.drawText(QRect(0, placed.top, viewport()->width(), placed.height), Qt::AlignCenter,
                     "⋯ " + diff()->labelOf(m_layout.items()[placed.item].rows) + " ⋯");
}

void DiffView::paintRow(QPainter &painter, const Placed &placed)
{
    const std::size_t index = m_layout.items()[placed.item].rows.begin;
    const DiffRow &row = diff()->rows()[index];
    const DiffLayout::Shaped &shaped = m_layout.shaped(index);
    const std::vector<std::size_t> &changes = diff()->changes();
    const std::size_t changesSoFar = std::ranges::upper_bound(changes, index) - changes.begin();
    const bool isCurrent = m_change == changesSoFar - 1;
    for (std::size_t side = 0; side < 2; ++side) {
        const QRect cell = cellOf(placed, side);
        if (!row.sides[side])
            painter.fillRect(cell, color(Ink::Panel));
        else if (row.differs)
            painter.fillRect(cell, color(side == 0 ? Ink::LossSoft : Ink::AccentSoft));
        if (row.differs && row.sides[side])
            painter.fillRect(cell.left(), cell.top(), em(isCurrent ? 0.35 : 0.15), cell.height(),
                             color(inkOfSide(side)));
        QTextLayout::FormatRange selection;
        std::tie(selection.start, selection.length) =
            selectionIn(index, side == m_side ? static_cast<int>(shaped.sides[side].text().size()) : 0);
        selection.format.setBackground(color(Ink::Accent));
        selection.format.setForeground(color(Ink::OnFill));
        painter.setPen(color(row.kind == DiffRow::Kind::Note ? Ink::Muted : Ink::Text));
        shaped.sides[side].draw(&painter, cell.topLeft() + QPoint(gutterWidth(), 0),
                                selection.length > 0 ? QList{selection} : QList<QTextLayout::FormatRange>());
    }
    painter.fillRect(viewport()->width() / 2, placed.top, 1, placed.height, color(Ink::Border));
    if (row.kind == DiffRow::Kind::Heading && index > 0)
        painter.fillRect(0, placed.top, viewport()->width(), 1, color(Ink::Border));
}

std::size_t DiffView::sideAt(const QPoint &point) const
{
    return point.x() < viewport()->width() / 2 ? 0 : 1;
}

DiffView::Cursor DiffView::cursorAt(const QPoint &point)
{
    const std::optional<Placed> placed =
        itemAt(std::clamp(point.y(), titleHeight(), std::max(titleHeight(), viewport()->height() - 1)));
    if (!placed)
        return {diff()->rows().size() - 1, EndOfRow};
    const DiffLayout::Item &item = m_layout.items()[placed->item];
    if (item.isFold)
        return {item.rows.begin, 0};
    const QTextLayout &layout = m_layout.shaped(item.rows.begin).sides[m_side];
    const QPoint inside = point - cellOf(*placed, m_side).topLeft() - QPoint(gutterWidth(), 0);
    int line = 0;
    while (line + 1 < layout.lineCount() && layout.lineAt(line + 1).y() <= inside.y())
        ++line;
    return {item.rows.begin, layout.lineAt(line).xToCursor(inside.x())};
}

std::pair<int, int> DiffView::selectionIn(std::size_t row, int length) const
{
    const auto [from, to] = std::minmax(m_anchor, m_cursor);
    if (row < from.row || row > to.row)
        return {0, 0};
    const int start = row == from.row ? std::min(from.column, length) : 0;
    return {start, (row == to.row ? std::min(to.column, length) : length) - start};
}

QString DiffView::selectedText() const
{
    QString text;
    if (m_anchor == m_cursor)
        return text;
    bool isFirst = true;
    for (std::size_t index = std::min(m_anchor, m_cursor).row; index <= std::max(m_anchor, m_cursor).row; ++index) {
        const DiffRow &row = diff()->rows()[index];
        if (!row.sides[m_side])
            continue;
        if (!std::exchange(isFirst, false) && !row.continues)
            text += u'\n';
        const QString line = row.text(m_side);
        const auto [start, length] = selectionIn(index, static_cast<int>(line.size()));
        text += line.mid(start, length);
    }
    return text;
}

void DiffView::selectAll()
{
    if (m_layout.items().empty())
        return;
    m_anchor = {};
    m_cursor = {diff()->rows().size() - 1, EndOfRow};
    viewport()->update();
}

void DiffView::copy() const
{
    if (m_anchor != m_cursor)
        QGuiApplication::clipboard()->setText(selectedText());
}

void DiffView::mousePressEvent(QMouseEvent *event)
{
    m_isSelecting = false;
    if (event->button() != Qt::LeftButton || m_layout.items().empty())
        return;
    if (const auto placed = itemAt(event->pos().y()); placed && m_layout.items()[placed->item].isFold) {
        unfold(m_layout.items()[placed->item].rows);
        return;
    }
    const bool extends = event->modifiers().testFlag(Qt::ShiftModifier) && sideAt(event->pos()) == m_side;
    m_side = sideAt(event->pos());
    m_cursor = cursorAt(event->pos());
    m_anchor = extends ? m_anchor : m_cursor;
    m_isSelecting = true;
    viewport()->update();
}

void DiffView::mouseMoveEvent(QMouseEvent *event)
{
    const int y = event->pos().y();
    if (!m_isSelecting || !event->buttons().testFlag(Qt::LeftButton)) {
        const std::optional<Placed> placed = itemAt(y);
        const bool isFold = placed && m_layout.items()[placed->item].isFold;
        viewport()->setCursor(isFold ? Qt::PointingHandCursor : placed ? Qt::IBeamCursor : Qt::ArrowCursor);
        return;
    }
    if (y < titleHeight() || y >= viewport()->height())
        verticalScrollBar()->triggerAction(y < titleHeight() ? QScrollBar::SliderSingleStepSub
                                                             : QScrollBar::SliderSingleStepAdd);
    m_cursor = cursorAt(event->pos());
    viewport()->update();
}

void DiffView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (!m_isSelecting || event->button() != Qt::LeftButton)
        return;
    const QString line = diff()->rows()[m_cursor.row].text(m_side);
    m_cursor.column = std::min(m_cursor.column, static_cast<int>(line.size()));
    m_anchor = m_cursor;
    while (m_anchor.column > 0 && !line[m_anchor.column - 1].isSpace())
        --m_anchor.column;
    while (m_cursor.column < line.size() && !line[m_cursor.column].isSpace())
        ++m_cursor.column;
    m_isSelecting = false;
    viewport()->update();
}

void DiffView::keyPressEvent(QKeyEvent *event)
{
    if (event == QKeySequence::Copy) {
        copy();
    } else if (event == QKeySequence::SelectAll) {
        selectAll();
    } else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) {
        verticalScrollBar()->setValue(event->key() == Qt::Key_Home ? 0 : verticalScrollBar()->maximum());
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        const std::vector<Placed> items = visibleItems();
        const auto fold = std::ranges::find_if(items, [&](const Placed &p) { return m_layout.items()[p.item].isFold; });
        if (fold != items.end())
            unfold(m_layout.items()[fold->item].rows);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void DiffView::contextMenuEvent(QContextMenuEvent *event)
{
    if (m_layout.items().empty())
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy"), QKeySequence::Copy, this, &DiffView::copy)->setEnabled(m_anchor != m_cursor);
    menu->addAction(tr("Select &All on This Side"), QKeySequence::SelectAll, this, [this, side = sideAt(event->pos())] {
        m_side = side;
        selectAll();
    });
    menu->addAction(tr("&Unfold All"), this, [this] { unfold({0, diff()->rows().size()}); });
    menu->popup(event->globalPos());
}

} // namespace precedent
