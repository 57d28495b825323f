#pragma once

#include "models/files/fileview.h"

#include <QString>

namespace precedent {

/// Where to offer to save a file of this name: never in the repository.
QString suggestedSavePath(const QString &name, const FileView &files);
/// Returns why it could not, or an empty string. It refuses a path in the repository, also through a link.
QString saveOutsideRepository(std::string_view bytes, const QString &path, const FileView &files);

} // namespace precedent
