#pragma once

#include "models/audit/audit.h"
#include "models/audit/sightings.h"

namespace precedent {

/// What one worker has seen each agent make of each file.
class ReachTable
{
public:
    explicit ReachTable(std::size_t agentCount)
        : m_agentCount(agentCount)
    {
    }

    /// Places must come in ascending order.
    void add(const Prompt &prompt, Launched at, std::size_t folderCount);
    void merge(const ReachTable &other);
    /// Also has a row for each of the scan's instruction files that no agent knows.
    std::vector<FileRow> rows(const Scan &scan, const Agents &agents, const Places &places);

private:
    /// A number of folders, in which each place counts once.
    struct Count {
        std::size_t folders = 0;
        std::optional<PlaceIndex> last;
        void add(PlaceIndex place, std::size_t folderCount);
    };
    struct Cell {
        Reach::Fate fate = Reach::Fate::Unread;
        PlaceIndex place = 0;
        std::shared_ptr<const Verdict> verdict;
        Count sent;
        Count lost;

        bool yieldsTo(Reach::Fate otherFate, PlaceIndex otherPlace) const;
    };

    std::vector<Cell> &cellsOf(const Node *file);

    std::size_t m_agentCount;
    std::unordered_map<const Node *, std::vector<Cell>> m_cells;
};

} // namespace precedent
