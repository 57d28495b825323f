#include "views/verdicttable.h"

#include "models/items/verdictroles.h"
#include "views/theme.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

#include <numeric>

namespace precedent {
namespace {

int rowPitch()
{
    return em(1.5);
}

class VerdictDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return {em(4), rowPitch()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const QRect &cell = option.rect;
        painter->fillRect(cell.left(), cell.bottom(), cell.width(), 1, color(Ink::Border));
    }

    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override
    {
        QToolTip::showText(event->globalPos(), plainToolTip(index.data(Qt::ToolTipRole).toString()), view->viewport(),
                           option.rect);
        return true;
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        const QVariant status = index.data(VerdictStatusRole);
        const bool isGroup = index.data(GroupRole).toBool();
        const bool isStruck = index.data(StruckRole).toBool();
        Ink ink = isStruck || (isGroup && index.column() > 0) ? Ink::Muted : Ink::Text;
        if (status.isValid())
            ink = inkOf(static_cast<Status>(status.toInt()), index.data(VerdictLostRole).toBool());
        option->palette.setColor(QPalette::Text, color(ink));
        option->palette.setColor(QPalette::HighlightedText, color(ink));
        option->font.setStrikeOut(isStruck);
        option->font.setBold(isGroup && index.column() == 0);
        option->fontMetrics = QFontMetrics(option->font);
        // The end of a path says most, and the start of a sentence.
        option->textElideMode = status.isValid() ? Qt::ElideRight : Qt::ElideMiddle;
    }
};

} // namespace

VerdictTable::VerdictTable(QAbstractItemModel *model, QList<int> shares, QWidget *parent)
    : QTreeView(parent)
    , m_shares(std::move(shares))
{
    setModel(model);
    setItemDelegate(new VerdictDelegate(this));
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setSectionsMovable(false);
    onThemeChange(this, [this] { scheduleDelayedItemsLayout(); });
}

int VerdictTable::heightForRows(int rows) const
{
    return header()->sizeHint().height() + rows * rowPitch();
}

void VerdictTable::resizeEvent(QResizeEvent *event)
{
    const int whole = std::accumulate(m_shares.cbegin(), m_shares.cend(), 0);
    for (int column = 0; column < m_shares.size(); ++column)
        setColumnWidth(column, viewport()->width() * m_shares[column] / whole);
    QTreeView::resizeEvent(event);
}

} // namespace precedent
