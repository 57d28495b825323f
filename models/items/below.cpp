#include "models/items/below.h"

#include <set>

namespace precedent {
namespace {

/// A loss can begin only where instructions or settings lie, or on leaving such a folder. One plain subfolder stands
/// for all, since it is only their parents that count them.
Nodes placesToLook(const Nodes &launchFolders)
{
    const std::set<const Node *> known(launchFolders.begin(), launchFolders.end());
    Nodes places = launchFolders;
    for (const Node *folder : launchFolders) {
        for (const Listing::Entry &entry : folder->listing().entries()) {
            const Node *child = entry.kind == EntryKind::Folder ? folder->child(entry) : nullptr;
            if (child && !known.contains(child) && isScanned(child) && !isAgentsOwn(child)) {
                places.push_back(child);
                break;
            }
        }
    }
    return places;
}

} // namespace

BelowByFolder findCausesBelow(const Scan &scan, const TreeQuery &query, const Progress &progress,
                              const PromptVisitor &visit)
{
    const Node *root = scan.files->root();
    std::set<std::tuple<const Node *, const Node *, const Reason *>> counted;
    BelowByFolder result;
    const auto count = [&](const Node *place, const std::vector<Tally::Item> &here,
                           const std::vector<Tally::Item> &above, bool isCut) {
        for (const Tally::Item &item : here) {
            if (std::ranges::binary_search(above, item))
                continue;
            for (const Node *folder : place->parent()->chainFrom(root)) {
                Below &below = result[std::string(folder->pathBelow(root))];
                below.causes += counted.emplace(folder, item.cause ? item.cause : item.file, item.reason).second;
                below.hasCut = below.hasCut || isCut;
            }
        }
    };
    for (const Agent *agent : query.agents) {
        CellMaker maker(query, visit);
        const Prompt atRoot = resolve(queryFor(agent, root, query.launch, query.assumptions), Detail::Outline);
        for (const Node *place : placesToLook(launchFoldersWith(scan, atRoot.addedNames))) {
            if (progress.isStopped)
                return {};
            const Tally &here = maker.tally(place, agent);
            if (place == root || (here.cuts.empty() && here.losses.empty()))
                continue;
            const Tally &above = maker.tally(place->parent(), agent);
            count(place, here.cuts, above.cuts, true);
            count(place, here.losses, above.losses, false);
        }
    }
    return result;
}

} // namespace precedent
