#pragma once

#include "models/prompt/prompt.h"

namespace precedent::vscode {

constexpr std::string_view LocationsKey = "chat.instructionsFilesLocations";

struct Switch {
    std::string_view key;
    bool isOn;
    const Node *file = nullptr; ///< Null while it has its default.
    int line = 0;
};

/// What the user's and the workspace's settings come to.
struct Settings {
    Switch ownFile = {"github.copilot.chat.codeGeneration.useInstructionFiles", true};
    Switch agentsMd = {"chat.useAgentsMdFile", true};
    Switch nestedAgentsMd = {"chat.useNestedAgentsMdFiles", false};
    Switch claudeMd = {"chat.useClaudeMdFile", true};
    Switch parents = {"chat.useCustomizationsInParentRepositories", false};
    Switch applying = {"chat.includeApplyingInstructions", true};
    Switch referenced = {"chat.includeReferencedInstructions", false};

    /// The places for rules, each with its path as the key: the defaults first.
    std::vector<Switch> locations;
    /// The globs that the editor's file search leaves out.
    std::vector<std::string> excluded;

    const Node *userData = nullptr;
    std::vector<Setting> report;
    bool dependsOnTrust = false;
    bool isAssumed = false; ///< A settings file is malformed, and what the editor then does is not known.
};

Settings loadSettings(const Node *workspace, bool isTrusted);

} // namespace precedent::vscode
