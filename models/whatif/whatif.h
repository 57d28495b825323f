#pragma once

#include "models/prompt/prompt.h"

#include <QString>

namespace precedent {

class Overlay;

/// What stands at one path in place of what the disk has.
struct Change {
    bool isRemoved = false;
    /// Unset for a file that is only renamed, which goes on following the disk.
    std::optional<std::string> bytes;
    /// What the disk had when `bytes` were written. What changes there afterwards is merged in.
    std::string base;
    std::string renamedFrom;
    std::string linkTarget; ///< Of a new link.

    bool operator==(const Change &) const = default;
};

/// The net result of any number of steps. Scenario makes one.
struct WhatIf {
    /// By absolute path, with no link among its folders.
    std::map<std::string, Change> changes;
    bool assumesTrust = false;
    bool assumesApproval = false; ///< Of external imports.

    bool isEmpty() const { return changes.empty() && !assumesTrust && !assumesApproval; }
    /// @p overlay must still show the disk as it is.
    void applyTo(Overlay &overlay) const;
    Assumptions appliedTo(Assumptions assumptions) const;
    /// Whether this removal is only the old half of a rename.
    bool isRenamedAway(const std::string &path) const;

    bool operator==(const WhatIf &) const = default;
};

/// One change or assumption, for people.
struct ChangeLine {
    QString text;
    std::string path; ///< Of a file that is there afterwards; else empty.
};

/// @p disk is a view without the what-if, and with personal files.
std::vector<ChangeLine> linesOf(const WhatIf &whatIf, const FileView &disk);

} // namespace precedent
