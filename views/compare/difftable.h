#pragma once

#include "views/verdicttable.h"

namespace precedent {

class DiffFilesModel;

/// Each side's verdict on each file. Where width is short, the figures and the causes of losses come first, and the
/// paths keep what tells them apart.
class DiffTable : public VerdictTable
{
public:
    explicit DiffTable(DiffFilesModel *model, QWidget *parent = nullptr);

    QString textWithin(const QModelIndex &index, int width) const override;
    /// Scrolls past the files on which the sides agree.
    void scrollToDifference();

protected:
    void sizeColumns() override;

private:
    /// The width of the column's title, or of its widest cell.
    int widest(int column, bool onlyLosses) const;

    QStringList m_paths;
};

} // namespace precedent
