#include "models/items/cells.h"

#include "models/files/catalog.h"
#include "models/files/personal.h"

#include <QCoreApplication>

#include <array>

namespace precedent {
namespace {

constexpr qsizetype MaxExplainedFiles = 12;

class CellText
{
    Q_DECLARE_TR_FUNCTIONS(CellText)
};

bool isInstructions(const Node *file)
{
    const std::vector<CatalogEntry> &entries = instructionFilesOf(ownerOf(file));
    return std::ranges::find(entries, file, &CatalogEntry::file) != entries.end();
}

/// The best of the file's verdicts. Some agents know a linked rule only by its real path.
const Verdict *verdictFor(const Prompt &prompt, const Node *file)
{
    const Node *alias = ownerOf(file) == file->parent() ? file : file->real();
    const Verdict *best = nullptr;
    for (const Verdict &verdict : prompt.verdicts) {
        if ((verdict.file == file || verdict.file == alias) && (!best || verdict.status < best->status))
            best = &verdict;
    }
    return best;
}

QString meaningOf(const Badge &badge)
{
    switch (badge.state) {
    case Badge::State::Cut:
        return badge.beginsHere ? CellText::tr("cut by a limit here") : CellText::tr("inherits a cut");
    case Badge::State::Lost:
        return badge.beginsHere ? CellText::tr("loses a file here") : CellText::tr("inherits a loss");
    case Badge::State::Later:
        return CellText::tr("more loads later");
    case Badge::State::Adds:
        return CellText::tr("adds a file here");
    case Badge::State::Inherits:
        return CellText::tr("inherits only");
    case Badge::State::Nothing:
        break;
    }
    return CellText::tr("reads nothing");
}

} // namespace

QString meaningOf(const Cell &cell)
{
    if (cell.kind == Cell::Kind::Trace) {
        const std::array fates = {CellText::tr("gets it"), CellText::tr("gets it later"), CellText::tr("loses it"),
                                  CellText::tr("never sees it")};
        return fates.at(static_cast<std::size_t>(cell.fate));
    }
    return cell.kind == Cell::Kind::Folder ? meaningOf(cell.badge)
           : cell.kind == Cell::Kind::File ? nameOf(cell.status)
                                           : QString();
}

CellMaker::CellMaker(TreeQuery query, PromptVisitor visit)
    : m_query(std::move(query))
    , m_visit(std::move(visit))
    , m_tracer(m_query.trace, m_query.reveal)
{
}

Prompt CellMaker::promptAt(const Node *folder, const Agent *agent) const
{
    const bool isBefore = &folder->files() == m_query.filesBefore.get();
    return resolve(queryFor(agent, folder, m_query.launch, isBefore ? m_query.assumptionsBefore : m_query.assumptions),
                   Detail::Outline);
}

const Tally &CellMaker::tally(const Node *folder, const Agent *agent)
{
    const auto [entry, isNew] = m_tallies.try_emplace({folder, agent});
    if (isNew && folder && folder->files().root()->contains(folder)) {
        const Prompt prompt = promptAt(folder, agent);
        entry->second = tallyOf(prompt);
        if (m_visit)
            m_visit(folder, prompt);
    }
    return entry->second;
}

const Node *CellMaker::tracedFolderOf(const Node *node) const
{
    return node->kind() == EntryKind::Folder ? node : m_tracer.isIn(node) ? ownerOf(node) : nullptr;
}

Cell CellMaker::cellOf(const Node *node, const Agent *agent)
{
    if (node->kind() == EntryKind::Missing)
        return {};
    if (!m_query.trace.isEmpty()) {
        const Node *folder = tracedFolderOf(node);
        return folder ? Cell{.kind = Cell::Kind::Trace, .fate = m_tracer.follow(promptAt(folder, agent)).fate} : Cell();
    }
    if (node->kind() != EntryKind::Folder) {
        const Prompt prompt = promptAt(ownerOf(node), agent);
        const Verdict *verdict = verdictFor(prompt, node);
        return {.kind = Cell::Kind::File,
                .status = verdict ? verdict->status : Status::Unread,
                .lost = verdict && verdict->lost};
    }
    return {.kind = Cell::Kind::Folder, .badge = badgeOf(tally(node, agent), tally(node->parent(), agent))};
}

RowFacts CellMaker::factsOf(const std::string &path, bool isOpened)
{
    const Node *node = m_query.files->root()->at(path);
    const bool isFolder = node->kind() == EntryKind::Folder;
    RowFacts facts = {.linkTarget = printable(node->linkTarget()),
                      .isIgnored = node != m_query.files->root() && isIgnored(node),
                      .isInstructions = !isFolder && isInstructions(node)};
    if (isFolder ? facts.isIgnored && !isOpened : !facts.isInstructions)
        return facts;
    facts.isUnreadable = isFolder && node->listing().fault == Fault::Unreadable;
    for (const Agent *agent : m_query.agents) {
        Cell cell = cellOf(node, agent);
        cell.isChanged = m_query.filesBefore && cell != cellOf(m_query.filesBefore->root()->at(path), agent);
        facts.cells.push_back(cell);
    }
    return facts;
}

QString CellMaker::explain(const std::string &path, const Agent *agent)
{
    const Node *node = m_query.files->root()->at(path);
    const bool isFolder = node->kind() == EntryKind::Folder;
    const Prompt prompt = promptAt(isFolder ? node : ownerOf(node), agent);
    const auto sentence = [&](const Verdict &verdict) {
        return CellText::tr("%1: %2").arg(shownPath(verdict, m_query.reveal),
                                          wordingOf(verdict, *agent, m_query.reveal).message);
    };
    if (!m_query.trace.isEmpty()) {
        if (!tracedFolderOf(node))
            return CellText::tr("The phrase is not found in this file.");
        if (const Verdict *verdict = m_tracer.follow(prompt).verdict; verdict || isFolder)
            return summaryOf(prompt) + '\n'
                   + (verdict ? sentence(*verdict) : CellText::tr("None of these files holds the phrase."));
    }
    if (!isFolder) {
        const Verdict *verdict = verdictFor(prompt, node);
        return sentence(verdict ? *verdict : Verdict{.file = node}.because(reasons::OtherAgents));
    }
    QStringList lines = {summaryOf(prompt)};
    if (prompt.refusal)
        lines << wordingOf(*prompt.refusal, *agent, m_query.reveal).message;
    for (const Verdict &verdict : prompt.verdicts) {
        if (verdict.lost || verdict.isSent())
            lines << (verdict.lost ? sentence(verdict) : shownPath(verdict, m_query.reveal));
    }
    return lines.size() > MaxExplainedFiles ? lines.first(MaxExplainedFiles).join('\n') + "\n…" : lines.join('\n');
}

} // namespace precedent
