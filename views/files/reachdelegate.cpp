#include "views/files/reachdelegate.h"

#include "models/audit/summary.h"
#include "models/items/filesmodel.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace precedent {
namespace {

using Fate = Reach::Fate;

Ink tintOf(Ink ink)
{
    return ink == Ink::Cut    ? Ink::CutSoft
           : ink == Ink::Loss ? Ink::LossSoft
           : ink == Ink::Good ? Ink::GoodSoft
                              : Ink::AccentSoft;
}

void drawReach(QPainter *painter, const QRect &cell, const QModelIndex &index)
{
    const auto fate = static_cast<Fate>(index.data(FilesModel::FateRole).toInt());
    const Ink ink = inkOf(fate);
    const QRectF pill = QRectF(cell).adjusted(1.5, em(0.2), -1.5, -em(0.2));
    const bool isPartial = index.data(FilesModel::IsLostElsewhereRole).toBool();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(isPartial ? QPen(color(Ink::Loss), 1, Qt::DashLine) : QPen(Qt::NoPen));
    painter->setBrush(ink == Ink::Muted ? QBrush() : QBrush(color(tintOf(ink))));
    painter->drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    painter->setPen(color(ink));
    painter->setFont(uiFont(0.88, ink == Ink::Cut || ink == Ink::Loss));
    painter->drawText(cell, Qt::AlignCenter,
                      cell.width() > ReachDelegate::signWidth() ? index.data().toString() : glyphOf(fate));
}

} // namespace

Ink inkOf(Fate fate)
{
    switch (fate) {
    case Fate::Cut:
        return Ink::Cut;
    case Fate::Lost:
        return Ink::Loss;
    case Fate::AtStart:
        return Ink::Good;
    case Fate::OnOpen:
        return Ink::Accent;
    default:
        return Ink::Muted;
    }
}

void ReachDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, color(Ink::Selection));
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        painter->setPen(color(Ink::Accent));
        painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
    }
    if (index.column() >= FilesModel::FirstAgentColumn) {
        drawReach(painter, option.rect, index);
    } else {
        const bool isPath = index.column() == FilesModel::PathColumn;
        const QRect rect = option.rect.adjusted(isPath ? em(0.8) : 0, 0, -em(0.4), 0);
        painter->setFont(uiFont(isPath ? 1 : 0.92));
        painter->setPen(color(isPath ? Ink::Text : Ink::Muted));
        painter->drawText(rect, index.data(Qt::TextAlignmentRole).toInt(),
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideLeft, rect.width()));
    }
    painter->restore();
}

bool ReachDelegate::helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &,
                              const QModelIndex &index)
{
    if (event->type() != QEvent::ToolTip)
        return false;
    QToolTip::showText(event->globalPos(), plainToolTip(index.data(Qt::AccessibleTextRole).toString()), view);
    return true;
}

} // namespace precedent
