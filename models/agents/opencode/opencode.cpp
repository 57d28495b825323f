#include "models/agents/agent.h"
#include "models/agents/opencode/config.h"
#include "models/agents/opencode/readtool.h"
#include "models/agents/opencode/reasons.h"
#include "models/files/git.h"
#include "models/formats/strings.h"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace precedent {
namespace opencode {
namespace {

constexpr std::string_view OwnName = "AGENTS.md";
constexpr std::string_view ClaudeName = "CLAUDE.md";
constexpr std::array Names = {OwnName, ClaudeName, std::string_view("CONTEXT.md")};
/// Each search that ends at Precedent's limit has cost the most that one may, so later entries are not tried.
constexpr int MaxSearchesGivenUp = 3;

/// What `git rev-parse --show-toplevel` says, or else the top of the file system.
const Node *rootOf(const Node *start)
{
    const Node *top = start->files().top();
    for (const Node *folder = start; folder; folder = folder->parent()) {
        const Node *dotGit = folder->find(".git");
        if (dotGit && dotGit->isFolder() && isGitFolder(dotGit))
            return folder;
        if (!dotGit || !dotGit->isFile())
            continue;
        const Node *target = gitFileTarget(dotGit);
        if (target && (isGitFolder(target) || (target->findFile("HEAD") && target->findFile("commondir"))))
            return folder;
        break;
    }
    return top;
}

Nodes nearestFirst(Nodes chain)
{
    std::ranges::reverse(chain);
    return chain;
}

const Text &textOf(const Node *file)
{
    return file->memo.get([file] { return Text::of(file).withoutBom(); });
}

/// One launch of opencode.
class Launched
{
public:
    explicit Launched(PromptBuilder &out)
        : m_out(out)
        , m_root(rootOf(out.start()))
        , m_chain(nearestFirst(out.start()->chainFrom(m_root)))
        , m_config(loadConfig(out, m_chain))
    {
    }

    void resolve()
    {
        m_out.prompt().projectRoot = m_root;
        m_out.prompt().userFolder = m_config.globalFolder;
        sendGlobal();
        sendProject();
        for (const Node *folder = m_root->parent(); folder; folder = folder->parent())
            skipFirstIn(folder, reasons::AboveRoot, m_root);
        for (const Entry *entry : m_config.entries)
            sendEntry(*entry);
        for (const auto &[entry, winner] : m_config.replaced)
            skipReplaced(*entry, winner);
        if (m_out.wantsText())
            m_out.text() = entries(When::Start, "\n");
        if (m_out.opened())
            open(m_out.opened());
    }

private:
    bool isOff(std::string_view name) const { return name == ClaudeName && !m_config.claudeOffBy.empty(); }

    /// Puts a path on the list, once, and reads it. Returns its verdict if its text is sent.
    Verdict *send(const Node *file)
    {
        if (!m_listed.insert(file).second || m_out.skipIfUnusable(file))
            return nullptr;
        Verdict &verdict = textOf(file).empty() ? m_out.skip(file, reasons::Blank) : m_out.send(file, textOf(file));
        return verdict.isSent() ? &verdict : nullptr;
    }

    void skipClaude(const Node *file)
    {
        m_out.skip(file, reasons::SwitchedOffByVariable, nullptr, std::string(m_config.claudeOffBy)).lost = false;
    }

    /// A fallback beside a file that has text is another agent's copy, and no loss.
    void skipHidden(const Node *file, const Node *winner)
    {
        const bool isBeside = file->parent() == winner->parent();
        const bool isVoid = isBlank(withoutBom(winner->bytes()), Space::Unicode);
        Verdict &verdict = isBeside ? m_out.skipHidden(file, winner) : m_out.skip(file, NameLoses, winner);
        verdict.lost =
            (isVoid || !isBeside) && file->name() == ClaudeName && m_out.files().repository()->contains(file);
    }

