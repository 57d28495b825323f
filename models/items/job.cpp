#include "models/items/job.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace precedent {

void Job::stop()
{
    if (m_state)
        m_state->progress.isStopped = true;
}

void Job::cancel()
{
    stop();
    if (m_state)
        m_state->isCancelled = true;
    m_state.reset();
}

void Job::run(std::function<std::function<void()>(Progress &)> work)
{
    cancel();
    m_state = std::make_shared<State>();
    // With a thread for each core, the badges on screen would wait in line behind a scan and an audit.
    constexpr int MinThreads = 8;
    QThreadPool *pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), MinThreads));
    // The application waits for the pool before it goes.
    pool->start([this, state = m_state, work = std::move(work), application = QCoreApplication::instance()] {
        QMetaObject::invokeMethod(
            application,
            [this, state, deliver = work(state->progress)] {
                if (state->isCancelled)
                    return;
                m_state.reset();
                deliver();
            },
            Qt::QueuedConnection);
    });
}

} // namespace precedent
