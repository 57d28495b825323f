#pragma once

#include <QTreeView>

#include <set>

class QTimer;

namespace precedent {

class Session;
class TreeModel;

/// The tree of badges. It follows the session's selection and sets it, and keeps its folds by path.
class TreeView : public QTreeView
{
    Q_OBJECT

public:
    TreeView(Session &session, TreeModel &model, QWidget *parent = nullptr);

    /// Unfolds every folder that git does not ignore, a few at a time so that the window stays alive.
    void unfoldAll();
    bool isUnfolding() const { return !m_toUnfold.isEmpty(); }
    void foldAll();
    /// The width of the agents' columns together.
    int badgesWidth() const;
    /// For large type: narrower columns, which leave room for the names.
    void setCompact(bool compact);

protected:
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void sizeColumns();
    void restoreFolds();
    void reopenFolders();
    void followSelection(bool scrolls);
    void activate(const QModelIndex &index);
    void unfoldSome();

    Session &m_session;
    TreeModel &m_model;
    std::set<std::string> m_unfolded; ///< By the user, while no text filters the tree.
    bool m_isFollowing = false;
    bool m_isCompact = false;
    QTimer *m_unfoldTimer;
    QList<QPersistentModelIndex> m_toUnfold;
};

} // namespace precedent
