#pragma once

#include "models/files/overlay.h"

#include <QJsonObject>

namespace precedent {

/// Files in memory from a JSON object of paths below @p root, as the sample and the conformance cases describe them.
/// A value is a text, {"repeat", "times"}, {"base64"} or a list of those; or {"symlink"}, {"dir"} or {"git"}.
/// "{ROOT}" in a text or a link stands for @p root.
std::shared_ptr<Overlay> storageFromJson(const QJsonObject &tree, const std::string &root);

} // namespace precedent
