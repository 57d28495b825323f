#pragma once

#include "models/formats/strings.h"
#include "models/items/treemodel.h"

namespace precedent {

/// One row. Only the model's own sources include this.
struct TreeModel::Item {
    std::string name;
    Item *parent = nullptr;
    int row = 0;
    bool isFolder = false;
    bool isFetched = false;
    unsigned stamp = 0;
    RowFacts facts;
    std::vector<std::unique_ptr<Item>> children;

    std::string path() const { return !parent ? "" : !parent->parent ? name : concat(parent->path(), "/", name); }
    void renumber(int from)
    {
        for (int i = from; i < std::ssize(children); ++i)
            children[i]->row = i;
    }
};

} // namespace precedent
