#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

// Setting one value in a config file. Every other byte stays: comments, layout, line endings, a BOM.
// The value is given as it is to be written. Each gives nothing if the file is malformed, before or afterwards.
namespace precedent {

/// A key of the top level, which must stand above the first table.
std::optional<std::string> withTomlKey(std::string_view text, std::string_view key, std::string_view value);

/// A key in nested objects, which are made as needed. The text may have comments, or be empty.
std::optional<std::string> withJsonKey(std::string_view text, std::span<const std::string_view> keys,
                                       std::string_view value);

} // namespace precedent
