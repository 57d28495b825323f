#pragma once

#include "models/agents/hermes/scanner.h"
#include "models/prompt/builder.h"

namespace precedent::hermes {

/// A context file as Hermes reads it: without a BOM, with LF, and trimmed.
struct Document {
    const Node *file = nullptr;
    const Reason *whyEmpty = nullptr; ///< Set if it counts as empty.
    Text text;
    std::size_t length = 0; ///< In code points.
    std::size_t hash = 0;
    Findings findings; ///< Its line is a line of the file.

    bool hasSameText(const Document &other) const { return hash == other.hash && text.str() == other.text.str(); }
};

const Document &documentOf(const Node *file);
/// The same without frontmatter, as Hermes reads its own file at the start.
const Document &bodyOf(const Node *file);

/// Says that the scanner blocks the document.
void skipBlocked(PromptBuilder &out, const Document &document);
/// What Hermes sends in place of a document that the scanner blocks.
Text blockedNotice(const Document &document, std::string_view label);

/// @p text if it has at most @p limit code points, and else its head and tail around a marker that gives @p name
/// and @p path.
Text cutInMiddle(const Text &text, std::size_t limit, std::string_view name, std::string_view path);

} // namespace precedent::hermes
