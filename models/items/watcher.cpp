#include "models/items/watcher.h"

#include "models/files/catalog.h"
#include "models/formats/strings.h"

#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QThread>
#include <QTimer>
#include <qplatformdefs.h>

#include <utility>

namespace precedent {
namespace {

// A QFileSystemWatcher searches a list for each path that it is given, so the paths are spread over several.
constexpr std::size_t PathsPerWatcher = 2000;
/// Folders get fewer, so that in a huge tree there is room for the files that are read later.
constexpr std::size_t MaxPaths = 50'000;
constexpr std::size_t MaxPathsForFolders = 40'000;
constexpr int AddDelayMs = 150;
constexpr int BurstMs = 40;

QString qtPath(const std::string &path)
{
    return QFile::decodeName(QByteArray::fromStdString(path));
}

/// 0 for what is missing, and on Windows, where a watched folder cannot be moved.
std::uint64_t inodeOf(const std::string &path)
{
    QT_STATBUF status;
    return QT_STAT(path.c_str(), &status) == 0 ? status.st_ino : 0;
}

std::string prefixOf(const std::string &folder)
{
    return folder.ends_with('/') ? folder : folder + '/';
}

QTimer *makeTimer(int milliseconds, QObject *parent)
{
    auto *timer = new QTimer(parent);
    timer->setSingleShot(true);
    timer->setInterval(milliseconds);
    return timer;
}

} // namespace

Watcher::Watcher()
    : m_addTimer(makeTimer(AddDelayMs, this))
    , m_checkTimer(makeTimer(BurstMs, this))
{
    connect(m_addTimer, &QTimer::timeout, this, &Watcher::watchNewPaths);
    connect(m_checkTimer, &QTimer::timeout, this, &Watcher::check);
}

void Watcher::follow(std::shared_ptr<const CachedStorage> cache, const std::string &root)
{
    m_cache = std::move(cache);
    if (std::exchange(m_root, root) != root) {
        for (const auto &[watcher, count] : std::exchange(m_counts, {}))
            delete watcher;
        m_watched.clear();
        m_changed.clear();
        m_isExhausted = false;
        m_systemLimit = SIZE_MAX;
    }
    notePaths();
}

void Watcher::notePaths()
{
    if (!m_addTimer->isActive())
        m_addTimer->start();
}

void Watcher::watchNewPaths()
{
    std::vector<std::string> paths = m_cache ? m_cache->takeNewPaths() : std::vector<std::string>();
    // If the watches run out, an edit to an instruction file is the last thing to miss.
    std::ranges::stable_partition(paths, [this](const std::string &path) { return m_cache->isFile(path); });
    for (const std::string &path : paths) {
        if (thread()->isInterruptionRequested())
            return;
        // It may have changed between being read and being watched.
        if (!m_watched.contains(path) && watch(path))
            m_changed.insert(path);
    }
    check();
}

QFileSystemWatcher *Watcher::watcherWithRoom()
{
    const auto roomy = std::ranges::find_if(m_counts, [](const auto &entry) { return entry.second < PathsPerWatcher; });
    if (roomy != m_counts.end())
        return roomy->first;
    auto *watcher = new QFileSystemWatcher(this);
    connect(watcher, &QFileSystemWatcher::fileChanged, this, &Watcher::noteChange);
    connect(watcher, &QFileSystemWatcher::directoryChanged, this, &Watcher::noteChange);
    return m_counts.emplace(watcher, 0).first->first;
}

bool Watcher::watch(const std::string &path)
{
    if (m_watched.size() < std::min(m_systemLimit, m_cache->isFile(path) ? MaxPaths : MaxPathsForFolders)) {
        QFileSystemWatcher *watcher = watcherWithRoom();
        if (watcher->addPath(qtPath(path))) {
            ++m_counts[watcher];
            m_watched.emplace(path, Watch{watcher, inodeOf(path)});
            return true;
        }
        if (!QFileInfo(qtPath(path)).isReadable())
            return true; // It went meanwhile, which its folder's watch reports.
        m_systemLimit = m_watched.size();
    }
    if (!std::exchange(m_isExhausted, true))
        Q_EMIT exhausted();
    return false;
}

bool Watcher::unwatch(const std::string &path)
{
    const auto entry = m_watched.extract(path);
    if (!entry)
        return true;
    --m_counts[entry.mapped().watcher];
    return entry.mapped().watcher->removePath(qtPath(path));
}

void Watcher::unwatchWithAllBelow(const std::string &path)
{
    const std::string prefix = prefixOf(path);
    std::vector<std::string> paths = {path};
    for (auto below = m_watched.lower_bound(prefix); below != m_watched.end() && below->first.starts_with(prefix);
         ++below)
        paths.push_back(below->first);
    for (const std::string &each : paths) {
        m_changed.insert(each);
        unwatch(each);
    }
}

/// A watch goes along with a folder that is moved, and says nothing, so another of that name would go unwatched.
void Watcher::unwatchMovedIn(const std::string &folder)
{
    const std::string prefix = prefixOf(folder);
    std::vector<std::string> moved;
    for (auto entry = m_watched.upper_bound(prefix); entry != m_watched.end() && entry->first.starts_with(prefix);) {
        if (const std::size_t slash = entry->first.find('/', prefix.size()); slash != std::string::npos) {
            entry = m_watched.lower_bound(entry->first.substr(0, slash) + static_cast<char>('/' + 1));
            continue;
        }
        if (inodeOf(entry->first) != entry->second.inode)
            moved.push_back(entry->first);
        ++entry;
    }
    for (const std::string &path : moved)
        unwatchWithAllBelow(path);
}

void Watcher::noteChange(const QString &path)
{
    const std::string changed = QFile::encodeName(path).toStdString();
    m_changed.insert(changed);
    // A save by rename ends a file's watch without a word, so each is renewed before the file is looked at.
    if (!unwatch(changed))
        unwatchWithAllBelow(changed); // It was removed, and the watches below have gone with it.
    if (!m_checkTimer->isActive())
        m_checkTimer->start();
}

void Watcher::check()
{
    for (const std::string &path : std::set(m_changed))
        unwatchMovedIn(path);
    const std::set<std::string> changed = std::exchange(m_changed, {});
    for (const std::string &path : changed) {
        if (!m_watched.contains(path))
            watch(path);
    }
    const bool isStale = m_cache && std::ranges::any_of(changed, [this](const std::string &path) {
                             // Folders above the repository, such as the temporary one, see much traffic that concerns
                             // no agent.
                             const bool isAbove = path == "/" || m_root.starts_with(path + '/');
                             return m_cache->isStale(path, [&](std::string_view name) {
                                 return !isAbove || mayMatter(name) || name == ".git" || name == "CONTEXT.md"
                                        || prefixOf(m_root).starts_with(concat(prefixOf(path), name, "/"));
                             });
                         });
    if (isStale)
        Q_EMIT stale();
}

} // namespace precedent
