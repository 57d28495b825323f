#include "models/items/findingsmodel.h"

#include "models/audit/summary.h"

namespace precedent {

void FindingsModel::setAudit(std::shared_ptr<const Audit> audit)
{
    beginResetModel();
    m_audit = std::move(audit);
    endResetModel();
}

const Finding *FindingsModel::finding(int row) const
{
    if (row < 0 || row >= rowCount())
        return nullptr;
    const auto index = static_cast<std::size_t>(row);
    const std::size_t open = m_audit->findings.size();
    return index < open ? &m_audit->findings[index] : &m_audit->accepted[index - open];
}

int FindingsModel::rowOf(const std::string &identity) const
{
    for (int row = 0; row < rowCount(); ++row) {
        if (finding(row)->identity() == identity)
            return row;
    }
    return -1;
}

int FindingsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_audit->findings.size() + m_audit->accepted.size());
}

QVariant FindingsModel::data(const QModelIndex &index, int role) const
{
    const Finding *found = finding(index.row());
    if (!found)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return titleOf(*found->check);
    case Qt::AccessibleTextRole:
        return QStringList{nameOf(found->severity), titleOf(*found->check), locationOf(*found), found->message,
                           extentOf(*found)}
            .join('\n');
    case LocationRole:
        return locationOf(*found);
    case MessageRole:
        return found->message;
    case ExtentRole:
        return extentOf(*found);
    case SeverityRole:
        return static_cast<int>(found->severity);
    case IsAcceptedRole:
        return !found->acceptedBecause.isEmpty();
    default:
        return {};
    }
}

} // namespace precedent