    /// For a folder that the agent does not visit: the file that it would have taken there.
    void skipFirstIn(const Node *folder, const Reason &reason, const Node *cause)
    {
        for (const std::string_view name : Names) {
            const Node *file = isOff(name) ? nullptr : folder->findFile(name);
            if (file) {
                m_out.skipAll({folder}, {&name, 1}, reason, cause);
                return;
            }
        }
    }

    void sendGlobal()
    {
        const Node *own = m_config.globalFolder->find(OwnName);
        if (own)
            send(own);
        const Node *claude = m_out.files().home()->find(".claude/CLAUDE.md");
        if (claude && isOff(ClaudeName))
            skipClaude(claude);
        else if (claude && own && own->exists())
            m_out.skip(claude, textOf(own).empty() ? reasons::HiddenByEmpty : GlobalWins, own);
        else if (claude)
            send(claude);
        const Node *usual = m_config.movedBy.empty() ? nullptr : m_out.files().home()->find(".config/opencode");
        if (usual && usual->real() != m_config.globalFolder->real())
            m_out.skipAll({usual}, {&OwnName, 1}, reasons::MovedByVariable, nullptr, m_config.movedBy);
    }

    void sendProject()
    {
        Nodes winners;
        for (const std::string_view name : Names) {
            Nodes found;
            const Node *failed = nullptr;
            for (const Node *folder : m_chain) {
                const Node *entry = folder->find(name);
                if (entry && entry->exists())
                    found.push_back(entry);
                else if (entry && m_out.skipIfUnusable(entry) && entry->fault() != Fault::Missing)
                    failed = entry;
            }
            for (const Node *file : found)
                decide(file, winners, failed);
            if (winners.empty() && !failed && !isOff(name))
                winners = std::move(found);
        }
    }

    /// @p winners are the files of an earlier name, and @p failed is one of its own that cannot be tested.
    void decide(const Node *file, const Nodes &winners, const Node *failed)
    {
        if (isOff(file->name())) {
            skipClaude(file);
        } else if (!winners.empty()) {
            const auto beside = std::ranges::find(winners, file->parent(), &Node::parent);
            skipHidden(file, beside == winners.end() ? winners.front() : *beside);
        } else if (!m_config.readsProject) {
            m_out.skip(file, reasons::SwitchedOffByVariable, nullptr, std::string(NoProjectVariable));
        } else if (failed) {
            m_out.skip(file, NameFails, failed);
        } else {
            send(file);
        }
    }

    Nodes foldersFor(const Entry &entry) const
    {
        if (entry.folder)
            return {entry.folder};
        return m_config.readsProject ? m_chain : Nodes{m_config.globalFolder};
    }

    void report(const Entry &entry, const Reason *ignored, const Node *cause = nullptr)
    {
        m_out.prompt().settings.push_back({entry.config ? "instructions" : "OPENCODE_CONFIG_CONTENT", entry.shown,
                                           entry.config, entry.config ? entry.line : 0, ignored, cause});
    }

    void sendEntry(const Entry &entry)
    {
        if (!entry.walk) {
            report(entry, &Remote);
            m_out.prompt().isExact = false;
            m_out.note(QT_TRANSLATE_NOOP("Reason", "Text that is downloaded from a URL follows, and is not shown."));
            return;
        }
        bool hasMatch = false;
        bool isPastLimit = m_searchesGivenUp >= MaxSearchesGivenUp;
        for (const Node *folder : isPastLimit ? Nodes() : foldersFor(entry)) {
            const GlobMatches &matches = entry.walk->from(folder);
            sendMatches(entry, matches.files);
            hasMatch = hasMatch || !matches.files.empty();
            isPastLimit = matches.isPastLimit;
            if (isPastLimit)
                break;
        }
        report(entry, hasMatch || isPastLimit ? nullptr : &NoMatch);
        if (isPastLimit) {
            ++m_searchesGivenUp;
            m_out.skip(entry.config ? entry.config : m_out.start(), SearchTooWide, nullptr, entry.shown);
            m_out.prompt().isExact = false;
        } else if (!hasMatch) {
            skipIntended(entry);
        }
    }

