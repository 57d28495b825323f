#pragma once

#include "views/compare/difflayout.h"

#include <QAbstractScrollArea>

namespace precedent {

/// The two texts side by side, with wrapped and aligned rows under one scroll bar. Text can be selected on one side.
class DiffView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit DiffView(QWidget *parent = nullptr);

    /// With @p keepsPlace it stays where it is scrolled to, as after a file was saved.
    void setDiff(std::shared_ptr<const Diff> diff, bool keepsPlace);
    const Diff *diff() const { return m_layout.diff(); }

    /// Goes to the next (1) or the previous (-1) difference, and round at the ends.
    void step(int direction);
    /// An index into Diff::changes(), once step() has gone to one.
    std::optional<std::size_t> currentChange() const { return m_change; }
    void scrollToRow(std::size_t row);
    void unfold(Range rows);
    /// Where the row, or the fold that holds it, is in the viewport; empty if it is off screen.
    QRect rectOf(std::size_t row, std::size_t side);
    bool isFolded(std::size_t row) const { return m_layout.items().at(m_layout.itemOf(row)).isFold; }
    QString selectedText() const;

Q_SIGNALS:
    void currentChangeMoved();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    struct Cursor {
        std::size_t row = 0;
        int column = 0; ///< In UTF-16 units.
        auto operator<=>(const Cursor &) const = default;
    };
    using Placed = DiffLayout::Placed;

    void relayOut();
    void updateRange();
    /// With their tops in the viewport.
    std::vector<Placed> visibleItems();
    std::optional<Placed> itemAt(int y);
    QRect cellOf(const Placed &placed, std::size_t side) const;
    std::size_t sideAt(const QPoint &point) const;
    Cursor cursorAt(const QPoint &point);
    /// The selected part of a row of this length, as a start and a length.
    std::pair<int, int> selectionIn(std::size_t row, int length) const;
    void selectAll();
    void copy() const;

    void paintTitles(QPainter &painter, std::size_t topRow) const;
    void paintFold(QPainter &painter, const Placed &placed) const;
    void paintRow(QPainter &painter, const Placed &placed);

    DiffLayout m_layout;
    std::vector<std::size_t> m_headings;
    std::optional<std::size_t> m_change;
    std::size_t m_side = 0; ///< Of the selection.
    Cursor m_anchor;
    Cursor m_cursor;
    bool m_isSelecting = false;
};

} // namespace precedent
