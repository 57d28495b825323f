#pragma once

#include "models/items/sheet.h"

namespace precedent {

/// The text of one file, or of a whole prompt, ready to be broken into rows.
class SheetBody
{
public:
    /// Adds a span, or a placeholder if it is personal and not revealed.
    void add(const Span &span, const Reveal &reveal);
    /// Adds the bytes of a file that is not sent.
    void add(std::string_view bytes, bool isStruck);

    struct Layout {
        SheetRow like; ///< Each row starts as a copy of it.
        Fold fold = Fold::Preview;
        std::size_t headLines = 8;
        QString cutMark;
        QString search;
    };
    /// Appends rows, and takes their size off @p budgetBytes; what is past that is left out, with a note.
    void appendRows(SheetRows &rows, const Layout &layout, std::size_t &budgetBytes) const;
    bool contains(const QString &search) const;

private:
    struct Run {
        Range range;
        SheetRow::Mark::Kind kind;
    };

    void add(std::string_view bytes, std::optional<SheetRow::Mark::Kind> kind);
    std::vector<Range> lineRanges() const;
    std::vector<bool> shownLines(const std::vector<Range> &lines, const Layout &layout) const;
    SheetRow rowOf(Range line, SheetRow row) const;

    std::string m_text;
    std::vector<Run> m_runs;
    const Node *m_lastHidden = nullptr;
};

} // namespace precedent
