#include "models/extras/places.h"

#include <algorithm>

namespace precedent::extras {

Places::Places(const Prompt &answer)
    : prompt(answer)
    , start{answer.query.start}
    , root{answer.projectRoot ? answer.projectRoot : answer.query.start}
    , up(upTo(answer.projectRoot))
    , user(answer.userFolder ? Nodes{answer.userFolder} : Nodes())
    , home{answer.files->home()}
    , system{answer.files->top()}
{
}

Nodes Places::in(const Nodes &folders, Names names)
{
    Nodes paths;
    for (const Node *folder : folders) {
        for (const std::string_view name : names) {
            if (const Node *path = folder->find(name))
                paths.push_back(path);
        }
    }
    return paths;
}

Nodes Places::reversed(Nodes nodes)
{
    std::ranges::reverse(nodes);
    return nodes;
}

Nodes Places::upTo(const Node *top) const
{
    const Node *folder = prompt.query.start;
    return reversed(folder->chainFrom(top && top->contains(folder) ? top : folder));
}

Nodes Places::below() const
{
    const Node *folder = prompt.query.workingFolder();
    if (!prompt.query.start->contains(folder))
        return {};
    Nodes folders = reversed(folder->chainFrom(prompt.query.start));
    folders.pop_back();
    return folders;
}

std::pair<Value, const Node *> Places::setting(const Nodes &files, std::string_view key, Parser parse)
{
    for (const Node *file : files) {
        if (parse(file).value.has(key))
            return {parse(file).value[key], file};
    }
    return {};
}

} // namespace precedent::extras
