#pragma once

#include <QStringList>

class QFontMetrics;

namespace precedent {

/// As much of @p path as fits. The part that tells it from the others in @p all is the last to go.
QString elidedPath(const QString &path, const QStringList &all, const QFontMetrics &metrics, int width);

} // namespace precedent
