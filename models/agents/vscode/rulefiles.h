#pragma once

#include "models/agents/vscode/settings.h"

namespace precedent::vscode {

/// A file in one of the places for rules.
struct Rule {
    const Node *file;
    /// What becomes of it unless it is sent, or what is wrong with one that is always sent. Null if nothing is.
    const Reason *reason = nullptr;
    const Node *cause = nullptr;
    std::string detail;
    int line = 0;

    bool isAlways = false;
    std::shared_ptr<const Scope> scope;
    std::string_view description;
};

/// The rules of the user, then those of each of the @p roots, of which the workspace is the first.
std::vector<Rule> findRules(const Settings &settings, const Nodes &roots);

/// Whether the editor takes this for a rule, a prompt, an agent or a skill, by its path.
bool isPromptFile(const Node *file);

} // namespace precedent::vscode
