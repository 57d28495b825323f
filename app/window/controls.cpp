#include "app/window/controls.h"

#include "app/window/mainwindow.h"
#include "app/window/preferences.h"
#include "models/agents/registry.h"
#include "models/language.h"
#include "views/label.h"
#include "views/prompt/promptpanel.h"
#include "views/tree/treepanel.h"
#include "views/tree/treeview.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QCoreApplication>
#include <QFileDialog>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace precedent {
namespace {

constexpr double ZoomStep = 1.125;
constexpr double MinZoom = 0.7;
constexpr double MaxZoom = 3;

class Controls
{
    Q_DECLARE_TR_FUNCTIONS(Controls)

public:
    explicit Controls(MainWindow &window)
        : m_window(&window)
        , m_session(&window.session())
        , m_menus(window.menus())
        , m_toolBar(window.toolBar())
    {
    }

    void addFileActions() const
    {
        const auto add = [this](const char *name, const QString &text, const QKeySequence &keys, auto slot) {
            return addCommand(m_menus.file, name, text, keys, slot, m_menus.fileEnd);
        };
        QAction *open = add("open", tr("&Open Repository…"), QKeySequence::Open, [window = m_window] {
            const QString folder =
                QFileDialog::getExistingDirectory(window, tr("Open a repository"), recentRepositories().value(0));
            if (!folder.isEmpty())
                window->open(Source::onDisk(folder));
        });
        open->setIconText(tr("Open…"));
        m_toolBar->addAction(open);
        auto *recent = new QMenu(tr("Open &Recent"), m_menus.file);
        m_menus.file->insertMenu(m_menus.fileEnd, recent);
        QObject::connect(recent, &QMenu::aboutToShow, recent,
                         [recent, window = m_window] { fillRecent(*recent, *window); });
        add("openSample", tr("Open the &Sample"), {}, [window = m_window] { window->open(Source::sample()); });
        add("reload", tr("Re&load"), QKeySequence("F5"), [session = m_session] { session->workspace().reload(); });
        QAction *stop =
            add("stopScan", tr("S&top Scanning"), {}, [session = m_session] { session->workspace().stopScan(); });
        for (const auto signal : {&Workspace::filesChanged, &Workspace::scanned})
            QObject::connect(&m_session->workspace(), signal, stop,
                             [stop, session = m_session] { stop->setEnabled(session->workspace().isScanning()); });
        addCommand(m_menus.file, "quit", tr("&Quit"), QKeySequence("Ctrl+Q"), [window = m_window] {
            window->close();
        })->setMenuRole(QAction::QuitRole);
    }

    void addAgentActions() const
    {
        auto *button = new QToolButton;
        button->setObjectName("agentSets");
        button->setPopupMode(QToolButton::InstantPopup);
        button->setMenu(new QMenu(button));
        m_toolBar->addWidget(button);
        const std::vector<std::pair<QString, Agents>> sets = {{tr("Seven agents"), sevenAgents()},
                                                              {tr("AGENTS.md readers"), agentsMdReaders()},
                                                              {tr("All agents"), realAgents()}};
        for (const auto &[title, agents] : sets) {
            addSwitch(
                m_menus.agents, "agentSet", title, {}, [agents = agents](Session &s) { return s.agents() == agents; },
                [agents = agents](Session &s, bool) { s.setAgents(agents); });
        }
        m_menus.agents->addSeparator();
        for (const Agent *agent : allAgents())
            addColumnSwitch(agent);
        button->menu()->addActions(m_menus.agents->actions());
        follow(button, [button, sets](Session &session) {
            const auto set = std::ranges::find(sets, session.agents(), &std::pair<QString, Agents>::second);
            button->setText(
                (set != sets.end() ? set->first : tr("%n agent(s)", nullptr, static_cast<int>(session.agents().size())))
                + " ▾");
        });
        m_menus.agents->addSeparator();
    }

    void addLaunchActions() const
    {
        auto *title = new Label(Ink::Muted);
        title->setText(tr("Launch"));
        title->setContentsMargins(em(0.6), 0, 0, 0);
        m_toolBar->addWidget(title);
        const auto addMode = [this](const char *name, const QString &text, const QString &brief, const char *keys,
                                    Launch launch) {
            QAction *action = addSwitch(
                m_menus.agents, name, text, QKeySequence(keys), [launch](Session &s) { return s.launch() == launch; },
                [launch](Session &s, bool) { s.setLaunch(launch); });
            action->setIconText(brief);
            m_toolBar->addAction(action);
        };
        addMode("launchInSelection", tr("Launch in the &Selected Folder"), tr("in selected folder"), "Ctrl+L",
                Launch::InSelection);
        addMode("launchAtRoot", tr("Launch at the &Root, Working in the Selection"), tr("at the root, working here"),
                "Ctrl+R", Launch::AtRoot);
    }

