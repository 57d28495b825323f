#include "models/items/filesmodel.h"

#include "models/audit/summary.h"
#include "models/prompt/wording.h"

#include <algorithm>

namespace precedent {
namespace {

qlonglong rankOf(const Reach &reach)
{
    constexpr int FolderBits = 32;
    using Fate = Reach::Fate;
    const qlonglong kind = reach.fate == Fate::Cut ? -2 : reach.fate == Fate::Lost ? -1 : static_cast<int>(reach.fate);
    return kind * (1LL << FolderBits) - static_cast<qlonglong>(std::max(reach.foldersSent, reach.foldersLost));
}

QVariant dataOf(const Reach &reach, int role)
{
    switch (role) {
    case Qt::DisplayRole:
        return labelOf(reach);
    case Qt::AccessibleTextRole:
        return descriptionOf(reach);
    case FilesModel::SortRole:
        return rankOf(reach);
    case FilesModel::FateRole:
        return static_cast<int>(reach.fate);
    case FilesModel::IsLostElsewhereRole:
        return reach.isLostElsewhere();
    default:
        return {};
    }
}

Qt::Alignment alignmentOf(int column)
{
    return Qt::AlignVCenter
           | (column == FilesModel::PathColumn   ? Qt::AlignLeft
              : column == FilesModel::SizeColumn ? Qt::AlignRight
                                                 : Qt::AlignHCenter);
}

} // namespace

void FilesModel::setAudit(std::shared_ptr<const Audit> audit)
{
    beginResetModel();
    m_audit = std::move(audit);
    endResetModel();
}

Example FilesModel::exampleOf(const QModelIndex &index) const
{
    const std::vector<Reach> &reaches = m_audit->files.at(index.row()).reaches;
    if (index.column() >= FirstAgentColumn)
        return reaches.at(index.column() - FirstAgentColumn).example;
    return std::ranges::min_element(reaches, {}, &Reach::fate)->example;
}

int FilesModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_audit->files.size());
}

int FilesModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : FirstAgentColumn + static_cast<int>(m_audit->agents.size());
}

QVariant FilesModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const FileRow &row = m_audit->files[index.row()];
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(index.column()).toInt();
    if (index.column() >= FirstAgentColumn)
        return dataOf(row.reaches[index.column() - FirstAgentColumn], role);
    if (role == SortRole)
        return index.column() == PathColumn ? QVariant(index.row()) : QVariant(static_cast<qulonglong>(row.size));
    if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole)
        return index.column() == PathColumn ? printable(row.path) : shownBytes(row.size);
    return {};
}

QVariant FilesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section).toInt();
    if (section < FirstAgentColumn)
        return role != Qt::DisplayRole ? QVariant() : section == PathColumn ? tr("File") : tr("Size");
    const Agent &agent = *m_audit->agents[section - FirstAgentColumn];
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)
        return nameOf(agent);
    return role == Qt::DisplayRole ? shortNameOf(agent) : QVariant();
}

} // namespace precedent
