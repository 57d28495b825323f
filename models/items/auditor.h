#pragma once

#include "models/audit/report.h"
#include "models/items/job.h"

#include <QObject>

namespace precedent {

class Session;

/// Keeps an audit of the open repository up to date, off the GUI thread. Owned by its session.
///
/// It audits a clean clone, as the command does, for the session's agents and assumptions.
class Auditor : public QObject
{
    Q_OBJECT

public:
    /// The session's one auditor, made on first use.
    static Auditor &of(Session &session);

    enum class State : std::uint8_t {
        Waiting, ///< For the first audit of this repository. During a later one, the last result stays.
        Ready,
        ScanStopped,
    };

    State state() const { return m_state; }
    /// Never null, and empty unless the state is Ready.
    const std::shared_ptr<const Audit> &audit() const { return m_audit; }
    /// The repository's ".precedent.toml", with its error if it is malformed.
    const TeamConfig &team() const { return m_team; }

    /// What to say in place of a result that has no instruction files.
    QString whyEmpty() const;

    /// Has the session show this example, launched as the audit launched it.
    void show(const Example &example);
    /// Returns why the report cannot be written; else an empty string.
    QString save(const QString &fileName, ReportFormat format) const;

Q_SIGNALS:
    void changed();

private:
    explicit Auditor(Session &session);
    void start();
    void publish(State state, std::shared_ptr<const Audit> audit = std::make_shared<const Audit>(),
                 TeamConfig team = {});

    Session &m_session;
    State m_state = State::Waiting;
    std::shared_ptr<const Audit> m_audit = std::make_shared<const Audit>();
    TeamConfig m_team;
    Assumptions m_assumptions; ///< Of the newest request.
    std::shared_ptr<const Scan> m_cleanScan; ///< Of the workspace's current view, once an audit has made it.
    Job m_job;
};

} // namespace precedent
