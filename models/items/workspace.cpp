#include "models/items/workspace.h"

#include "models/files/overlay.h"
#include "models/items/watcher.h"

#include <QCoreApplication>
#include <QThread>
#include <QThreadPool>

#include <utility>

namespace precedent {
namespace {

/// Freeing the nodes of a monorepo takes longer than a frame.
void deleteOffGuiThread(const FileView *files)
{
    const QCoreApplication *application = QCoreApplication::instance();
    if (application && QThread::currentThread() == application->thread())
        QThreadPool::globalInstance()->start([files] { delete files; });
    else
        delete files;
}

Files viewOf(Source source, std::shared_ptr<const Storage> storage, Personal personal)
{
    source.machine.storage = std::move(storage);
    return {new FileView(source.machine, source.folder, personal), deleteOffGuiThread};
}

} // namespace

Workspace::Workspace(QObject *parent)
    : QObject(parent)
    , m_watchThread(new QThread(this))
    , m_watcher(new Watcher, [](Watcher *watcher) { watcher->deleteLater(); })
{
    m_watcher->moveToThread(m_watchThread);
    connect(m_watcher.get(), &Watcher::stale, this, &Workspace::reload);
    connect(m_watcher.get(), &Watcher::exhausted, this, [this] {
        m_watch = Watch::Exhausted;
        Q_EMIT watchChanged();
    });
    m_watchThread->start(QThread::LowPriority);
}

Workspace::~Workspace()
{
    m_watcher.reset();
    m_watchThread->requestInterruption();
    m_watchThread->quit();
    m_watchThread->wait();
}

QString Workspace::open(const Source &source)
{
    const FileView trial(source.machine, source.folder, Personal::Included);
    if (QString error = whyNotOpenable(trial); !error.isEmpty())
        return error;
    Q_EMIT opening();
    const bool staysExhausted = m_watch == Watch::Exhausted && m_source.folder == trial.root()->path();
    m_source = source;
    m_source.folder = trial.root()->path();
    m_whatIf = nullptr;
    m_scan.reset();
    m_watch = source.isSample ? Watch::None : staysExhausted ? Watch::Exhausted : Watch::All;
    reload();
    Q_EMIT opened();
    Q_EMIT watchChanged();
    return {};
}

void Workspace::reload()
{
    if (!m_source.machine.storage)
        return;
    renewCache();
    m_filesBefore.reset();
    renewView();
}

void Workspace::stopScan()
{
    m_scanJob.stop();
}

void Workspace::setPersonal(Personal personal)
{
    if (std::exchange(m_personal, personal) == personal || !m_files)
        return;
    m_filesBefore.reset();
    renewView();
}

void Workspace::setWhatIf(std::function<void(Overlay &)> apply)
{
    if (!m_files || (!apply && !m_whatIf))
        return;
    m_whatIf = std::move(apply);
    renewView();
}

Files Workspace::filesWith(Personal personal) const
{
    return personal == m_personal ? m_files : viewOf(m_source, m_files->machine().storage, personal);
}

void Workspace::renewCache()
{
    const auto notify = [weak = std::weak_ptr(m_watcher)] {
        if (const auto watcher = weak.lock())
            QMetaObject::invokeMethod(watcher.get(), &Watcher::notePaths, Qt::QueuedConnection);
    };
    m_cache =
        std::make_shared<CachedStorage>(m_source.machine.storage, m_source.isSample ? std::function<void()>() : notify);
    QMetaObject::invokeMethod(m_watcher.get(), [watcher = m_watcher.get(), cache = m_cache, root = m_source.folder] {
        watcher->follow(cache, root);
    });
}

void Workspace::renewView()
{
    if (!m_filesBefore)
        m_filesBefore = viewOf(m_source, m_cache, m_personal);
    // The old view stays until everyone has let go of its nodes.
    const Files old = std::exchange(m_files, m_filesBefore);
    if (m_whatIf) {
        auto overlay = std::make_shared<Overlay>(m_cache);
        m_whatIf(*overlay);
        m_files = viewOf(m_source, overlay, m_personal);
    }
    m_scanJob.start([files = m_files](
                        Progress &progress) { return std::make_shared<const Scan>(precedent::scan(files, &progress)); },
                    [this](std::shared_ptr<const Scan> scan) {
                        m_scan = std::move(scan);
                        Q_EMIT scanned();
                    });
    Q_EMIT filesChanged();
}

} // namespace precedent
