#include "models/items/treemodel.h"

#include "models/formats/strings.h"
#include "models/items/session.h"
#include "models/items/treeitem.h"

#include <QElapsedTimer>
#include <QScopedValueRollback>

#include <utility>

namespace precedent {
namespace {

constexpr int SyncSliceMs = 8;

struct Entry {
    std::string_view name;
    bool isFolder;
};

/// Folders first. Both groups are in the listing's order, so two results can be merged.
std::vector<Entry> entriesOf(const Node *folder, const TreeFilter &filter)
{
    const Listing &listing = folder->listing();
    const std::string prefix =
        folder == folder->files().root() ? "" : concat(folder->pathBelow(folder->files().root()), "/");
    std::vector<Entry> entries;
    for (const Listing::Entry &entry : listing.entries()) {
        const std::string_view name = listing.name(entry);
        const bool isHidden =
            name == ".git" || (folder->files().hidesPersonal() && folder->child(entry)->kind() == EntryKind::Missing);
        if (!isHidden && (!filter.isActive() || filter.accepts(concat(prefix, name))))
            entries.push_back({name, entry.kind == EntryKind::Folder});
    }
    std::ranges::stable_partition(entries, &Entry::isFolder);
    return entries;
}

bool isBefore(const Entry &left, const Entry &right)
{
    return left.isFolder != right.isFolder ? left.isFolder : Listing::isBefore(left.name, right.name);
}

} // namespace

TreeModel::TreeModel(Session &session, QObject *parent)
    : QAbstractItemModel(parent)
    , m_session(session)
    , m_agents(session.agents())
{
    const Workspace *workspace = &session.workspace();
    connect(workspace, &Workspace::opened, this, [this] {
        m_below.clear();
        m_phraseIndex.reset();
        m_filter = {};
        reset();
        findOccurrences();
    });
    connect(workspace, &Workspace::filesChanged, this, [this] {
        if (m_root) // While presenting, the home folder goes by another name.
            m_root->name = shownFolder(m_session.files()->root()).toStdString();
        invalidate();
    });
    connect(workspace, &Workspace::scanned, this, [this] {
        refilter(false);
        findBelow();
    });
    m_syncTimer.setSingleShot(true);
    connect(&m_syncTimer, &QTimer::timeout, this, &TreeModel::syncSome);
    connect(&session, &Session::agentsChanged, this, &TreeModel::setColumns);
    connect(&session, &Session::traceChanged, this, &TreeModel::invalidate);
    connect(&session, &Session::traceChanged, this, &TreeModel::findOccurrences);
    connect(&session, &Session::optionsChanged, this, &TreeModel::invalidate);
    connect(&session, &Session::optionsChanged, this, &TreeModel::findOccurrences);
    connect(&session, &Session::optionsChanged, this, &TreeModel::findBelow);
    reset();
    findBelow();
}

TreeModel::~TreeModel() = default;

TreeModel::Item *TreeModel::itemOf(const QModelIndex &index)
{
    return static_cast<Item *>(index.internalPointer());
}

QModelIndex TreeModel::indexOf(const Item *item) const
{
    return item ? createIndex(item->row, 0, item) : QModelIndex();
}

QModelIndex TreeModel::index(int row, int column, const QModelIndex &parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, parent.isValid() ? itemOf(parent)->children[row].get() : m_root.get());
}

QModelIndex TreeModel::parent(const QModelIndex &index) const
{
    return index.isValid() ? indexOf(itemOf(index)->parent) : QModelIndex();
}

int TreeModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return m_root ? 1 : 0;
    return parent.column() == 0 ? static_cast<int>(itemOf(parent)->children.size()) : 0;
}

int TreeModel::columnCount(const QModelIndex & /*parent*/) const
{
    return 1 + static_cast<int>(m_agents.size());
}

bool TreeModel::hasChildren(const QModelIndex &parent) const
{
    return isUnfetched(parent) || rowCount(parent) > 0;
}

bool TreeModel::canFetchMore(const QModelIndex &parent) const
{
    return !m_isChangingRows && isUnfetched(parent);
}

bool TreeModel::isUnfetched(const QModelIndex &parent)
{
    return parent.isValid() && parent.column() == 0 && itemOf(parent)->isFolder && !itemOf(parent)->isFetched;
}

void TreeModel::fetchMore(const QModelIndex &parent)
{
    if (!canFetchMore(parent))
        return;
    Item &folder = *itemOf(parent);
    folder.isFetched = true;
    if (folder.facts.cells.empty()) // An ignored folder gets its badges only now.
        folder.stamp = 0;
    sync(folder, m_session.files()->root()->at(folder.path()));
}

