#include "models/items/session.h"

#include "models/agents/registry.h"
#include "models/files/git.h"

#include <utility>

namespace precedent {

Session::Session(QObject *parent)
    : QObject(parent)
    , m_agents(sevenAgents())
    , m_agent(findAgent("codex"))
    , m_otherAgent(m_agents.front())
{
    connect(&m_workspace, &Workspace::opening, this, &Session::startAfresh);
    connect(&m_workspace, &Workspace::filesChanged, this, &Session::followFiles);
}

template <typename Value>
void Session::set(Value &member, const Value &value, void (Session::*signal)())
{
    if (member == value)
        return;
    member = value;
    Q_EMIT(this->*signal)();
    Q_EMIT changed();
}

/// What was assumed or revealed for one repository says nothing about the next.
void Session::startAfresh()
{
    m_visited = {"."};
    m_current = 0;
    m_comparesBefore = false;
    setAssumptions({});
    setReveal({});
    setTrace({});
}

void Session::followFiles()
{
    const Personal before = std::exchange(m_personal, m_workspace.personal());
    if (before == Personal::Included && m_personal == Personal::Hidden && revealsAny())
        forgetPersonalText();
    Q_EMIT changed();
}

void Session::forgetPersonalText()
{
    if (m_mayTraceBePersonal)
        setTrace({});
    Q_EMIT personalTextHidden();
}

const Node *Session::selectionIn(const Files &files) const
{
    return nearest(files->root()->at(m_visited[m_current]),
                   [&](const Node *node) { return node == files->root() || node->kind() != EntryKind::Missing; });
}

const Node *Session::selection() const
{
    return files() ? selectionIn(files()) : nullptr;
}

void Session::select(std::string_view path)
{
    const Node *node = files() ? files()->root()->at(path) : nullptr;
    if (!node || !files()->root()->contains(node) || node->pathFrom(files()->root()) == m_visited[m_current])
        return;
    std::string relative = node->pathFrom(files()->root());
    m_visited.resize(m_current + 1);
    m_visited.push_back(std::move(relative));
    go(1);
}

void Session::show(const Agent *agent, std::string_view selection, std::string_view file)
{
    if (!files())
        return;
    const std::string path = file.empty() ? std::string() : files()->root()->at(file)->path();
    select(selection);
    if (agent)
        setAgent(agent);
    Q_EMIT showRequested(path);
}

bool Session::canGo(int steps) const
{
    return m_current + steps < m_visited.size(); // Before the first, the sum wraps around.
}

void Session::go(int steps)
{
    if (canGo(steps))
        set(m_current, m_current + steps, &Session::selectionChanged);
}

void Session::setAgents(const Agents &agents)
{
    if (agents.empty())
        return;
    set(m_agents, agents, &Session::agentsChanged);
    if (std::ranges::find(m_agents, m_agent) == m_agents.end())
        setAgent(m_agents.front());
}

void Session::setAgent(const Agent *agent)
{
    // An agent against itself shows nothing, so picking the other side's agent swaps the two.
    if (agent == m_otherAgent && agent != m_agent)
        m_otherAgent = m_agent;
    set(m_agent, agent, &Session::agentChanged);
}

void Session::setOtherAgent(const Agent *agent)
{
    setComparesBefore(false);
    if (agent == m_agent)
        setAgent(m_otherAgent);
    else
        set(m_otherAgent, agent, &Session::agentChanged);
}

void Session::setComparesBefore(bool before)
{
    set(m_comparesBefore, before, &Session::agentChanged);
}

void Session::setLaunch(Launch launch)
{
    set(m_launch, launch, &Session::optionsChanged);
}

void Session::setAssumptions(const Assumptions &assumptions, const Assumptions &before)
{
    m_assumptionsBefore = before;
    set(m_assumptions, assumptions, &Session::optionsChanged);
}

void Session::setReveal(const Reveal &reveal)
{
    const bool revealedAny = revealsAny();
    set(m_reveal, reveal, &Session::optionsChanged);
    if (revealedAny && !revealsAny())
        forgetPersonalText();
}

void Session::setTrace(const QString &phrase)
{
    if (std::exchange(m_trace, phrase) == phrase)
        return;
    m_mayTraceBePersonal = revealsAny() && !phrase.isEmpty();
    Q_EMIT traceChanged();
}

Prompt Session::promptOf(const Agent *agent) const
{
    return resolve(queryFor(agent, selection(), m_launch, m_assumptions));
}

Prompt Session::promptBefore(const Agent *agent) const
{
    return resolve(queryFor(agent, selectionIn(m_workspace.filesBefore()), m_launch, m_assumptionsBefore));
}

} // namespace precedent
