#pragma once

#include "models/files/globwalk.h"
#include "models/prompt/builder.h"

// How Aider turns a path into files, and a file into text.
namespace precedent::aider {

struct Decoded {
    Text text;
    const Reason *failure = nullptr; ///< detail: the encoding.
};

/// The file in a Python codec, with LF for every line ending.
Decoded decode(const Node *file, const std::string &encoding);

/// @p path from @p base, with "~" expanded. As on disk, ".." leaves the folder that a link leads to.
const Node *locate(std::string_view path, const Node *base);

/// A path in a `/read-only` command.
struct Request {
    std::string path;
    int line = 0;
    /// If it has wildcards: the files that it matches, and those in the folders that it matches.
    std::vector<GlobWalk> walks;
};

struct Script {
    std::vector<Request> requests;
    const Reason *failure = nullptr; ///< Why some or all of it is missing.
};

/// What a file of chat commands asks Aider to read.
std::shared_ptr<const Script> scriptOf(const Node *file, const std::string &encoding);

extern const Reason TooManyFiles;

} // namespace precedent::aider
