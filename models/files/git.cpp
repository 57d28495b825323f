#include "models/files/git.h"

#include "models/formats/unicode.h"

namespace precedent {

const Node *nearestWith(const Node *start, std::string_view name)
{
    return nearest(start, [name](const Node *folder) {
        const Node *entry = folder->find(name);
        return entry && entry->exists();
    });
}

bool isGitFolder(const Node *folder)
{
    return folder->memo.get([folder] {
        const Node *head = folder->findFile("HEAD");
        if (!head || !folder->findFolder("objects") || !folder->findFolder("refs"))
            return false;
        constexpr std::size_t HashDigits = 40;
        const std::string_view text = head->bytes();
        return head->isLink() || (text.starts_with("ref:") && text.find("refs/") != std::string_view::npos)
               || (text.size() >= HashDigits && text.find_first_not_of("0123456789abcdefABCDEF") >= HashDigits);
    });
}

const Node *gitFileTarget(const Node *dotGit)
{
    constexpr std::string_view Key = "gitdir:";
    if (!dotGit || !dotGit->isFile() || !dotGit->bytes().starts_with(Key))
        return nullptr;
    return dotGit->parent()->at(trimmed(dotGit->bytes().substr(Key.size()), Space::Unicode));
}

const Node *mainCheckoutOf(const Node *folder)
{
    const Node *dotGit = folder->find(".git");
    const Node *own = gitFileTarget(dotGit);
    if (!own || own->depth() < 3 || own->parent()->name() != "worktrees" || !own->findFile("commondir"))
        return nullptr;
    const Node *back = own->findFile("gitdir");
    if (!back || own->at(trimmed(back->bytes(), Space::Unicode))->real() != dotGit->real())
        return nullptr;
    return own->parent()->parent()->parent()->real();
}

} // namespace precedent
