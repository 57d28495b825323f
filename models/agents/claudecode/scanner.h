#pragma once

#include "models/formats/unicode.h"

namespace precedent::claude {

/// An "@path" outside code and comments.
struct Mention {
    std::string path;
    int line = 0; ///< Counted from 1 in the scanned text.
    bool isImport = true; ///< False if a bracket or a quote touches the "@", so that Claude Code passes over it.
};

struct Scan {
    std::vector<Mention> mentions; ///< In the order in which they are followed, each once.
    std::vector<Range> comments; ///< What is removed, in order, from the text once its line ends are all LF.
    int nulLine = 0; ///< Of an import whose path holds a NUL, which makes Claude Code give up on the file.
    bool isTooComplex = false; ///< It has more markup than Precedent parses, and was not scanned.
};

/// Finds the imports and the comment blocks of a file's body, which may be any bytes.
Scan scan(std::string_view body);

/// The text with CRLF and a lone CR as LF.
std::string withLf(std::string_view text);

/// Whether Claude Code reads a file of this name as text.
bool hasTextExtension(std::string_view name);

} // namespace precedent::claude
