#pragma once

#include "models/items/below.h"
#include "models/items/job.h"
#include "models/items/phraseindex.h"
#include "models/items/treefilter.h"

#include <QAbstractItemModel>
#include <QTimer>

namespace precedent {

class Session;

/// The repository's folders and files, with a column for each chosen agent.
///
/// Rows are loaded when a folder is unfolded, and keep their identity when the files change. What a row shows is
/// worked out off the GUI thread once a view asks for it; until then it shows what it showed before.
class TreeModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Role : std::uint16_t {
        CellRole = Qt::UserRole, ///< Cell, in an agent's column. The others are for the first column.
        IsFolderRole,
        IsInstructionsRole,
        IsIgnoredRole,
        RemarkRole, ///< Words that stand in place of the row's badges.
        CausesBelowRole, ///< None during a trace, which they have nothing to do with.
        HasCutBelowRole,
        OccurrencesBelowRole, ///< How many files in or below the folder hold the traced phrase.
    };

    explicit TreeModel(Session &session, QObject *parent = nullptr);
    ~TreeModel() override;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &index) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    bool hasChildren(const QModelIndex &parent = {}) const override;
    bool canFetchMore(const QModelIndex &parent) const override;
    void fetchMore(const QModelIndex &parent) override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

    /// Relative to the opened folder, and empty for that folder.
    static std::string pathOf(const QModelIndex &index);
    /// Loads the rows on the way. Invalid if there is no such row.
    QModelIndex indexOf(std::string_view path);
    /// Null for the first column.
    const Agent *agentAt(int column) const;

    void setFilter(const QString &text, bool onlyInstructions);
    const TreeFilter &filter() const { return m_filter; }
    /// Of the traced phrase. Empty without a trace, and until the first search has ended.
    const std::optional<Occurrences> &occurrences() const { return m_occurrences; }
    bool isChangingRows() const { return m_isChangingRows; }
    /// Whether the rows that were asked for are worked out; and whether the scan and the causes below are too.
    bool hasAllRows() const;
    bool isSettled() const;

Q_SIGNALS:
    /// The rows now agree with the files.
    void synced();
    void occurrencesChanged();

private:
    struct Item;

    static Item *itemOf(const QModelIndex &index);
    static bool isUnfetched(const QModelIndex &parent);
    QModelIndex indexOf(const Item *item) const;
    TreeQuery query() const;
    QVariant nameData(const Item &item, int role) const;
    QVariant cellData(const QModelIndex &index, int role) const;

    void reset();
    void setColumns();
    void sync(Item &folder, const Node *node);
    /// A slice at a time, since tens of thousands of folders may be unfolded.
    void syncSome();
    void refilter(bool byUser);
    void findBelow();
    void findOccurrences();
    void setOccurrences(std::optional<Occurrences> occurrences);
    void invalidate();
    void repaintAll();
    void request(Item &item) const;
    void workOnRequests();

    Session &m_session;
    Agents m_agents;
    std::unique_ptr<Item> m_root;
    QString m_filterText;
    bool m_onlyInstructions = false;
    TreeFilter m_filter;
    BelowByFolder m_below;
    std::shared_ptr<const PhraseIndex> m_phraseIndex;
    std::optional<Occurrences> m_occurrences;
    std::vector<Item *> m_unsynced;
    QTimer m_syncTimer;
    bool m_isChangingRows = false;
    unsigned m_stamp = 1; ///< Facts with another stamp are out of date.
    mutable QList<QPersistentModelIndex> m_requests;
    QList<QPersistentModelIndex> m_working;
    Job m_factsJob;
    Job m_belowJob;
    Job m_occurrencesJob;
    Job m_filterJob;
};

} // namespace precedent
