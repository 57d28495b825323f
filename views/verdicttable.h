#pragma once

#include <QTreeView>

namespace precedent {

/// A quiet table for a model that answers verdictroles.h. Its columns share the width and never scroll sideways.
class VerdictTable : public QTreeView
{
public:
    /// @p shares has a weight for each column.
    VerdictTable(QAbstractItemModel *model, QList<int> shares, QWidget *parent = nullptr);

    /// Scales the type and the rows.
    void setScale(double scale);
    /// The height that shows this many rows.
    int heightForRows(int rows) const;
    /// Runs @p reset, which resets the model, and puts the scroll position and the current row back without a signal.
    void keepPlaceDuring(const std::function<void()> &reset);

protected:
    void resizeEvent(QResizeEvent *event) override;
    virtual void sizeColumns();
    /// What a cell says where it has @p width for its text. If that is still too long, it is elided.
    virtual QString textWithin(const QModelIndex &index, int width) const;
    /// What a cell needs beside its text.
    int cellPadding() const;

private:
    class Delegate;

    void restyle();
    int rowPitch() const;

    double m_scale = 1;
    QList<int> m_shares;
};

} // namespace precedent
