#pragma once

#include "models/prompt/builder.h"

namespace precedent::aider {

struct Word {
    std::string text;
    int line = 0;
};

/// What one config file or variable gives an option.
struct Source {
    std::vector<Word> words;
    const Node *file = nullptr; ///< Null for the real environment.
    const Reason *ignored = nullptr; ///< Why it does not count.
    const Node *cause = nullptr; ///< For `ignored`.
    /// Set where the words differ from it, and so may hold a secret from a ".env" file.
    std::optional<std::string> written;

    const std::string &shown(const Word &word) const { return written ? *written : word.text; }
};

/// What Aider's config files and variables come to for one launch.
struct Options {
    const Node *root = nullptr; ///< The git root, or else the start folder.
    std::vector<Source> read; ///< At most one is not ignored, and it is the first.
    std::optional<Source> load;
    std::string encoding = "utf-8";
    std::string shownEncoding = encoding;
    Nodes envFiles;
};

/// Also tells @p out which settings count, and refuses the launch where Aider would.
Options loadOptions(PromptBuilder &out);

} // namespace precedent::aider
