#pragma once

#include "models/prompt/prompt.h"

#include <QJsonObject>

namespace precedent {

/// Bytes as a string that keeps a leading BOM, which QString::fromUtf8() drops.
QString exactString(std::string_view bytes);

/// What `precedent prompt --json` prints. It holds personal text.
QJsonObject jsonOf(const Prompt &prompt);

} // namespace precedent
