#pragma once

#include "models/agents/gemini/config.h"

// Gemini CLI's read_file tool, whose result carries the instructions that load later.
namespace precedent::gemini {

struct Read {
    const Node *workspaceFolder = nullptr; ///< The deepest that holds the file; null if the read fails.
    const Reason *failure = nullptr;
    const Node *cause = nullptr;
};

Read tryToRead(const Node *file, const Config &config);

struct Attachment {
    const Node *file;
    Expansion expansion;
};

/// Sends the files after the text of the opened file, as far as the limit on a result allows.
void attach(PromptBuilder &out, const std::vector<Attachment> &attachments);

/// A file's text between its delimiters, here and at the start.
Text entryOf(const Node *file, const Text &text);

} // namespace precedent::gemini
