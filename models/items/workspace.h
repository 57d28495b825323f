#pragma once

#include "models/files/source.h"
#include "models/items/job.h"

#include <QObject>

class QThread;

namespace precedent {

class CachedStorage;
class Overlay;
class Watcher;

/// The open repository: its current view, the scan of that view, and the watch on the disk. On the GUI thread.
///
/// A view never changes. Any change makes a new one, so a Node is good only until filesChanged(), unless its view is
/// kept; to keep a place across changes, keep its path.
class Workspace : public QObject
{
    Q_OBJECT

public:
    explicit Workspace(QObject *parent = nullptr);
    ~Workspace() override;

    /// Returns why the folder cannot be opened, in which case nothing has changed; else an empty string.
    QString open(const Source &source);
    /// Reads everything again.
    void reload();
    void stopScan();

    void setPersonal(Personal personal);
    Personal personal() const { return m_personal; }

    /// @p apply writes changes over the disk, now and after each reload. An empty function ends the what-if, and so
    /// does opening another repository.
    void setWhatIf(std::function<void(Overlay &)> apply);
    bool hasWhatIf() const { return m_whatIf != nullptr; }

    const Source &source() const { return m_source; }
    /// Null until a repository is open.
    const Files &files() const { return m_files; }
    /// The same without the what-if.
    const Files &filesBefore() const { return m_filesBefore; }
    /// The same as files(), but with personal files as asked. It reads nothing twice.
    Files filesWith(Personal personal) const;

    /// The newest finished scan; null before the first. While isScanning(), it is of an older view.
    const std::shared_ptr<const Scan> &scan() const { return m_scan; }
    bool isScanning() const { return m_scanJob.isRunning(); }
    std::size_t foldersScanned() const { return m_scanJob.foldersDone(); }

    enum class Watch : std::uint8_t { None, All, Exhausted };
    Watch watch() const { return m_watch; }

Q_SIGNALS:
    /// Another repository is about to be opened, and then is open. Between the two comes filesChanged().
    void opening();
    void opened();
    void filesChanged();
    void scanned();
    void watchChanged();

private:
    void renewCache();
    void renewView();

    Source m_source;
    Personal m_personal = Personal::Included;
    std::function<void(Overlay &)> m_whatIf;
    std::shared_ptr<const CachedStorage> m_cache;
    Files m_files;
    Files m_filesBefore;
    std::shared_ptr<const Scan> m_scan;
    Job m_scanJob;
    Watch m_watch = Watch::None;
    QThread *m_watchThread;
    std::shared_ptr<Watcher> m_watcher;
};

} // namespace precedent
