#pragma once

#include "models/items/cells.h"

#include <QWidget>

namespace precedent {

class Session;

/// Says what the tree's badges mean at the moment: the usual states, or the fates of a traced phrase.
class Legend : public QWidget
{
    Q_OBJECT

public:
    explicit Legend(Session &session, QWidget *parent = nullptr);

    /// For an audience, or where height is short: four entries only.
    void setCompact(bool compact);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Item {
        Cell cell;
        QString text;
        QRect rect;
    };

    void refresh();
    std::vector<Item> items() const;
    std::vector<Item> inStacksOf(std::size_t size, int width) const;
    std::vector<Item> placed(int width) const;

    Session &m_session;
    bool m_isCompact = false;
};

} // namespace precedent
