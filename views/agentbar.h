#pragma once

#include <QWidget>

class QButtonGroup;

namespace precedent {

class Session;

/// A row of buttons that picks the session's agent. It wraps when room is short.
class AgentBar : public QWidget
{
    Q_OBJECT

public:
    explicit AgentBar(Session &session, QWidget *parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void rebuild();
    QList<QRect> places(int width) const;
    void arrange();

    Session &m_session;
    QButtonGroup *m_buttons;
};

} // namespace precedent
