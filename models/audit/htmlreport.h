#pragma once

#include "models/audit/audit.h"

namespace precedent {

/// One page with no script and no outside resource. Use it through reportOf().
QString htmlOf(const Audit &audit);

} // namespace precedent
