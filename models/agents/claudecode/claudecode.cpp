#include "models/agents/agent.h"
#include "models/agents/claudecode/known.h"
#include "models/agents/claudecode/reasons.h"
#include "models/agents/claudecode/writer.h"
#include "models/files/git.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace precedent {
namespace claude {
namespace {

/// What one folder holds, each null if it is not there.
struct Folder {
    const Node *claude;
    const Node *dotClaude;
    const Node *local;
    const Node *rules;
    const Node *agents;
    const Node *dotAgents;
};

const Folder &filesIn(const Node *folder)
{
    return folder->memo.get([folder] {
        return Folder{folder->find("CLAUDE.md"),       folder->find(".claude/CLAUDE.md"),
                      folder->find("CLAUDE.local.md"), folder->find(".claude/rules"),
                      folder->find("AGENTS.md"),       folder->find(".claude/AGENTS.md")};
    });
}

/// The folder by which an entry is ranked against an AGENTS.md.
const Node *folderOf(const Entry &entry)
{
    return entry.head->memo.get([head = entry.head] {
        const Node *dotClaude = nearest(head->parent(), [](const Node *node) { return node->name() == ".claude"; });
        return (dotClaude ? dotClaude : head)->parent();
    });
}

bool isWorktreeTop(const Node *folder)
{
    return folder->path().ends_with("/.claude/worktrees") || folder->parent()->path().ends_with("/.claude/worktrees");
}

bool isListed(const Node *file, const Entries &entries)
{
    return std::ranges::find(entries, file, &Entry::file) != entries.end();
}

void block(std::span<Entry> entries, const Obstacle &obstacle)
{
    for (Entry &entry : entries) {
        if (obstacle && (entry.isSent() || entry.obstacle.reason->status == Status::Later))
            entry.obstacle = obstacle;
    }
}

/// One launch of Claude Code.
class Launched
{
public:
    explicit Launched(PromptBuilder &out)
        : m_out(out)
        , m_config(loadConfig(out))
        , m_walk(out.start()->chainFrom(nullptr))
        , m_userFile(m_config.folder->find("CLAUDE.md"))
    {
    }

    void resolve()
    {
        m_out.prompt().projectRoot = m_config.project;
        m_out.prompt().userFolder = m_config.folder;
        gatherAtStart();
        mergeAgentsMd();
        addMemory();
        if (m_out.opened())
            gatherOnRead();
        block(m_atStart, m_config.allOff);
        block(m_onRead, m_config.allOff);
        write(m_out, m_config, m_atStart, m_onRead);
    }

private:
    /// Why the walk passes over a folder's checked-in files.
    Obstacle whySkipped(const Node *folder) const
    {
        const Node *worktree = m_config.gitRoot;
        const bool isAround = worktree && m_config.project != worktree && m_config.project->contains(folder)
                              && folder != worktree && folder->contains(worktree);
        return isAround ? Obstacle{&InMainCheckout, worktree} : Obstacle();
    }

    /// The same for its ".claude".
    Obstacle whyDotSkipped(const Node *folder) const
    {
        const bool isOtherProfile = folder == m_out.files().home() && folder != m_out.start()
                                    && folder != m_config.gitRoot
                                    && folder->at(".claude")->real() != m_config.folder->real();
        return isOtherProfile ? Obstacle{&reasons::MovedByVariable, nullptr, "CLAUDE_CONFIG_DIR"} : whySkipped(folder);
    }

    void gatherAtStart()
    {
        Gatherer pass(m_config, External::IfApproved);
        if (m_config.managedFolder)
            pass.addFile(m_config.managedFolder->find("CLAUDE.md"), Kind::Managed);
        const std::size_t managed = pass.entries.size();
        pass.addFile(m_userFile, Kind::User);
        pass.addRules(m_config.folder->find("rules"), Kind::User, m_out.start());
        for (const Node *folder : m_walk) {
            const Folder &files = filesIn(folder);
            pass.addFile(files.claude, Kind::Project, whySkipped(folder));
            pass.addFile(files.dotClaude, Kind::Project, whyDotSkipped(folder));
            pass.addRules(files.rules, Kind::Project, folder, whyDotSkipped(folder));
            pass.addFile(files.local, Kind::Local);
        }
        m_atStart = std::move(pass.entries);
        for (Entry &entry : std::span(m_atStart).subspan(managed)) {
            if (entry.isSent())
                entry.obstacle = m_config.startOff;
            else if (entry.obstacle.reason == &reasons::WaitsForMatch && m_config.attachmentsOff)
                entry.obstacle = m_config.attachmentsOff;
        }
    }

