#pragma once

#include "models/agents/agent.h"

namespace precedent {

/// Every agent, in the order of the columns. The yardstick "agents-md" comes last.
const Agents &allAgents();
/// The agents that "all" stands for: those above without the yardstick.
Agents realAgents();
/// The default columns.
Agents sevenAgents();
Agents agentsMdReaders();
/// Null if there is none with this id.
const Agent *findAgent(std::string_view id);

} // namespace precedent
