#pragma once

#include "models/audit/audit.h"
#include "views/theme.h"

#include <QStyledItemDelegate>

namespace precedent {

Ink inkOf(Reach::Fate fate);

/// The cells of a FilesModel: an agent's as a tinted pill, and each with a tooltip in plain text.
class ReachDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// In a column of at most this width, an agent's cell shows its sign without the number.
    static int signWidth() { return em(1.8); }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override;
};

} // namespace precedent