    void addPersonalActions() const
    {
        m_menus.agents->addSeparator();
        QAction *counts = addSwitch(
            m_menus.agents, "personalFiles", tr("Count &Personal Files"), QKeySequence("Ctrl+Shift+P"),
            [](Session &s) { return s.workspace().personal() == Personal::Included; },
            [](Session &s, bool on) { s.workspace().setPersonal(on ? Personal::Included : Personal::Hidden); });
        auto *box = new QCheckBox(tr("Personal files"));
        box->setToolTip(tr("Files outside the repository, and those that git ignores. Off shows a clean clone."));
        QObject::connect(box, &QCheckBox::clicked, counts, &QAction::trigger);
        QObject::connect(counts, &QAction::toggled, box, &QCheckBox::setChecked);
        box->setChecked(counts->isChecked());
        m_toolBar->addWidget(spacer(em(0.3)));
        m_toolBar->addWidget(box);

        addSwitch(
            m_menus.agents, "revealPersonal", tr("Reveal Personal &Text"), QKeySequence("Ctrl+Shift+H"),
            [](Session &s) { return s.reveal() == Reveal::all(); },
            [](Session &s, bool on) { s.setReveal(on ? Reveal::all() : Reveal()); });
        QAction *hide = m_toolBar->addAction(tr("Hide personal text"), m_session,
                                             [session = m_session] { session->setReveal({}); });
        follow(hide, [hide](Session &session) { hide->setVisible(session.revealsAny()); });
        m_toolBar->addWidget(spacer(0));
    }

    void addViewActions() const
    {
        QMenu *view = m_menus.view;
        TreePanel *tree = m_window->treePanel();
        addCommand(view, "filter", tr("&Filter Folders"), QKeySequence::Find, [tree] { tree->focusFilter(); });
        addCommand(view, "trace", tr("&Trace a Sentence"), QKeySequence("Ctrl+T"), [tree, window = m_window] {
            if (const QString phrase = window->promptPanel()->selectedPhrase(); !phrase.isEmpty())
                window->session().setTrace(phrase);
            tree->focusTrace();
        });
        QAction *only =
            addCommand(view, "onlyInstructions", tr("&Only Folders with Instructions"), QKeySequence("Ctrl+I"),
                       [tree](bool on) { tree->onlyInstructions()->setChecked(on); });
        only->setCheckable(true);
        QObject::connect(tree->onlyInstructions(), &QCheckBox::toggled, only, &QAction::setChecked);
        addCommand(view, "unfoldAll", tr("&Unfold All Folders"), {}, [tree] { tree->view()->unfoldAll(); });
        addCommand(view, "foldAll", tr("Fol&d All Folders"), {}, [tree] { tree->view()->foldAll(); });
        view->addSeparator();
        addZoomActions();
        addSchemeActions();
        addLanguageActions();
    }

    void addGoActions() const
    {
        for (const int steps : {-1, 1}) {
            QAction *action =
                addCommand(m_menus.go, steps < 0 ? "back" : "forward", steps < 0 ? tr("&Back") : tr("&Forward"),
                           steps < 0 ? QKeySequence::Back : QKeySequence::Forward,
                           [session = m_session, steps] { session->go(steps); });
            follow(action, [action, steps](Session &session) { action->setEnabled(session.canGo(steps)); });
        }
        addCommand(m_menus.go, "focusTree", tr("The &Tree"), QKeySequence("F6"),
                   [window = m_window] { window->treePanel()->view()->setFocus(); });
        QMenu *agents = m_menus.go->addMenu(tr("&Agent"));
        for (std::size_t column = 0; column < allAgents().size(); ++column) {
            const QKeySequence keys = column < 10 ? QKeySequence(QString::number((column + 1) % 10)) : QKeySequence();
            QAction *action = addCommand(agents, "agentByNumber", {}, keys, [session = m_session, column] {
                session->setAgent(session->agents().at(column));
            });
            follow(action, [action, column](Session &session) {
                action->setVisible(column < session.agents().size());
                action->setText(action->isVisible() ? nameOf(*session.agents()[column]) : QString());
            });
        }
        m_menus.go->addSeparator();
    }

private:
    static void fillRecent(QMenu &menu, MainWindow &window)
    {
        menu.clear();
        for (const QString &path : recentRepositories()) {
            const QString home = QDir::homePath() + '/';
            const QString shown =
                printable((path.startsWith(home) ? "~/" + path.mid(home.size()) : path).toStdString());
            menu.addAction(menuText(shown), &window, [&window, path] { window.open(Source::onDisk(path)); });
        }
        if (menu.isEmpty())
            menu.addAction(tr("Nothing opened yet"))->setEnabled(false);
    }

