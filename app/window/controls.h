#pragma once

#include <QAction>
#include <QMenu>

namespace precedent {

class MainWindow;

/// Fills the menus and the toolbar with the actions that drive the session and the tree.
void addControls(MainWindow &window);
/// A menu item for each tab. To be called once all tabs are there.
void addTabActions(MainWindow &window);

/// A menu item with an object name, by which tests and tours find it.
template <typename Slot>
QAction *addCommand(QMenu *menu, const char *name, const QString &text, const QKeySequence &keys, Slot slot,
                    QAction *before = nullptr)
{
    auto *action = new QAction(text, menu);
    action->setObjectName(name);
    action->setShortcut(keys);
    QObject::connect(action, &QAction::triggered, menu, slot);
    menu->insertAction(before, action);
    return action;
}

} // namespace precedent
