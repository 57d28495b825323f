#pragma once

#include "models/files/node.h"

namespace precedent::opencode {

/// Whether the read tool returns this file as text. Only then does it attach instructions.
bool isReadAsText(const Node *file);

} // namespace precedent::opencode
