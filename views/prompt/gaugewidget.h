#pragma once

#include "models/prompt/gauge.h"

#include <QWidget>

namespace precedent {

/// A bar with a segment for each file, the limit and what lies past it, above a line of figures.
class GaugeWidget : public QWidget
{
    Q_OBJECT

public:
    explicit GaugeWidget(QWidget *parent = nullptr);

    void setGauge(Gauge gauge);
    const Gauge &gauge() const { return m_gauge; }
    /// Where a segment is drawn, its overflow included.
    QRectF segmentRect(std::size_t segment) const;

    QSize sizeHint() const override;

Q_SIGNALS:
    void activated(int verdict);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRectF barRect() const;
    qreal xOf(std::size_t amount) const;
    const Gauge::Segment *segmentAt(QPointF position) const;
    void paintSegment(QPainter &painter, std::size_t index) const;
    void paintFigures(QPainter &painter) const;

    Gauge m_gauge;
    std::vector<std::size_t> m_starts;
    std::size_t m_focused = 0;
};

} // namespace precedent
