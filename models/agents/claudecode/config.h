#pragma once

#include "models/files/ignorerules.h"
#include "models/prompt/builder.h"

namespace precedent::claude {

/// Why a file is not sent. Without a reason, nothing stands in its way.
struct Obstacle {
    const Reason *reason = nullptr;
    const Node *cause = nullptr;
    std::string_view detail; ///< It lives as long as the view.
    int line = 0;

    explicit operator bool() const { return reason != nullptr; }
};

/// An entry of claudeMdExcludes.
struct Exclude {
    Value written;
    Glob glob;
};

/// A Read rule of permissions.deny.
struct Denial {
    enum class Base : std::uint8_t { Start, Settings, Home, Top };

    Value written;
    Base base = Base::Start;
    IgnoreRules pattern; ///< Empty for a rule that denies every read.
    bool isException = false; ///< It begins with "!".
    /// The names before the first wildcard of an anchored rule, and the rest. The rule also holds where they lead.
    std::string plainPath;
    IgnoreRules rest;
};

/// One settings file. A void one has only its error or its wrong key.
struct SettingsFile {
    Value value;
    std::optional<ParseError> error;
    std::string_view wrongKey;
    int wrongLine = 0;
    std::vector<Exclude> excludes;
    std::vector<Denial> denials;
};

const SettingsFile &settingsIn(const Node *file);

struct Layer {
    enum class Owner : std::uint8_t { User, Project, Managed };

    const Node *file;
    const SettingsFile *settings;
    Owner owner;
};

/// What the settings, the environment and the state file come to for one launch.
struct Config {
    const Node *start = nullptr;
    const Node *folder = nullptr; ///< The user's.
    const Node *managedFolder = nullptr;
    const Node *gitRoot = nullptr;
    const Node *project = nullptr; ///< The git root, a worktree's main checkout, or else the start folder.
    const Node *memoryFolder = nullptr;
    const Node *stateFile = nullptr;
    std::vector<Layer> layers; ///< Weakest first.
    bool areImportsApproved = false;
    bool readsBoth = false; ///< A Claude file does not switch AGENTS.md off.

    Obstacle allOff;
    Obstacle startOff; ///< Of user, project and local files.
    Obstacle agentsMdOff;
    Obstacle memoryOff;
    Obstacle attachmentsOff;

    Obstacle exclusionOf(const Node *file) const;
    Obstacle denialOf(const Node *file) const;
};

/// Also tells @p out which settings count, and refuses the launch where Claude Code would.
Config loadConfig(PromptBuilder &out);

} // namespace precedent::claude
