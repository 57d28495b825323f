#pragma once

#include "models/whatif/experiments.h"

namespace precedent {

struct Finding;
struct Scan;

/// Makes the fix for a finding, if that takes no judgement. Otherwise it returns why not, as an experiment does.
QString applyFix(Scenario &scenario, const Finding &finding, const Scan &scan, const Assumptions &assumptions = {});

} // namespace precedent
