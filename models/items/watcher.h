#pragma once

#include "models/files/cachedstorage.h"

#include <QObject>

#include <map>
#include <set>

class QFileSystemWatcher;
class QTimer;

namespace precedent {

/// Watches every path that a cache was asked for, and says when the cache no longer tells the truth.
/// It lives on a thread of its own, since adding thousands of watches and comparing files both take time.
class Watcher : public QObject
{
    Q_OBJECT

public:
    Watcher();

    /// Compares against this cache from now on. A new @p root also ends the watches so far.
    void follow(std::shared_ptr<const CachedStorage> cache, const std::string &root);
    void notePaths();

Q_SIGNALS:
    void stale();
    /// The system, or our own limit, allows no more watches.
    void exhausted();

private:
    struct Watch {
        QFileSystemWatcher *watcher;
        std::uint64_t inode;
    };

    void watchNewPaths();
    QFileSystemWatcher *watcherWithRoom();
    /// Returns false if there is no watch to spare.
    bool watch(const std::string &path);
    /// Returns false if the system had ended the watch already.
    bool unwatch(const std::string &path);
    void unwatchWithAllBelow(const std::string &path);
    void unwatchMovedIn(const std::string &folder);
    void noteChange(const QString &path);
    void check();

    std::shared_ptr<const CachedStorage> m_cache;
    std::string m_root;
    std::map<std::string, Watch> m_watched;
    std::map<QFileSystemWatcher *, std::size_t> m_counts;
    std::set<std::string> m_changed;
    QTimer *m_addTimer;
    QTimer *m_checkTimer;
    std::size_t m_systemLimit = SIZE_MAX; ///< How many watches we had when the system refused one.
    bool m_isExhausted = false;
};

} // namespace precedent