    /// With no width, it takes all the room that is left.
    static QWidget *spacer(int width)
    {
        auto *widget = new QWidget;
        widget->setSizePolicy(width > 0 ? QSizePolicy::Fixed : QSizePolicy::Expanding, QSizePolicy::Preferred);
        widget->setMinimumWidth(width);
        return widget;
    }

    /// Keeps a control in step with the session.
    void follow(QObject *control, const std::function<void(Session &)> &update) const
    {
        QObject::connect(m_session, &Session::changed, control, [update, session = m_session] { update(*session); });
        update(*m_session);
    }

    QAction *addSwitch(QMenu *menu, const char *name, const QString &text, const QKeySequence &keys,
                       const std::function<bool(Session &)> &isOn,
                       const std::function<void(Session &, bool)> &set) const
    {
        QAction *action =
            addCommand(menu, name, text, keys, [session = m_session, set](bool on) { set(*session, on); });
        action->setCheckable(true);
        // The session has the last word, also when a click changes nothing.
        QObject::connect(action, &QAction::triggered, action,
                         [action, isOn, session = m_session] { action->setChecked(isOn(*session)); });
        follow(action, [action, isOn](Session &session) { action->setChecked(isOn(session)); });
        return action;
    }

    void addColumnSwitch(const Agent *agent) const
    {
        const auto has = [](Session &session, const Agent *which) {
            return std::ranges::count(session.agents(), which) > 0;
        };
        addSwitch(
            m_menus.agents, "column", nameOf(*agent), {}, [=](Session &s) { return has(s, agent); },
            [=](Session &s, bool on) {
                Agents agents = allAgents();
                std::erase_if(agents, [&](const Agent *each) { return each == agent ? !on : !has(s, each); });
                s.setAgents(agents);
            });
    }

    void addZoomActions() const
    {
        const auto add = [this](const char *name, const QString &text, const QList<QKeySequence> &keys, double factor) {
            addCommand(m_menus.view, name, text, {}, [factor, window = m_window] {
                setZoom(factor == 1 ? 1 : std::clamp(zoom() * factor, MinZoom, MaxZoom));
                window->fitSplitter();
            })->setShortcuts(keys);
        };
        add("zoomIn", tr("Zoom &In"), {QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")}, ZoomStep);
        add("zoomOut", tr("&Zoom Out"), {QKeySequence("Ctrl+-")}, 1 / ZoomStep);
        add("zoomReset", tr("&Normal Size"), {QKeySequence("Ctrl+0")}, 1);
    }

    void addSchemeActions() const
    {
        QMenu *menu = m_menus.view->addMenu(tr("&Colours"));
        auto *group = new QActionGroup(menu);
        for (const auto &[scheme, text] : {std::pair(Scheme::System, tr("As the &System")),
                                           {Scheme::Light, tr("&Light")},
                                           {Scheme::Dark, tr("&Dark")}}) {
            QAction *action = addCommand(menu, "scheme", text, {}, [scheme = scheme] { chooseScheme(scheme); });
            action->setCheckable(true);
            action->setChecked(scheme == chosenScheme());
            group->addAction(action);
        }
    }

    void addLanguageActions() const
    {
        QMenu *menu = m_menus.view->addMenu(tr("&Language"));
        QList<Language> choices = languages();
        choices.prepend({{}, tr("As the &System")});
        for (const Language &language : std::as_const(choices)) {
            QAction *action =
                addCommand(menu, "language", language.name, {}, [code = language.code, window = m_window] {
                    if (code != chosenLanguage() && window->close())
                        chooseLanguage(code);
                });
            action->setCheckable(true);
            QObject::connect(menu, &QMenu::aboutToShow, action,
                             [action, code = language.code] { action->setChecked(code == chosenLanguage()); });
        }
    }

    MainWindow *m_window;
    Session *m_session;
    MainWindow::Menus m_menus;
    QToolBar *m_toolBar;
};

} // namespace

void addControls(MainWindow &window)
{
    const Controls controls(window);
    controls.addFileActions();
    controls.addAgentActions();
    controls.addLaunchActions();
    controls.addPersonalActions();
    controls.addViewActions();
    controls.addGoActions();
}

void addTabActions(MainWindow &window)
{
    QTabWidget *tabs = window.tabs();
    window.menus().go->addSeparator();
    for (int index = 0; index < tabs->count(); ++index)
        addCommand(window.menus().go, "tab", tabs->tabText(index), QKeySequence(QString("Ctrl+%1").arg(index + 1)),
                   [tabs, index] { tabs->setCurrentIndex(index); });
}

} // namespace precedent
