#pragma once

#include "models/files/scan.h"

namespace precedent {

/// A folder in which the audit launches the agents.
///
/// Most agents treat their launch folder specially, so a folder with instructions is followed by one plain folder below
/// it, which stands for all those that only inherit from it.
struct Place {
    const Node *folder;
    std::size_t folderCount = 1; ///< How many folders it stands for.
    bool isHeir = false; ///< It is that plain folder.
};

using Places = std::vector<Place>;
using PlaceIndex = std::uint32_t;

/// @p launchFolders are among the scan's folders, in the same order. The agents' own folders count for nothing.
Places placesOf(const Scan &scan, const Nodes &launchFolders);

} // namespace precedent
