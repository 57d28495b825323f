#pragma once

#include "models/prompt/prompt.h"

namespace precedent::antigravity {

/// What a rule file's frontmatter makes of it.
struct Rule {
    const Reason *reason = nullptr; ///< Null if it is always on.
    bool isAssumed = false;
    int line = 0;
    std::string detail;
    std::string description;
    std::shared_ptr<const Scope> scope;
};

const Rule &ruleOf(const Node *file);

} // namespace precedent::antigravity
