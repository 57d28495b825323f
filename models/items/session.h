#pragma once

#include "models/agents/agent.h"
#include "models/items/workspace.h"
#include "models/prompt/wording.h"

namespace precedent {

/// What the user has chosen in the open repository. Every view follows this one object, and none calls another.
class Session : public QObject
{
    Q_OBJECT

public:
    explicit Session(QObject *parent = nullptr);

    Workspace &workspace() { return m_workspace; }
    const Workspace &workspace() const { return m_workspace; }
    const Files &files() const { return m_workspace.files(); }

    /// The selected folder or file, or what is left of its path. Null until a repository is open.
    const Node *selection() const;
    /// @p path is relative to the opened folder, or absolute. One outside that folder is not selected.
    void select(std::string_view path);
    /// Selects, picks the agent, and asks the prompt panel to come forward and scroll to what @p file loses.
    void show(const Agent *agent, std::string_view selection, std::string_view file = {});
    /// Back and Forward through the visited folders: -1 and 1.
    bool canGo(int steps) const;
    void go(int steps);

    /// The columns. Never empty.
    const Agents &agents() const { return m_agents; }
    void setAgents(const Agents &agents);
    /// The one whose prompt is shown. It need not have a column.
    const Agent *agent() const { return m_agent; }
    void setAgent(const Agent *agent);
    /// What Compare sets against agent(): another agent, or the same one before the what-if.
    const Agent *otherAgent() const { return m_otherAgent; }
    void setOtherAgent(const Agent *agent);
    bool comparesBefore() const { return m_comparesBefore && m_workspace.hasWhatIf(); }
    void setComparesBefore(bool before);

    Launch launch() const { return m_launch; }
    void setLaunch(Launch launch);
    const Assumptions &assumptions() const { return m_assumptions; }
    void setAssumptions(const Assumptions &assumptions) { setAssumptions(assumptions, assumptions); }
    /// For a what-if that sets some: @p before are those that hold without it.
    void setAssumptions(const Assumptions &assumptions, const Assumptions &before);
    const Assumptions &assumptionsBefore() const { return m_assumptionsBefore; }
    const Reveal &reveal() const { return m_reveal; }
    void setReveal(const Reveal &reveal);
    bool revealsAny() const { return m_reveal != Reveal(); }
    /// The phrase that the tree follows; empty for the usual badges.
    const QString &trace() const { return m_trace; }
    void setTrace(const QString &phrase);
    /// The phrase was set while personal text was revealed, so it goes when that text does.
    bool mayTraceBePersonal() const { return m_mayTraceBePersonal; }

    /// The full answer for the selection, now or without the what-if. A repository must be open.
    Prompt promptOf(const Agent *agent) const;
    Prompt promptBefore(const Agent *agent) const;

Q_SIGNALS:
    /// Whatever a prompt or a comparison of the selection shows may have changed. It follows each signal below but
    /// the last three, and Workspace::filesChanged().
    void changed();
    void selectionChanged();
    void agentsChanged();
    /// agent(), otherAgent() or comparesBefore().
    void agentChanged();
    /// launch(), assumptions() or reveal(), which bear on every folder.
    void optionsChanged();
    void traceChanged();
    /// What was revealed is hidden again, or personal files no longer count. No copy of their text may stay in sight.
    void personalTextHidden();
    /// @p file is an absolute path, or empty.
    void showRequested(const std::string &file);

private:
    template <typename Value>
    void set(Value &member, const Value &value, void (Session::*signal)());
    const Node *selectionIn(const Files &files) const;
    void startAfresh();
    void followFiles();
    void forgetPersonalText();

    Workspace m_workspace;
    std::vector<std::string> m_visited = {"."}; ///< Relative to the opened folder.
    std::size_t m_current = 0;
    Agents m_agents;
    const Agent *m_agent;
    const Agent *m_otherAgent;
    bool m_comparesBefore = false;
    Launch m_launch = Launch::InSelection;
    Assumptions m_assumptions;
    Assumptions m_assumptionsBefore;
    Reveal m_reveal;
    Personal m_personal = Personal::Included; ///< As of the last change of the files.
    QString m_trace;
    bool m_mayTraceBePersonal = false;
};

} // namespace precedent
