#include "models/files/scan.h"

#include "models/files/personal.h"
#include "models/parallel.h"

#include <algorithm>

namespace precedent {
namespace {

/// What the walk found in one folder.
struct Visit {
    const Node *folder = nullptr;
    bool isInAgentFolder = false;
    bool isLaunchFolder = false;
    bool isUnreadable = false;
    std::size_t fileCount = 0;
    std::vector<Visit> subfolders;
};
using Visits = std::vector<Visit *>;

bool holdsSettings(const Node *entry)
{
    return isAgentFolder(entry->name()) ? std::ranges::any_of(entry->children(), isConfigFile)
                                        : entry->exists() && isConfigFile(entry);
}

void look(Visit &visit)
{
    const Listing &listing = visit.folder->listing();
    visit.isUnreadable = listing.fault == Fault::Unreadable;
    for (const Listing::Entry &entry : listing.entries()) {
        const std::string_view name = listing.name(entry);
        if (entry.kind != EntryKind::Folder)
            ++visit.fileCount;
        else if (const Node *child = visit.folder->child(entry); isScanned(child))
            visit.subfolders.push_back({child, visit.isInAgentFolder || isAgentsOwn(child)});
        if (!visit.isLaunchFolder && !visit.isInAgentFolder && mayMatter(name))
            visit.isLaunchFolder =
                !instructionFilesOf(visit.folder).empty() || holdsSettings(visit.folder->child(entry));
    }
}

/// Looks at some folders from @p start down, and returns those that are next. Depth first, since the kernel then finds
/// the folders on the way in the processor's cache; but only so many, so that a large subtree is shared too.
Visits walk(Visit &start, Progress &progress)
{
    constexpr std::size_t FoldersInARow = 64;
    Visits waiting = {&start};
    std::size_t count = 0;
    for (; count < FoldersInARow && !waiting.empty() && !progress.isStopped.load(std::memory_order_relaxed); ++count) {
        Visit &visit = *waiting.back();
        waiting.pop_back();
        look(visit);
        for (Visit &subfolder : visit.subfolders)
            waiting.push_back(&subfolder);
    }
    progress.folders.fetch_add(count, std::memory_order_relaxed);
    return waiting;
}

void collect(const Visit &visit, Scan &scan)
{
    scan.folders.push_back(visit.folder);
    scan.fileCount += visit.fileCount;
    if (visit.isLaunchFolder) {
        scan.launchFolders.push_back(visit.folder);
        std::ranges::copy(instructionFilesOf(visit.folder), std::back_inserter(scan.instructionFiles));
    }
    if (visit.isUnreadable)
        scan.unreadableFolders.push_back(visit.folder);
    for (const Visit &subfolder : visit.subfolders)
        collect(subfolder, scan);
}

} // namespace

bool isScanned(const Node *entry)
{
    return entry->kind() == EntryKind::Folder && entry->name() != ".git" && !isIgnored(entry);
}

Scan scan(const Files &files, Progress *progress)
{
    Progress unwatched;
    Progress &state = progress ? *progress : unwatched;
    Visit root = {.folder = files->root(), .isLaunchFolder = true};
    // In rounds: each is a flat job that the cores can share, and leaves the start of the next.
    Visits starts = {&root};
    while (!starts.empty() && !state.isStopped) {
        std::vector<Visits> left(starts.size());
        parallelFor(starts.size(), [&](std::size_t index, std::size_t) { left[index] = walk(*starts[index], state); });
        starts.clear();
        for (const Visits &some : left)
            starts.insert(starts.end(), some.begin(), some.end());
    }
    Scan result = {.files = files, .isComplete = !state.isStopped};
    collect(root, result);
    return result;
}

Nodes launchFoldersWith(const Scan &scan, const std::vector<std::string> &names)
{
    if (names.empty() || !scan.isComplete)
        return scan.launchFolders;
    Nodes folders;
    auto known = scan.launchFolders.begin();
    for (const Node *folder : scan.folders) {
        const auto holds = [folder](const std::string &name) {
            const Node *file = folder->findFile(name);
            return file && ownerOf(folder->imaginedFile()) == folder;
        };
        if (known != scan.launchFolders.end() && *known == folder)
            folders.push_back(*known++);
        else if (std::ranges::any_of(names, holds))
            folders.push_back(folder);
    }
    return folders;
}

} // namespace precedent
