#pragma once

#include "models/formats/unicode.h"

#include <QString>

#include <array>
#include <cstdint>
#include <optional>

namespace precedent {

/// One row of a side-by-side comparison. Side 0 is the left.
struct DiffRow {
    enum class Kind : std::uint8_t {
        Heading, ///< The names of the files whose lines follow.
        Line,
        Note, ///< Our own words in place of text.
    };

    std::array<std::optional<std::string_view>, 2> sides;
    Kind kind = Kind::Line;
    bool differs = false;
    /// It goes on with the line of the row above: a long line is split, so that no row is slow to lay out.
    bool continues = false;

    /// For display: printable, but with its tabs.
    QString text(std::size_t side) const;
};
using DiffRows = std::vector<DiffRow>;

/// Appends the lines of two texts, aligned. The rows point into the texts. Returns false if one of Precedent's own
/// limits was reached, so that the rows are incomplete or roughly aligned.
bool appendAlignedLines(DiffRows &rows, std::string_view left, std::string_view right);

/// The runs of equal lines that are far enough from a difference to be folded away, as ranges of rows.
std::vector<Range> foldsOf(const DiffRows &rows);

/// For each side, the words that the other lacks, as UTF-16 ranges of DiffRow::text(). There are none if the two lines
/// have too little in common for marks to help. The cost for one row is bounded.
std::array<std::vector<Range>, 2> wordMarksOf(const DiffRow &row);

} // namespace precedent
