#pragma once

#include "models/files/globwalk.h"
#include "models/prompt/builder.h"

namespace precedent::opencode {

constexpr std::string_view NoProjectVariable = "OPENCODE_DISABLE_PROJECT_CONFIG";

/// One string of an `instructions` list.
struct Entry {
    std::string shown; ///< As written, before variables and files are put in, and without a URL's credentials.
    const Node *config = nullptr; ///< Null if a variable holds the config.
    int line = 0;
    std::optional<GlobWalk> walk; ///< A URL has none.
    const Node *folder = nullptr; ///< Where an absolute entry is run. A relative one has none.
    /// For an absolute entry with a wildcard in its folder part, what its author expects of it.
    std::optional<GlobWalk> intended;
};

struct Config {
    const Node *globalFolder = nullptr;
    std::string_view movedBy; ///< The variable that chose that folder, if one did.
    std::string_view claudeOffBy; ///< The variable that takes CLAUDE.md off the lists, if one does.
    std::string_view claudeSkillsOffBy; ///< The same for the skills in ".claude", and for those in ".agents".
    std::string_view agentsSkillsOffBy;
    bool readsProject = true;
    Nodes files; ///< The layers, weakest first.
    Nodes folders; ///< Those that may hold skills and plugins, weakest first.
    std::vector<const Entry *> entries; ///< They live as long as the view.
    /// The entries of a global file, each with the later file that replaces them.
    std::vector<std::pair<const Entry *, const Node *>> replaced;
};

/// @p chain is nearest first. Tells @p out of the variables that count, and of whatever stops the launch.
Config loadConfig(PromptBuilder &out, const Nodes &chain);

} // namespace precedent::opencode
