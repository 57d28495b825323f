#pragma once

#include "models/prompt/builder.h"

// Where Copilot CLI looks.
namespace precedent::copilot {

constexpr std::string_view HomeVariable = "COPILOT_HOME";

struct Places {
    const Node *root;
    const Node *user;
    Nodes extra;
};

/// Also tells @p out which variables count.
Places findPlaces(PromptBuilder &out);

/// An entry with the name of a main file.
struct MainFile {
    enum class Kind : std::uint8_t { Own, Agents, Claude, DotClaude, Gemini };

    const Node *file;
    Kind kind;
    const Node *winner = nullptr; ///< Another spelling of the name, which is taken in its place.
};

/// In the order of their kinds.
const std::vector<MainFile> &mainFilesOf(const Node *folder);
std::vector<MainFile> mainFilesOfUser(const Node *userFolder);

} // namespace precedent::copilot
