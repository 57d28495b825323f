#pragma once

#include <QWidget>

#include <array>

class QBoxLayout;
class QComboBox;

namespace precedent {

class DiffFilesModel;
class DiffTable;
class DiffView;
class Label;
class Session;

/// Two agents on the selection, or one agent before and after a what-if. It does no work while it is hidden.
class ComparePanel : public QWidget
{
    Q_OBJECT

public:
    explicit ComparePanel(Session &session, QWidget *parent = nullptr);

    /// For a menu. Each emits wanted() before it acts.
    QList<QAction *> menuActions() const { return {m_previous, m_next, m_swap, m_hideDelimiters}; }
    /// For an audience: without the lesser controls, whose shortcuts remain, and without skills, hooks and servers.
    /// A new comparison opens at its first difference.
    void setCompact(bool compact);

Q_SIGNALS:
    /// The panel should come forward.
    void wanted();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void createActions();
    void createBar();
    void refresh();
    void refreshPickers();
    void pick(std::size_t side, int index);
    void fitBar();
    void fitTable();
    void showFirstDifference();
    void showPosition();

    Session &m_session;
    QBoxLayout *m_bar;
    std::array<QComboBox *, 2> m_pickers;
    QAction *m_previous = nullptr;
    QAction *m_next = nullptr;
    QAction *m_swap = nullptr;
    QAction *m_hideDelimiters = nullptr;
    Label *m_position;
    Label *m_summary;
    DiffFilesModel *m_files;
    DiffTable *m_table;
    Label *m_extras;
    DiffView *m_view;
    QWidget *m_lesserControls;
    bool m_isCompact = false;
    std::string m_subject; ///< The selection and the agents on screen.
};

} // namespace precedent
