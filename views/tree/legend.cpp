#include "views/tree/legend.h"

#include "models/items/session.h"
#include "views/theme.h"
#include "views/tree/cellpainter.h"

#include <QPainter>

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
    m_isCompact = compact;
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

/// Column by column, in as few rows as fit, so that each state stands above its inherited form.
std::vector<Legend::Item> Legend::placed(int width) const
{
    std::vector<Item> all = items();
    const QFontMetrics metrics(legendFont());
    for (std::size_t rows = m_session.trace().isEmpty() ? 2 : 1;; rows += rows == 2 ? 2 : 1) {
        int right = em(0.5);
        int left = right;
        for (std::size_t i = 0; i < all.size(); ++i) {
            left = i % rows == 0 ? right : left;
            const int itemWidth = badgeSize().width() + metrics.horizontalAdvance(all[i].text) + em(1);
            all[i].rect = QRect(left, em(0.4) + static_cast<int>(i % rows) * em(1.6), itemWidth, em(1.6));
            right = std::max(right, all[i].rect.right());
        }
        if (right - em(0.5) <= width || rows >= all.size())
            return all;
    }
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
