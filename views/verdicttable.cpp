#include "views/verdicttable.h"

#include "models/items/verdictroles.h"
#include "views/theme.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

#include <numeric>

namespace precedent {
namespace {

/// Rows of one name may differ in where they come from.
QModelIndex rowLike(const QAbstractItemModel &model, const QModelIndex &parent, const QVariant &name,
                    const QVariant &detail)
{
    QModelIndex found;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QModelIndex index = model.index(row, 0, parent);
        if (index.data() == name && (!found.isValid() || index.siblingAtColumn(1).data() == detail))
            found = index;
    }
    return found;
}

} // namespace

class VerdictTable::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(VerdictTable *table)
        : QStyledItemDelegate(table)
        , m_table(*table)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return {em(4), m_table.rowPitch()};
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
        option->text = m_table.textWithin(index, m_table.columnWidth(index.column()) - m_table.cellPadding());
    }

private:
    const VerdictTable &m_table;
};

VerdictTable::VerdictTable(QAbstractItemModel *model, QList<int> shares, QWidget *parent)
    : QTreeView(parent)
    , m_shares(std::move(shares))
{
    setModel(model);
    setItemDelegate(new Delegate(this));
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setSectionsMovable(false);
    onThemeChange(this, [this] { restyle(); });
}

void VerdictTable::setScale(double scale)
{
    m_scale = scale;
    restyle();
    sizeColumns();
}

void VerdictTable::restyle()
{
    setFont(uiFont(m_scale));
    header()->setFont(font());
    scheduleDelayedItemsLayout();
}

int VerdictTable::rowPitch() const
{
    return em(1.5 * m_scale);
}

int VerdictTable::cellPadding() const
{
    return 2 * (style()->pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, this) + 2);
}

QString VerdictTable::textWithin(const QModelIndex &index, int /*width*/) const
{
    return index.data().toString();
}

int VerdictTable::heightForRows(int rows) const
{
    return header()->sizeHint().height() + rows * rowPitch();
}

void VerdictTable::keepPlaceDuring(const std::function<void()> &reset)
{
    const int group = currentIndex().parent().row();
    const QVariant name = currentIndex().siblingAtColumn(0).data();
    const QVariant detail = currentIndex().siblingAtColumn(1).data();
    const int scroll = verticalScrollBar()->value();
    reset();
    const QSignalBlocker quiet(selectionModel());
    if (name.isValid())
        setCurrentIndex(rowLike(*model(), model()->index(group, 0), name, detail));
    doItemsLayout();
    verticalScrollBar()->setValue(scroll);
}

void VerdictTable::resizeEvent(QResizeEvent *event)
{
    sizeColumns();
    QTreeView::resizeEvent(event);
}

void VerdictTable::sizeColumns()
{
    const int whole = std::accumulate(m_shares.cbegin(), m_shares.cend(), 0);
    for (int column = 0; column < m_shares.size(); ++column)
        setColumnWidth(column, viewport()->width() * m_shares[column] / std::max(whole, 1));
}

} // namespace precedent
