#pragma once

#include "models/prompt/prompt.h"

#include <array>

// What an agent picks up besides instructions. Only names and origins are kept: never a command, a URL or a variable.
namespace precedent {

enum class ExtraKind : std::uint8_t { Skill, Hook, Server };
constexpr std::array ExtraKinds = {ExtraKind::Skill, ExtraKind::Hook, ExtraKind::Server};

/// A skill, a file of hooks, or an MCP server.
struct Extra {
    std::string name; ///< For a file of hooks, its events.
    Verdict verdict; ///< `file` is where it comes from.
    int line = 0; ///< In that file; 0 if it is the whole file.

    bool isInForce() const { return verdict.status == Status::Loaded; }
};

struct ExtraList {
    std::vector<Extra> items; ///< Strongest place first.
    std::vector<const char *> notes; ///< What is not documented, or not on disk: see wordingOfNote().
};

struct Extras {
    Files files; ///< Keeps the nodes alive.
    const Agent *agent = nullptr;
    std::array<ExtraList, ExtraKinds.size()> lists;
    bool isSupported = false; ///< The agent has such things at all.
    /// Whether the folder is taken as trusted, if that decides anything here.
    std::optional<bool> trust;

    const ExtraList &of(ExtraKind kind) const { return lists.at(static_cast<std::size_t>(kind)); }
};

/// For the launch that @p prompt answers. An outline will do.
Extras extrasOf(const Prompt &prompt);

/// What is in force for @p mine and not for @p theirs. Skills and servers go by name, and hooks by file.
std::vector<const Extra *> onlyIn(const Extras &mine, const Extras &theirs, ExtraKind kind);

} // namespace precedent
