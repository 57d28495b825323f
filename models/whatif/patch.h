#pragma once

#include "models/whatif/scenario.h"

#include <QStringList>

namespace precedent {

struct Patch {
    /// For `git apply` at the top of the repository. Empty if no file of the repository differs.
    std::string text;
    QStringList leftOut; ///< The personal files that the what-if changes.
    QString error;
};

/// The changes against the disk as the scenario sees it.
Patch patchOf(const Scenario &scenario);

/// Where to offer to save a patch: never in the repository.
QString suggestedPatchPath(const FileView &files);
/// Returns why it could not, or an empty string. It refuses a path in the repository.
QString savePatch(const Patch &patch, const QString &path, const FileView &files);

} // namespace precedent
