#include "app/window/helpactions.h"

#include "app/window/controls.h"
#include "app/window/mainwindow.h"
#include "views/help/aboutdialog.h"
#include "views/help/manualwindow.h"

#include <QCoreApplication>

namespace precedent {
namespace {

class HelpActions
{
    Q_DECLARE_TR_FUNCTIONS(HelpActions)
};

void showManual(MainWindow &window)
{
    auto *manual = window.findChild<ManualWindow *>();
    if (!manual) {
        QList<QAction *> zoomActions;
        for (const char *name : {"zoomIn", "zoomOut", "zoomReset"})
            zoomActions << window.findChild<QAction *>(name);
        manual = new ManualWindow(zoomActions, &window);
    }
    manual->show();
    manual->raise();
    manual->activateWindow();
}

void showAbout(MainWindow &window)
{
    auto *dialog = new AboutDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace

void addHelpActions(MainWindow &window)
{
    QMenu *menu = window.menus().help;
    addCommand(
        menu, "manual", HelpActions::tr("&Manual"), QKeySequence("F1"), [&window] { showManual(window); },
        menu->actions().value(0));
    menu->addSeparator();
    addCommand(menu, "about", HelpActions::tr("&About Precedent"), {}, [&window] {
        showAbout(window);
    })->setMenuRole(QAction::AboutRole);
}

} // namespace precedent
