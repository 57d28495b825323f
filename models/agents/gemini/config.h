#pragma once

#include "models/prompt/builder.h"

namespace precedent::gemini {

constexpr std::string_view DefaultName = "GEMINI.md";

/// What the layers of settings.json say together.
struct Options {
    struct Folder {
        std::string path;
        const Node *file;
        int line;
    };

    std::vector<std::string> names;
    std::vector<std::string> markers;
    std::vector<Folder> includedFolders;
    bool isFlat = false;
    bool respectsGitIgnore = true;
    bool respectsGeminiIgnore = true;
};

/// A file name that a setting asks for in vain.
struct MissedName {
    std::string name;
    const Reason *reason;
    const Node *cause;
    int line;
};

struct Config {
    const Node *userFolder = nullptr;
    const Options *options = nullptr; ///< It lives as long as the view.
    Nodes workspace; ///< The start folder, then each include directory; real paths.
    std::vector<MissedName> missedNames;
    bool isTrusted = true;
    bool restsOnAssumedTrust = false; ///< No variable or setting has settled the question.
};

/// Also tells @p out of the settings that bear on the answer, and of any that stop the launch.
Config loadConfig(PromptBuilder &out);

/// The layers of settings for a launch in @p start if it is trusted, weakest first.
Nodes settingsFilesOf(const Node *start);

/// "~/.gemini", or what stands for it.
const Node *userFolderOf(const FileView &files);

/// The nearest folder at or above @p folder that holds a boundary marker, or else @p folder itself.
const Node *rootOf(const Node *folder, const std::vector<std::string> &markers);

/// The entry that one of Options::names leads to from @p folder, or null.
const Node *findNamed(const Node *folder, std::string_view name);

} // namespace precedent::gemini
