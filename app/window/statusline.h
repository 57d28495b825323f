#pragma once

#include <QWidget>

class QProgressBar;
class QTimer;
class QToolButton;

namespace precedent {

class Label;
class Session;

/// The size of the repository and whether it is watched; during a long scan, its progress and Stop.
class StatusLine : public QWidget
{
    Q_OBJECT

public:
    explicit StatusLine(Session &session, QWidget *parent = nullptr);

private:
    void refresh();

    Session &m_session;
    Label *m_label;
    QProgressBar *m_progress;
    QToolButton *m_stop;
    QTimer *m_ticker;
};

} // namespace precedent
