#include "views/extras/extraspanel.h"

#include "models/extras/extrawording.h"
#include "models/items/extrasmodel.h"
#include "models/items/session.h"
#include "views/agentbar.h"
#include "views/follower.h"
#include "views/label.h"
#include "views/verdicttable.h"

#include <QCheckBox>
#include <QVBoxLayout>

namespace precedent {

ExtrasPanel::ExtrasPanel(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_model(new ExtrasModel(this))
    , m_summary(new Label(Ink::Text, 1.08, true))
    , m_trust(new QCheckBox(tr("Assume that the folder is trusted")))
    , m_table(new VerdictTable(m_model, {21, 38, 41}))
    , m_explanation(new Label)
    , m_notes(new Label(Ink::Muted, 0.95))
{
    m_summary->setObjectName("summary");
    m_trust->setObjectName("trust");
    m_explanation->setObjectName("explanation");
    m_notes->setObjectName("notes");
    m_table->setAccessibleName(tr("Skills, hooks and MCP servers"));
    m_table->setItemsExpandable(false);
    for (Label *label : {m_summary, m_explanation, m_notes}) {
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(new AgentBar(session));
    layout->addWidget(m_summary);
    layout->addWidget(m_trust);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_explanation);
    layout->addWidget(m_notes);
    onThemeChange(this, [this, layout] {
        layout->setContentsMargins(em(0.8), em(0.6), em(0.8), em(0.8));
        layout->setSpacing(em(0.6));
        m_table->setIndentation(em(0.8));
    });

    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &ExtrasPanel::explain);
    connect(m_trust, &QCheckBox::clicked, this, [this](bool isTrusted) {
        Assumptions assumptions = m_session.assumptions();
        assumptions.trusted = isTrusted;
        m_session.setAssumptions(assumptions);
    });
    followWhileShown(this, session, [this] { refresh(); });
}

void ExtrasPanel::refresh()
{
    m_table->keepPlaceDuring([this] {
        m_model->setExtras(extrasOf(m_session.promptOf(m_session.agent())));
        m_table->expandAll();
    });
    const Extras &extras = m_model->extras();
    m_summary->setText(summaryOf(extras));
    m_trust->setVisible(extras.trust.has_value());
    m_trust->setChecked(extras.trust.value_or(false));
    QStringList notes;
    for (const ExtraKind kind : ExtraKinds) {
        QStringList sentences;
        for (const char *note : extras.of(kind).notes)
            sentences << wordingOfNote(note, *extras.agent);
        if (!sentences.isEmpty())
            notes << tr("%1: %2").arg(nameOf(kind), joinSentences(sentences));
    }
    m_notes->setText(notes.join(u'\n'));
    m_notes->setVisible(!notes.isEmpty());
    explain(m_table->currentIndex());
}

void ExtrasPanel::explain(const QModelIndex &index)
{
    const Extra *extra = m_model->extraAt(index);
    m_explanation->setText(extra ? m_model->explanationOf(*extra) : QString());
    m_explanation->setVisible(extra != nullptr);
}

} // namespace precedent
