#include "app/window/tourguide.h"

#include "app/window/controls.h"
#include "app/window/mainwindow.h"
#include "models/items/treemodel.h"
#include "models/tours/repositorytour.h"
#include "views/prompt/promptpanel.h"
#include "views/tours/tourstrip.h"
#include "views/tree/treepanel.h"
#include "views/tree/treeview.h"
#include "views/whatif/whatifcontroller.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMenuBar>
#include <QScopedValueRollback>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace precedent {

TourGuide::TourGuide(MainWindow &window)
    : QObject(&window)
    , m_window(window)
    , m_whatIf(*window.findChild<WhatIfController *>())
    , m_strip(new TourStrip)
{
    window.strips()->insertWidget(0, m_strip);
    addMenu();
    connect(m_strip, &TourStrip::stepRequested, this, [this](int steps) {
        if (mayDropWhatIf())
            showStep(m_step + steps);
    });
    connect(m_strip, &TourStrip::endRequested, this, &TourGuide::end);
    connect(window.treePanel()->model(), &TreeModel::synced, this, &TourGuide::arrangeTree, Qt::QueuedConnection);
    connect(&window, &MainWindow::closing, this, &TourGuide::restoreChoices);
    connect(&window.session().workspace(), &Workspace::opened, this, [this] {
        if (m_isOpening || !m_before)
            return;
        // The user has opened another repository, to which these do not belong.
        m_before->scene.selection = ".";
        m_before->scene.assumptions = {};
        m_before->scene.trace.clear();
        restoreChoices();
    });
}

void TourGuide::addMenu()
{
    auto *menu = new QMenu(tr("&Tour"), &m_window);
    m_window.menuBar()->insertMenu(m_window.menus().help->menuAction(), menu);
    const std::vector<Tour> tours = sampleTours();
    for (std::size_t index = 0; index < tours.size(); ++index)
        addCommand(menu, "tour", QString("&%1  %2").arg(index + 1).arg(tours[index].title),
                   QKeySequence(QString("Alt+%1").arg(index + 1)), [this, index] { startSampleTour(index); });
    menu->addSeparator();
    addCommand(menu, "tourRepository", tr("Tour This &Repository"), QKeySequence("Alt+0"),
               [this] { startRepositoryTour(); });
    QAction *ending = addCommand(menu, "endTour", tr("&End the Tour"), {}, [this] { end(); });
    connect(menu, &QMenu::aboutToShow, ending, [this, ending] { ending->setEnabled(isTouring()); });

    auto *button = new QToolButton;
    button->setObjectName("tours");
    button->setText(tr("Tour ▾"));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    m_window.toolBar()->addWidget(button);
}

TourGuide::Before TourGuide::now() const
{
    return {m_window.session().workspace().source(), sceneOf(m_window.session()), m_window.tabs()->currentIndex(),
            m_window.treePanel()->onlyInstructions()->isChecked()};
}

bool TourGuide::open(const Source &source)
{
    const QScopedValueRollback isOpening(m_isOpening, true);
    return m_window.open(source);
}

/// A presenter may have added changes of their own to a step's.
bool TourGuide::mayDropWhatIf()
{
    return !m_isOnSample || !m_whatIf.hasUnsavedWork() || m_window.mayLeave();
}

void TourGuide::startSampleTour(std::size_t index)
{
    Before before = m_before.value_or(now());
    if (!m_before)
        before.scene.assumptions = m_window.session().assumptionsBefore();
    if (!open(Source::sample()))
        return;
    m_before = std::move(before);
    m_isOnSample = true;
    play(sampleTours().at(index));
}

void TourGuide::startRepositoryTour()
{
    if (!end() || !m_window.session().files())
        return;
    m_before = now();
    play(pendingRepositoryTour(m_before->scene));
    m_job.start([clone = m_window.session().workspace().filesWith(Personal::Hidden),
                 usual = m_before->scene](Progress &progress) { return repositoryTour(clone, usual, &progress); },
                [this](Tour tour) { play(std::move(tour)); });
}

void TourGuide::play(Tour tour)
{
    m_job.cancel();
    m_tour = std::move(tour);
    m_window.treePanel()->onlyInstructions()->setChecked(m_isOnSample);
    m_window.treePanel()->view()->setFocus();
    showStep(0);
}

void TourGuide::showStep(std::size_t index)
{
    const TourStep &step = m_tour.steps.at(index);
    m_step = index;
    m_strip->showStep(m_tour, index);
    if (m_isOnSample) {
        Scenario scenario = m_whatIf.freshScenario();
        if (const QString why = applyChanges(step, scenario); !why.isEmpty())
            m_window.showError(why);
        m_whatIf.closeEditor();
        m_whatIf.replace(scenario.whatIf());
    }
    enact(step.scene, m_window.session());
    m_window.promptPanel()->setBrief(true);
    if (step.tab == TourStep::Tab::Prompt)
        m_window.session().show(nullptr, step.scene.selection, step.file);
    else
        m_window.tabs()->setCurrentIndex(static_cast<int>(step.tab));
    // Once the strips have their new sizes.
    QMetaObject::invokeMethod(this, &TourGuide::arrangeTree, Qt::QueuedConnection);
}

void TourGuide::arrangeTree()
{
    if (!isTouring())
        return;
    const TourStep &step = m_tour.steps.at(m_step);
    TreeView *view = m_window.treePanel()->view();
    TreeModel *model = m_window.treePanel()->model();
    const Node *root = m_window.session().files()->root();
    if (m_window.session().selection() != root->at(step.scene.selection))
        return; // The presenter has wandered off.
    const auto rowOf = [&](const Node *node) { return model->indexOf(node->pathBelow(root)); };
    view->foldAll();
    for (const std::string &folder : step.unfolded)
        view->expand(rowOf(root->at(folder)));
    const QModelIndex selected = rowOf(m_window.session().selection());
    for (QModelIndex row = selected; row.isValid(); row = row.parent())
        view->expand(row);
    view->scrollTo(step.topRow.empty() ? selected.parent() : rowOf(root->at(step.topRow)),
                   QAbstractItemView::PositionAtTop);
    view->scrollTo(selected);
}

bool TourGuide::end()
{
    if (!mayDropWhatIf())
        return false;
    if (m_before && m_isOnSample) {
        m_whatIf.replace({});
        if (m_before->source.machine.storage)
            open(m_before->source);
    }
    restoreChoices();
    return true;
}

void TourGuide::restoreChoices()
{
    const std::optional<Before> before = std::exchange(m_before, std::nullopt);
    if (!before)
        return;
    m_job.cancel();
    m_isOnSample = false;
    m_strip->hide();
    m_window.promptPanel()->setBrief(false);
    m_window.treePanel()->onlyInstructions()->setChecked(before->onlyInstructions);
    enact(before->scene, m_window.session());
    m_window.tabs()->setCurrentIndex(before->tab);
}

} // namespace precedent
