#include "models/audit/reach.h"

#include "models/audit/misnamed.h"
#include "models/files/personal.h"
#include "models/prompt/wording.h"

#include <algorithm>

namespace precedent {
namespace {

using Fate = Reach::Fate;

Fate fateOf(const Verdict &verdict)
{
    switch (verdict.status) {
    case Status::Cut:
        return Fate::Cut;
    case Status::Loaded:
        return verdict.when == When::Start ? Fate::AtStart : Fate::OnOpen;
    case Status::Duplicate:
        return Fate::Duplicate;
    case Status::Later:
        return verdict.lost ? Fate::Lost : Fate::Waits;
    case Status::Offered:
        return verdict.lost ? Fate::Lost : Fate::Offered;
    case Status::Dropped:
        return verdict.lost ? Fate::Lost : Fate::Dropped;
    case Status::Unread:
        break;
    }
    return Fate::Unread;
}

} // namespace

void ReachTable::Count::add(PlaceIndex place, std::size_t folderCount)
{
    if (std::exchange(last, place) != place)
        folders += folderCount;
}

bool ReachTable::Cell::yieldsTo(Fate otherFate, PlaceIndex otherPlace) const
{
    return std::pair(otherFate, otherPlace) < std::pair(fate, place);
}

std::vector<ReachTable::Cell> &ReachTable::cellsOf(const Node *file)
{
    return m_cells.try_emplace(file, m_agentCount).first->second;
}

void ReachTable::add(const Prompt &prompt, Launched at, std::size_t folderCount)
{
    for (const Verdict &verdict : prompt.verdicts) {
        if (verdict.file->kind() == EntryKind::Missing || verdict.file->isFolder())
            continue;
        Cell &cell = cellsOf(verdict.file)[at.agent];
        if (const Fate fate = fateOf(verdict); cell.yieldsTo(fate, at.place))
            cell = {fate, at.place, std::make_shared<const Verdict>(verdict), cell.sent, cell.lost};
        if (verdict.isSent())
            cell.sent.add(at.place, folderCount);
        if (verdict.lost)
            cell.lost.add(at.place, folderCount);
    }
}

void ReachTable::merge(const ReachTable &other)
{
    for (const auto &[file, cells] : other.m_cells) {
        auto ours = cellsOf(file).begin();
        for (const Cell &theirs : cells) {
            if (ours->yieldsTo(theirs.fate, theirs.place))
                *ours = {theirs.fate, theirs.place, theirs.verdict, ours->sent, ours->lost};
            ours->sent.folders += theirs.sent.folders;
            ours->lost.folders += theirs.lost.folders;
            ++ours;
        }
    }
}

std::vector<FileRow> ReachTable::rows(const Scan &scan, const Agents &agents, const Places &places)
{
    for (const CatalogEntry &entry : scan.instructionFiles) {
        if (!entry.isNearMiss || isMisplaced(entry.file))
            cellsOf(entry.file);
    }
    std::vector<FileRow> rows;
    for (const auto &[file, cells] : m_cells) {
        if (!scan.files->repository()->contains(file))
            continue;
        FileRow &row = rows.emplace_back(FileRow{scan.files->shownPath(file), file->content().size});
        for (const Agent *agent : agents) {
            const Cell &cell = cells[row.reaches.size()];
            const Node *selection = cell.verdict ? places[cell.place].folder : ownerOf(file);
            // What lies behind a link out of the repository is not for a report to name.
            const QString message =
                cell.verdict && !isPersonal(file) ? wordingOf(*cell.verdict, *agent).message : QString();
            row.reaches.push_back(
                {cell.fate, cell.sent.folders, cell.lost.folders, message, {agent, selection->path(), file->path()}});
        }
    }
    std::ranges::sort(rows, {}, &FileRow::path);
    return rows;
}

} // namespace precedent
