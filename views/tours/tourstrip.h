#pragma once

#include <QWidget>

class QToolButton;

namespace precedent {

class Label;
struct Tour;

/// A tour's caption, with Back, Next and End. While it is shown, it takes its keys from the whole window.
class TourStrip : public QWidget
{
    Q_OBJECT

public:
    explicit TourStrip(QWidget *parent = nullptr);

    void showStep(const Tour &tour, std::size_t index);

Q_SIGNALS:
    /// -1 or 1.
    void stepRequested(int steps);
    void endRequested();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QToolButton *buttonFor(int key) const;

    Label *m_title;
    Label *m_caption;
    QToolButton *m_back;
    QToolButton *m_next;
    QToolButton *m_end;
};

} // namespace precedent
