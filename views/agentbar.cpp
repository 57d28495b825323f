#include "views/agentbar.h"

#include "models/items/session.h"
#include "views/theme.h"

#include <QButtonGroup>
#include <QToolButton>

namespace precedent {

AgentBar::AgentBar(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_buttons(new QButtonGroup(this))
{
    connect(&session, &Session::agentsChanged, this, &AgentBar::rebuild);
    connect(&session, &Session::agentChanged, this, &AgentBar::rebuild);
    rebuild();
    onThemeChange(this, [this] { arrange(); });
}

void AgentBar::rebuild()
{
    Agents agents = m_session.agents();
    if (std::ranges::find(agents, m_session.agent()) == agents.end())
        agents.push_back(m_session.agent());
    // Buttons are reused, so that the one just clicked keeps the focus.
    while (m_buttons->buttons().size() > std::ssize(agents))
        delete m_buttons->buttons().last();
    while (m_buttons->buttons().size() < std::ssize(agents)) {
        auto *button = new QToolButton(this);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        m_buttons->addButton(button);
        button->show();
    }
    for (qsizetype i = 0; i < std::ssize(agents); ++i) {
        QAbstractButton *button = m_buttons->buttons().at(i);
        const Agent *agent = agents[i];
        button->setText(shortNameOf(*agent));
        button->setToolTip(nameOf(*agent));
        button->setAccessibleName(button->toolTip());
        button->setObjectName(printable(agent->info().id));
        button->setChecked(agent == m_session.agent());
        disconnect(button, &QAbstractButton::clicked, this, nullptr);
        connect(
            button, &QAbstractButton::clicked, this, [this, agent] { m_session.setAgent(agent); },
            Qt::QueuedConnection);
    }
    arrange();
}

QList<QRect> AgentBar::places(int width) const
{
    const int gap = em(0.3);
    QList<QRect> rects;
    QPoint next;
    for (const QAbstractButton *button : m_buttons->buttons()) {
        const QSize size(QFontMetrics(uiFont()).horizontalAdvance(button->text()) + em(1.2), em(1.75));
        if (next.x() > 0 && next.x() + size.width() > width)
            next = {0, next.y() + size.height() + gap};
        rects.append({next, size});
        next.rx() += size.width() + gap;
    }
    return rects;
}

void AgentBar::arrange()
{
    const QList<QRect> rects = places(width());
    for (qsizetype i = 0; i < rects.size(); ++i)
        m_buttons->buttons().at(i)->setGeometry(rects[i]);
    updateGeometry();
}

QSize AgentBar::sizeHint() const
{
    const QRect last = places(QWIDGETSIZE_MAX).last();
    return {last.right() + 1, last.height()};
}

QSize AgentBar::minimumSizeHint() const
{
    return {em(6), em(1.75)};
}

int AgentBar::heightForWidth(int width) const
{
    return places(width).last().bottom() + 1;
}

void AgentBar::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

} // namespace precedent
