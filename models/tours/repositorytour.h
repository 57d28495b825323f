#pragma once

#include "models/files/scan.h"
#include "models/tours/tour.h"

namespace precedent {

/// A tour of any repository: its root, the folders where the agents differ most, and the worst findings.
/// It scans and audits @p clone, a view without personal files, so it is no work for the GUI thread.
/// @p usual gives the columns, the agent and the assumptions.
Tour repositoryTour(const Files &clone, const Scene &usual, Progress *progress = nullptr);

/// What stands in for it while it is made.
Tour pendingRepositoryTour(const Scene &usual);

} // namespace precedent
