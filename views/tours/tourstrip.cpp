#include "views/tours/tourstrip.h"

#include "models/tours/tour.h"
#include "views/label.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPainter>
#include <QPlainTextEdit>
#include <QToolButton>

namespace precedent {
namespace {

constexpr double CaptionScale = 1.12;

QToolButton *makeButton(const char *name, const QString &text, const QString &toolTip)
{
    auto *button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(toolTip);
    return button;
}

bool needsItsKeys(const QWidget *widget)
{
    const auto *text = qobject_cast<const QPlainTextEdit *>(widget);
    return (text && !text->isReadOnly()) || qobject_cast<const QLineEdit *>(widget)
           || qobject_cast<const QMenuBar *>(widget);
}

} // namespace

TourStrip::TourStrip(QWidget *parent)
    : QWidget(parent)
    , m_title(new Label(Ink::Accent, 0.9, true))
    , m_caption(new Label(Ink::Text, CaptionScale))
    , m_back(makeButton("tourBack", tr("← Back"), tr("Left arrow or Page Up")))
    , m_next(makeButton("tourNext", tr("Next →"), tr("Right arrow or Page Down")))
    , m_end(makeButton("tourEnd", tr("End"), tr("End the tour, and go back to where you were (Esc)")))
{
    setAccessibleName(tr("Tour"));
    m_title->setObjectName("tourTitle");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_caption->setObjectName("tourCaption");
    m_caption->setWordWrap(true);
    m_caption->setMinimumWidth(1); // A long path must not widen the window.
    m_caption->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    auto *words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_title);
    words->addWidget(m_caption);
    auto *layout = new QHBoxLayout(this);
    layout->addLayout(words, 1);
    for (QToolButton *button : {m_back, m_next, m_end})
        layout->addWidget(button);
    onThemeChange(this, [this, layout] {
        layout->setContentsMargins(em(0.7), em(0.25), em(0.4), em(0.3));
        layout->setSpacing(em(0.3));
        // Room for two lines, so that the panels stay where they are from step to step.
        m_caption->setMinimumHeight(2 * QFontMetrics(uiFont(CaptionScale)).lineSpacing());
    });
    connect(m_back, &QToolButton::clicked, this, [this] { Q_EMIT stepRequested(-1); });
    connect(m_next, &QToolButton::clicked, this, [this] { Q_EMIT stepRequested(1); });
    connect(m_end, &QToolButton::clicked, this, &TourStrip::endRequested);
    hide();
}

void TourStrip::showStep(const Tour &tour, std::size_t index)
{
    m_title->setText(tr("%1 · step %2 of %3")
                         .arg(tour.title, QLocale().toString(static_cast<int>(index) + 1),
                              QLocale().toString(static_cast<int>(tour.steps.size()))));
    m_caption->setText(tour.steps.at(index).caption);
    m_back->setEnabled(index > 0);
    m_next->setEnabled(index + 1 < tour.steps.size());
    show();
}

QToolButton *TourStrip::buttonFor(int key) const
{
    if (key == Qt::Key_Left || key == Qt::Key_PageUp)
        return m_back;
    if (key == Qt::Key_Right || key == Qt::Key_PageDown)
        return m_next;
    return key == Qt::Key_Escape ? m_end : nullptr;
}

/// Shortcuts would not do: a text field lets the Page keys go, and has an Esc of its own.
bool TourStrip::eventFilter(QObject *watched, QEvent *event)
{
    const auto *widget = event->type() == QEvent::KeyPress ? qobject_cast<QWidget *>(watched) : nullptr;
    if (!widget || widget->window() != window() || QApplication::activePopupWidget()
        || needsItsKeys(window()->focusWidget()))
        return false;
    const auto *press = static_cast<QKeyEvent *>(event);
    QToolButton *button = buttonFor(press->key());
    if (!button || (press->modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier)
        return false;
    button->click();
    return true;
}

void TourStrip::showEvent(QShowEvent * /*event*/)
{
    qApp->installEventFilter(this);
}

void TourStrip::hideEvent(QHideEvent * /*event*/)
{
    qApp->removeEventFilter(this);
}

void TourStrip::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), color(Ink::AccentSoft));
    painter.fillRect(0, height() - 1, width(), 1, color(Ink::Border));
}

} // namespace precedent
