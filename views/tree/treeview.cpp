#include "views/tree/treeview.h"

#include "models/files/personal.h"
#include "models/items/session.h"
#include "models/items/treemodel.h"
#include "views/theme.h"
#include "views/tree/cellpainter.h"
#include "views/tree/treedelegate.h"

#include <QElapsedTimer>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QTimer>

namespace precedent {
namespace {

constexpr int UnfoldSliceMs = 10;
constexpr std::size_t MaxRestoredFolds = 500;

/// Marks the column of the agent whose prompt is shown.
class Header final : public QHeaderView
{
public:
    Header(const Session &session, const TreeModel &model)
        : QHeaderView(Qt::Horizontal)
        , m_session(session)
        , m_model(model)
    {
        setSectionsClickable(true);
        setStretchLastSection(false);
        connect(&session, &Session::agentChanged, viewport(), qOverload<>(&QWidget::update));
    }

protected:
    void paintSection(QPainter *painter, const QRect &rect, int column) const override
    {
        const bool isCurrent = m_model.agentAt(column) == m_session.agent();
        const int line = isCurrent ? em(0.15) : 1;
        painter->fillRect(rect, color(Ink::Panel));
        painter->fillRect(rect.adjusted(0, rect.height() - line, 0, 0), color(isCurrent ? Ink::Accent : Ink::Border));
        painter->setFont(font());
        painter->setPen(color(isCurrent ? Ink::Accent : Ink::Muted));
        painter->drawText(rect.adjusted(column == 0 ? em(0.6) : 0, 0, 0, 0),
                          column == 0 ? Qt::AlignVCenter : Qt::AlignCenter,
                          m_model.headerData(column, Qt::Horizontal).toString());
    }

private:
    const Session &m_session;
    const TreeModel &m_model;
};

} // namespace

TreeView::TreeView(Session &session, TreeModel &model, QWidget *parent)
    : QTreeView(parent)
    , m_session(session)
    , m_model(model)
    , m_unfoldTimer(new QTimer(this))
{
    setAccessibleName(tr("Folders and what each agent gets in them"));
    setHeader(new Header(session, model));
    setModel(&model);
    setItemDelegate(new TreeDelegate(this));
    setUniformRowHeights(true);
    setFrameShape(NoFrame);
    setContextMenuPolicy(Qt::CustomContextMenu);

    connect(header(), &QHeaderView::sectionClicked, this, [this](int column) {
        if (const Agent *agent = m_model.agentAt(column))
            m_session.setAgent(agent);
    });
    connect(this, &QTreeView::clicked, this, &TreeView::activate);
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex &index) {
        if (m_model.filter().ways().empty())
            m_unfolded.insert(TreeModel::pathOf(index));
    });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex &index) { m_unfolded.erase(TreeModel::pathOf(index)); });
    connect(&session.workspace(), &Workspace::opening, this, [this] { m_unfolded.clear(); });
    connect(&session, &Session::selectionChanged, this, [this] { followSelection(true); });
    connect(&model, &TreeModel::synced, this, [this] {
        reopenFolders();
        followSelection(false);
    });
    connect(&model, &TreeModel::modelReset, this, &TreeView::restoreFolds);
    // Qt repaints only the rows named, and the root, which stands for all, may be scrolled out of sight.
    connect(&model, &TreeModel::dataChanged, this, [this](const QModelIndex &first) {
        if (!first.parent().isValid())
            viewport()->update();
    });
    connect(m_unfoldTimer, &QTimer::timeout, this, &TreeView::unfoldSome);
    onThemeChange(this, [this] {
        const bool showsSelection = viewport()->rect().intersects(visualRect(currentIndex()));
        sizeColumns();
        scheduleDelayedItemsLayout();
        if (showsSelection)
            QTimer::singleShot(0, this, [this] { scrollTo(currentIndex()); });
    });
    restoreFolds();
}

void TreeView::sizeColumns()
{
    header()->setFont(m_isCompact ? uiFont(0.82) : uiFont(0.85, true));
    const QFontMetrics metrics(header()->font());
    header()->setMinimumSectionSize(badgeSize().width());
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column < m_model.columnCount(); ++column) {
        const int title = metrics.horizontalAdvance(m_model.headerData(column, Qt::Horizontal).toString());
        header()->setSectionResizeMode(column, QHeaderView::Fixed);
        header()->resizeSection(column, std::max(badgeSize().width(), title) + em(m_isCompact ? 0.25 : 0.45));
    }
}

void TreeView::setCompact(bool compact)
{
    m_isCompact = compact;
    sizeColumns();
}

int TreeView::badgesWidth() const
{
    return header()->length() - header()->sectionSize(0);
}

