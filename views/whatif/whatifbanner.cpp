#include "views/whatif/whatifbanner.h"

#include "models/items/session.h"
#include "views/label.h"
#include "views/whatif/whatifcontroller.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace precedent {
namespace {

constexpr qsizetype MaxListedFiles = 12;
/// In lines of text: the width below which the lesser buttons go.
constexpr double RoomyWidth = 64;

} // namespace

WhatIfBanner::WhatIfBanner(WhatIfController &controller, const QList<QAction *> &actions,
                           const QList<QAction *> &lesser, QWidget *parent)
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
        if (lesser.contains(action))
            m_lesserButtons << button;
    }
    m_changes->installEventFilter(this);
    onThemeChange(this, [this, layout, title] {
        title->setContentsMargins(0, 0, em(0.3), 0);
        layout->setContentsMargins(em(0.8), em(0.25), em(0.4), em(0.35));
        layout->setSpacing(em(0.35));
        fit();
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
    const qsizetype files = all.size() - int{whatIf.assumesTrust} - int{whatIf.assumesApproval};
    m_files = all.first(files);
    m_assumptions = all.sliced(files);
    m_changes->setToolTip(plainToolTip(all.join('\n')));
    fit();
}

/// Lists as many files as fit in two lines, and at least one. Assumptions are always listed.
void WhatIfBanner::fit()
{
    for (QWidget *button : std::as_const(m_lesserButtons))
        button->setVisible(window()->width() >= em(RoomyWidth));
    const QFontMetrics metrics = m_changes->fontMetrics();
    QString text;
    for (qsizetype count = std::min(m_files.size(), MaxListedFiles);; --count) {
        QStringList listed = m_files.first(count);
        if (count < m_files.size())
            listed << tr("%n more change(s)", nullptr, static_cast<int>(m_files.size() - count));
        text = (listed + m_assumptions).join("  ·  ");
        const int height = metrics.boundingRect(0, 0, m_changes->width(), 0, Qt::TextWordWrap, text).height();
        if (count <= 1 || height < 3 * metrics.height())
            break;
    }
    m_changes->setText(text);
}

bool WhatIfBanner::eventFilter(QObject *watched, QEvent *event)
{
    // Later, because the layout is still at work.
    if (event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(this, &WhatIfBanner::fit, Qt::QueuedConnection);
    return QWidget::eventFilter(watched, event);
}

void WhatIfBanner::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), color(Ink::WhatIfSoft));
    painter.fillRect(0, 0, em(0.25), height(), color(Ink::WhatIf));
    painter.fillRect(0, height() - em(0.1), width(), em(0.1), color(Ink::WhatIf));
}

} // namespace precedent
