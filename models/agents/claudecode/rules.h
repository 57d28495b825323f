#pragma once

#include "models/files/ignorerules.h"
#include "models/prompt/prompt.h"

namespace precedent::claude {

struct RuleFile {
    const Node *entry = nullptr; ///< As spelled below the rules folder.
    Nodes links; ///< The real path of each link on the way to it.
    const Reason *failure = nullptr;
};

/// The rules in and below a rules folder, and what only looks like one, in the order in which the disk lists them.
const std::vector<RuleFile> &rulesIn(const Node *folder);

/// What a rule's frontmatter comes to.
struct Paths {
    bool isScoped = false;
    IgnoreRules patterns;
    std::string written;
    int line = 0;
    const Reason *flaw = nullptr; ///< Why it does not do what it seems to say. `written` is its detail.
};

const Paths &pathsOf(const Node *rule);

/// The files under @p base that a scoped rule is for.
std::shared_ptr<const Scope> scopeOf(const Node *rule, const Node *base);

} // namespace precedent::claude
