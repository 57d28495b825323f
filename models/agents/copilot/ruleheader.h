#pragma once

#include "models/files/node.h"

namespace precedent::copilot {

/// A rule's frontmatter as Copilot CLI reads it.
struct RuleHeader {
    std::vector<std::string> patterns;
    int line = 0; ///< Of the key for the patterns; 0 if there is none.
    bool isFromPaths = false; ///< That key is "paths" and not "applyTo".
    std::string description;
    int excludedAtLine = 0; ///< Set if "excludeAgent" names the cloud agent.
    bool isListLost = false; ///< It is no valid YAML, and its patterns stand on later lines, which are not read.
};

RuleHeader parseRuleHeader(std::string_view text);
const RuleHeader &ruleHeaderOf(const Node *file);

} // namespace precedent::copilot
