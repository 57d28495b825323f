#pragma once

#include "models/prompt/builder.h"

// What Copilot's three surfaces have in common: the CLI, the agent on GitHub, and the chat in VS Code.
namespace precedent::copilot {

constexpr std::string_view OwnName = "copilot-instructions.md";
constexpr std::string_view OwnFile = ".github/copilot-instructions.md";
constexpr std::string_view OwnRules = ".github/instructions";
constexpr std::string_view ClaudeRules = ".claude/rules";
constexpr std::string_view RuleSuffix = ".instructions.md";

extern const Reason WrongSuffix;
extern const Reason Excluded; ///< line: that of the key.
extern const Reason PatternTooComplex;

/// Whether an entry of ".github/instructions" that lacks the suffix was meant as a rule.
bool isMisnamedRule(const Node *entry);

/// `*`, `**` or `**/*`.
bool isCatchAll(std::string_view pattern);

/// Skips Copilot's own file and rules in the ".github" of @p folder, for an agent that looks for them elsewhere.
void skipOwnFiles(PromptBuilder &out, const Node *folder, const Reason &reason, const Node *cause);

/// Gives a verdict to each existing file that @p file names with an `@`, where the agent leaves that as plain text.
void skipPlainImports(PromptBuilder &out, const Node *file);

} // namespace precedent::copilot
