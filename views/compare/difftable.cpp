#include "views/compare/difftable.h"

#include "models/items/difffilesmodel.h"
#include "models/items/verdictroles.h"
#include "views/elidedpath.h"
#include "views/theme.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace precedent {
namespace {

constexpr int MaxMeasuredRows = 100;
/// In letters: a short folder with a file's name, and a size with its sign.
constexpr int LeastPath = 17;
constexpr int LeastVerdict = 10;

using Widths = std::array<int, DiffFilesModel::ColumnCount>;

/// Widens the columns at one pace, each up to its goal, for as long as @p total has room.
void grow(Widths &widths, const Widths &goals, int total)
{
    int spare = total - std::accumulate(widths.begin(), widths.end(), 0);
    for (int before = 0; spare > 0 && spare != before;) {
        before = spare;
        for (std::size_t column = 0; column < widths.size() && spare > 0; ++column) {
            if (widths[column] < goals[column]) {
                ++widths[column];
                --spare;
            }
        }
    }
}

} // namespace

DiffTable::DiffTable(DiffFilesModel *model, QWidget *parent)
    : VerdictTable(model, {}, parent)
{
    connect(model, &QAbstractItemModel::modelReset, this, [this, model] {
        m_paths.clear();
        for (int row = 0; row < model->rowCount(); ++row)
            m_paths << model->index(row, DiffFilesModel::PathColumn).data().toString();
        sizeColumns();
    });
}

QString DiffTable::textWithin(const QModelIndex &index, int width) const
{
    const QString text = index.data().toString();
    return index.column() == DiffFilesModel::PathColumn ? elidedPath(text, m_paths, fontMetrics(), width) : text;
}

void DiffTable::scrollToDifference()
{
    for (int row = 0; row < model()->rowCount(); ++row) {
        const QModelIndex left = model()->index(row, DiffFilesModel::LeftColumn);
        if (left.data() != left.siblingAtColumn(DiffFilesModel::LeftColumn + 1).data()) {
            scrollTo(left, PositionAtTop);
            return;
        }
    }
}

int DiffTable::widest(int column, bool onlyLosses) const
{
    int width = fontMetrics().horizontalAdvance(model()->headerData(column, Qt::Horizontal).toString());
    for (int row = 0; row < std::min(model()->rowCount(), MaxMeasuredRows); ++row) {
        const QModelIndex cell = model()->index(row, column);
        if (!onlyLosses || cell.data(VerdictLostRole).toBool())
            width = std::max(width, fontMetrics().horizontalAdvance(cell.data().toString()));
    }
    return width + cellPadding() + em(0.3);
}

void DiffTable::sizeColumns()
{
    Widths least = {};
    Widths forLosses = {};
    Widths whole = {};
    for (int column = 0; column < DiffFilesModel::ColumnCount; ++column) {
        const int letters = column == DiffFilesModel::PathColumn ? LeastPath : LeastVerdict;
        whole[column] = widest(column, false);
        forLosses[column] = widest(column, true);
        least[column] = std::min(whole[column], fontMetrics().horizontalAdvance(u'0') * letters + cellPadding());
    }
    const int total = viewport()->width();
    Widths widths = {};
    for (const Widths &goals : {least, forLosses, Widths{whole.front()}, whole, Widths{total, total, total}})
        grow(widths, goals, total);
    for (int column = 0; column < DiffFilesModel::ColumnCount; ++column)
        setColumnWidth(column, widths[column]);
}

} // namespace precedent
