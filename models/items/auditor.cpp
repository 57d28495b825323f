#include "models/items/auditor.h"

#include "models/files/saving.h"
#include "models/items/session.h"

namespace precedent {
namespace {

struct Outcome {
    std::shared_ptr<const Scan> cleanScan;
    std::shared_ptr<const Audit> audit;
    TeamConfig team;
};

} // namespace

Auditor &Auditor::of(Session &session)
{
    auto *auditor = session.findChild<Auditor *>();
    return auditor ? *auditor : *new Auditor(session);
}

Auditor::Auditor(Session &session)
    : QObject(&session)
    , m_session(session)
{
    const Workspace *workspace = &session.workspace();
    connect(workspace, &Workspace::opened, this, [this] { publish(State::Waiting); });
    connect(workspace, &Workspace::filesChanged, this, [this] {
        m_job.cancel();
        m_cleanScan.reset();
    });
    connect(workspace, &Workspace::scanned, this, &Auditor::start);
    connect(&session, &Session::agentsChanged, this, &Auditor::start);
    connect(&session, &Session::optionsChanged, this, [this] {
        if (m_session.assumptions() != m_assumptions)
            start();
    });
    start();
}

void Auditor::start()
{
    const Workspace &workspace = m_session.workspace();
    const std::shared_ptr<const Scan> &shown = workspace.scan();
    if (!shown || workspace.isScanning())
        return;
    if (!shown->isComplete || !shown->files->root()->isFolder()) {
        publish(shown->isComplete ? State::Waiting : State::ScanStopped);
        return;
    }
    m_assumptions = m_session.assumptions();
    if (shown->files->hidesPersonal())
        m_cleanScan = shown;
    const Files cleanFiles = m_cleanScan ? m_cleanScan->files : workspace.filesWith(Personal::Hidden);
    m_job.start(
        [shown, cleanFiles, known = m_cleanScan, agents = m_session.agents(),
         assumptions = m_assumptions](Progress &progress) {
            auto clean = known ? known : std::make_shared<const Scan>(scan(cleanFiles, &progress));
            const AuditOptions options = {.agents = agents,
                                          .assumptions = assumptions,
                                          .team = readTeamConfig(*cleanFiles),
                                          .wantsFiles = true,
                                          .personal = shown.get()};
            return Outcome{clean, std::make_shared<const Audit>(precedent::audit(*clean, options, &progress)),
                           options.team};
        },
        [this](Outcome outcome) {
            m_cleanScan = std::move(outcome.cleanScan);
            publish(State::Ready, std::move(outcome.audit), std::move(outcome.team));
        });
}

void Auditor::publish(State state, std::shared_ptr<const Audit> audit, TeamConfig team)
{
    m_state = state;
    m_audit = std::move(audit);
    m_team = std::move(team);
    Q_EMIT changed();
}

QString Auditor::whyEmpty() const
{
    if (m_state == State::Ready)
        return tr("This repository has no instruction files. An AGENTS.md at its root is the usual start.");
    return m_state == State::Waiting ? tr("Auditing…")
                                     : tr("The scan was stopped before it ended. Press F5 to scan and audit.");
}

void Auditor::show(const Example &example)
{
    m_session.setLaunch(Launch::InSelection);
    m_session.show(example.agent, example.selection, example.file);
}

QString Auditor::save(const QString &fileName, ReportFormat format) const
{
    return saveOutsideRepository(reportOf(*m_audit, format), fileName, *m_session.files());
}

} // namespace precedent
