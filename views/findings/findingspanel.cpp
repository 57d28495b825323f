#include "views/findings/findingspanel.h"

#include "models/audit/summary.h"
#include "models/items/auditor.h"
#include "models/items/session.h"
#include "views/findings/findingdelegate.h"
#include "views/findings/findingdetails.h"
#include "views/label.h"

#include <QBoxLayout>
#include <QListView>
#include <QPushButton>
#include <QScrollBar>

#include <algorithm>

namespace precedent {

FindingsPanel::FindingsPanel(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_auditor(Auditor::of(session))
    , m_model(new FindingsModel(this))
    , m_counts(new Label(Ink::Text, 1.15, true))
    , m_subject(new Label(Ink::Muted, 0.92))
    , m_configError(new Label(Ink::Cut))
    , m_useTeam(new QPushButton(tr("Use the team's agents")))
    , m_empty(new Label(Ink::Muted, 1.1))
    , m_list(new QListView)
    , m_details(new FindingDetails)
{
    m_list->setAccessibleName(tr("Findings"));
    m_list->setModel(m_model);
    m_list->setItemDelegate(new FindingDelegate(m_list));
    m_list->setUniformItemSizes(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_useTeam->setToolTip(tr("Choose the agents that .precedent.toml names, as the command does"));
    m_useTeam->setObjectName("useTeam");
    m_configError->setObjectName("configError");
    m_empty->setObjectName("emptyState");
    setFocusProxy(m_list);
    layOut();

    connect(&m_auditor, &Auditor::changed, this, &FindingsPanel::takeAudit);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &FindingsPanel::showDetails);
    connect(m_list, &QListView::activated, this, &FindingsPanel::showInPrompt);
    connect(m_details, &FindingDetails::showClicked, this, &FindingsPanel::showInPrompt);
    connect(m_details, &FindingDetails::tryFixClicked, this, [this] {
        if (const Finding *finding = m_model->finding(currentRow()))
            Q_EMIT tryFixRequested(Finding(*finding)); // A copy, since the receiver may well change the audit.
    });
    connect(m_useTeam, &QPushButton::clicked, this, [this] { m_session.setAgents(m_auditor.team().agents); });
    takeAudit();
}

void FindingsPanel::layOut()
{
    for (Label *label : {m_subject, m_configError, m_empty})
        label->setWordWrap(true);
    m_empty->setAlignment(Qt::AlignCenter);
    auto *top = new QHBoxLayout;
    top->addWidget(m_counts, 1);
    top->addWidget(m_useTeam);
    auto *header = new QVBoxLayout;
    header->addLayout(top);
    header->addWidget(m_subject);
    header->addWidget(m_configError);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_empty, 1);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_details);
    onThemeChange(this, [this, header] {
        header->setContentsMargins(em(0.8), em(0.6), em(0.8), em(0.6));
        header->setSpacing(em(0.2));
        m_empty->setMargin(em(2));
        m_list->doItemsLayout();
    });
}

void FindingsPanel::setCanTryFix(std::function<bool(const Finding &)> test)
{
    m_canTryFix = std::move(test);
    showDetails();
}

int FindingsPanel::currentRow() const
{
    return m_list->currentIndex().row();
}

void FindingsPanel::takeAudit()
{
    const int oldRow = currentRow();
    const Finding *current = m_model->finding(oldRow);
    const std::string identity = current ? current->identity() : std::string();
    const int scroll = m_list->verticalScrollBar()->value();

    m_model->setAudit(m_auditor.audit());
    const int row = m_model->rowOf(identity);
    // Once a finding is fixed, the next one takes its place.
    m_list->setCurrentIndex(m_model->index(row >= 0 ? row : std::min(std::max(oldRow, 0), m_model->rowCount() - 1)));
    if (m_auditor.state() != Auditor::State::Ready)
        m_lastShown.clear();
    showSummary();
    showDetails();
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scroll);
}

void FindingsPanel::showSummary()
{
    const Audit &audit = m_model->audit();
    const TeamConfig &team = m_auditor.team();
    const bool isReady = m_auditor.state() == Auditor::State::Ready;
    m_counts->setText(isReady ? countsOf(audit) : QString());
    m_subject->setText(isReady ? subjectOf(audit) : QString());
    m_configError->setText(tr("%1 Until that is corrected, the file is ignored.").arg(team.error));
    m_configError->setVisible(!team.error.isEmpty());
    m_useTeam->setVisible(!team.agents.empty() && !std::ranges::is_permutation(team.agents, audit.agents));

    const bool isClean = isReady && audit.instructionFileCount > 0;
    m_empty->setInk(isClean ? Ink::Good : Ink::Muted);
    const QString allClear = audit.accepted.empty()
                                 ? tr("The audit finds no launch in which these agents lose instructions.")
                                 : tr("Every finding is accepted in .precedent.toml.");
    m_empty->setText(isClean ? "✓ " + allClear : m_auditor.whyEmpty());
    m_empty->setVisible(m_model->rowCount() == 0);
    m_list->setVisible(m_model->rowCount() > 0);
}

void FindingsPanel::showDetails()
{
    const Finding *finding = m_model->finding(currentRow());
    if (finding)
        m_details->setFinding(*finding, m_canTryFix && m_canTryFix(*finding));
    m_details->setVisible(finding != nullptr);
}

void FindingsPanel::showInPrompt()
{
    const Finding *finding = m_model->finding(currentRow());
    if (!finding)
        return;
    m_lastShown = finding->identity();
    m_auditor.show(finding->example);
    Q_EMIT findingShown(tr("Finding %L1 of %L2: %3 (%4)")
                            .arg(currentRow() + 1)
                            .arg(m_model->rowCount())
                            .arg(titleOf(*finding->check), locationOf(*finding)));
}

void FindingsPanel::step(int direction)
{
    const int count = static_cast<int>(m_model->audit().findings.size());
    if (count == 0)
        return;
    const Finding *current = m_model->finding(currentRow());
    const bool moves = direction < 0 || !current || current->identity() == m_lastShown;
    m_list->setCurrentIndex(m_model->index((std::min(currentRow(), count) + (moves ? direction : 0) + count) % count));
    showInPrompt();
}

} // namespace precedent
