#include "views/findings/findingdelegate.h"

#include "models/audit/summary.h"
#include "models/items/findingsmodel.h"

#include <QCoreApplication>
#include <QPainter>

namespace precedent {
namespace {

constexpr double LineHeight = 1.15;
constexpr double Padding = 0.45;

/// Returns the width that the text took.
int drawLine(QPainter *painter, const QRect &rect, const QString &text, Ink ink, const QFont &font,
             Qt::Alignment side = Qt::AlignLeft)
{
    painter->setFont(font);
    painter->setPen(color(ink));
    QRect used;
    const QString fitting =
        painter->fontMetrics().elidedText(text, side == Qt::AlignLeft ? Qt::ElideRight : Qt::ElideMiddle, rect.width());
    painter->drawText(rect, (side | Qt::AlignVCenter).toInt(), fitting, &used);
    return used.width();
}

} // namespace

Ink inkOf(Severity severity)
{
    return severity == Severity::Error ? Ink::Cut : severity == Severity::Warning ? Ink::Loss : Ink::Accent;
}

void FindingDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const auto severity = static_cast<Severity>(index.data(FindingsModel::SeverityRole).toInt());
    const bool isAccepted = index.data(FindingsModel::IsAcceptedRole).toBool();
    const Ink mark = isAccepted ? Ink::Muted : inkOf(severity);
    const Ink text = isAccepted ? Ink::Muted : Ink::Text;
    const QRect &row = option.rect;

    painter->save();
    if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver))
        painter->fillRect(row, color(option.state.testFlag(QStyle::State_Selected) ? Ink::Selection : Ink::Panel));
    painter->fillRect(row.adjusted(0, row.height() - 1, 0, 0), color(Ink::Border));
    painter->fillRect(QRect(row.left(), row.top() + em(Padding), em(0.22), row.height() - 2 * em(Padding)),
                      color(mark));

    QRect line(row.left() + em(0.8), row.top() + em(Padding), row.width() - em(1.4), em(LineHeight));
    const QString label = isAccepted ? "✓ " + QCoreApplication::translate("FindingDelegate", "accepted")
                                     : glyphOf(severity) + ' ' + nameOf(severity);
    QRect rest = line.adjusted(drawLine(painter, line, label, mark, uiFont(1, true)) + em(0.5), 0, 0, 0);
    rest.adjust(drawLine(painter, rest, index.data().toString(), text, uiFont(1, true)) + em(), 0, 0, 0);
    drawLine(painter, rest, index.data(FindingsModel::LocationRole).toString(), text, codeFont(), Qt::AlignRight);
    line.translate(0, line.height());
    drawLine(painter, line, index.data(FindingsModel::MessageRole).toString(), text, uiFont());
    line.translate(0, line.height());
    drawLine(painter, line, index.data(FindingsModel::ExtentRole).toString(), Ink::Muted, uiFont(0.92));
    painter->restore();
}

QSize FindingDelegate::sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const
{
    return {em(10), 3 * em(LineHeight) + 2 * em(Padding)};
}

} // namespace precedent
