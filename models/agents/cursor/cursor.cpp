#include "models/agents/agent.h"
#include "models/agents/cursor/rule.h"
#include "models/files/git.h"
#include "models/prompt/settle.h"

#include <QtGlobal>

#include <array>

namespace precedent {
namespace {

using cursor::Rule;

constexpr std::array<std::string_view, 2> HomeNames = {"AGENTS.md", "CLAUDE.md"};

const Reason OutsideHome = {
    .id = "workspace-outside-home",
    .status = Status::Dropped,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "the workspace is outside the home folder"),
    .message = QT_TRANSLATE_NOOP("Reason", "Users report that {agent} finds the files in the home folder only by "
                                           "walking up from a workspace inside it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Put the text in User Rules, in the settings of {agent}."),
};
const Reason LegacyNotAtRoot = {
    .id = "cursorrules-not-at-root",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "not at the project root"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} reads .cursorrules only at the project root."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Move its text into an AGENTS.md in the same folder."),
};
const Reason LocalBelow = {
    .id = "local-below-workspace",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "below the workspace"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} is not known to read CLAUDE.local.md below the workspace."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Move it to the top of the workspace."),
};

struct PlainFiles {
    const Node *legacy;
    const Node *agents;
    const Node *claude;
    const Node *claudeLocal;
    bool isClaudeCopy;
};

const PlainFiles &plainFilesOf(const Node *folder)
{
    return folder->memo.get([folder] {
        const Node *agents = folder->find("AGENTS.md");
        const Node *claude = folder->find("CLAUDE.md");
        return PlainFiles{folder->find(".cursorrules"), agents, claude, folder->find("CLAUDE.local.md"),
                          agents && claude && !whyUnusable(agents) && claude->bytes() == agents->bytes()};
    });
}

/// One conversation in a workspace.
class Conversation
{
public:
    explicit Conversation(PromptBuilder &out)
        : m_out(out)
        , m_workspace(out.start())
    {
    }

    void resolve()
    {
        m_out.prompt().projectRoot = m_workspace;
        m_out.prompt().userFolder = m_out.files().home()->at(".cursor");
        m_out.note(QT_TRANSLATE_NOOP(
            "Reason", "User Rules, Team Rules and plugins may add to this. They are kept in your {agent} account."));
        skipHome();
        const Nodes chain = m_workspace->chainFrom(nullptr);
        for (const Node *folder : chain) {
            takeRules(folder, [](const Rule &rule) { return rule.mode != Rule::Mode::Globs; });
            takePlainFiles(folder);
        }
        m_out.setWhen(When::Open);
        for (const Node *folder : chain)
            takeRules(folder, [](const Rule &rule) { return rule.mode == Rule::Mode::Globs; });
        for (const Node *folder : m_out.foldersBelowStart()) {
            takeRules(folder, [](const Rule &) { return true; });
            takePlainFiles(folder);
        }
    }

private:
    bool isAbove(const Node *folder) const { return folder->depth() < m_workspace->depth(); }
    bool isBelow(const Node *folder) const { return folder->depth() > m_workspace->depth(); }

    void skipHome()
    {
        const Node *home = m_out.files().home()->real();
        if (home->contains(m_workspace) || m_workspace->contains(home))
            return;
        for (const Rule &rule : cursor::rulesOf(home))
            m_out.skip(rule.file, OutsideHome).assumed = true;
        for (const std::string_view name : HomeNames) {
            if (const Node *file = home->findFile(name))
                m_out.skip(file, OutsideHome).assumed = true;
        }
    }

    template <typename Test>
    void takeRules(const Node *folder, Test isDue)
    {
        for (const Rule &rule : cursor::rulesOf(folder)) {
            if (!isDue(rule))
                continue;
            Verdict &verdict = apply(rule);
            verdict.scope = rule.scope;
            if (rule.flaw && verdict.reason != &reasons::PromptTooLarge)
                showFlaw(verdict, rule);
            // The docs give neither the walk upwards nor the folder at which a nested rule's globs begin.
            verdict.assumed = verdict.assumed || isAbove(folder)
                              || (isBelow(folder) && (rule.scope || rule.mode == Rule::Mode::Described));
        }
    }

    Verdict &apply(const Rule &rule)
    {
        if (rule.mode == Rule::Mode::Always)
            return m_out.send(rule.file, rule.body);
        if (rule.mode == Rule::Mode::Described) {
            Verdict &verdict = m_out.skip(rule.file, reasons::Offered);
            verdict.description = rule.description;
            return verdict;
        }
        if (rule.mode != Rule::Mode::Globs)
            return m_out.skip(rule.file, reasons::WaitsForMention);
        if (!m_out.opened() || !rule.scope->matches(m_out.opened()->path()))
            return m_out.skip(rule.file, reasons::WaitsForMatch, nullptr, rule.scope->patterns);
        Verdict &verdict = m_out.send(rule.file, rule.body);
        return verdict.isSent() ? verdict.because(reasons::Matched, nullptr, rule.scope->patterns) : verdict;
    }

    /// A rule that reaches the model anyway keeps its status, and carries the flaw as a warning.
    static void showFlaw(Verdict &verdict, const Rule &rule)
    {
        const Status status = verdict.status;
        verdict.because(*rule.flaw, nullptr, rule.detail).line = rule.line;
        verdict.assumed = rule.line > 0;
        if (status != Status::Later) {
            verdict.status = status;
            verdict.lost = false;
        }
    }

    void takePlainFiles(const Node *folder)
    {
        const PlainFiles &files = plainFilesOf(folder);
        if (files.legacy && (folder == m_workspace || folder == nearestWith(m_workspace, ".git")))
            send(files.legacy, isAbove(folder));
        else if (files.legacy && files.legacy->isFile())
            skipAssumed(files.legacy, LegacyNotAtRoot);
        send(files.agents, isAbove(folder));
        if (files.isClaudeCopy && m_out.prompt().verdicts.back().isSent())
            m_out.skip(files.claude, whyDuplicate(files.claude, files.agents), files.agents);
        else
            send(files.claude, folder != m_workspace);
        if (files.claudeLocal && isBelow(folder))
            skipAssumed(files.claudeLocal, LocalBelow);
        else
            send(files.claudeLocal, true);
    }

    void skipAssumed(const Node *file, const Reason &reason)
    {
        Verdict &verdict = m_out.skip(file, reason);
        verdict.assumed = true;
        verdict.lost = reason.lost && m_out.files().repository()->contains(file);
    }

    void send(const Node *file, bool isReported)
    {
        if (!file || m_out.skipIfUnusable(file))
            return;
        const Text &text = file->memo.get([file] { return cursor::textFrom(file, 0); });
        (text.empty() ? m_out.skip(file, reasons::Blank) : m_out.send(file, text)).assumed = isReported;
    }

    PromptBuilder &m_out;
    const Node *m_workspace;
};

class Cursor final : public Agent
{
public:
    Cursor()
        : Agent({.id = "cursor",
                 .name = "Cursor",
                 .shortName = "Cursor",
                 .evidence = Evidence::Docs,
                 .version = "2026-11",
                 .takesWorkspace = true})
    {
    }

    void resolve(PromptBuilder &out) const override { Conversation(out).resolve(); }
};

} // namespace

const Agent *cursorAgent()
{
    static const Cursor agent;
    return &agent;
}

} // namespace precedent
