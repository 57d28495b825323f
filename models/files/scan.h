#pragma once

#include "models/files/catalog.h"
#include "models/files/fileview.h"

namespace precedent {

/// Lets another thread watch and stop a long job.
struct Progress {
    std::atomic<std::size_t> folders = 0;
    std::atomic<bool> isStopped = false;
};

/// Everything below the opened folder, apart from ".git", linked folders and what git ignores.
struct Scan {
    Files files;
    /// Depth first, in the order of the tree; the root is the first. Their listings are in the view.
    Nodes folders;
    /// The root, and each folder with instructions or an agent's settings, outside the agents' own folders.
    Nodes launchFolders;
    /// The instruction files of the launch folders.
    std::vector<CatalogEntry> instructionFiles;
    Nodes unreadableFolders;
    std::size_t fileCount = 0;
    bool isComplete = true; ///< False after a stop.
};

/// Walks the tree on all cores.
Scan scan(const Files &files, Progress *progress = nullptr);

/// The scan's launch folders, and those that hold a file of one of these names: see Prompt::addedNames.
Nodes launchFoldersWith(const Scan &scan, const std::vector<std::string> &names);

/// Whether a scan goes into this entry of a scanned folder.
bool isScanned(const Node *entry);

} // namespace precedent
