#include "views/files/agentheader.h"

#include "models/items/filesmodel.h"
#include "views/theme.h"

#include <QPainter>

#include <utility>

namespace precedent {

AgentHeader::AgentHeader(QWidget *parent)
    : QHeaderView(Qt::Horizontal, parent)
{
    setSectionsClickable(true);
    setSectionResizeMode(Fixed);
    setMinimumSectionSize(1);
}

void AgentHeader::setUpright(bool upright)
{
    if (std::exchange(m_isUpright, upright) == upright)
        return;
    headerDataChanged(Qt::Horizontal, 0, count() - 1); // Drops the height that Qt remembers.
    Q_EMIT geometriesChanged();
}

bool AgentHeader::isUpright(int column) const
{
    return m_isUpright && column >= FilesModel::FirstAgentColumn;
}

QString AgentHeader::titleOf(int column) const
{
    return model()->headerData(column, Qt::Horizontal).toString();
}

QSize AgentHeader::sectionSizeFromContents(int column) const
{
    return isUpright(column) ? QSize(em(), fontMetrics().horizontalAdvance(titleOf(column)) + em(0.8))
                             : QHeaderView::sectionSizeFromContents(column);
}

void AgentHeader::paintSection(QPainter *painter, const QRect &rect, int column) const
{
    if (!isUpright(column)) {
        QHeaderView::paintSection(painter, rect, column);
        return;
    }
    painter->fillRect(rect, color(Ink::Border));
    painter->fillRect(rect.adjusted(0, 0, 0, -1), color(Ink::Panel));
    painter->save();
    painter->translate(rect.bottomLeft());
    painter->rotate(-90);
    painter->setFont(font());
    painter->setPen(color(column == sortIndicatorSection() ? Ink::Accent : Ink::Muted));
    painter->drawText(QRect(em(0.4), 0, rect.height(), rect.width()), Qt::AlignVCenter, titleOf(column));
    painter->restore();
}

} // namespace precedent
