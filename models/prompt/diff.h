#pragma once

#include "models/prompt/diffpieces.h"
#include "models/prompt/diffrows.h"

#include <QCoreApplication>

#include <deque>

namespace precedent {

struct DiffOptions {
    /// The rows hold the exact text. The summary and the files are about the content either way.
    bool showsDelimiters = false;
    Reveal reveal;
};

/// One file, however it is reached, with what each side does with it.
struct DiffFile {
    std::array<const Verdict *, 2> verdicts = {}; ///< Null for a side that has nothing to say of it.
    std::array<int, 2> sendings = {};
};

/// A side's verdict on a file, in words.
struct DiffCell {
    Status status = Status::Unread;
    bool lost = false;
    QString text; ///< A glyph and a few words.
    QString explanation;
};

/// What two prompts have in common and what they do not. They are two agents' answers, or one agent's from two views of
/// the files, before and after a change. Side 0 is the left.
///
/// It compares content: the order of the files, the way by which each is reached, line ends and white space around a
/// file make no difference.
class Diff
{
    Q_DECLARE_TR_FUNCTIONS(Diff)

public:
    Diff(Prompt left, Prompt right, const DiffOptions &options = {});
    Diff(const Diff &) = delete;
    Diff &operator=(const Diff &) = delete;

    const Prompt &prompt(std::size_t side) const { return m_prompts.at(side); }
    bool isBeforeAndAfter() const;
    /// The agent's name, or "Before" and "After".
    QString nameOf(std::size_t side) const;
    /// The name, with the size of the files' text.
    QString titleOf(std::size_t side) const;
    /// One sentence.
    QString summary() const;

    const std::vector<DiffFile> &files() const { return m_files; }
    QString pathOf(const DiffFile &file) const;
    DiffCell cellOf(const DiffFile &file, std::size_t side) const;
    /// The heading above the file's text, if either side sends it.
    std::optional<std::size_t> rowOf(const DiffFile &file) const;

    const DiffRows &rows() const { return m_rows; }
    /// Ranges of rows, in order.
    const std::vector<Range> &folds() const { return m_folds; }
    /// "412 identical lines".
    QString labelOf(Range fold) const;
    /// The first row of each run that differs.
    const std::vector<std::size_t> &changes() const { return m_changes; }

private:
    struct Counts {
        int same = 0;
        int different = 0;
        std::array<const Node *, 2> lastDifferent = {};
        std::array<int, 2> alone = {};
        bool isReordered = false;
    };
    using PiecePair = std::array<const Piece *, 2>;

    PiecePair piecesOf(const Pairing &pairing) const;
    void count(const std::vector<Pairing> &pairings);
    QStringList clausesOnPairs() const;
    void listFiles();
    void addRows(const PiecePair &pair);
    void addLines(const PiecePair &pair, bool differs);
    std::string_view keep(const QString &words);
    QString headingOf(const Piece &piece) const;
    QString sentText(const Verdict &verdict, const Agent &agent) const;

    std::array<Prompt, 2> m_prompts;
    DiffOptions m_options;
    std::array<Pieces, 2> m_pieces;
    Counts m_counts;
    std::vector<DiffFile> m_files;
    DiffRows m_rows;
    std::deque<std::string> m_words; ///< Of headings and notes, which point into it.
    std::map<std::string_view, std::size_t> m_headingRows; ///< By real path.
    std::vector<Range> m_folds;
    std::vector<std::size_t> m_changes;
};

} // namespace precedent