    void sendMatches(const Entry &entry, const Nodes &files)
    {
        for (const Node *file : files) {
            Verdict *verdict = send(file);
            if (verdict && entry.config)
                verdict->because(Listed, entry.config).line = entry.line;
        }
        if (files.size() > 1)
            m_out.note(QT_TRANSLATE_NOOP(
                "Reason", "The matches of one pattern are sent in no fixed order. They are shown sorted."));
    }

    /// The files that an entry which finds nothing was plainly meant for.
    void skipIntended(const Entry &entry)
    {
        if (!entry.config || (entry.folder && !entry.intended))
            return;
        const GlobWalk &walk = entry.intended ? *entry.intended : *entry.walk;
        for (const Node *file : walk.from(entry.config->parent()).files)
            m_out.skip(file, entry.intended ? WildcardInFolder : NotFromConfig, entry.config).line = entry.line;
    }

    void skipReplaced(const Entry &entry, const Node *winner)
    {
        report(entry, &reasons::ConfigOverridden, winner);
        for (const Node *folder : entry.walk ? foldersFor(entry) : Nodes()) {
            for (const Node *file : entry.walk->from(folder).files)
                m_out.skip(file, ListReplaced, winner);
        }
    }

    void open(const Node *file)
    {
        m_out.setWhen(When::Open);
        const Node *start = m_out.start();
        const Node *folder = file->parent();
        // The test is on strings, so "ui-kit" passes for a folder below "ui".
        for (; folder && folder != start && folder->path().starts_with(start->path()); folder = folder->parent())
            attachFrom(folder, file);
        for (; folder && !folder->contains(start); folder = folder->parent())
            skipFirstIn(folder, BesideStart, nullptr);
        const Text attached = m_out.wantsText() ? entries(When::Open, "\n\n") : Text();
        if (!attached.empty())
            m_out.text() << "<system-reminder>\n" << attached << "\n</system-reminder>";
    }

    void attachFrom(const Node *folder, const Node *opened)
    {
        const Node *winner = nullptr;
        for (const std::string_view name : Names) {
            const Node *entry = folder->find(name);
            if (!entry || (!entry->exists() && m_out.skipIfUnusable(entry)))
                continue;
            if (isOff(name)) {
                skipClaude(entry);
                continue;
            }
            if (winner)
                skipHidden(entry, winner);
            else if (entry == opened && !m_listed.contains(entry))
                m_out.skip(entry, BeingRead);
            else if (!isReadAsText(opened))
                m_out.skip(entry, reasons::WaitsForRead);
            else
                send(entry);
            winner = winner ? winner : entry;
        }
    }

    Text entries(When when, const Text &separator) const
    {
        Text text;
        for (const Verdict &verdict : m_out.prompt().verdicts) {
            if (verdict.isSent() && verdict.when == when)
                text << (text.empty() ? Text() : separator) << concat("Instructions from: ", verdict.file->path(), "\n")
                     << verdict.text;
        }
        return text;
    }

    PromptBuilder &m_out;
    const Node *m_root;
    const Nodes m_chain;
    const Config m_config;
    std::unordered_set<const Node *> m_listed;
    int m_searchesGivenUp = 0;
};

class Opencode final : public Agent
{
public:
    Opencode()
        : Agent({.id = "opencode",
                 .name = "opencode",
                 .shortName = "opencode",
                 .evidence = Evidence::Recorded,
                 .version = "1.19.5",
                 .hasExactFraming = true})
    {
    }

    void resolve(PromptBuilder &out) const override { Launched(out).resolve(); }
};

} // namespace
} // namespace opencode

const Agent *opencodeAgent()
{
    static const opencode::Opencode agent;
    return &agent;
}

} // namespace precedent
