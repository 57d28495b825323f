#include "views/prompt/assumptionbar.h"

#include "models/items/session.h"
#include "views/label.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QToolButton>

namespace precedent {

AssumptionBar::AssumptionBar(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_trusted(new QCheckBox(tr("the folder is trusted")))
    , m_approved(new QCheckBox(tr("external imports are approved")))
    , m_window(new QComboBox)
    , m_reset(new QToolButton)
{
    m_trusted->setObjectName("trusted");
    m_approved->setObjectName("approved");
    m_window->setAccessibleName(tr("The model's window"));
    for (const int tokens : {32'000, 128'000, Assumptions::DefaultModelWindow, 400'000, 1'000'000})
        m_window->addItem(tr("a model with %L1 tokens").arg(tokens), tokens);
    m_reset->setText(tr("Reset"));
    m_reset->setToolTip(tr("Go back to what the agents' own config files say"));

    auto *title = new Label(Ink::Muted);
    title->setText(tr("Assuming:"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget *widget : std::initializer_list<QWidget *>{title, m_trusted, m_approved, m_window, m_reset})
        layout->addWidget(widget);
    layout->addStretch();
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    const auto change = [this](auto member, auto value) {
        Assumptions assumptions = m_session.assumptions();
        assumptions.*member = value;
        m_session.setAssumptions(assumptions);
    };
    connect(m_trusted, &QCheckBox::clicked, this, [change](bool on) { change(&Assumptions::trusted, on); });
    connect(m_approved, &QCheckBox::clicked, this, [change](bool on) { change(&Assumptions::importsApproved, on); });
    connect(m_window, &QComboBox::activated, this,
            [this, change] { change(&Assumptions::modelWindow, m_window->currentData().toInt()); });
    connect(m_reset, &QToolButton::clicked, this, [this] { m_session.setAssumptions({}); });
}

void AssumptionBar::showFor(const Prompt &prompt)
{
    const Assumptions &chosen = m_session.assumptions();
    const auto valueOf = [&](Assumption which) -> std::optional<int> {
        const auto found = std::ranges::find(prompt.assumed, which, &std::pair<Assumption, int>::first);
        return found == prompt.assumed.end() ? std::nullopt : std::optional(found->second);
    };
    const auto showSwitch = [](QCheckBox *box, std::optional<int> deciding, std::optional<bool> set) {
        box->setVisible(deciding || set);
        box->setChecked(set.value_or(deciding.value_or(0) != 0));
    };
    showSwitch(m_trusted, valueOf(Assumption::Trust), chosen.trusted);
    showSwitch(m_approved, valueOf(Assumption::ImportsApproved), chosen.importsApproved);
    m_window->setVisible(valueOf(Assumption::ModelWindow) || chosen.modelWindow != Assumptions::DefaultModelWindow);
    m_window->setCurrentIndex(m_window->findData(chosen.modelWindow));
    m_reset->setVisible(chosen != Assumptions());
    setVisible(!prompt.assumed.empty() || chosen != Assumptions());
}

} // namespace precedent
