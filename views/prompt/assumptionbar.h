#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;
class QToolButton;

namespace precedent {

struct Prompt;
class Session;

/// The assumptions that decide a prompt, and those that the user has changed. It hides when there are none.
class AssumptionBar : public QWidget
{
    Q_OBJECT

public:
    explicit AssumptionBar(Session &session, QWidget *parent = nullptr);

    void showFor(const Prompt &prompt);

private:
    Session &m_session;
    QCheckBox *m_trusted;
    QCheckBox *m_approved;
    QComboBox *m_window;
    QToolButton *m_reset;
};

} // namespace precedent
