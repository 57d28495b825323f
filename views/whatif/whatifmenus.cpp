#include "views/whatif/whatifmenus.h"

#include "models/agents/registry.h"
#include "models/files/personal.h"
#include "models/items/session.h"
#include "views/menuitems.h"
#include "views/theme.h"

#include <QMenu>
#include <QUndoStack>

namespace precedent {
namespace {

constexpr std::size_t MaxFilesInMenu = 30;

} // namespace

WhatIfMenus::WhatIfMenus(WhatIfController &controller, QWidget *window)
    : QObject(window)
    , m_controller(controller)
    , m_session(controller.session())
    , m_dialogs(controller, window)
    , m_menu(new QMenu(tr("&What If"), window))
{
    m_menu->setObjectName("whatIfMenu");
    m_menu->setToolTipsVisible(true);
    addExperiments();
    m_menu->addSeparator();
    addFileActions();
    m_menu->addSeparator();
    addHistoryActions();
    connect(m_menu, &QMenu::aboutToShow, this, &WhatIfMenus::checkExperiments);
    connect(&m_session, &Session::changed, this, &WhatIfMenus::refresh);
    refresh();
}

void WhatIfMenus::addExperiments()
{
    for (const Experiment &experiment : allExperiments()) {
        m_experiments << addCommand(m_menu, std::string(experiment.id).c_str(), titleOf(experiment), {},
                                    [this, &experiment] {
                                        const QString why = m_controller.applyExperiment(experiment.id);
                                        if (why.isEmpty())
                                            m_session.setAgent(findAgent(experiment.agent));
                                        m_dialogs.tell(why);
                                    });
    }
}

/// The reason stands in the item, since the keyboard cannot reach a tooltip.
void WhatIfMenus::checkExperiments()
{
    for (qsizetype index = 0; index < m_experiments.size(); ++index) {
        const Experiment &experiment = allExperiments()[index];
        const QString why =
            m_controller.whyNot([&](Scenario &scenario) { return experiment.apply(scenario, m_controller.site()); });
        const QString brief = m_menu->fontMetrics().elidedText(why, Qt::ElideLeft, em(19));
        QAction *action = m_experiments[index];
        action->setEnabled(why.isEmpty());
        action->setText(
            why.isEmpty()
                ? titleOf(experiment)
                : tr("%1 — %2", "an experiment, and why it does not apply").arg(titleOf(experiment), menuText(brief)));
        action->setToolTip(brief == why ? QString() : plainToolTip(why));
    }
}

void WhatIfMenus::addFileActions()
{
    const auto add = [this](const char *name, const QString &text, const QKeySequence &keys, FileCommand command) {
        m_fileActions << addCommand(m_menu, name, text, keys, [this, command] {
            if (const Node *file = command == FileCommand::Edit ? fileToEdit() : selectedFile())
                run(command, std::string(file->path()));
            else
                m_add->trigger();
        });
    };
    add("editFile", tr("&Edit the File"), QKeySequence("Ctrl+E"), FileCommand::Edit);
    QMenu *files = m_menu->addMenu(tr("Edit An&other File"));
    connect(files, &QMenu::aboutToShow, this, [this, files] { fillFiles(*files); });
    m_add = addCommand(m_menu, "addFile", tr("&Add a File…"), QKeySequence::New,
                       [this] { m_dialogs.addFile(m_controller.site().folder); });
    add("emptyFile", tr("Em&pty the File"), {}, FileCommand::Empty);
    add("renameFile", tr("Re&name the File…"), QKeySequence("F2"), FileCommand::Rename);
    add("removeFile", tr("Re&move the File"), {}, FileCommand::Remove);
}

void WhatIfMenus::addHistoryActions()
{
    m_undo = m_controller.undoStack()->createUndoAction(this);
    m_undo->setShortcuts(QKeySequence::Undo);
    m_undo->setIconText(tr("Undo"));
    m_redo = m_controller.undoStack()->createRedoAction(this);
    m_redo->setShortcuts(QKeySequence::Redo);
    m_redo->setIconText(tr("Redo"));
    m_menu->addActions({m_undo, m_redo});
    m_compare = addCommand(m_menu, "beforeAndAfter", tr("&Before and After"), QKeySequence("Ctrl+B"),
                           [this] { Q_EMIT beforeAndAfterRequested(); });
    m_compare->setIconText(tr("Before and after"));
    m_save =
        addCommand(m_menu, "savePatch", tr("&Save as Patch…"), QKeySequence::Save, [this] { m_dialogs.savePatch(); });
    m_save->setIconText(tr("Save as patch…"));
    m_reset =
        addCommand(m_menu, "resetWhatIf", tr("Rese&t"), QKeySequence("Ctrl+Shift+R"), [this] { m_controller.reset(); });
    m_reset->setIconText(tr("Reset"));
}

/// The changed files, and those that bear on the prompt: also configs and personal files, which have no row in the
/// tree.
void WhatIfMenus::fillFiles(QMenu &menu)
{
    menu.clear();
    if (!m_session.files())
        return;
    Nodes files;
    const auto add = [&](const Node *file) {
        if (file && files.size() < MaxFilesInMenu && file->isFile() && isSubjectOfWhatIfs(file)
            && std::ranges::find(files, file) == files.end())
            files.push_back(file);
    };
    for (const auto &entry : m_controller.whatIf().changes)
        add(m_session.files()->top()->at(entry.first));
    const Prompt prompt = m_session.promptOf(m_session.agent());
    for (const Setting &setting : prompt.settings)
        add(setting.file);
    for (const Verdict &verdict : prompt.verdicts) {
        // The name of an import is part of its importer's text.
        if (!verdict.importer || !m_session.reveal().hides(verdict.importer))
            add(verdict.file);
    }
    for (const Node *file : files)
        menu.addAction(menuText(shownPath(file)), this, [this, path = file->path()] { m_controller.openEditor(path); });
    if (menu.isEmpty())
        menu.addAction(tr("No file bears on this prompt"))->setEnabled(false);
}

void WhatIfMenus::refresh()
{
    for (QAction *action : std::as_const(m_fileActions))
        action->setEnabled(selectedFile() != nullptr);
    m_fileActions.first()->setEnabled(m_session.files() != nullptr);
    m_add->setEnabled(m_session.files() != nullptr);
    m_compare->setEnabled(m_session.workspace().hasWhatIf());
    m_reset->setEnabled(m_session.workspace().hasWhatIf());
    m_save->setEnabled(!m_controller.whatIf().changes.empty());
}

const Node *WhatIfMenus::selectedFile() const
{
    const Node *selection = m_session.selection();
    return selection && isSubjectOfWhatIfs(selection) ? selection : nullptr;
}

/// For a folder, the file of the repository that the agent gets last, which is the nearest.
const Node *WhatIfMenus::fileToEdit() const
{
    if (selectedFile())
        return selectedFile();
    const Node *last = nullptr;
    for (const Verdict &verdict : m_session.promptOf(m_session.agent()).verdicts) {
        if (verdict.isSent() && !isPersonal(verdict.file))
            last = verdict.file;
    }
    return last;
}

void WhatIfMenus::addForSelection(QMenu &menu)
{
    if (const Node *file = selectedFile())
        addForFile(menu, file);
    menu.addAction(m_add);
    menu.addSeparator();
    checkExperiments();
    menu.addActions(m_experiments);
    menu.setToolTipsVisible(true);
}

void WhatIfMenus::addForFile(QMenu &menu, const Node *file)
{
    if (!file || file->kind() == EntryKind::Missing || !isSubjectOfWhatIfs(file))
        return;
    menu.addSeparator();
    const QString name = menuText(printable(file->name()));
    for (const auto &[command, text] : {std::pair(FileCommand::Edit, tr("What If: &Edit %1")),
                                        {FileCommand::Empty, tr("What If: Em&pty %1")},
                                        {FileCommand::Rename, tr("What If: Re&name %1…")},
                                        {FileCommand::Remove, tr("What If: Re&move %1")}})
        menu.addAction(text.arg(name), this, [this, command = command, path = file->path()] { run(command, path); });
}

void WhatIfMenus::run(FileCommand command, const std::string &path)
{
    switch (command) {
    case FileCommand::Edit:
        return m_controller.openEditor(path);
    case FileCommand::Empty:
        return m_dialogs.tell(
            m_controller.apply(tr("Empty a File"), [&](Scenario &scenario) { return scenario.write(path, {}); }));
    case FileCommand::Rename:
        return m_dialogs.renameFile(path);
    case FileCommand::Remove:
        return m_dialogs.tell(
            m_controller.apply(tr("Remove a File"), [&](Scenario &scenario) { return scenario.remove(path); }));
    }
}

} // namespace precedent
