#pragma once

#include "models/prompt/text.h"

namespace precedent::copilot {

/// The block that Copilot CLI puts in its system message. Add main files before rules.
class StartBlock
{
public:
    void addMainFile(const Text &text);
    void addRule(const Text &text);
    /// A row for the AGENTS.md in @p folder, which is a path from the root.
    void addPointer(const Node *file, std::string_view folder);
    void addScopedRule(const Node *file, std::string_view patterns, std::string_view label,
                       std::string_view description);

    Text finish() &&;

private:
    Text &nextPart();

    Text m_text;
    bool m_hasParts = false;
    Text m_pointers;
    Text m_scopedRules;
};

/// What reading a file adds for one instruction file, whose text is already escaped.
Text reminder(std::string_view label, const Text &text);

} // namespace precedent::copilot
