#pragma once

#include "models/files/node.h"

// Which files belong to the repository, and which to this user.
namespace precedent {

/// Whether git tracks this path or something below it.
bool isTracked(const Node *node);

/// Whether git ignores this path and tracks nothing at or below it.
bool isIgnored(const Node *node);

/// Whether this path, or what it leads to, lies outside the repository, is ignored, is inside ".git" or is a ".env".
/// Its text stays hidden until the user reveals it, and never goes into a report.
bool isPersonal(const Node *node);

/// Whether a view without personal files leaves out this entry, whose parent is a real path.
bool isAbsentFromCleanClone(const Node *node);

} // namespace precedent
