#pragma once

#include "models/audit/sightings.h"

// The checks that need only one prompt. They run for every launch, so they word nothing.
namespace precedent {

/// What goes wrong in a prompt of a clean clone. Every rule that waits is noted under GlobMatchesNothing, to be tried
/// later.
void inspect(const Prompt &prompt, Launched at, Sightings &seen);

/// What personal files add to a prompt, and what they take from it.
void inspectPersonal(const Prompt &prompt, Launched at, Sightings &seen);

} // namespace precedent
