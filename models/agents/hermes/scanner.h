#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace precedent::hermes {

/// What Hermes's prompt-injection scanner holds against a text.
struct Findings {
    std::vector<std::string> ids; ///< In the order of its notice.
    int line = 0; ///< Where the first of them is found, counted from 1.
};

/// @p text is valid UTF-8.
Findings scan(std::string_view text);

} // namespace precedent::hermes
