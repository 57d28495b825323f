#pragma once

#include "models/items/session.h"

#include <QMainWindow>

class QBoxLayout;
class QSplitter;
class QTabWidget;
class QToolBar;

namespace precedent {

class ErrorStrip;
class FindingsPanel;
class PromptPanel;
class TreePanel;

/// Puts the panels, the menus and the bars together around one Session. It holds no rules of its own.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens a repository, or says in the window why it cannot. Returns whether it is open.
    bool open(const Source &source);
    /// The last repository if it is still there, or else the sample.
    void openLast();
    /// Shows an error above the panels until it is dismissed or another repository is opened.
    void showError(const QString &message);
    /// For an error that lasts as long as its cause. Either may be empty.
    void replaceError(const QString &before, const QString &now);
    /// Gives the tree the width that its columns need.
    void fitSplitter();

    /// @p guard is asked before the repository is closed or replaced, and may refuse.
    void addLeaveGuard(std::function<bool()> guard);
    bool mayLeave() const;

    // The parts that features add themselves to.
    struct Menus {
        QMenu *file;
        QMenu *view;
        QMenu *go;
        QMenu *agents;
        QMenu *prompt;
        QMenu *help;
        QAction *fileEnd; ///< Insert before it.
    };
    Session &session() { return m_session; }
    const Menus &menus() const { return m_menus; }
    /// What is added to it stands at the right.
    QToolBar *toolBar() const { return m_toolBar; }
    QTabWidget *tabs() const { return m_tabs; }
    QSplitter *splitter() const { return m_splitter; }
    /// A column that holds the splitter, with room for strips above and below it.
    QBoxLayout *strips() const { return m_strips; }
    TreePanel *treePanel() const { return m_treePanel; }
    PromptPanel *promptPanel() const { return m_promptPanel; }
    FindingsPanel *findingsPanel() const { return m_findingsPanel; }

Q_SIGNALS:
    void closing();

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addPanels();
    void showTitle();
    void checkFolder();

    Session m_session;
    Menus m_menus = {};
    QToolBar *m_toolBar;
    QBoxLayout *m_strips;
    ErrorStrip *m_errorStrip;
    QSplitter *m_splitter;
    TreePanel *m_treePanel;
    QTabWidget *m_tabs;
    PromptPanel *m_promptPanel;
    FindingsPanel *m_findingsPanel = nullptr;
    std::vector<std::function<bool()>> m_leaveGuards;
    QString m_folderError; ///< Why the open folder can no longer be read.
};

} // namespace precedent
