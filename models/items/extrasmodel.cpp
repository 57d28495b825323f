#include "models/items/extrasmodel.h"

#include "models/extras/extrawording.h"
#include "models/items/verdictroles.h"
#include "models/prompt/glyph.h"
#include "models/prompt/wording.h"

namespace precedent {

// The id of an index is 0 for a kind, and for an entry one more than the row of its kind.

void ExtrasModel::setExtras(Extras extras)
{
    beginResetModel();
    m_extras = std::move(extras);
    endResetModel();
}

const Extra *ExtrasModel::extraAt(const QModelIndex &index) const
{
    return index.internalId() == 0 ? nullptr : &m_extras.lists.at(index.internalId() - 1).items.at(index.row());
}

QString ExtrasModel::explanationOf(const Extra &extra) const
{
    const Wording wording = wordingOf(extra.verdict, *m_extras.agent);
    return joinSentences({wording.message, wording.fix});
}

QModelIndex ExtrasModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, parent.row() + 1) : QModelIndex();
}

QModelIndex ExtrasModel::parent(const QModelIndex &child) const
{
    return child.internalId() == 0 ? QModelIndex() : createIndex(static_cast<int>(child.internalId()) - 1, 0);
}

int ExtrasModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return m_extras.isSupported ? static_cast<int>(ExtraKinds.size()) : 0;
    const bool isKind = parent.internalId() == 0 && parent.column() == 0;
    return isKind ? static_cast<int>(m_extras.lists.at(parent.row()).items.size()) : 0;
}

int ExtrasModel::columnCount(const QModelIndex & /*parent*/) const
{
    return ColumnCount;
}

QString ExtrasModel::textOf(const Extra &extra, int column) const
{
    if (column == StatusColumn)
        return glyphOf(extra.verdict.status) + u' ' + wordingOf(extra.verdict, *m_extras.agent).brief;
    return column == NameColumn ? printable(extra.name) : originOf(extra);
}

QVariant ExtrasModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Extra *extra = extraAt(index);
    if (!extra) {
        if (role == Qt::DisplayRole && index.column() == NameColumn)
            return nameOf(ExtraKinds.at(index.row()));
        if (role == Qt::DisplayRole && index.column() == OriginColumn && m_extras.lists.at(index.row()).items.empty())
            return tr("none found");
        return role == GroupRole ? true : QVariant();
    }
    const bool isStatus = index.column() == StatusColumn;
    switch (role) {
    case Qt::DisplayRole:
        return textOf(*extra, index.column());
    case Qt::ToolTipRole:
        return isStatus ? explanationOf(*extra) : textOf(*extra, index.column());
    case VerdictStatusRole:
        return isStatus ? static_cast<int>(extra->verdict.status) : QVariant();
    case VerdictLostRole:
        return extra->verdict.lost || extra->verdict.assumed;
    case StruckRole:
        return !isStatus && extra->verdict.status == Status::Dropped;
    default:
        return {};
    }
}

QVariant ExtrasModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"), tr("Comes from"), tr("Status")}.value(section);
}

} // namespace precedent
