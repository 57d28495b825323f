#pragma once

#include "models/whatif/experiments.h"

namespace precedent {

struct Finding;

/// Makes the fix for a finding, if that takes no judgement. Otherwise it returns why not, as an experiment does.
QString applyFix(Scenario &scenario, const Finding &finding, const Assumptions &assumptions = {});

} // namespace precedent
