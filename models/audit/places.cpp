#include "models/audit/places.h"

namespace precedent {

Places placesOf(const Scan &scan, const Nodes &launchFolders)
{
    std::vector<Place> heirs(launchFolders.size(), {nullptr, 0, true});
    // For each level of the current path, the heir that stands for it: none in an agent's folder or another repository.
    std::vector<Place *> path;
    std::size_t next = 0;
    for (const Node *folder : scan.folders) {
        path.resize(folder->depth() - scan.folders.front()->depth());
        if (next < launchFolders.size() && folder == launchFolders[next]) {
            path.push_back(&heirs[next++]);
            continue;
        }
        Place *heir = isAgentsOwn(folder) || folder->listing().find(".git") ? nullptr : path.back();
        path.push_back(heir);
        if (!heir)
            continue;
        ++heir->folderCount;
        // Nobody works in ".changeset", so it makes a poor example.
        if (!heir->folder
            || (heir->folder->name().starts_with('.') && !folder->name().starts_with('.')
                && folder->depth() <= heir->folder->depth()))
            heir->folder = folder;
    }
    Places places;
    for (std::size_t index = 0; index < launchFolders.size(); ++index) {
        places.push_back({launchFolders[index]});
        if (heirs[index].folder)
            places.push_back(heirs[index]);
    }
    return places;
}

} // namespace precedent
