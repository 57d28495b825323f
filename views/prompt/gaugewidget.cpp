#include "views/prompt/gaugewidget.h"

#include "views/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace precedent {

GaugeWidget::GaugeWidget(QWidget *parent)
    : QWidget(parent)
{
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
    onThemeChange(this, [this] { updateGeometry(); });
}

void GaugeWidget::setGauge(Gauge gauge)
{
    m_gauge = std::move(gauge);
    m_focused = 0;
    m_starts = {0};
    for (const Gauge::Segment &segment : m_gauge.segments)
        m_starts.push_back(m_starts.back() + segment.used + segment.over);
    setAccessibleName(m_gauge.describe());
    update();
}

QSize GaugeWidget::sizeHint() const
{
    return {em(20), em(3.2)};
}

QRectF GaugeWidget::barRect() const
{
    return QRect(0, em(0.25), width() - 2, em(1.35));
}

qreal GaugeWidget::xOf(std::size_t amount) const
{
    const std::size_t whole = std::max({m_gauge.used + m_gauge.over, m_gauge.mark().value_or(0), std::size_t{1}});
    return barRect().width() * static_cast<qreal>(amount) / static_cast<qreal>(whole);
}

QRectF GaugeWidget::segmentRect(std::size_t segment) const
{
    const qreal left = xOf(m_starts[segment]);
    return {left, barRect().top(), std::max(xOf(m_starts[segment + 1]) - left, 2.0), barRect().height()};
}

void GaugeWidget::paintSegment(QPainter &painter, std::size_t index) const
{
    const Gauge::Segment &segment = m_gauge.segments[index];
    const QRectF whole = segmentRect(index);
    QRectF sent = whole;
    sent.setRight(whole.right() - xOf(segment.over));
    QRectF over = whole;
    over.setLeft(sent.right());
    if (segment.used > 0)
        painter.fillRect(sent.adjusted(0, 0, sent.width() > 3 ? -1 : 0, 0),
                         color(index % 2 == 0 ? Ink::Accent : Ink::Good));
    if (segment.over > 0) {
        painter.setPen(QPen(color(Ink::Cut), 1, Qt::DashLine));
        painter.setBrush(color(Ink::CutSoft));
        painter.drawRect(over.adjusted(0.5, 0.5, -0.5, -0.5));
    }
    const bool namesSent = sent.width() >= std::min<qreal>(over.width(), em(5));
    const QRectF label = (namesSent ? sent : over).adjusted(em(0.4), 0, -em(0.3), 0);
    if (label.width() > em(2.5)) {
        painter.setPen(color(namesSent ? Ink::OnFill : Ink::Cut));
        painter.drawText(
            label, Qt::AlignVCenter | Qt::TextSingleLine,
            painter.fontMetrics().elidedText(segment.name, Qt::ElideRight, static_cast<int>(label.width())));
    }
    if (hasFocus() && index == m_focused)
        painter.fillRect(QRectF(whole.left(), whole.bottom() + 1, whole.width(), 2), color(Ink::Text));
}

void GaugeWidget::paintFigures(QPainter &painter) const
{
    const QRect line(0, em(1.85), width(), em(1.3));
    const QString margin = m_gauge.margin();
    painter.setFont(uiFont(0.92, m_gauge.isOver()));
    painter.setPen(color(m_gauge.isOver() ? Ink::Cut : Ink::Muted));
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, margin);
    const int room = width() - painter.fontMetrics().horizontalAdvance(margin) - em();
    painter.setFont(uiFont(0.92));
    painter.setPen(color(Ink::Muted));
    painter.drawText(line, Qt::AlignVCenter, painter.fontMetrics().elidedText(m_gauge.usage(), Qt::ElideRight, room));
}

void GaugeWidget::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setPen(color(Ink::Border));
    painter.setBrush(color(Ink::Panel));
    painter.drawRect(barRect().adjusted(0, 0, -1, -1));
    painter.setFont(uiFont(0.85, true));
    for (std::size_t index = 0; index < m_gauge.segments.size(); ++index)
        paintSegment(painter, index);
    // Where the overflow is not all at the end, it marks its own place.
    const bool overflowsInside = std::ranges::any_of(m_gauge.segments, [&](const Gauge::Segment &segment) {
        return segment.over > 0 && m_starts[&segment - m_gauge.segments.data()] + segment.used < m_gauge.used;
    });
    if (m_gauge.mark() && !overflowsInside)
        painter.fillRect(QRectF(xOf(*m_gauge.mark()) - 1, 0, 2, barRect().bottom() + em(0.25)), color(Ink::Text));
    paintFigures(painter);
}

const Gauge::Segment *GaugeWidget::segmentAt(QPointF position) const
{
    for (std::size_t index = m_gauge.segments.size(); index-- > 0;) {
        if (segmentRect(index).contains(position))
            return &m_gauge.segments[index];
    }
    return nullptr;
}

bool GaugeWidget::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Gauge::Segment *segment = segmentAt(help->pos());
    const QString general = m_gauge.usage() + '\n' + tr("Tokens are an estimate: one for every four bytes.");
    QToolTip::showText(help->globalPos(), plainToolTip(segment ? m_gauge.describe(*segment) : general), this);
    return true;
}

void GaugeWidget::mousePressEvent(QMouseEvent *event)
{
    if (const Gauge::Segment *segment = segmentAt(event->position()))
        Q_EMIT activated(segment->verdict);
}

void GaugeWidget::keyPressEvent(QKeyEvent *event)
{
    const std::size_t count = m_gauge.segments.size();
    if (count == 0
        || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right && event->key() != Qt::Key_Space)) {
        QWidget::keyPressEvent(event);
        return;
    }
    m_focused = (m_focused + count + (event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left)) % count;
    setAccessibleDescription(m_gauge.describe(m_gauge.segments[m_focused]));
    update();
    Q_EMIT activated(m_gauge.segments[m_focused].verdict);
}

} // namespace precedent
