#include "app/window/whatifsetup.h"

#include "app/window/mainwindow.h"
#include "models/audit/audit.h"
#include "models/whatif/fixes.h"
#include "views/compare/comparepanel.h"
#include "views/findings/findingspanel.h"
#include "views/prompt/promptpanel.h"
#include "views/theme.h"
#include "views/tree/legend.h"
#include "views/tree/treepanel.h"
#include "views/tree/treeview.h"
#include "views/whatif/whatifbanner.h"
#include "views/whatif/whatifeditor.h"
#include "views/whatif/whatifmenus.h"

#include <QBoxLayout>
#include <QMenuBar>
#include <QSplitter>
#include <QStatusBar>
#include <QTabWidget>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace precedent {
namespace {

/// In a lower window the tree's legend makes way for the editor.
constexpr double LinesWithLegend = 42;

class WhatIfSetup
{
    Q_DECLARE_TR_FUNCTIONS(WhatIfSetup)

public:
    explicit WhatIfSetup(MainWindow &window)
        : m_window(&window)
        , m_controller(new WhatIfController(window.session(), &window))
        , m_menus(new WhatIfMenus(*m_controller, &window))
        , m_dialogs(*m_controller, &window)
    {
    }

    void addBars() const
    {
        m_window->menuBar()->insertMenu(m_window->menus().help->menuAction(), m_menus->menu());
        auto *button = new QToolButton;
        button->setObjectName("whatIfButton");
        button->setText(tr("What if…"));
        button->setPopupMode(QToolButton::InstantPopup);
        button->setMenu(m_menus->menu());
        m_window->toolBar()->addWidget(button);
        m_window->strips()->insertWidget(
            0, new WhatIfBanner(*m_controller, m_menus->bannerActions(), m_menus->lesserActions()));
        QObject::connect(m_controller, &WhatIfController::saved, m_window, [window = m_window] {
            window->statusBar()->showMessage(
                tr("The patch is saved. Run git apply on it at the top of the repository."), 8000);
        });
        m_window->addLeaveGuard([dialogs = m_dialogs] { return dialogs.mayDiscard(); });
    }

    /// Under the tree, so that the prompt keeps its whole height.
    void addEditor() const
    {
        auto *column = new QSplitter(Qt::Vertical);
        auto *editor = new WhatIfEditor(*m_controller);
        column->setChildrenCollapsible(false);
        column->addWidget(m_window->treePanel());
        column->addWidget(editor);
        m_window->splitter()->insertWidget(0, column);
        TreeView *tree = m_window->treePanel()->view();
        QWidget *legend = m_window->treePanel()->findChild<Legend *>();
        QObject::connect(editor, &WhatIfEditor::opened, column, [column, tree, legend] {
            legend->setVisible(column->height() > em(LinesWithLegend));
            column->setSizes({column->height() * 2, column->height()});
            // In the middle, the selection stays in sight when the banner takes its room.
            QTimer::singleShot(0, tree, [tree] { tree->scrollTo(tree->currentIndex(), TreeView::PositionAtCenter); });
        });
        QObject::connect(editor, &WhatIfEditor::closed, tree, [tree, legend](bool hadFocus) {
            legend->show();
            if (hadFocus)
                tree->setFocus();
        });
    }

    void addContextMenus() const
    {
        TreeView *tree = m_window->treePanel()->view();
        QObject::connect(tree, &QWidget::customContextMenuRequested, m_menus, [tree, menus = m_menus](QPoint at) {
            auto *menu = new QMenu(tree);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            menus->addForSelection(*menu);
            // The Menu key gives a place that has nothing to do with the selection.
            const QModelIndex current = tree->currentIndex().siblingAtColumn(0);
            const bool isOnRow = tree->indexAt(at).siblingAtColumn(0) == current;
            menu->popup(tree->viewport()->mapToGlobal(isOnRow ? at : tree->visualRect(current).center()));
        });
        QObject::connect(m_window->promptPanel(), &PromptPanel::contextMenuOpening, m_menus,
                         [menus = m_menus](QMenu *menu, const Node *file) { menus->addForFile(*menu, file); });
    }

    /// A second press goes back to the prompt.
    void connectCompare() const
    {
        QObject::connect(m_menus, &WhatIfMenus::beforeAndAfterRequested, m_window, [window = m_window] {
            QWidget *compare = window->findChild<ComparePanel *>();
            const bool isShown = window->session().comparesBefore() && window->tabs()->currentWidget() == compare;
            window->session().setComparesBefore(!isShown);
            window->tabs()->setCurrentWidget(isShown ? window->promptPanel() : compare);
        });
    }

    void connectFindings() const
    {
        FindingsPanel *findings = m_window->findingsPanel();
        const auto fixFor = [session = &m_window->session()](const Finding &finding) {
            return [session, &finding](Scenario &scenario) {
                const auto &scan = session->workspace().scan();
                return scan ? applyFix(scenario, finding, *scan, session->assumptions())
                            : tr("The repository is still being scanned.");
            };
        };
        findings->setCanTryFix([controller = m_controller, fixFor](const Finding &finding) {
            return controller->whyNot(fixFor(finding)).isEmpty();
        });
        QObject::connect(findings, &FindingsPanel::tryFixRequested, m_controller,
                         [controller = m_controller, dialogs = m_dialogs, fixFor](const Finding &finding) {
                             dialogs.tell(controller->apply(tr("Try a Fix"), fixFor(finding)));
                         });
    }

private:
    MainWindow *m_window;
    WhatIfController *m_controller;
    WhatIfMenus *m_menus;
    WhatIfDialogs m_dialogs;
};

} // namespace

void addWhatIf(MainWindow &window)
{
    const WhatIfSetup setup(window);
    setup.addBars();
    setup.addEditor();
    setup.addContextMenus();
    setup.connectCompare();
    setup.connectFindings();
}

} // namespace precedent
