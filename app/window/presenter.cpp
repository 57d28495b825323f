#include "app/window/presenter.h"

#include "app/window/controls.h"
#include "app/window/mainwindow.h"
#include "models/prompt/homemask.h"
#include "views/compare/comparepanel.h"
#include "views/prompt/promptpanel.h"
#include "views/theme.h"
#include "views/tree/treepanel.h"
#include "views/tree/treeview.h"

#include <QKeyEvent>
#include <QMenuBar>
#include <QScreen>
#include <QSplitter>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace precedent {
namespace {

/// The screen, in lines of text. A call or a projector shrinks a large screen more, so the type follows its size.
constexpr QSizeF ScreenInLines(55, 31);
/// The width of an agent's column, and that of the names and the prompt together.
constexpr double ColumnInLines = 3;
constexpr double RestInLines = 37;
constexpr double MinZoom = 1.2;
/// As many as fit beside the tree.
constexpr int MainTabs = 3;

} // namespace

Presenter::Presenter(MainWindow &window)
    : QObject(&window)
    , m_window(window)
    , m_leave(new QToolButton)
{
    window.menus().view->addSeparator();
    m_action = addCommand(window.menus().view, "present", tr("&Present"), QKeySequence("F11"),
                          [this] { setPresenting(!isPresenting()); });
    m_action->setIconText(tr("Present"));
    m_action->setToolTip(tr("Large type on the whole screen, with nothing personal (F11)"));
    window.toolBar()->addAction(m_action);

    m_leave->setObjectName("stopPresenting");
    m_leave->setText("✕");
    m_leave->setAccessibleName(tr("Stop presenting"));
    m_leave->setToolTip(tr("Stop presenting (F11 or Esc)"));
    window.tabs()->setCornerWidget(m_leave);
    m_leave->hide();
    connect(m_leave, &QToolButton::clicked, m_action, &QAction::trigger);
    connect(window.findChild<QAction *>("zoomReset"), &QAction::triggered, this, &Presenter::fitZoom);
    connect(&window, &MainWindow::closing, this, [this] { setPresenting(false); });
    connect(window.tabs(), &QTabWidget::currentChanged, this, &Presenter::showTabs, Qt::QueuedConnection);
    window.installEventFilter(this);
}

Presenter::~Presenter()
{
    maskHomes({});
}

void Presenter::setPresenting(bool presents)
{
    if (presents == isPresenting())
        return;
    if (presents) {
        m_before = {zoom(), m_window.windowState(), m_window.splitter()->saveState()};
        m_window.session().setReveal({});
        showChrome(false);
        m_window.setWindowState(m_window.windowState() | Qt::WindowFullScreen);
        fitZoom();
    } else if (const std::optional<Before> before = std::exchange(m_before, std::nullopt)) {
        setZoom(before->zoom);
        showChrome(true);
        m_window.setWindowState(before->state);
        m_window.splitter()->restoreState(before->splitter);
    }
    maskHome();
}

void Presenter::showChrome(bool shows)
{
    // The shortcuts of a hidden menu bar are dead, unless the window holds its menus too.
    for (QAction *menu : m_window.menuBar()->actions()) {
        if (shows)
            m_window.removeAction(menu);
        else
            m_window.addAction(menu);
    }
    m_window.menuBar()->setVisible(shows);
    m_window.toolBar()->setVisible(shows);
    m_window.statusBar()->setVisible(shows);
    m_leave->setVisible(!shows);
    m_window.treePanel()->setCompact(!shows);
    m_window.promptPanel()->setCompact(!shows);
    m_window.findChild<ComparePanel *>()->setCompact(!shows);
    // No tab, least of all one that is not shown, may take the room of the tree's names.
    m_window.tabs()->setMinimumWidth(shows ? 0 : 1);
    showTabs();
}

void Presenter::showTabs()
{
    QTabWidget *tabs = m_window.tabs();
    for (int index = MainTabs; index < tabs->count(); ++index) {
        if (const bool shows = !isPresenting() || index == tabs->currentIndex(); shows != tabs->isTabVisible(index))
            tabs->setTabVisible(index, shows);
    }
}

void Presenter::maskHome()
{
    Workspace &workspace = m_window.session().workspace();
    std::vector<std::string> homes;
    for (const Machine &machine : {Machine::current(), Source::sample().machine, workspace.source().machine}) {
        if (isPresenting() && machine.storage)
            homes.insert(homes.end(),
                         {machine.home, FileView(machine, machine.home, Personal::Included).root()->path()});
    }
    maskHomes(std::move(homes));
    // Findings and the like hold text that was worded before.
    workspace.reload();
}

void Presenter::fitZoom()
{
    if (!isPresenting())
        return;
    const QSizeF screen = m_window.screen()->size();
    const auto columns = static_cast<double>(m_window.session().agents().size());
    const double width = std::max(ScreenInLines.width(), ColumnInLines * columns + RestInLines);
    const double line = std::min(screen.width() / width, screen.height() / ScreenInLines.height());
    setZoom(std::max(MinZoom, zoom() * line * 100 / em(100)));
    fitTree();
}

void Presenter::fitTree()
{
    m_window.fitSplitter();
    TreeView *tree = m_window.treePanel()->view();
    QMetaObject::invokeMethod(
        tree, [tree] { tree->scrollTo(tree->currentIndex(), QAbstractItemView::PositionAtCenter); },
        Qt::QueuedConnection);
}

bool Presenter::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (!isPresenting())
        return false;
    if (event->type() == QEvent::Resize)
        fitTree();
    // A key reaches the window only if no field, menu or tour has a use for it.
    if (event->type() != QEvent::KeyPress || !static_cast<QKeyEvent *>(event)->matches(QKeySequence::Cancel))
        return false;
    setPresenting(false);
    return true;
}

} // namespace precedent
