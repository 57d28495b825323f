#pragma once

#include "models/agents/agent.h"

namespace precedent {

/// What a badge needs of one prompt. It does not keep the prompt's view alive.
struct Tally {
    struct Item {
        const Node *file;
        const Reason *reason; ///< Null for a file that is sent or waits, since only the file matters then.
        const Node *cause;
        auto operator<=>(const Item &) const = default;
    };

    const Node *folder = nullptr;
    int loaded = 0;
    int cut = 0;
    int dropped = 0;
    /// Each is sorted.
    std::vector<Item> sent;
    std::vector<Item> cuts;
    std::vector<Item> losses;
    std::vector<Item> waiting; ///< What could still load for work in this folder.
};

Tally tallyOf(const Prompt &prompt);

/// One agent in one folder, at a glance.
struct Badge {
    /// The first that fits.
    enum class State : std::uint8_t { Cut, Lost, Later, Adds, Inherits, Nothing };

    int count = 0; ///< Files sent.
    State state = State::Nothing;
    bool beginsHere = false; ///< False if the parent folder has the same cause, or if the cause lies above.

    bool operator==(const Badge &) const = default;
};

/// @p parent is the parent folder's tally, and empty at the root.
Badge badgeOf(const Tally &here, const Tally &parent);

} // namespace precedent
