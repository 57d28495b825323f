#include "views/help/manualwindow.h"

#include "views/help/manualview.h"
#include "views/theme.h"

#include <QAction>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>

namespace precedent {

ManualWindow::ManualWindow(const QList<QAction *> &zoomActions, QWidget *parent)
    : QMainWindow(parent)
{
    setWindowTitle(tr("Manual"));
    setContextMenuPolicy(Qt::NoContextMenu);
    auto *view = new ManualView;
    setCentralWidget(view);
    connect(view, &ManualView::message, statusBar(), [this](const QString &text) { statusBar()->showMessage(text); });
    connect(view, &ManualView::sourceChanged, statusBar(), &QStatusBar::clearMessage);

    QToolBar *bar = addToolBar(tr("Toolbar"));
    bar->setMovable(false);
    const auto showContents = [view] { view->showPage("README.md"); };
    QAction *back = bar->addAction(tr("Back"), QKeySequence::Back, view, &ManualView::backward);
    QAction *forward = bar->addAction(tr("Forward"), QKeySequence::Forward, view, &ManualView::forward);
    bar->addAction(tr("Contents"), QKeySequence("F1"), view, showContents);
    bar->addSeparator();
    bar->addActions(zoomActions);
    connect(view, &ManualView::backwardAvailable, back, &QAction::setEnabled);
    connect(view, &ManualView::forwardAvailable, forward, &QAction::setEnabled);
    back->setEnabled(false);
    forward->setEnabled(false);
    addAction(tr("Close"), this, &QWidget::close)->setShortcuts({QKeySequence("Esc"), QKeySequence("Ctrl+W")});

    resize(QSize(em(56), em(48)).boundedTo(screen()->availableSize()));
    showContents();
    view->setFocus();
}

} // namespace precedent
