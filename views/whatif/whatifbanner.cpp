#include "views/whatif/whatifbanner.h"

#include "models/items/session.h"
#include "views/label.h"
#include "views/whatif/whatifcontroller.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace precedent {
namespace {

constexpr qsizetype MaxListedFiles = 4;

} // namespace

WhatIfBanner::WhatIfBanner(WhatIfController &controller, const QList<QAction *> &actions, QWidget *parent)
    : QWidget(parent)
    , m_controller(controller)
    , m_changes(new Label(Ink::WhatIf))
{
    auto *title = new Label(Ink::WhatIf, 1, true);
    title->setText(tr("What if"));
    title->setToolTip(tr("These changes are held in memory. Nothing on disk is touched."));
    m_changes->setObjectName("whatIfChanges");
    m_changes->setWordWrap(true);
    m_changes->setMinimumWidth(1); // A long path must not widen the window.
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(title);
    layout->addWidget(m_changes, 1);
    for (QAction *action : actions) {
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        layout->addWidget(button);
    }
    onThemeChange(this, [layout] {
        layout->setContentsMargins(em(0.8), em(0.25), em(0.4), em(0.35));
        layout->setSpacing(em(0.35));
    });
    connect(&controller, &WhatIfController::changed, this, &WhatIfBanner::refresh);
    connect(&controller.session().workspace(), &Workspace::filesChanged, this, &WhatIfBanner::refresh);
    hide();
}

void WhatIfBanner::refresh()
{
    const WhatIf &whatIf = m_controller.whatIf();
    setVisible(!whatIf.isEmpty());
    if (whatIf.isEmpty())
        return;
    QStringList all;
    for (const ChangeLine &line : linesOf(whatIf, m_controller.freshScenario().disk()))
        all << line.text;
    // Assumptions come last, and are always listed.
    const qsizetype files = all.size() - int{whatIf.assumesTrust} - int{whatIf.assumesApproval};
    QStringList listed = all;
    if (files > MaxListedFiles) {
        const qsizetype others = files - MaxListedFiles + 1;
        listed.remove(MaxListedFiles - 1, others);
        listed.insert(MaxListedFiles - 1, tr("%n more file(s) change", nullptr, static_cast<int>(others)));
    }
    m_changes->setText(listed.join("  ·  "));
    m_changes->setToolTip(plainToolTip(all.join('\n')));
}

void WhatIfBanner::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), color(Ink::WhatIfSoft));
    painter.fillRect(0, 0, em(0.25), height(), color(Ink::WhatIf));
    painter.fillRect(0, height() - em(0.1), width(), em(0.1), color(Ink::WhatIf));
}

} // namespace precedent
