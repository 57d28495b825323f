#pragma once

#include <string>
#include <string_view>
#include <vector>

// In front of an audience, the path of the home folder is not shown. Like the language, this holds for the whole
// process, and bears only on text for display. Any thread may use it.
namespace precedent {

/// From now on, these absolute paths are shown as "~". An empty list ends that.
void maskHomes(std::vector<std::string> homes);
std::string withHomesMasked(std::string_view text);
bool isMaskedHome(std::string_view path);

} // namespace precedent
