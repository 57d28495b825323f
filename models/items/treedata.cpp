// What the rows of a TreeModel show, and how that is worked out off the GUI thread. The rows are in treemodel.cpp.

#include "models/items/session.h"
#include "models/items/treeitem.h"

#include <utility>

namespace precedent {
namespace {

/// Rows next to one that is shown are worked out with it, so that scrolling finds them ready.
constexpr int Lookahead = 12;

} // namespace

QVariant TreeModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role >= CellRole || role == Qt::AccessibleTextRole)
        request(*itemOf(index));
    return index.column() == 0 ? nameData(*itemOf(index), role) : cellData(index, role);
}

QVariant TreeModel::nameData(const Item &item, int role) const
{
    const auto below = [&] {
        const auto found = item.isFolder && m_session.trace().isEmpty() ? m_below.find(item.path()) : m_below.end();
        return found == m_below.end() ? Below() : found->second;
    };
    const auto occurrencesBelow = [&] {
        const std::string path = item.path();
        return m_occurrences && m_occurrences->countBelow.contains(path) ? m_occurrences->countBelow.at(path) : 0;
    };
    switch (role) {
    case Qt::DisplayRole:
        return item.facts.linkTarget.isEmpty() ? printable(item.name)
                                               : printable(item.name) + " → " + item.facts.linkTarget;
    case Qt::ToolTipRole:
        return shownFolder(m_session.files()->root()->at(item.path()));
    case Qt::AccessibleDescriptionRole:
        if (const int count = occurrencesBelow(); count > 0)
            return tr("The phrase is in %n file(s) below.", nullptr, count);
        return below().causes > 0 ? tr("%n cause(s) of lost text below.", nullptr, below().causes) : QString();
    case IsFolderRole:
        return item.isFolder;
    case IsInstructionsRole:
        return item.facts.isInstructions;
    case IsIgnoredRole:
        return item.facts.isIgnored;
    case RemarkRole:
        if (item.facts.isUnreadable)
            return tr("this folder cannot be read");
        return item.isFolder && item.facts.isIgnored && item.facts.cells.empty()
                   ? tr("ignored by git: read when opened")
                   : QString();
    case CausesBelowRole:
        return below().causes;
    case HasCutBelowRole:
        return below().hasCut;
    case OccurrencesBelowRole:
        return occurrencesBelow();
    default:
        return {};
    }
}

QVariant TreeModel::cellData(const QModelIndex &index, int role) const
{
    const RowFacts &facts = itemOf(index)->facts;
    if (index.column() > std::ssize(facts.cells) || facts.isUnreadable)
        return {};
    const Cell &cell = facts.cells[index.column() - 1];
    const Agent *agent = agentAt(index.column());
    if (role == CellRole)
        return QVariant::fromValue(cell);
    if (role == Qt::ToolTipRole)
        return CellMaker(query()).explain(pathOf(index), agent);
    if (role != Qt::AccessibleTextRole || cell.kind == Cell::Kind::None)
        return {};
    const QString place = printable(itemOf(index)->parent ? pathOf(index) : itemOf(index)->name);
    const QString pattern = cell.kind == Cell::Kind::Folder
                                ? tr("%1 in %2 gets %n file(s): %3.", nullptr, cell.badge.count)
                                : tr("%1 and %2: %3.");
    return pattern.arg(nameOf(*agent), place, meaningOf(cell));
}

QVariant TreeModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const Agent *agent = agentAt(section);
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return agent ? shortNameOf(*agent) : tr("Folder");
    return agent && (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) ? nameOf(*agent) : QVariant();
}

TreeQuery TreeModel::query() const
{
    const Workspace &workspace = m_session.workspace();
    return {workspace.files(),
            workspace.hasWhatIf() ? workspace.filesBefore() : nullptr,
            m_agents,
            m_session.launch(),
            m_session.assumptions(),
            m_session.trace(),
            m_session.reveal(),
            m_session.assumptionsBefore()};
}

void TreeModel::findBelow()
{
    const std::shared_ptr<const Scan> scan = m_session.workspace().scan();
    if (!scan || m_session.workspace().isScanning())
        return;
    m_belowJob.start(
        [scan, query = query()](Progress &progress) {
            // Both need a prompt for every folder with instructions, which is too much work for a keystroke.
            auto phrases = std::make_shared<PhraseIndex>(*scan);
            const auto visit = [&](const Node *folder, const Prompt &prompt) { phrases->add(folder, prompt); };
            return std::pair(findCausesBelow(*scan, query, progress, visit), phrases);
        },
        [this](auto found) {
            std::tie(m_below, m_phraseIndex) = std::move(found);
            repaintAll();
            findOccurrences();
        });
}

void TreeModel::findOccurrences()
{
    if (!m_phraseIndex || m_session.trace().isEmpty()) {
        m_occurrencesJob.cancel();
        setOccurrences({});
        return;
    }
    m_occurrencesJob.start([phrases = m_phraseIndex, phrase = m_session.trace(), reveal = m_session.reveal()](
                               Progress &progress) { return phrases->find(phrase, reveal, progress); },
                           [this](Occurrences found) { setOccurrences(std::move(found)); });
}

void TreeModel::setOccurrences(std::optional<Occurrences> occurrences)
{
    if (std::exchange(m_occurrences, std::move(occurrences)) || m_occurrences)
        repaintAll();
    Q_EMIT occurrencesChanged();
}

void TreeModel::invalidate()
{
    ++m_stamp;
    m_factsJob.cancel();
    m_requests.clear();
    if (m_session.workspace().isScanning())
        m_belowJob.cancel();
    repaintAll();
}

void TreeModel::repaintAll()
{
    // A change to more than one cell makes a view repaint all that it shows, and so ask for it again.
    if (m_root)
        Q_EMIT dataChanged(index(0, 0), index(0, columnCount() - 1));
}

void TreeModel::request(Item &item) const
{
    if (item.stamp == m_stamp)
        return;
    if (m_requests.isEmpty())
        QTimer::singleShot(0, this, &TreeModel::workOnRequests);
    const int end = item.parent ? std::min(item.row + Lookahead, static_cast<int>(item.parent->children.size())) : 1;
    for (int row = item.row; row < end; ++row) {
        Item &next = item.parent ? *item.parent->children[row] : item;
        if (std::exchange(next.stamp, m_stamp) != m_stamp)
            m_requests.append(indexOf(&next));
    }
}

void TreeModel::workOnRequests()
{
    if (m_factsJob.isRunning() || m_requests.isEmpty())
        return;
    m_working = std::exchange(m_requests, {});
    std::vector<std::pair<std::string, bool>> rows;
    for (const QPersistentModelIndex &index : std::as_const(m_working))
        rows.emplace_back(pathOf(index), index.isValid() && itemOf(index)->isFetched);
    m_factsJob.start(
        [rows, query = query()](Progress &progress) {
            CellMaker maker(query);
            std::vector<RowFacts> facts;
            for (auto row = rows.begin(); row != rows.end() && !progress.isStopped; ++row)
                facts.push_back(maker.factsOf(row->first, row->second));
            return facts;
        },
        [this](std::vector<RowFacts> facts) {
            for (qsizetype i = 0; i < m_working.size(); ++i) {
                const QModelIndex row = m_working[i];
                if (!row.isValid())
                    continue;
                itemOf(row)->facts = std::move(facts[i]);
                Q_EMIT dataChanged(row, row.siblingAtColumn(columnCount() - 1));
            }
            workOnRequests();
        });
}

} // namespace precedent
