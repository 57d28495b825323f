#pragma once

#include "models/agents/copilot/ruleheader.h"
#include "models/prompt/prompt.h"

namespace precedent::copilot {

/// Which names count in a folder, and whose rules they are.
enum class RuleSource : std::uint8_t { User, Own, Claude, ExtraFolder };

/// An entry of a rules folder as Copilot CLI takes it.
struct CliRule {
    const Node *file;
    /// Why it is no rule or is excluded, with the entry at fault. If null, the rest is set.
    const Reason *failure = nullptr;
    const Node *cause = nullptr;

    bool isOwn = true; ///< Written for Copilot, and so a loss if it does not arrive.
    const RuleHeader *header = nullptr;
    std::shared_ptr<const Scope> scope; ///< Null for a rule that is always on.
    const Reason *flaw = nullptr; ///< Why its patterns do not do what they seem to.
    std::string misread; ///< The pattern at fault.
};

/// In the order in which they are sent. @p folder may be null. Patterns are matched from @p root.
const std::vector<CliRule> &cliRulesIn(const Node *folder, RuleSource source, const Node *root);

} // namespace precedent::copilot
