#include "models/files/personal.h"

#include "models/files/fileview.h"
#include "models/files/git.h"
#include "models/files/gitindex.h"
#include "models/files/ignorerules.h"
#include "models/formats/strings.h"
#include "models/formats/unicode.h"
#include "models/limits.h"

namespace precedent {
namespace {

/// One ignore file, and the weaker ones behind it.
struct IgnoreLayer {
    std::shared_ptr<const Content> file;
    const IgnoreRules *rules;
    const Node *base;
    std::shared_ptr<const IgnoreLayer> weaker;
};

/// What git knows about the entries of one folder.
struct GitContext {
    const Node *workTree = nullptr;
    std::shared_ptr<const IgnoreLayer> layers;
    bool isIgnored = false;
};

// Ignore files are read from the storage, since they count even where the view hides them.
void addLayer(GitContext &context, const Node *base, const std::string &path)
{
    auto file = base->files().storage().read(path, MaxFileBytes);
    const IgnoreRules &rules = file->memo.get([&] { return IgnoreRules(file->bytes); });
    if (!rules.empty())
        context.layers = std::make_shared<IgnoreLayer>(IgnoreLayer{std::move(file), &rules, base, context.layers});
}

std::string userIgnoreFile(const Machine &machine)
{
    const auto xdg = machine.variables.find("XDG_CONFIG_HOME");
    const std::string folder =
        (xdg == machine.variables.end() || xdg->second.empty() ? machine.home + "/.config" : xdg->second) + "/git";
    std::string path = folder + "/ignore";
    for (const std::string &config : {folder + "/config", machine.home + "/.gitconfig"}) {
        const auto content = machine.storage->read(config, MaxFileBytes);
        for (const std::string_view line : lines(content->bytes)) {
            const std::size_t equals = line.find('=');
            if (equals != std::string_view::npos
                && equalsIgnoringCase(trimmed(line.substr(0, equals), Space::Unicode), "excludesfile"))
                path = replaceAll(trimmed(line.substr(equals + 1), Space::Unicode), "\"", "");
        }
    }
    return path.starts_with("~/") ? machine.home + path.substr(1) : path;
}

const Node *gitFolderOf(const Node *workTree)
{
    const Node *dotGit = workTree->at(".git");
    const Node *target = gitFileTarget(dotGit);
    return target ? target : dotGit;
}

GitContext contextOfWorkTree(const Node *workTree)
{
    GitContext context = {workTree};
    const FileView &files = workTree->files();
    addLayer(context, workTree, files.top()->memo.get([&] { return userIgnoreFile(files.machine()); }));
    const Node *main = mainCheckoutOf(workTree);
    addLayer(context, workTree, gitFolderOf(main ? main : workTree)->real()->path() + "/info/exclude");
    return context;
}

const GitContext &contextOf(const Node *folder);

bool matchesIgnoreRules(const Node *node)
{
    const GitContext &context = contextOf(node->parent());
    if (context.isIgnored)
        return true;
    for (const IgnoreLayer *layer = context.layers.get(); layer; layer = layer->weaker.get()) {
        if (const auto decision = layer->rules->decide(node->pathBelow(layer->base), node->kind() == EntryKind::Folder))
            return *decision;
    }
    return false;
}

const GitContext &contextOf(const Node *folder)
{
    return folder->memo.get([folder] {
        const bool isTop = folder == folder->files().repository();
        if (!isTop && matchesIgnoreRules(folder))
            return GitContext{contextOf(folder->parent()).workTree, nullptr, true};
        GitContext context =
            isTop || folder->listing().find(".git") ? contextOfWorkTree(folder) : contextOf(folder->parent());
        const Listing::Entry *own = folder->listing().find(".gitignore");
        if (own && own->kind == EntryKind::File)
            addLayer(context, folder, folder->real()->path() + "/.gitignore");
        return context;
    });
}

bool isBelowRepository(const Node *node)
{
    return node->files().repository()->contains(node->parent());
}

bool isInGitFolder(const Node *node)
{
    return nearest(node, [](const Node *at) { return at->name() == ".git" || at->name() == ".bare"; }) != nullptr;
}

/// Agents keep their user's files in the home folder's dot entries, even when that folder is the one opened.
bool isUsersDotfile(const Node *node)
{
    const Node *home = node->files().home()->real();
    return node->files().repository()->contains(home) && home->contains(node) && node->pathBelow(home).starts_with('.');
}

bool holdsSecrets(const Node *node)
{
    const std::string_view name = node->name();
    return name == ".env" || name == ".envrc" || (name.starts_with(".env.") && !name.ends_with("example"));
}

bool isOutsideOrIgnored(const Node *node)
{
    return !node->files().repository()->contains(node) || isUsersDotfile(node) || isIgnored(node);
}

} // namespace

bool isTracked(const Node *node)
{
    if (!isBelowRepository(node))
        return false;
    const Node *workTree = contextOf(node->parent()).workTree;
    return workTree->memo.get([workTree] { return GitIndex(gitFolderOf(workTree)); }).tracks(node->pathBelow(workTree));
}

bool isIgnored(const Node *node)
{
    return isBelowRepository(node) && matchesIgnoreRules(node) && !isTracked(node);
}

bool isPersonal(const Node *node)
{
    return node->memo.get([node] {
        const Node *real = node->real();
        // Git knows the first link on a path, and nothing of the names after it.
        const Node *entry =
            nearest(node, [](const Node *at) { return !at->parent() || at->parent()->real() == at->parent(); });
        return isOutsideOrIgnored(entry) || isOutsideOrIgnored(real) || isInGitFolder(real) || holdsSecrets(real);
    });
}

bool isAbsentFromCleanClone(const Node *node)
{
    // Folders stay, so that one can still be launched in, and so does what makes a repository one.
    return node->kind() != EntryKind::Folder && !isInGitFolder(node) && isOutsideOrIgnored(node);
}

} // namespace precedent
