#pragma once

#include <QWidget>

#include <array>

class QComboBox;

namespace precedent {

class DiffFilesModel;
class DiffView;
class Label;
class Session;
class VerdictTable;

/// Two agents on the selection, or one agent before and after a what-if. It does no work while it is hidden.
class ComparePanel : public QWidget
{
    Q_OBJECT

public:
    explicit ComparePanel(Session &session, QWidget *parent = nullptr);

    /// For a menu. Each emits wanted() before it acts.
    QList<QAction *> menuActions() const { return {m_previous, m_next, m_swap, m_hideDelimiters}; }
    /// For an audience: without the lesser controls, whose shortcuts remain, and without skills, hooks and servers.
    void setCompact(bool compact);

Q_SIGNALS:
    /// The panel should come forward.
    void wanted();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void createActions();
    QLayout *createBar();
    void refresh();
    void refreshPickers();
    void pick(std::size_t side, int index);
    void fitTable();
    void showPosition();

    Session &m_session;
    std::array<QComboBox *, 2> m_pickers;
    QAction *m_previous = nullptr;
    QAction *m_next = nullptr;
    QAction *m_swap = nullptr;
    QAction *m_hideDelimiters = nullptr;
    Label *m_position;
    Label *m_summary;
    DiffFilesModel *m_files;
    VerdictTable *m_table;
    Label *m_extras;
    DiffView *m_view;
    QWidgetList m_lesserControls;
    bool m_isCompact = false;
    std::string m_subject; ///< The selection and the agents on screen.
};

} // namespace precedent
