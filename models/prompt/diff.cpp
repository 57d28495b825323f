#include "models/prompt/diff.h"

#include "models/agents/agent.h"
#include "models/formats/strings.h"
#include "models/prompt/glyph.h"
#include "models/prompt/stripped.h"

#include <QStringList>

#include <algorithm>
#include <unordered_map>

namespace precedent {
namespace {

const std::string &identityOf(const Node *file)
{
    return (file->exists() ? file->real() : file)->path();
}

const Verdict &anyVerdictOf(const DiffFile &file)
{
    return *(file.verdicts[0] ? file.verdicts[0] : file.verdicts[1]);
}

/// One verdict for each file: of a file and the links to it, the one that gets furthest.
class BestVerdicts
{
public:
    explicit BestVerdicts(const Prompt &prompt)
    {
        const auto rankOf = [](const Verdict *verdict) {
            return verdict->status == Status::Loaded ? -1 : static_cast<int>(verdict->status);
        };
        for (const Verdict &verdict : prompt.verdicts) {
            Best &best = m_best[identityOf(verdict.file)];
            if (!best.verdict || rankOf(&verdict) < rankOf(best.verdict))
                best.verdict = &verdict;
            best.sendings += verdict.isSent();
            if (best.place == NoPartner && verdict.status != Status::Unread) {
                best.place = static_cast<int>(known.size());
                known.push_back(verdict.file);
            }
        }
    }

    struct Best {
        const Verdict *verdict = nullptr;
        int place = NoPartner; ///< In `known`.
        int sendings = 0;
    };

    Best of(const Node *file) const
    {
        const auto found = m_best.find(identityOf(file));
        return found == m_best.end() ? Best() : found->second;
    }

    Nodes known; ///< In prompt order, without the files that the agent never reads.

private:
    std::unordered_map<std::string_view, Best> m_best;
};

} // namespace

Diff::Diff(Prompt left, Prompt right, const DiffOptions &options)
    : m_prompts{std::move(left), std::move(right)}
    , m_options(options)
    , m_pieces{contentOf(m_prompts[0], options.reveal), contentOf(m_prompts[1], options.reveal)}
{
    std::vector<Pairing> pairings = pairPieces(m_pieces);
    count(pairings);
    listFiles();
    if (options.showsDelimiters) {
        m_pieces = {framedPiecesOf(m_prompts[0], options.reveal), framedPiecesOf(m_prompts[1], options.reveal)};
        pairings = pairPieces(m_pieces);
    }
    for (const Pairing &pairing : pairings)
        addRows(piecesOf(pairing));
    m_folds = foldsOf(m_rows);
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        if (m_rows[row].differs && (row == 0 || !m_rows[row - 1].differs || m_rows[row].kind == DiffRow::Kind::Heading))
            m_changes.push_back(row);
    }
}

bool Diff::isBeforeAndAfter() const
{
    return m_prompts[0].query.agent == m_prompts[1].query.agent && m_prompts[0].files != m_prompts[1].files;
}

Diff::PiecePair Diff::piecesOf(const Pairing &pairing) const
{
    return {pairing[0] == NoPartner ? nullptr : &m_pieces[0][pairing[0]],
            pairing[1] == NoPartner ? nullptr : &m_pieces[1][pairing[1]]};
}

void Diff::count(const std::vector<Pairing> &pairings)
{
    int lastRight = NoPartner;
    for (const Pairing &pairing : pairings) {
        const auto [left, right] = piecesOf(pairing);
        if (left && right) {
            ++(left->print == right->print ? m_counts.same : m_counts.different);
            if (left->print != right->print)
                m_counts.lastDifferent = {left->file, right->file};
            m_counts.isReordered |= pairing[1] < lastRight;
            lastRight = pairing[1];
        } else if ((left && !left->isEcho) || (right && !right->isEcho)) {
            ++m_counts.alone[left ? 0 : 1];
        }
    }
}

