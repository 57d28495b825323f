#pragma once

#include "models/files/fileview.h"

#include <QString>

namespace precedent {

/// A folder to open, and the machine that it is on.
struct Source {
    Machine machine;
    std::string folder;
    bool isSample = false;

    /// A folder of this computer; a relative one is taken from the current folder.
    static Source onDisk(const QString &folder);
    /// The built-in repository, or a folder in it. It has a machine of its own, so the user's files cannot alter it.
    static Source sample(const QString &folder = ".");
};

/// Why the view's folder cannot be opened, in words; empty if it can.
QString whyNotOpenable(const FileView &files);

} // namespace precedent
