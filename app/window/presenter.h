#pragma once

#include <QObject>

#include <optional>

class QAction;
class QToolButton;

namespace precedent {

class MainWindow;

/// The mode for an audience: the whole screen, large type, no bars, and nothing personal. It is a child of the window.
class Presenter : public QObject
{
    Q_OBJECT

public:
    explicit Presenter(MainWindow &window);
    ~Presenter() override;

    void setPresenting(bool presents);
    bool isPresenting() const { return m_before.has_value(); }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Before {
        double zoom = 1;
        Qt::WindowStates state;
        QByteArray splitter;
    };

    void showChrome(bool shows);
    void showTabs();
    void maskHome();
    void fitZoom();
    void fitTree();

    MainWindow &m_window;
    QAction *m_action = nullptr;
    QToolButton *m_leave;
    std::optional<Before> m_before;
};

} // namespace precedent
