#pragma once

#include "models/files/node.h"

namespace precedent {

/// A memo for what depends on two paths, such as a file and the root that bounds its imports. It lives with @p node.
const Memo &pairMemo(const Node *node, const Node *other);

} // namespace precedent
