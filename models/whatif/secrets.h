#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace precedent {

/// The pieces of a config file, as they are written there, that must never be shown: the values of variables, headers,
/// credentials, commands and URLs, and comments that may hold such. Whatever cannot be shown to be harmless counts,
/// so in a malformed file every value does. Nothing for a @p name that is not that of JSON, TOML or YAML.
std::vector<std::string> secretsIn(std::string_view text, std::string_view name);
/// The same, but nothing for a malformed text, as one is while somebody types in it.
std::vector<std::string> secretsIfWellFormed(std::string_view text, std::string_view name);

} // namespace precedent
