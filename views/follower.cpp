#include "views/follower.h"

#include "models/items/session.h"

#include <QEvent>
#include <QWidget>

#include <utility>

namespace precedent {
namespace {

class Follower : public QObject
{
public:
    Follower(QWidget *panel, Session &session, std::function<void()> refresh)
        : QObject(panel)
        , m_session(session)
        , m_refresh(std::move(refresh))
    {
        panel->installEventFilter(this);
        connect(&session, &Session::changed, this, [this, panel] {
            m_isStale = true;
            if (panel->isVisible())
                catchUp();
        });
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Show)
            catchUp();
        return false;
    }

private:
    void catchUp()
    {
        if (m_session.files() && std::exchange(m_isStale, false))
            m_refresh();
    }

    Session &m_session;
    std::function<void()> m_refresh;
    bool m_isStale = true;
};

} // namespace

void followWhileShown(QWidget *panel, Session &session, std::function<void()> refresh)
{
    new Follower(panel, session, std::move(refresh));
}

} // namespace precedent