void Diff::listFiles()
{
    const BestVerdicts left(m_prompts[0]);
    const BestVerdicts right(m_prompts[1]);
    std::vector<int> partners;
    partners.reserve(left.known.size());
    for (const Node *file : left.known)
        partners.push_back(right.of(file).place);
    for (const Pairing &pairing : interleave(partners, right.known.size())) {
        const Node *file = pairing[0] == NoPartner ? right.known[pairing[1]] : left.known[pairing[0]];
        const auto [one, other] = std::pair(left.of(file), right.of(file));
        m_files.push_back({{one.verdict, other.verdict}, {one.sendings, other.sendings}});
    }
}

void Diff::addRows(const PiecePair &pair)
{
    const bool isPaired = pair[0] && pair[1];
    const bool isEcho = !isPaired && (pair[0] ? pair[0] : pair[1])->isEcho && !m_options.showsDelimiters;
    DiffRow heading = {.kind = DiffRow::Kind::Heading, .differs = !isPaired && !isEcho};
    for (std::size_t side = 0; side < 2; ++side) {
        if (!pair[side])
            continue;
        heading.sides[side] = keep(headingOf(*pair[side]));
        if (pair[side]->file)
            m_headingRows.emplace(identityOf(pair[side]->file), m_rows.size());
    }
    m_rows.push_back(heading);
    if (isEcho) {
        m_rows.push_back({.kind = DiffRow::Kind::Note});
        m_rows.back().sides[pair[0] ? 0 : 1] =
            keep((pair[0] ? pair[0] : pair[1])->isRepeat ? tr("This text is sent once more here.")
                                                         : tr("It adds no text of its own."));
    } else {
        addLines(pair, !isPaired || pair[0]->print != pair[1]->print);
    }
}

void Diff::addLines(const PiecePair &pair, bool differs)
{
    const auto textOf = [](const Piece *piece) { return piece ? std::string_view(piece->text) : std::string_view(); };
    const std::size_t first = m_rows.size();
    const bool isWhole = appendAlignedLines(m_rows, textOf(pair[0]), textOf(pair[1]));
    if (std::ranges::any_of(pair, [](const Piece *piece) { return piece && piece->isMasked; })) {
        // The rows have compared the masks, and not what is behind them.
        const std::string mask = maskText();
        for (DiffRow &row : std::span(m_rows).subspan(first)) {
            const bool isMask = row.sides[0] == mask || row.sides[1] == mask;
            row.differs = differs && (row.differs || isMask);
            if (row.sides[0].value_or(mask) == mask && row.sides[1].value_or(mask) == mask)
                row.kind = DiffRow::Kind::Note;
        }
    }
    if (!isWhole) {
        const std::string_view note = keep(tr("This text has too many lines to be aligned and shown in full."));
        m_rows.push_back({.sides = {note, note}, .kind = DiffRow::Kind::Note, .differs = differs});
    }
}

std::string_view Diff::keep(const QString &words)
{
    return m_words.emplace_back(words.toStdString());
}

QString Diff::headingOf(const Piece &piece) const
{
    if (!piece.file)
        return tr("Delimiters");
    QString heading = shownPath(piece.file);
    if (piece.file->real() != piece.file && shownPath(piece.file->real()) != heading)
        heading += " → " + shownPath(piece.file->real());
    return piece.isCut ? tr("%1 (cut)").arg(heading) : heading;
}

QString Diff::nameOf(std::size_t side) const
{
    if (isBeforeAndAfter())
        return side == 0 ? tr("Before") : tr("After");
    return precedent::nameOf(*prompt(side).query.agent);
}

QString Diff::titleOf(std::size_t side) const
{
    std::size_t bytes = 0;
    for (const Verdict &verdict : prompt(side).verdicts)
        bytes += verdict.isSent() ? verdict.bytesSent : 0;
    const bool isApproximate = m_options.showsDelimiters && !prompt(side).isExact;
    return (isApproximate ? tr("%1 · %2 · approximate") : tr("%1 · %2")).arg(nameOf(side), shownBytes(bytes));
}

