#pragma once

#include "models/agents/hermes/document.h"

namespace precedent::hermes {

constexpr std::string_view LimitKey = "context_file_max_chars";

/// In order of rank. At the start Hermes loads one kind only.
enum class Kind : std::uint8_t { Own, Agents, Claude, Cursor };

struct ContextFile {
    const Node *file;
    Kind kind;

    /// Passing over another agent's file loses nothing.
    bool isMeantForHermes() const { return kind <= Kind::Agents; }
};

/// Another agent's file that Hermes would read if it had no better one. cause: the better one.
extern const Reason LowerKind;

/// The entries of a folder that have one of Hermes's names, in order of rank. Rules in ".cursor" are not among them.
const std::vector<ContextFile> &contextFilesOf(const Node *folder);

/// Where Hermes is, and what its settings come to.
struct Launch {
    explicit Launch(PromptBuilder &builder);

    /// Why the file, found in @p folder, counts as empty, or null. A link may not lead out of @p boundary.
    const Reason *whyEmpty(const Node *file, const Node *folder, const Node *boundary) const;
    /// Gives the file a verdict, which is a loss only if it is in the repository and meant for Hermes.
    void passOver(const ContextFile &context, const Reason &reason, const Node *cause, std::string detail = {}) const;

    PromptBuilder &out;
    const Node *start;
    const Node *root; ///< The git root, or else the start folder.
    const Node *home;
    std::size_t limit = 0; ///< In code points.
    bool isLimitSet = false; ///< Otherwise it follows the model's window.
};

/// Explains a cut at the launch's limit, and notes where the model's window decides what becomes of @p length.
void explainLimit(const Launch &launch, Verdict &verdict, std::size_t length);

/// The project's files at the start.
void sendProjectContext(const Launch &launch);
/// What Hermes adds to the result of the tool that reads the opened file.
void sendHints(const Launch &launch);

} // namespace precedent::hermes
