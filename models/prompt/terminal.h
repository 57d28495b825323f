#pragma once

#include <QString>

namespace precedent {

/// The text between a terminal's codes for @p style, such as "1;31", and for the plain style.
inline QString inStyle(const char *style, const QString &text)
{
    return QString("\x1B[%1m%2\x1B[0m").arg(style, text);
}

} // namespace precedent
