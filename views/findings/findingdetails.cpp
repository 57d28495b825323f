#include "views/findings/findingdetails.h"

#include "models/audit/summary.h"
#include "models/prompt/wording.h"
#include "views/findings/findingdelegate.h"
#include "views/label.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace precedent {

FindingDetails::FindingDetails(QWidget *parent)
    : QWidget(parent)
    , m_location(new Label(Ink::Text, 1, true))
    , m_message(new Label)
    , m_fix(new Label(Ink::Good))
    , m_id(new Label(Ink::Muted, 0.92))
    , m_show(new QPushButton)
    , m_tryFix(new QPushButton(tr("Try this fix")))
{
    auto *layout = new QVBoxLayout(this);
    for (Label *label : {m_location, m_message, m_fix}) {
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        // A long path must not widen the window.
        label->setMinimumWidth(1);
        layout->addWidget(label);
    }
    m_id->setMinimumWidth(1); // It gives way before the buttons do.
    m_id->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_id->setToolTip(tr("The id by which .precedent.toml can accept this finding"));
    m_message->setObjectName("findingMessage");
    m_show->setObjectName("showFinding");
    m_tryFix->setObjectName("tryFix");
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_show);
    buttons->addWidget(m_tryFix);
    buttons->addStretch();
    buttons->addWidget(m_id);
    layout->addLayout(buttons);
    connect(m_show, &QPushButton::clicked, this, &FindingDetails::showClicked);
    connect(m_tryFix, &QPushButton::clicked, this, &FindingDetails::tryFixClicked);
    onThemeChange(this, [layout] {
        layout->setContentsMargins(em(0.8), em(0.6), em(0.8), em(0.6));
        layout->setSpacing(em(0.35));
    });
}

void FindingDetails::setFinding(const Finding &finding, bool canTryFix)
{
    const bool isAccepted = !finding.acceptedBecause.isEmpty();
    m_location->setText(glyphOf(finding.severity) + ' ' + locationOf(finding));
    m_location->setInk(inkOf(finding.severity));
    m_message->setText(finding.message);
    m_fix->setText(isAccepted ? tr("Accepted: %1").arg(finding.acceptedBecause) : tr("Fix: %1").arg(finding.fix));
    m_fix->setVisible(isAccepted || !finding.fix.isEmpty());
    m_id->setText(finding.check->id);
    m_show->setText(tr("Show what %1 gets").arg(nameOf(*finding.example.agent)));
    m_tryFix->setVisible(canTryFix);
}

void FindingDetails::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), color(Ink::Panel));
    painter.fillRect(0, 0, width(), 1, color(Ink::Border));
}

} // namespace precedent
