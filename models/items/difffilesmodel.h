#pragma once

#include <QAbstractTableModel>

#include <memory>

namespace precedent {

class Diff;

/// The files of a comparison, with each side's verdict. It answers the roles in verdictroles.h.
class DiffFilesModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { PathColumn, LeftColumn, RightColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setDiff(std::shared_ptr<const Diff> diff);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Diff> m_diff;
};

} // namespace precedent
