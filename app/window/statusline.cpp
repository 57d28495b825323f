#include "app/window/statusline.h"

#include "models/items/auditor.h"
#include "models/items/session.h"
#include "views/label.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace precedent {
namespace {

/// A scan that ends sooner than this shows no progress, which would only flicker.
constexpr int TickMs = 250;

} // namespace

StatusLine::StatusLine(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_label(new Label(Ink::Muted, 0.92))
    , m_progress(new QProgressBar)
    , m_stop(new QToolButton)
    , m_ticker(new QTimer(this))
{
    m_label->setObjectName("status");
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setRange(0, 0);
    m_progress->setFixedSize(em(8), em(0.7));
    m_progress->setAccessibleName(tr("Scanning"));
    m_stop->setText(tr("Stop"));
    m_stop->setFixedHeight(em(1.15));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(em(0.5), 0, 0, 0);
    layout->addWidget(m_progress);
    layout->addWidget(m_stop);
    layout->addWidget(m_label, 1);

    Workspace *workspace = &session.workspace();
    connect(m_stop, &QToolButton::clicked, workspace, &Workspace::stopScan);
    connect(m_ticker, &QTimer::timeout, this, &StatusLine::refresh);
    connect(workspace, &Workspace::filesChanged, this, [this] { m_ticker->start(TickMs); });
    connect(workspace, &Workspace::scanned, this, &StatusLine::refresh);
    connect(workspace, &Workspace::watchChanged, this, &StatusLine::refresh);
    connect(&Auditor::of(session), &Auditor::changed, this, &StatusLine::refresh);
    refresh();
}

void StatusLine::refresh()
{
    const Workspace &workspace = m_session.workspace();
    const Scan *scan = workspace.scan().get();
    m_progress->setVisible(workspace.isScanning());
    m_stop->setVisible(workspace.isScanning());
    if (!workspace.isScanning())
        m_ticker->stop();
    if (workspace.isScanning() || !scan || !scan->files->root()->isFolder()) {
        m_label->setText(workspace.isScanning() ? tr("Scanning: %Ln folder(s) so far", nullptr,
                                                     static_cast<int>(workspace.foldersScanned()))
                                                : QString());
        return;
    }
    const auto fileCount =
        static_cast<int>(std::ranges::count(scan->instructionFiles, false, &CatalogEntry::isNearMiss));
    QStringList parts = {tr("%Ln folder(s)", nullptr, static_cast<int>(scan->folders.size())),
                         fileCount == 0 && scan->isComplete
                             ? tr("no instruction files: add an AGENTS.md at the root, or open the sample")
                             : tr("%Ln instruction file(s)", nullptr, fileCount)};
    if (const Auditor &auditor = Auditor::of(m_session); auditor.state() == Auditor::State::Ready)
        parts << tr("%Ln finding(s)", nullptr, static_cast<int>(auditor.audit()->findings.size()));
    if (!scan->isComplete)
        parts << tr("the scan was stopped, so counts and findings are incomplete; F5 scans again");
    if (!scan->unreadableFolders.empty())
        parts << tr("%Ln folder(s) cannot be read", nullptr, static_cast<int>(scan->unreadableFolders.size()));
    const bool isExhausted = workspace.watch() == Workspace::Watch::Exhausted;
    if (workspace.watch() != Workspace::Watch::None)
        parts << (isExhausted ? tr("out of file watches: some changes go unnoticed, so press F5")
                              : tr("watching for changes"));
    m_label->setText(parts.join(" · "));
    m_label->setInk(isExhausted || !scan->isComplete ? Ink::Loss : Ink::Muted);
}

} // namespace precedent
