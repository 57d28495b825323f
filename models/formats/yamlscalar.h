#pragma once

#include "models/formats/value.h"

namespace precedent {

/// What an unquoted YAML scalar that is not null stands for. yaml-cpp leaves this to its caller.
Value plainYamlScalar(const std::string &text, bool yaml11);

} // namespace precedent
