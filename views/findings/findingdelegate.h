#pragma once

#include "models/audit/checks.h"
#include "views/theme.h"

#include <QStyledItemDelegate>

namespace precedent {

Ink inkOf(Severity severity);

/// A row of a FindingsModel in three lines: what and where, the message, and how far it reaches.
class FindingDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace precedent
