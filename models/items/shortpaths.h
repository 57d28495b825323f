#pragma once

#include <QStringList>

namespace precedent {

/// Ever shorter ways to write @p path, itself first. Each keeps the file's name, and the nearest folder that tells it
/// from the other paths in @p all.
QStringList shortFormsOf(const QString &path, const QStringList &all);

} // namespace precedent
