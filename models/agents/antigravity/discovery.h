#pragma once

#include "models/prompt/prompt.h"

#include <set>

namespace precedent::antigravity {

/// A file that the search comes upon. With a reason, it goes no further.
struct Found {
    const Node *file = nullptr;
    bool isRule = true;
    const Reason *reason = nullptr;
    const Node *cause = nullptr;
    int line = 0;
    std::string detail;
};

/// An `exclude` or `include_only` list of a manifest.
struct NameList {
    std::set<std::string, std::less<>> names;
    const Node *manifest = nullptr;
    int line = 0;

    /// Whether a name is the end of the file's path, with or without ".md".
    bool holds(const Node *file) const;
    /// Gives a rule that is still in the running the verdict that this list leaves it out.
    void reject(Found &found) const;
};

/// What one or more places offer.
struct Discovery {
    std::vector<Found> files;
    std::vector<NameList> excludes; ///< They hold in every place.
    std::vector<Setting> settings;
    /// Of one place: its ".agents" and the like, and the enabled plugins in them.
    Nodes folders;
    Nodes plugins;

    bool empty() const { return files.empty() && settings.empty(); }
    void append(const Discovery &more);
};

/// The folder at which the walk upwards from @p folder ends, or null outside a repository.
const Node *repositoryOf(const Node *folder);

const Discovery &userScope(const FileView &files);
/// The plain files of one folder, and all that its ".agents" and the like hold.
const Discovery &level(const Node *folder);
/// The folder that .gemini/config.json at the root names for this user.
const Discovery &personalScope(const Node *root);

} // namespace precedent::antigravity
