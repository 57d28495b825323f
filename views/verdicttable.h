#pragma once

#include <QTreeView>

namespace precedent {

/// A quiet table for a model that answers verdictroles.h. Its columns share the width and never scroll sideways.
class VerdictTable : public QTreeView
{
public:
    /// @p shares has a weight for each column.
    VerdictTable(QAbstractItemModel *model, QList<int> shares, QWidget *parent = nullptr);

    /// The height that shows this many rows.
    int heightForRows(int rows) const;
    /// Runs @p reset, which resets the model, and puts the scroll position and the current row back without a signal.
    void keepPlaceDuring(const std::function<void()> &reset);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QList<int> m_shares;
};

} // namespace precedent
