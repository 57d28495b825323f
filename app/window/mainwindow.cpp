#include "app/window/mainwindow.h"

#include <QTabWidget>

namespace precedent {

MainWindow::MainWindow()
    : m_tabs(new QTabWidget)
{
    setCentralWidget(m_tabs);
}

} // namespace precedent
