#include "views/errorstrip.h"

#include "views/label.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace precedent {

ErrorStrip::ErrorStrip(QWidget *parent)
    : QWidget(parent)
    , m_label(new Label(Ink::Cut))
{
    m_label->setObjectName("error");
    m_label->setWordWrap(true);
    auto *dismiss = new QToolButton;
    dismiss->setText(tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(em(0.6), em(0.3), em(0.6), em(0.3));
    layout->addWidget(m_label, 1);
    layout->addWidget(dismiss);
    hide();
}

void ErrorStrip::showMessage(const QString &message)
{
    m_label->setText(message);
    show();
}

void ErrorStrip::withdraw(const QString &message)
{
    if (m_label->text() == message)
        hide();
}

void ErrorStrip::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).fillRect(rect(), color(Ink::CutSoft));
}

} // namespace precedent
