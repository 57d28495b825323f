#pragma once

#include <QMainWindow>

namespace precedent {

/// The manual in a window of its own, which opens at the table of pages.
class ManualWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// @p zoomActions are the application's; the manual follows its zoom.
    ManualWindow(const QList<QAction *> &zoomActions, QWidget *parent);
};

} // namespace precedent