void TreeView::restoreFolds()
{
    sizeColumns();
    m_toUnfold.clear();
    if (m_unfolded.size() > MaxRestoredFolds)
        m_unfolded.clear();
    const std::vector<std::string> &ways = m_model.filter().ways();
    expand(m_model.index(0, 0));
    for (const std::string &path : ways.empty() ? std::vector(m_unfolded.begin(), m_unfolded.end()) : ways)
        expand(m_model.indexOf(path));
    followSelection(ways.empty());
}

/// A folder that went and came back, as in a checkout, is a new row.
void TreeView::reopenFolders()
{
    if (m_unfolded.size() > MaxRestoredFolds || !m_model.filter().ways().empty())
        return;
    for (const std::string &path : std::vector(m_unfolded.begin(), m_unfolded.end())) {
        if (const QModelIndex row = m_model.indexOf(path); !isExpanded(row))
            expand(row);
    }
}

void TreeView::followSelection(bool scrolls)
{
    const Node *selection = m_session.selection();
    const QModelIndex row =
        selection ? m_model.indexOf(selection->pathBelow(m_session.files()->root())) : QModelIndex();
    if (row.isValid() && row == currentIndex().siblingAtColumn(0))
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    const bool autoScrolled = hasAutoScroll();
    setAutoScroll(false);
    selectionModel()->setCurrentIndex(row, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    setAutoScroll(autoScrolled);
    if (scrolls && row.isValid())
        scrollTo(row);
}

void TreeView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    // A row that goes away moves the current index, which is not the user choosing another.
    if (m_isFollowing || !current.isValid() || m_model.isChangingRows())
        return;
    if (const Agent *agent = m_model.agentAt(current.column()); agent && current.column() != previous.column())
        m_session.setAgent(agent);
    m_session.select(TreeModel::pathOf(current));
}

void TreeView::activate(const QModelIndex &index)
{
    const std::string path = TreeModel::pathOf(index);
    const Agent *agent = m_model.agentAt(index.column());
    if (agent && index.data(TreeModel::CellRole).isValid())
        m_session.show(agent, path,
                       index.siblingAtColumn(0).data(TreeModel::IsFolderRole).toBool() ? std::string() : path);
    else
        m_session.select(path);
}

/// A selection that was in sight stays so when a strip or a smaller window takes room.
void TreeView::resizeEvent(QResizeEvent *event)
{
    const QRect row = visualRect(currentIndex());
    const int oldHeight = event->oldSize().height();
    QTreeView::resizeEvent(event);
    if (row.isValid() && row.top() >= 0 && row.bottom() >= event->size().height()
        && (oldHeight < 0 || row.top() < oldHeight))
        scrollTo(currentIndex());
}

void TreeView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Asterisk)
        unfoldAll();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        m_session.show(nullptr, TreeModel::pathOf(currentIndex()), TreeModel::pathOf(currentIndex()));
    else
        QTreeView::keyPressEvent(event);
}

void TreeView::drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QTreeView::drawRow(painter, option, index);
    const QString remark = index.siblingAtColumn(0).data(TreeModel::RemarkRole).toString();
    if (remark.isEmpty())
        return;
    painter->save();
    painter->setFont(uiFont(0.9));
    painter->setPen(color(Ink::Muted));
    const int left = columnViewportPosition(1) + em(0.3);
    painter->drawText(QRect(left, option.rect.top(), viewport()->width() - left, em(1.75)), Qt::AlignVCenter, remark);
    painter->restore();
}

void TreeView::unfoldAll()
{
    m_toUnfold = {m_model.index(0, 0)};
    m_unfoldTimer->start();
}

void TreeView::unfoldSome()
{
    QElapsedTimer clock;
    clock.start();
    while (!m_toUnfold.isEmpty() && clock.elapsed() < UnfoldSliceMs) {
        const QModelIndex folder = m_toUnfold.takeLast();
        if (!folder.isValid()
            || (folder.parent().isValid() && isIgnored(m_session.files()->root()->at(TreeModel::pathOf(folder)))))
            continue;
        m_model.fetchMore(folder);
        expand(folder);
        for (int row = m_model.rowCount(folder) - 1; row >= 0; --row) {
            if (const QModelIndex child = m_model.index(row, 0, folder); m_model.hasChildren(child))
                m_toUnfold.append(child);
        }
    }
    if (m_toUnfold.isEmpty())
        m_unfoldTimer->stop();
}

void TreeView::foldAll()
{
    m_toUnfold.clear();
    collapseAll();
    m_unfolded.clear();
    expand(m_model.index(0, 0));
}

} // namespace precedent
