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
    /// Each of @p actions gets a button; those among @p lesser only while there is room.
    WhatIfBanner(WhatIfController &controller, const QList<QAction *> &actions, const QList<QAction *> &lesser,
                 QWidget *parent = nullptr);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();
    void fit();

    WhatIfController &m_controller;
    Label *m_changes;
    QWidgetList m_lesserButtons;
    QStringList m_files;
    QStringList m_assumptions;
};

} // namespace precedent
