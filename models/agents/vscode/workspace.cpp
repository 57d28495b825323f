#include "models/agents/vscode/workspace.h"

#include "models/agents/copilot/common.h"
#include "models/agents/rules.h"
#include "models/files/scan.h"
#include "models/formats/strings.h"

#include <algorithm>

namespace precedent::vscode {
namespace {

const Node *findParentRepository(const Node *workspace)
{
    const Node *home = workspace->files().home()->real();
    for (const Node *folder = workspace; folder->parent(); folder = folder->parent()) {
        if (folder == home && folder != workspace)
            break;
        if (folder->findFolder(".git"))
            return folder == workspace ? nullptr : folder;
    }
    return nullptr;
}

void addSpellings(const Node *folder, std::string_view name, const Switch &setting, std::vector<AlwaysOn> &found)
{
    for (const Node *file : folder ? folder->findIgnoringCase(name) : Nodes()) {
        if (std::ranges::find(found, file, &AlwaysOn::file) == found.end())
            found.push_back({file, &setting});
    }
}

/// A link gives way to the real file, and to an earlier link.
void markLinks(std::vector<AlwaysOn> &files)
{
    for (AlwaysOn &link : files) {
        if (!link.file->isLink() || !link.file->isFile())
            continue;
        for (const AlwaysOn &other : files) {
            const bool wins = !other.file->isLink() || (&other < &link && !link.sameAs);
            if (wins && other.setting->isOn && other.file->real() == link.file->real())
                link.sameAs = other.file;
        }
    }
}

std::vector<AlwaysOn> findAlwaysOn(const Settings &settings, const Nodes &roots)
{
    const Node *home = roots.front()->files().home();
    std::vector<AlwaysOn> files;
    for (const Node *root : roots)
        addSpellings(root->findFolder(".github"), copilot::OwnName, settings.ownFile, files);
    addSpellings(home->findFolder(".copilot"), copilot::OwnName, settings.ownFile, files);
    const auto ownCount = static_cast<std::ptrdiff_t>(files.size());
    for (const Node *root : roots) {
        addSpellings(root, "AGENTS.md", settings.agentsMd, files);
        addSpellings(root, "CLAUDE.md", settings.claudeMd, files);
        addSpellings(root, "CLAUDE.local.md", settings.claudeMd, files);
        addSpellings(root->findFolder(".claude"), "CLAUDE.md", settings.claudeMd, files);
    }
    addSpellings(home->findFolder(".claude"), "CLAUDE.md", settings.claudeMd, files);
    std::ranges::stable_sort(files.begin() + ownCount, files.end(), {},
                             [](const AlwaysOn &one) { return foldedCase(one.file->path()); });
    markLinks(files);
    return files;
}

std::vector<Nested> findNested(const Node *workspace, const Settings &settings)
{
    GlobOptions options = globs::VsCode;
    options.ignoreCase = false;
    const std::vector<Glob> excluded = compileGlobs(settings.excluded, options);
    const auto isExcluded = [&](const Node *entry) {
        return std::ranges::any_of(excluded,
                                   [&](const Glob &glob) { return glob.matches(entry->pathBelow(workspace)); });
    };
    const Glob anything("**");
    std::vector<Nested> found;
    for (Nodes pending = {workspace}; !pending.empty();) {
        const Node *folder = pending.back();
        pending.pop_back();
        for (const Node *file : folder->findIgnoringCase("AGENTS.md")) {
            if (folder != workspace && file->isFile() && !isExcluded(file))
                found.push_back({file, makeScope({anything}, folder, concat(folder->pathBelow(workspace), "/**"), 0)});
        }
        for (const Listing::Entry &entry : folder->listing().entries()) {
            const Node *below = entry.kind == EntryKind::Folder ? folder->child(entry) : nullptr;
            if (below && isScanned(below) && !isExcluded(below))
                pending.push_back(below);
        }
    }
    std::ranges::sort(found, {}, [](const Nested &one) { return std::string_view(one.file->path()); });
    return found;
}

} // namespace

Workspace::Workspace(const Node *folder, bool isTrusted)
    : settings(loadSettings(folder, isTrusted))
    , parentRepository(settings.parents.isOn ? findParentRepository(folder) : nullptr)
{
    roots = folder->chainFrom(parentRepository && isTrusted ? parentRepository : folder);
    std::ranges::reverse(roots);
    rules = findRules(settings, roots);
    alwaysOn = findAlwaysOn(settings, roots);
    if (settings.agentsMd.isOn && settings.nestedAgentsMd.isOn)
        nested = findNested(folder, settings);
}

const Workspace &workspaceOf(const Node *folder, bool isTrusted)
{
    return isTrusted ? folder->memo.get([folder] { return Workspace(folder, true); })
                     : folder->memo.get([folder] { return Workspace(folder, false); });
}

} // namespace precedent::vscode