QStringList Diff::clausesOnPairs() const
{
    if (m_counts.different + m_counts.alone[0] + m_counts.alone[1] == 0) {
        if (isBeforeAndAfter())
            return {tr("the text stays the same")};
        if (m_counts.same == 0)
            return {tr("neither gets any instructions")};
        return {m_counts.isReordered ? tr("they get the same text, in another order") : tr("they get the same text")};
    }
    QStringList clauses;
    if (!isBeforeAndAfter() && m_counts.same > 0)
        clauses << tr("they share %n file(s)", nullptr, m_counts.same);
    else if (!isBeforeAndAfter() && m_counts.different == 0)
        clauses << tr("they share nothing");
    if (m_counts.different > 1) {
        clauses << tr("the text of %n file(s) differs", nullptr, m_counts.different);
    } else if (m_counts.different == 1) {
        const auto [left, right] = m_counts.lastDifferent;
        clauses << (identityOf(left) == identityOf(right)
                        ? tr("the text of %1 differs").arg(shownPath(left->real()))
                        : tr("%1 differs from %2").arg(shownPath(left), shownPath(right)));
    }
    return clauses;
}

QString Diff::summary() const
{
    const Query &query = m_prompts[0].query;
    const bool isFile = query.opened && !query.opened->isImagined();
    const QString place = isFile ? shownPath(query.opened) : shownFolder(query.workingFolder());
    const bool isChange = isBeforeAndAfter();
    QStringList clauses = clausesOnPairs();
    for (std::size_t side = 0; side < 2; ++side) {
        const int alone = m_counts.alone[side];
        const QString agent = precedent::nameOf(*prompt(side).query.agent);
        if (alone > 0 && isChange)
            clauses << (side == 0 ? tr("%1 loses %n file(s)", nullptr, alone)
                                  : tr("%1 gains %n file(s)", nullptr, alone))
                           .arg(agent);
        else if (alone > 0)
            clauses << tr("%1 alone reads %n", "a number of files", alone).arg(agent);
        if (prompt(side).refusal && (!isChange || side == 1))
            clauses << tr("%1 does not start").arg(agent);
    }
    return (isFile ? tr("For %1: %2.") : tr("In %1: %2.")).arg(place, clauses.join(tr("; ", "between clauses")));
}

QString Diff::pathOf(const DiffFile &file) const
{
    const Verdict &verdict = anyVerdictOf(file);
    return verdict.file->exists() ? shownPath(verdict.file->real()) : shownPath(verdict, m_options.reveal);
}

QString Diff::sentText(const Verdict &verdict, const Agent &agent) const
{
    if (isSentInPart(verdict))
        return tr("%L1 of %2").arg(verdict.bytesSent).arg(shownBytes(verdict.file->content().size));
    if (verdict.file->isLink())
        return tr("through the link %1").arg(printable(verdict.file->name()));
    if (verdict.reason != &reasons::Loaded)
        return wordingOf(verdict, agent, m_options.reveal).brief;
    // One agent trims a file and another does not. Two sizes would suggest two texts.
    return shownBytes(verdict.file->content().size);
}

DiffCell Diff::cellOf(const DiffFile &file, std::size_t side) const
{
    const Agent &agent = *prompt(side).query.agent;
    const Verdict *verdict = file.verdicts.at(side);
    if (!verdict) {
        const bool exists = prompt(side).files->top()->at(anyVerdictOf(file).file->path())->exists();
        return {.text = exists || !isBeforeAndAfter() ? tr("never read") : tr("does not exist")};
    }
    const Wording wording = wordingOf(*verdict, agent, m_options.reveal);
    QString words = verdict->isSent() ? sentText(*verdict, agent) : wording.brief;
    if (const int times = file.sendings.at(side); times > 1)
        words += " · " + tr("sent %n time(s)", nullptr, times);
    return {.status = verdict->status,
            .lost = verdict->lost,
            .text = verdict->status == Status::Unread ? words : glyphOf(verdict->status) + u' ' + words,
            .explanation = verdict->lost ? wording.message + u'\n' + wording.fix : wording.message};
}

std::optional<std::size_t> Diff::rowOf(const DiffFile &file) const
{
    const auto found = m_headingRows.find(identityOf(anyVerdictOf(file).file));
    return found == m_headingRows.end() ? std::nullopt : std::optional(found->second);
}

QString Diff::labelOf(Range fold) const
{
    const auto folded = std::span(m_rows).subspan(fold.begin, fold.size());
    const auto count = static_cast<int>(std::ranges::count(folded, false, &DiffRow::continues));
    return count == 0 ? tr("identical text") : tr("%Ln identical line(s)", nullptr, count);
}

} // namespace precedent