    /// Why the first Claude file of these folders that @p counts switches AGENTS.md off, if one does.
    template <typename Test>
    Obstacle whyNoAgentsMd(std::span<const Node *const> folders, Test counts) const
    {
        if (m_config.agentsMdOff || m_config.readsBoth)
            return m_config.agentsMdOff;
        for (const Node *folder : folders) {
            const Folder &files = filesIn(folder);
            for (const Node *file : {files.claude, files.dotClaude, files.local}) {
                if (file && counts(file))
                    return {&AgentsMdOff, file};
            }
        }
        return {};
    }

    /// The plugin looks for files in passes of its own, in which the user's file is already taken.
    Gatherer pluginPass() const
    {
        Gatherer pass(m_config, External::IfApproved);
        pass.passOver(m_userFile);
        return pass;
    }

    Entries claudeFilesIn(const Nodes &folders) const
    {
        Gatherer pass = pluginPass();
        for (const Node *folder : folders) {
            pass.addFile(filesIn(folder).claude, Kind::Project, whySkipped(folder));
            if (filesIn(folder).dotClaude != m_userFile)
                pass.addFile(filesIn(folder).dotClaude, Kind::Project, whyDotSkipped(folder));
            pass.addFile(filesIn(folder).local, Kind::Local);
        }
        return std::move(pass.entries);
    }

    bool countsAtStart(const Node *file)
    {
        const auto isSent = [file](const Entry &entry) { return entry.file == file && entry.isSent(); };
        if (file != m_userFile && std::ranges::any_of(m_atStart, isSent))
            return true;
        if (!m_claudeFilesOnWalk)
            m_claudeFilesOnWalk = claudeFilesIn(m_walk);
        return std::ranges::any_of(*m_claudeFilesOnWalk, isSent);
    }

    /// A folder's AGENTS.md files and their imports. One that is off and has a verdict in @p listed gets no second.
    Entries takeAgentsMd(Gatherer &pass, const Node *folder, const Obstacle &off, const Entries &listed) const
    {
        const auto add = [&](const Node *file, const Obstacle &skipped) {
            if (file && !(off && isListed(file, listed)))
                pass.addFile(file, Kind::Project, skipped ? skipped : off);
        };
        add(filesIn(folder).agents, whySkipped(folder));
        add(filesIn(folder).dotAgents, whyDotSkipped(folder));
        for (Entry &entry : pass.entries)
            entry.isAgentsMd = true;
        return std::exchange(pass.entries, {});
    }

    void mergeAgentsMd()
    {
        m_agentsMdOff = whyNoAgentsMd(m_walk, [this](const Node *file) { return countsAtStart(file); });
        Gatherer pass = pluginPass();
        Known known;
        if (!m_agentsMdOff)
            known.add(m_atStart);
        std::ptrdiff_t passed = 0; // What is not deeper than one folder is not deeper than the next.
        for (const Node *folder : m_walk) {
            Entries group = takeAgentsMd(pass, folder, m_agentsMdOff, m_atStart);
            if (group.empty())
                continue;
            known.dropRepeats(group);
            const auto isDeeper = [folder](const Entry &entry) {
                return entry.isProjectOrLocal() && folderOf(entry) != folder && folder->contains(folderOf(entry));
            };
            auto place = std::find_if(m_atStart.begin() + passed, m_atStart.end(),
                                      [&](const Entry &entry) { return entry.isSent() && isDeeper(entry); });
            passed = place - m_atStart.begin();
            while (place != m_atStart.begin() && isDeeper(*(place - 1)))
                --place;
            m_atStart.insert(place, group.begin(), group.end());
        }
    }

    void addMemory()
    {
        const Node *file = m_config.memoryFolder ? m_config.memoryFolder->find("MEMORY.md") : nullptr;
        if (file)
            m_atStart.push_back(
                {.file = file,
                 .kind = Kind::Memory,
                 .head = file,
                 .obstacle = m_config.memoryOff ? m_config.memoryOff : whyNotCounted(file, Kind::Memory, m_config)});
    }

    void gatherOnRead()
    {
        const Node *opened = m_out.opened();
        const bool isInside = m_out.start()->contains(opened->parent());
        const Nodes below = isInside ? m_out.foldersBelowStart() : foldersBesideStart();
        Gatherer pass(m_config, External::Never);
        if (isInside)
            attachMatchingRules(pass, m_config.folder->find("rules"), Kind::User, m_out.start());
        for (const Node *folder : below)
            attachFolder(pass, folder);
        for (const Node *folder : m_walk) {
            if (isInside && !whyDotSkipped(folder))
                attachMatchingRules(pass, filesIn(folder).rules, Kind::Project, folder);
        }
        if (opened->exists() || opened->isImagined())
            attachAgentsMd(below);

        block(m_onRead, isInside ? m_config.attachmentsOff : Obstacle{&BesideStart});
        if (Obstacle denial = m_config.denialOf(opened)) {
            denial.reason = &OpenedDenied;
            block(m_onRead, denial);
        }
        dropSecondVerdicts();
    }

