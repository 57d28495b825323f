#pragma once

#include <QAction>
#include <QMenu>

namespace precedent {

/// A menu item with an object name, by which tests and tours find it.
template <typename Slot>
QAction *addCommand(QMenu *menu, const char *name, const QString &text, const QKeySequence &keys, Slot slot,
                    QAction *before = nullptr)
{
    auto *action = new QAction(text, menu);
    action->setObjectName(name);
    action->setShortcut(keys);
    QObject::connect(action, &QAction::triggered, menu, std::move(slot));
    menu->insertAction(before, action);
    return action;
}

/// A name or a path as a menu must be given it, so that an ampersand stays one.
inline QString menuText(QString text)
{
    return text.replace('&', "&&");
}

} // namespace precedent
