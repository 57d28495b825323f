#pragma once

#include "models/extras/table.h"

namespace precedent::extras {

inline Nodes operator+(Nodes first, const Nodes &second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// The words in which the tables name places, for one launch.
class Places
{
public:
    using Names = std::initializer_list<std::string_view>;

    explicit Places(const Prompt &answer);

    /// Each name in each folder, a folder at a time.
    static Nodes in(const Nodes &folders, Names names);
    static Nodes reversed(Nodes nodes);
    /// From the start folder up to @p top, or the start folder alone if that is null.
    Nodes upTo(const Node *top) const;
    /// The folders below the start folder in which the agent works, deepest first.
    Nodes below() const;
    /// No obstacle if the folder is trusted.
    Obstacle trust() const { return trustIf(prompt.isTrusted && prompt.query.assumptions.trusted.value_or(true)); }
    static Obstacle trustIf(bool isTrusted) { return {isTrusted ? nullptr : &WaitsOnTrust, nullptr, {}, true}; }
    /// The strongest of these files' values for a top-level key, with its file.
    static std::pair<Value, const Node *> setting(const Nodes &files, std::string_view key, Parser parse);

    const Prompt &prompt;
    // As lists, empty if there is no such folder, so that they can go straight into in().
    const Nodes start;
    const Nodes root;
    const Nodes up; ///< From the start folder up to the project's root.
    const Nodes user; ///< The agent's folder of settings.
    const Nodes home;
    const Nodes system;
};

} // namespace precedent::extras
