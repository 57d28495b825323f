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

} // namespace precedent
