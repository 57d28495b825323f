#pragma once

#include "models/extras/extras.h"

#include <QAbstractItemModel>

namespace precedent {

/// One agent's skills, hooks and MCP servers, under a row for each kind. It answers the roles in verdictroles.h.
class ExtrasModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column { NameColumn, OriginColumn, StatusColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    void setExtras(Extras extras);
    const Extras &extras() const { return m_extras; }
    /// Null for the row of a kind.
    const Extra *extraAt(const QModelIndex &index) const;
    /// The cause and the fix, in full.
    QString explanationOf(const Extra &extra) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(const Extra &extra, int column) const;

    Extras m_extras;
};

} // namespace precedent
