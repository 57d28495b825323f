#pragma once

#include "models/prompt/diff.h"
#include "views/theme.h"

#include <QTextLayout>

#include <set>
#include <unordered_map>

namespace precedent {

inline Ink inkOfSide(std::size_t side)
{
    return side == 0 ? Ink::Loss : Ink::Accent;
}

/// Where the rows of a comparison stand, for one width. Only the rows that are asked about are laid out. The scroll
/// position runs over estimated heights, and each item's share of it is stretched to the item's real height.
class DiffLayout
{
public:
    /// One row, or a fold of several.
    struct Item {
        Range rows;
        bool isFold = false;
    };
    struct Placed {
        std::size_t item;
        int top;
        int height;
    };
    struct Shaped {
        std::array<QTextLayout, 2> sides;
        int height = 0;
    };

    void setDiff(std::shared_ptr<const Diff> diff, bool keepsFolds);
    const Diff *diff() const { return m_diff.get(); }
    /// The width of the text on one side. Also to be called when the fonts change.
    void setTextWidth(int width);
    int textWidth() const { return m_textWidth; }
    /// Opens the folds that hold any of these rows.
    void unfold(Range rows);

    const std::vector<Item> &items() const { return m_items; }
    std::size_t itemOf(std::size_t row) const;
    /// The scroll position that has the item at the top.
    int positionOf(std::size_t item) const { return m_positions[item]; }
    int lastPosition(int viewHeight);
    /// The items that show from this scroll position on.
    std::vector<Placed> place(int position, int viewHeight);
    /// Valid until the next call of place(), or a change of the diff or the width.
    const Shaped &shaped(std::size_t row);

private:
    /// The heading above a fold, and how many folds lie between the two. Unlike a row, it outlasts most edits.
    using FoldName = std::pair<QString, int>;

    std::vector<FoldName> foldNames() const;
    std::set<FoldName> openFolds() const;
    void estimate();
    int heightOf(std::size_t item);

    std::shared_ptr<const Diff> m_diff;
    std::vector<Item> m_items;
    std::vector<int> m_positions = {0}; ///< One more than there are items.
    std::unordered_map<std::size_t, Shaped> m_shaped;
    int m_textWidth = 1;
};

} // namespace precedent
