#include "models/items/difffilesmodel.h"

#include "models/items/verdictroles.h"
#include "models/prompt/diff.h"

namespace precedent {

void DiffFilesModel::setDiff(std::shared_ptr<const Diff> diff)
{
    beginResetModel();
    m_diff = std::move(diff);
    endResetModel();
}

int DiffFilesModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() || !m_diff ? 0 : static_cast<int>(m_diff->files().size());
}

int DiffFilesModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant DiffFilesModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const DiffFile &file = m_diff->files().at(index.row());
    if (index.column() == PathColumn)
        return role == Qt::DisplayRole || role == Qt::ToolTipRole ? m_diff->pathOf(file) : QVariant();
    const std::size_t side = index.column() - LeftColumn;
    const Verdict *verdict = file.verdicts.at(side);
    switch (role) {
    case Qt::DisplayRole:
        return m_diff->cellOf(file, side).text;
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole:
        return m_diff->cellOf(file, side).explanation;
    case VerdictStatusRole:
        return static_cast<int>(verdict ? verdict->status : Status::Unread);
    case VerdictLostRole:
        return verdict && verdict->lost;
    default:
        return {};
    }
}

QVariant DiffFilesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || !m_diff || section >= ColumnCount)
        return {};
    return section == PathColumn ? tr("File") : m_diff->nameOf(section - LeftColumn);
}

} // namespace precedent
