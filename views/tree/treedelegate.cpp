#include "views/tree/treedelegate.h"

#include "models/items/treemodel.h"
#include "views/theme.h"
#include "views/tree/cellpainter.h"
#include "views/tree/occurrencebar.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace precedent {
namespace {

/// What a folded folder says of its contents.
struct Mark {
    QChar sign;
    int count = 0;
    QString words;
    Ink ink = Ink::Muted;
};

Mark markOf(const QModelIndex &index)
{
    if (const int files = index.data(TreeModel::OccurrencesBelowRole).toInt(); files > 0)
        return {OccurrenceBar::Mark, files, TreeDelegate::tr("in %Ln file(s)", nullptr, files), Ink::Accent};
    const int causes = index.data(TreeModel::CausesBelowRole).toInt();
    if (causes == 0)
        return {};
    return {u'▲', causes, TreeDelegate::tr("%Ln below", nullptr, causes),
            index.data(TreeModel::HasCutBelowRole).toBool() ? Ink::Cut : Ink::Loss};
}

/// Paints as much of the mark as the name leaves room for, and returns the width that it took at the right of @p rect.
int paintMark(QPainter &painter, const QRect &rect, int nameWidth, const QModelIndex &index)
{
    const Mark mark = markOf(index);
    if (mark.count == 0)
        return 0;
    painter.setFont(uiFont(0.85, true));
    painter.setPen(color(mark.ink));
    const QString sign = mark.sign;
    for (const QString &text :
         QStringList{sign + ' ' + mark.words, sign + ' ' + QLocale().toString(mark.count), sign}) {
        if (const int width = painter.fontMetrics().horizontalAdvance(text) + em(0.3);
            nameWidth + width < rect.width()) {
            painter.drawText(rect, Qt::AlignRight | Qt::AlignVCenter, text);
            return width;
        }
    }
    return 0;
}

void paintName(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index)
{
    const QRect rect = option.rect.adjusted(em(0.15), 0, -em(0.3), 0);
    const QString name = index.data().toString();
    const bool matters =
        index.data(TreeModel::IsFolderRole).toBool() || index.data(TreeModel::IsInstructionsRole).toBool();
    const bool isIgnored = index.data(TreeModel::IsIgnoredRole).toBool();
    QFont font = uiFont();
    font.setItalic(isIgnored);
    const QFontMetrics metrics(font);
    const bool isOpen = option.state.testFlag(QStyle::State_Open);
    const int taken = isOpen ? 0 : paintMark(painter, rect, metrics.horizontalAdvance(name), index);
    painter.setFont(font);
    painter.setPen(color(matters && !isIgnored ? Ink::Text : Ink::Muted));
    painter.drawText(rect, Qt::AlignVCenter | Qt::TextSingleLine,
                     metrics.elidedText(name, Qt::ElideMiddle, rect.width() - taken));
}

} // namespace

void TreeDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, color(Ink::Selection));
    if (index.column() == 0)
        paintName(*painter, option, index);
    else
        paintCell(*painter, option.rect, index.data(TreeModel::CellRole).value<Cell>());
    painter->restore();
}

QSize TreeDelegate::sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const
{
    return {badgeSize().width(), em(1.75)};
}

bool TreeDelegate::helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                             const QModelIndex &index)
{
    if (event->type() != QEvent::ToolTip)
        return QStyledItemDelegate::helpEvent(event, view, option, index);
    QToolTip::showText(event->globalPos(), plainToolTip(index.data(Qt::ToolTipRole).toString()), view->viewport(),
                       option.rect);
    return true;
}

} // namespace precedent
