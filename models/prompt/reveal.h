#pragma once

#include "models/files/node.h"

#include <set>

namespace precedent {

/// The personal text that the user has asked to see: at first none, then single files, or all of it.
class Reveal
{
public:
    static Reveal all();

    /// This and one more file, however it is reached. Null stands for the environment, here and in hides().
    Reveal with(const Node *file) const;
    bool hides(const Node *file) const;
    bool operator==(const Reveal &) const = default;

private:
    bool m_isAll = false;
    std::set<std::string, std::less<>> m_paths; ///< Not nodes, which end with their view.
};

} // namespace precedent