    Nodes foldersBesideStart() const
    {
        Nodes folders = m_out.opened()->parent()->chainFrom(nullptr);
        std::erase_if(folders, [&](const Node *folder) { return folder->contains(m_out.start()); });
        return folders;
    }

    bool matchesOpened(const Entry &entry) const
    {
        return entry.scope && !entry.isExternal && entry.scope->matches(m_out.opened()->path());
    }

    void attachMatchingRules(Gatherer &pass, const Node *rules, Kind kind, const Node *base)
    {
        pass.addRules(rules, kind, base);
        for (Entry &entry : pass.entries) {
            if (matchesOpened(entry))
                m_onRead.emplace_back(std::move(entry)).obstacle = {};
        }
        pass.entries.clear();
    }

    void attachFolder(Gatherer &pass, const Node *folder)
    {
        const Folder &files = filesIn(folder);
        const Obstacle skipped = {isWorktreeTop(folder) ? &InWorktreeTop : nullptr};
        pass.addFile(files.claude, Kind::Project, skipped);
        pass.addFile(files.dotClaude, Kind::Project, skipped);
        pass.addFile(files.local, Kind::Local, skipped);
        pass.addRules(files.rules, Kind::Project, folder, skipped);
        std::ranges::stable_partition(pass.entries, [](const Entry &entry) { return !entry.scope; });
        for (Entry &entry : pass.entries) {
            if (matchesOpened(entry))
                entry.obstacle = {};
            m_onRead.push_back(std::move(entry));
        }
        pass.entries.clear();
    }

    void attachAgentsMd(const Nodes &below)
    {
        const auto hasAgentsMd = [](const Node *folder) { return filesIn(folder).agents || filesIn(folder).dotAgents; };
        if (std::ranges::none_of(below, hasAgentsMd))
            return;
        const Entries claudeFiles = claudeFilesIn(below);
        const auto counts = [&](const Node *file) {
            return std::ranges::any_of(claudeFiles, [file](const Entry &entry) {
                return entry.file == file && entry.isSent() && !entry.importer;
            });
        };
        Known known;
        if (!m_agentsMdOff) {
            known.add(m_atStart);
            known.add(claudeFiles);
        }
        Gatherer pass = pluginPass();
        for (const Node *folder : below) {
            Entries group = takeAgentsMd(pass, folder, m_agentsMdOff, m_onRead);
            // It is switched off only after it was read, so a deeper AGENTS.md cannot import the same files.
            if (const Obstacle off = whyNoAgentsMd({&folder, 1}, counts)) {
                std::erase_if(group,
                              [&](const Entry &entry) { return entry.importer || isListed(entry.file, m_onRead); });
                block(group, off);
            }
            known.dropRepeats(group);
            m_onRead.insert(m_onRead.end(), group.begin(), group.end());
        }
    }

    /// A path that was sent is not attached again, except by the plugin, which keeps its own list. A rule that the read
    /// has settled waits no longer.
    void dropSecondVerdicts()
    {
        if (m_onRead.empty())
            return;
        std::unordered_set<const Node *> sent;
        for (const Entry &entry : m_atStart) {
            if (entry.isSent())
                sent.insert(entry.file);
        }
        std::unordered_set<const Node *> settled;
        Entries kept;
        for (Entry &entry : m_onRead) {
            if (entry.isSent() && !entry.isAgentsMd && !sent.insert(entry.file).second)
                continue;
            if (entry.isSent() && entry.file == m_out.opened())
                entry.obstacle = {&IsOpened};
            settled.insert(entry.file);
            kept.push_back(std::move(entry));
        }
        m_onRead = std::move(kept);
        std::erase_if(m_atStart, [&](const Entry &entry) { return entry.scope && settled.contains(entry.file); });
    }

    PromptBuilder &m_out;
    const Config m_config;
    const Nodes m_walk;
    const Node *m_userFile;
    std::optional<Entries> m_claudeFilesOnWalk;
    Obstacle m_agentsMdOff;
    Entries m_atStart;
    Entries m_onRead;
};

class ClaudeCode final : public Agent
{
public:
    ClaudeCode()
        : Agent({.id = "claude-code",
                 .name = "Claude Code",
                 .shortName = "Claude",
                 .evidence = Evidence::Recorded,
                 .version = "2.1.358",
                 .hasExactFraming = true})
    {
    }

    void resolve(PromptBuilder &out) const override { Launched(out).resolve(); }
};

} // namespace
} // namespace claude

const Agent *claudeCodeAgent()
{
    static const claude::ClaudeCode agent;
    return &agent;
}

} // namespace precedent
