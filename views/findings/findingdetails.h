#pragma once

#include <QWidget>

class QPushButton;

namespace precedent {

class Label;
struct Finding;

/// One finding in full, with its fix and what can be done about it.
class FindingDetails : public QWidget
{
    Q_OBJECT

public:
    explicit FindingDetails(QWidget *parent = nullptr);

    void setFinding(const Finding &finding, bool canTryFix);

Q_SIGNALS:
    void showClicked();
    void tryFixClicked();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Label *m_location;
    Label *m_message;
    Label *m_fix;
    Label *m_id;
    QPushButton *m_show;
    QPushButton *m_tryFix;
};

} // namespace precedent
