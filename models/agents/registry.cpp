#include "models/agents/registry.h"

#include <algorithm>

namespace precedent {

// Each is defined in its agent's own file.
const Agent *aiderAgent();
const Agent *antigravityAgent();
const Agent *claudeCodeAgent();
const Agent *codexAgent();
const Agent *conventionAgent();
const Agent *copilotCliAgent();
const Agent *copilotGitHubAgent();
const Agent *cursorAgent();
const Agent *geminiAgent();
const Agent *hermesAgent();
const Agent *opencodeAgent();
const Agent *vsCodeAgent();

namespace {

Agents withIds(std::initializer_list<std::string_view> ids)
{
    Agents agents = allAgents();
    std::erase_if(agents, [&](const Agent *agent) { return std::ranges::find(ids, agent->info().id) == ids.end(); });
    return agents;
}

} // namespace

const Agents &allAgents()
{
    static const Agents agents = {
        claudeCodeAgent(),

        codexAgent(),

        cursorAgent(),

        geminiAgent(),

        antigravityAgent(),

        copilotCliAgent(),

        hermesAgent(),

        copilotGitHubAgent(),

        vsCodeAgent(),

        opencodeAgent(),

        aiderAgent(),

        conventionAgent(),
    };
    return agents;
}

Agents realAgents()
{
    Agents agents = allAgents();
    std::erase(agents, conventionAgent());
    return agents;
}

Agents sevenAgents()
{
    return withIds({"claude-code", "codex", "cursor", "gemini", "antigravity", "copilot-cli", "hermes"});
}

Agents agentsMdReaders()
{
    return withIds({"codex", "cursor", "gemini", "copilot-github", "vscode", "opencode", "aider"});
}

const Agent *findAgent(std::string_view id)
{
    const auto found = std::ranges::find_if(allAgents(), [id](const Agent *agent) { return agent->info().id == id; });
    return found == allAgents().end() ? nullptr : *found;
}

} // namespace precedent
