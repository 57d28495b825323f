#include "views/tree/legend.h"

#include "models/items/session.h"
#include "views/theme.h"
#include "views/tree/cellpainter.h"

#include <QPainter>

#include <span>
#include <utility>

namespace precedent {
namespace {

constexpr double FileKeyLines = 1.2;

QString fileKey()
{
    QStringList signs;
    for (const Status status : {Status::Loaded, Status::Cut, Status::Dropped, Status::Duplicate, Status::Unread,
                                Status::Later, Status::Offered})
        signs << glyphOf(status) + ' ' + nameOf(status);
    return Legend::tr("Files: %1").arg(signs.join("   "));
}

QFont legendFont()
{
    return uiFont(0.9);
}

} // namespace

Legend::Legend(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
{
    setAccessibleName(tr("Legend"));
    connect(&session, &Session::traceChanged, this, &Legend::refresh);
    connect(&session.workspace(), &Workspace::filesChanged, this, &Legend::refresh);
    onThemeChange(this, [this] { refresh(); });
}

void Legend::setCompact(bool compact)
{
    if (std::exchange(m_isCompact, compact) != compact)
        refresh();
}

void Legend::refresh()
{
    updateGeometry();
    update();
}

std::vector<Legend::Item> Legend::items() const
{
    using State = Badge::State;
    std::vector<Item> items;
    const auto add = [&](const Cell &cell) { items.push_back({cell, meaningOf(cell)}); };
    if (m_session.trace().isEmpty()) {
        for (const Badge &badge :
             {Badge{3, State::Adds, true}, Badge{2, State::Inherits}, Badge{2, State::Lost, true},
              Badge{2, State::Lost}, Badge{3, State::Cut, true}, Badge{3, State::Cut}, Badge{2, State::Later}, Badge{}})
            add({.kind = Cell::Kind::Folder, .badge = badge});
    } else {
        for (const Fate fate : {Fate::Gets, Fate::GetsLater, Fate::Loses, Fate::NeverSees})
            add({.kind = Cell::Kind::Trace, .fate = fate});
    }
    if (m_session.workspace().hasWhatIf())
        items.push_back({{.isChanged = true}, tr("changed by the what-if")});
    if (m_isCompact) {
        const bool hasWhatIf = m_session.workspace().hasWhatIf();
        std::erase_if(items, [hasWhatIf](const Item &item) {
            const Badge &badge = item.cell.badge;
            return item.cell.kind == Cell::Kind::Folder
                       ? !badge.beginsHere && (hasWhatIf || badge.state != State::Inherits)
                       : hasWhatIf && item.cell.fate == Fate::GetsLater;
        });
    }
    return items;
}

/// The stacks follow each other as words do, and wrap at @p width.
std::vector<Legend::Item> Legend::inStacksOf(std::size_t size, int width) const
{
    std::vector<Item> all = items();
    const QFontMetrics metrics(legendFont());
    const int left = em(0.5);
    const int pitch = em(1.6);
    QPoint next(left, em(0.4));
    for (std::size_t first = 0; first < all.size(); first += size) {
        const std::span stack = std::span(all).subspan(first, std::min(size, all.size() - first));
        int stackWidth = 0;
        for (const Item &item : stack)
            stackWidth = std::max(stackWidth, badgeSize().width() + metrics.horizontalAdvance(item.text) + em(1));
        if (first > 0 && next.x() + stackWidth - em(0.5) > width)
            next = {left, next.y() + static_cast<int>(size) * pitch};
        for (int row = 0; Item & item : stack)
            item.rect = QRect(next.x(), next.y() + row++ * pitch, stackWidth, pitch);
        next.rx() += stackWidth;
    }
    return all;
}

/// On one line if all fit, and else in pairs, so that each state stands above its inherited form.
std::vector<Legend::Item> Legend::placed(int width) const
{
    const std::vector<Item> line = inStacksOf(1, width);
    return line.back().rect.top() == line.front().rect.top() ? line : inStacksOf(2, width);
}

int Legend::heightForWidth(int width) const
{
    int bottom = 0;
    for (const Item &item : placed(width))
        bottom = std::max(bottom, item.rect.bottom());
    return bottom + em(0.4) + (m_isCompact ? 0 : em(FileKeyLines));
}

void Legend::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(0, 0, width(), 1, color(Ink::Border));
    painter.setFont(legendFont());
    painter.setPen(color(Ink::Muted));
    for (const Item &item : placed(width())) {
        paintCell(painter, QRect(item.rect.topLeft(), QSize(badgeSize().width(), item.rect.height())), item.cell);
        painter.drawText(item.rect.adjusted(badgeSize().width() + em(0.4), 0, 0, 0), Qt::AlignVCenter, item.text);
    }
    if (!m_isCompact) {
        const QRect line(em(0.6), height() - em(FileKeyLines + 0.3), width() - em(0.8), em(FileKeyLines));
        const QString key =
            m_session.trace().isEmpty() ? fileKey() : tr("A file has badges only if it holds the phrase.");
        painter.drawText(line, Qt::AlignVCenter, painter.fontMetrics().elidedText(key, Qt::ElideRight, line.width()));
    }
}

} // namespace precedent
