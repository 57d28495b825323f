#pragma once

#include "models/audit/audit.h"

#include <QAbstractTableModel>

namespace precedent {

/// Every instruction file of an audit against every agent.
class FilesModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { PathColumn, SizeColumn, FirstAgentColumn };
    enum Role : std::uint16_t {
        SortRole = Qt::UserRole, ///< In an agent's column, trouble comes first, then the widest reach.
        FateRole, ///< A Reach::Fate, in an agent's column.
        IsLostElsewhereRole,
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setAudit(std::shared_ptr<const Audit> audit);
    /// Where to see this cell. A path or a size stands for the first agent that gets the file.
    Example exampleOf(const QModelIndex &index) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    /// Qt::AccessibleTextRole describes a cell in plain text.
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Audit> m_audit = std::make_shared<const Audit>();
};

} // namespace precedent
