#pragma once

#include "models/agents/vscode/rulefiles.h"

namespace precedent::vscode {

/// A file that goes with every request.
struct AlwaysOn {
    const Node *file;
    const Switch *setting;
    const Node *sameAs = nullptr; ///< For a link, the always-on file that is taken in its place.
};

/// An AGENTS.md below the workspace folder.
struct Nested {
    const Node *file;
    std::shared_ptr<const Scope> scope; ///< Its folder.
};

/// All that the editor finds for one open folder, whichever file a request is about.
struct Workspace {
    Workspace(const Node *folder, bool isTrusted);
    Workspace(const Workspace &) = delete;
    Workspace &operator=(const Workspace &) = delete;

    Settings settings;
    /// The workspace folder, then those above it that parent discovery adds.
    Nodes roots;
    /// The repository that parent discovery finds above the workspace folder, even if it is not trusted.
    const Node *parentRepository = nullptr;
    std::vector<Rule> rules;
    std::vector<AlwaysOn> alwaysOn; ///< In the order of the request.
    std::vector<Nested> nested; ///< Sorted by path. Empty unless the settings ask for the search.
};

const Workspace &workspaceOf(const Node *folder, bool isTrusted);

} // namespace precedent::vscode
