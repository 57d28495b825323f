#pragma once

#include "views/whatif/whatifcontroller.h"
#include "views/whatif/whatifdialogs.h"

class QAction;
class QMenu;

namespace precedent {

/// The what-if's actions, and the menus that hold them.
class WhatIfMenus : public QObject
{
    Q_OBJECT

public:
    WhatIfMenus(WhatIfController &controller, QWidget *window);

    /// Everything, for the menu bar and the toolbar.
    QMenu *menu() const { return m_menu; }
    /// Undo, Redo, Before and after, Save as patch, Reset.
    QList<QAction *> bannerActions() const { return {m_undo, m_redo, m_compare, m_save, m_reset}; }
    /// Those of them that a narrow banner can leave to the menu.
    QList<QAction *> lesserActions() const { return {m_redo, m_save}; }
    /// What can be done with the selected file or folder.
    void addForSelection(QMenu &menu);
    /// What can be done with one file. Nothing, if it is neither instructions nor a config.
    void addForFile(QMenu &menu, const Node *file);

Q_SIGNALS:
    void beforeAndAfterRequested();

private:
    enum class FileCommand : std::uint8_t { Edit, Empty, Rename, Remove };

    void addExperiments();
    void addFileActions();
    void addHistoryActions();
    void checkExperiments();
    void fillFiles(QMenu &menu);
    void refresh();
    const Node *selectedFile() const;
    const Node *fileToEdit() const;
    void run(FileCommand command, const std::string &path);

    WhatIfController &m_controller;
    Session &m_session;
    WhatIfDialogs m_dialogs;
    QMenu *m_menu;
    QList<QAction *> m_experiments;
    QList<QAction *> m_fileActions; ///< One for each FileCommand.
    QAction *m_add = nullptr;
    QAction *m_undo = nullptr;
    QAction *m_redo = nullptr;
    QAction *m_compare = nullptr;
    QAction *m_save = nullptr;
    QAction *m_reset = nullptr;
};

} // namespace precedent
