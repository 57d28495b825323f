#pragma once

#include "models/items/session.h"

#include <QMainWindow>

class QTabWidget;

namespace precedent {

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    Session &session() { return m_session; }

private:
    Session m_session;
    QTabWidget *m_tabs;
};

} // namespace precedent
