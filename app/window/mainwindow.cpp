#include "app/window/mainwindow.h"

#include "app/window/auditcontrols.h"
#include "app/window/controls.h"
#include "app/window/helpactions.h"
#include "app/window/preferences.h"
#include "app/window/presenter.h"
#include "app/window/statusline.h"
#include "app/window/tourguide.h"
#include "app/window/whatifsetup.h"
#include "views/compare/comparepanel.h"
#include "views/errorstrip.h"
#include "views/extras/extraspanel.h"
#include "views/focusorder.h"
#include "views/prompt/promptpanel.h"
#include "views/theme.h"
#include "views/tree/treepanel.h"
#include "views/tree/treeview.h"

#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QSplitter>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>

namespace precedent {
namespace {

/// Where the sample's agents disagree most.
constexpr std::string_view SampleShowcase = "services/payments";

QString droppedPath(const QMimeData *data)
{
    return data->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow()
    : m_toolBar(addToolBar(tr("Toolbar")))
    , m_strips(new QVBoxLayout)
    , m_errorStrip(new ErrorStrip)
    , m_splitter(new QSplitter)
    , m_treePanel(new TreePanel(m_session))
    , m_tabs(new QTabWidget)
    , m_promptPanel(new PromptPanel(m_session))
{
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_toolBar->setObjectName("toolBar");
    m_toolBar->setMovable(false);
    m_splitter->addWidget(m_treePanel);
    m_splitter->addWidget(m_tabs);
    // On a small screen, the widest tab would leave the tree no room for names.
    m_tabs->setMinimumWidth(em(28));
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(1, 1);
    QSizePolicy keepsItsRoom = m_splitter->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_splitter->setSizePolicy(keepsItsRoom);
    m_strips->setContentsMargins({});
    m_strips->setSpacing(0);
    m_strips->addWidget(m_errorStrip);
    m_strips->addWidget(m_splitter, 1);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(m_strips);

    m_menus = {menuBar()->addMenu(tr("&File")),   menuBar()->addMenu(tr("&View")),   menuBar()->addMenu(tr("&Go")),
               menuBar()->addMenu(tr("&Agents")), menuBar()->addMenu(tr("&Prompt")), menuBar()->addMenu(tr("&Help"))};
    m_menus.fileEnd = m_menus.file->addSeparator();
    addControls(*this);
    statusBar()->addWidget(new StatusLine(m_session), 1);
    addPanels();
    addTabActions(*this);
    addHelpActions(*this);

    connect(&m_session, &Session::agentsChanged, this, &MainWindow::fitSplitter);
    connect(&m_session.workspace(), &Workspace::filesChanged, this, &MainWindow::showTitle);
    connect(&m_session.workspace(), &Workspace::filesChanged, this, &MainWindow::checkFolder);
    restorePreferences(*this);
    m_treePanel->view()->setFocus();
}

MainWindow::~MainWindow()
{
    // The panels refer to the session, which as a member would go before them.
    hide();
    delete takeCentralWidget();
}

void MainWindow::addPanels()
{
    m_tabs->addTab(m_promptPanel, tr("Prompt"));
    m_menus.prompt->addActions(m_promptPanel->promptActions());
    connect(&m_session, &Session::showRequested, this, [this] { m_tabs->setCurrentWidget(m_promptPanel); });
    connect(m_promptPanel, &PromptPanel::message, this,
            [this](const QString &text) { statusBar()->showMessage(text, 5000); });

    auto *compare = new ComparePanel(m_session);
    m_tabs->addTab(compare, tr("Compare"));
    auto *compareMenu = new QMenu(tr("&Compare"), this);
    compareMenu->addActions(compare->menuActions());
    menuBar()->insertMenu(m_menus.help->menuAction(), compareMenu);
    connect(compare, &ComparePanel::wanted, this, [this, compare] { m_tabs->setCurrentWidget(compare); });

    m_findingsPanel = addAudit(*this);

    m_tabs->addTab(new ExtrasPanel(m_session), tr("Skills, hooks, MCP"));

    addWhatIf(*this);
    new TourGuide(*this);
    new Presenter(*this);
}

bool MainWindow::open(const Source &source)
{
    QString error = whyNotOpenable(FileView(source.machine, source.folder, Personal::Included));
    if (error.isEmpty() && !mayLeave())
        return false;
    m_errorStrip->hide();
    if (error.isEmpty())
        error = m_session.workspace().open(source);
    if (!error.isEmpty()) {
        showError(error);
        return false;
    }
    if (source.isSample)
        m_session.select(SampleShowcase);
    else
        rememberRepository(QFile::decodeName(m_session.files()->root()->path().c_str()));
    return true;
}

void MainWindow::showTitle()
{
    QString name = shownFolder(m_session.files()->root());
    setWindowTitle(m_session.workspace().source().isSample ? tr("%1 (sample)").arg(name)
                                                           : name.replace("[*]", "[*][*]"));
}

/// The panels have no true answer while the folder is gone. They return with it.
void MainWindow::checkFolder()
{
    const QString error = whyNotOpenable(*m_session.files());
    if (error == m_folderError)
        return;
    replaceError(std::exchange(m_folderError, error), error);
    m_splitter->setVisible(error.isEmpty());
    if (error.isEmpty())
        m_treePanel->view()->setFocus();
}

void MainWindow::openLast()
{
    const QString last = recentRepositories().value(0);
    if (!QFileInfo(last).isDir() || !open(Source::onDisk(last)))
        open(Source::sample());
}

void MainWindow::showError(const QString &message)
{
    m_errorStrip->showMessage(message);
}

void MainWindow::replaceError(const QString &before, const QString &now)
{
    if (before == now)
        return;
    m_errorStrip->withdraw(before);
    if (!now.isEmpty())
        showError(now);
}

void MainWindow::fitSplitter()
{
    const int tree = m_treePanel->widthWithin(width());
    m_splitter->setSizes({tree, width() - tree});
}

void MainWindow::addLeaveGuard(std::function<bool()> guard)
{
    m_leaveGuards.push_back(std::move(guard));
}

bool MainWindow::mayLeave() const
{
    return std::ranges::all_of(m_leaveGuards, [](const auto &guard) { return guard(); });
}

bool MainWindow::focusNextPrevChild(bool next)
{
    QWidget *widget = nextInReadingOrder(*this, next);
    if (!widget)
        return QMainWindow::focusNextPrevChild(next);
    widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(mayLeave());
    if (!event->isAccepted())
        return;
    Q_EMIT closing();
    savePreferences(*this);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    // Never a move, after which the sender would delete the folder.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!droppedPath(event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QFileInfo dropped(droppedPath(event->mimeData()));
    if (open(Source::onDisk(dropped.isDir() ? dropped.filePath() : dropped.path())) && !dropped.isDir())
        m_session.select(QFile::encodeName(dropped.fileName()).toStdString());
}

} // namespace precedent
