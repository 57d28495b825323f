#pragma once

#include <QWidget>

namespace precedent {

class Label;
class WhatIfController;

/// Says that a what-if is active, for as long as one is, and lists its changes.
class WhatIfBanner : public QWidget
{
    Q_OBJECT

public:
    /// Each of @p actions gets a button.
    WhatIfBanner(WhatIfController &controller, const QList<QAction *> &actions, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();

    WhatIfController &m_controller;
    Label *m_changes;
};

} // namespace precedent
