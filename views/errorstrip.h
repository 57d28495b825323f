#pragma once

#include <QWidget>

namespace precedent {

class Label;

/// An error across the window, in place of a dialog that would stand in the way.
class ErrorStrip : public QWidget
{
    Q_OBJECT

public:
    explicit ErrorStrip(QWidget *parent = nullptr);

    void showMessage(const QString &message);
    /// Hides the strip if it shows this message.
    void withdraw(const QString &message);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Label *m_label;
};

} // namespace precedent