void TreeModel::sync(Item &folder, const Node *node)
{
    const QScopedValueRollback changing(m_isChangingRows, true);
    const std::vector<Entry> wanted = entriesOf(node, m_filter);
    auto &children = folder.children;
    const auto entryAt = [&children](int row) { return Entry{children[row]->name, children[row]->isFolder}; };
    for (int row = 0; row < std::ssize(wanted) || row < std::ssize(children);) {
        int gone = row;
        while (gone < std::ssize(children) && (row == std::ssize(wanted) || isBefore(entryAt(gone), wanted[row])))
            ++gone;
        if (gone > row) {
            beginRemoveRows(indexOf(&folder), row, gone - 1);
            children.erase(children.begin() + row, children.begin() + gone);
            folder.renumber(row);
            endRemoveRows();
            continue;
        }
        std::vector<std::unique_ptr<Item>> added;
        for (int i = row; i < std::ssize(wanted) && (row == std::ssize(children) || isBefore(wanted[i], entryAt(row)));
             ++i)
            added.push_back(std::make_unique<Item>(
                Item{.name = std::string(wanted[i].name), .parent = &folder, .isFolder = wanted[i].isFolder}));
        if (added.empty()) {
            ++row;
            continue;
        }
        beginInsertRows(indexOf(&folder), row, row + static_cast<int>(added.size()) - 1);
        children.insert(children.begin() + row, std::make_move_iterator(added.begin()),
                        std::make_move_iterator(added.end()));
        folder.renumber(row);
        endInsertRows();
        row += static_cast<int>(added.size());
    }
}

void TreeModel::syncSome()
{
    QElapsedTimer clock;
    clock.start();
    // A folder is synced before its subfolders are listed here, so none of these can have been removed.
    while (!m_unsynced.empty()) {
        if (clock.elapsed() > SyncSliceMs) {
            m_syncTimer.start(0);
            return;
        }
        Item &folder = *m_unsynced.back();
        m_unsynced.pop_back();
        sync(folder, m_session.files()->root()->at(folder.path()));
        for (const auto &child : folder.children) {
            if (child->isFetched)
                m_unsynced.push_back(child.get());
        }
    }
    Q_EMIT synced();
}

std::string TreeModel::pathOf(const QModelIndex &index)
{
    return index.isValid() ? itemOf(index)->path() : std::string();
}

QModelIndex TreeModel::indexOf(std::string_view path)
{
    const Item *item = m_root.get();
    for (const std::string_view name : split(path, '/')) {
        if (!item || name.empty() || name == ".")
            continue;
        fetchMore(indexOf(item));
        const auto child = std::ranges::find(item->children, name, &Item::name);
        item = child == item->children.end() ? nullptr : child->get();
    }
    return indexOf(item);
}

const Agent *TreeModel::agentAt(int column) const
{
    return column > 0 && column <= std::ssize(m_agents) ? m_agents[column - 1] : nullptr;
}

void TreeModel::reset()
{
    beginResetModel();
    m_unsynced.clear();
    m_root.reset();
    if (m_session.files())
        m_root = std::make_unique<Item>(
            Item{.name = shownFolder(m_session.files()->root()).toStdString(), .isFolder = true});
    endResetModel();
}

void TreeModel::setColumns()
{
    // Every row has these columns, which only a reset can tell a view of a tree.
    beginResetModel();
    m_agents = m_session.agents();
    const std::function<void(Item &)> clear = [&](Item &item) {
        item.facts.cells.clear();
        for (const auto &child : item.children)
            clear(*child);
    };
    if (m_root)
        clear(*m_root);
    endResetModel();
    invalidate();
    findBelow();
}

void TreeModel::setFilter(const QString &text, bool onlyInstructions)
{
    m_filterText = text;
    m_onlyInstructions = onlyInstructions;
    refilter(true);
}

void TreeModel::refilter(bool byUser)
{
    const std::shared_ptr<const Scan> scan = m_session.workspace().scan();
    if (!scan)
        return;
    const bool resets = byUser || m_filterJob.isRunning() || (!m_filter.isActive() && !m_filterText.isEmpty());
    const auto apply = [this, resets](TreeFilter filter) {
        m_filter = std::move(filter);
        // Removing thousands of rows range by range is far slower than starting again.
        if (resets)
            reset();
        m_unsynced.assign(m_root && m_root->isFetched && !resets ? 1 : 0, m_root.get());
        syncSome();
    };
    if (m_filterText.isEmpty() && !m_onlyInstructions) {
        m_filterJob.cancel();
        apply({});
        return;
    }
    m_filterJob.start([scan, text = m_filterText, only = m_onlyInstructions,
                       before = query().filesBefore](Progress &) { return TreeFilter(*scan, text, only, before); },
                      apply);
}

bool TreeModel::hasAllRows() const
{
    return m_requests.isEmpty() && !m_factsJob.isRunning() && !m_occurrencesJob.isRunning() && !m_filterJob.isRunning();
}

bool TreeModel::isSettled() const
{
    return hasAllRows() && m_unsynced.empty() && !m_belowJob.isRunning() && !m_session.workspace().isScanning();
}

} // namespace precedent
