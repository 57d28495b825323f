#include "models/agents/agent.h"
#include "models/agents/gemini/imports.h"
#include "models/agents/gemini/readtool.h"
#include "models/agents/gemini/userfiles.h"
#include "models/formats/strings.h"

#include <QtGlobal>

#include <algorithm>

namespace precedent {
namespace gemini {
namespace {

const Reason NameNotListed = {
    .id = "gemini-name-not-listed",
    .status = Status::Unread,
    .brief = QT_TRANSLATE_NOOP("Reason", "not in context.fileName"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} reads AGENTS.md only when context.fileName lists it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Write @AGENTS.md in a GEMINI.md beside it, or add it to context.fileName."),
};
Text tagged(std::string_view tag, const Text &inside)
{
    if (inside.empty())
        return {};
    return Text(concat("<", tag, ">\n")) << inside << concat("\n</", tag, ">");
}

Text joined(Text first, const Text &separator, const Text &second)
{
    first << (first.empty() || second.empty() ? Text() : separator) << second;
    return first;
}

/// One launch of Gemini CLI.
class Launched
{
public:
    explicit Launched(PromptBuilder &out)
        : m_out(out)
        , m_config(loadConfig(out))
        , m_options(*m_config.options)
        , m_root(rootOf(out.start(), m_options.markers))
    {
    }

    void resolve()
    {
        describe();
        const Tier user = withoutRepeats(namedIn({m_config.userFolder}));
        const Tier extensions = withoutRepeats(sorted(extensionFiles(m_out.start())));
        const Tier project = projectFiles();
        const Tier memory = withoutRepeats(memoryFiles());

        const Text userText = send(user, true);
        skipOtherUserFiles();
        const Text memoryText = send(memory, true);
        const Text extensionText = send(extensions, false);
        const std::size_t firstProject = m_out.prompt().verdicts.size();
        skipAboveRoot();
        const Text projectText = send(project, false);
        if (m_out.wantsText())
            frame(userText, memoryText, extensionText, projectText);
        if (m_out.opened())
            open(m_out.opened());
        if (m_config.restsOnAssumedTrust && (m_out.prompt().verdicts.size() > firstProject || !m_config.isTrusted))
            m_out.assume(Assumption::Trust, m_config.isTrusted);
        skipUnlistedNames();
    }

private:
    void describe()
    {
        Prompt &prompt = m_out.prompt();
        prompt.projectRoot = m_root;
        prompt.userFolder = m_config.userFolder;
        prompt.isTrusted = m_config.isTrusted;
        for (const std::string &name : m_options.names) {
            if (name != DefaultName)
                prompt.addedNames.push_back(name);
        }
    }

    /// The folders from @p root down to @p folder. The walk goes upwards, and ends at the user's folder.
    Nodes chain(const Node *root, const Node *folder) const
    {
        Nodes folders = folder->chainFrom(root);
        const auto end = std::ranges::find(folders, m_config.userFolder);
        if (end != folders.end())
            folders.erase(folders.begin(), end + 1);
        return folders;
    }

    Tier namedIn(const Nodes &folders) const
    {
        Tier tier;
        for (const Node *folder : folders) {
            for (const std::string &name : m_options.names) {
                if (const Node *entry = findNamed(folder, name))
                    tier.push_back({entry});
            }
        }
        return tier;
    }

    static Tier sorted(Tier tier)
    {
        std::ranges::sort(tier, lessUtf16, [](const Listed &listed) { return std::string_view(listed.file->path()); });
        return tier;
    }

    /// Marks each file that @p seen has under another path, and adds the others to it.
    static Tier withoutRepeats(const Tier &tier, Nodes &seen)
    {
        Tier result;
        for (Listed listed : tier) {
            if (std::ranges::find(result, listed.file, &Listed::file) != result.end())
                continue;
            if (!listed.reason && !whyUnusable(listed.file)) {
                const auto twin = std::ranges::find(seen, listed.file->content().identity,
                                                    [](const Node *file) { return file->content().identity; });
                if (twin == seen.end())
                    seen.push_back(listed.file);
                else if (*twin != listed.file)
                    listed = {listed.file, &reasons::SameFile, *twin};
            }
            result.push_back(listed);
        }
        return result;
    }

    Tier withoutRepeats(const Tier &tier) { return withoutRepeats(tier, m_loaded); }

    Tier projectFiles()
    {
        Nodes folders = chain(m_root, m_out.start());
        for (const Node *included : std::span(m_config.workspace).subspan(1))
            std::ranges::copy(chain(rootOf(included, m_options.markers), included), std::back_inserter(folders));
        Tier tier = namedIn(folders);
        if (!m_config.isTrusted) {
            for (Listed &listed : tier)
                listed.reason = &reasons::Untrusted;
        }
        // Of two links to one file, the one that the walk met first stays, wherever the sort puts it.
        Nodes walked;
        return withoutRepeats(sorted(withoutRepeats(tier, walked)));
    }

    Tier memoryFiles() const
    {
        const Node *folder = memoryFolderOf(m_out.start());
        if (!folder)
            return {};
        Tier tier = namedIn({folder});
        const Node *index = folder->find("MEMORY.md");
        if (!index || !index->exists())
            return tier;
        for (Listed &listed : tier)
            listed = {listed.file, &reasons::HiddenByNeighbour, index};
        tier.insert(tier.begin(), {index});
        return tier;
    }

    /// The file's text; or nothing, after a verdict that says why.
    std::optional<Expansion> load(const Listed &listed, bool isFlat, bool isSystem)
    {
        const Node *file = listed.file;
        if (listed.reason) {
            m_out.skip(file, *listed.reason, listed.cause).assumed =
                listed.reason == &reasons::Untrusted && m_config.restsOnAssumedTrust;
            return {};
        }
        if (m_out.skipIfUnusable(file))
            return {};
        Expansion expansion = expand(file, {rootOf(file->parent(), m_options.markers), isFlat, isSystem});
        if (!expansion.isPastLimit && !expansion.text.empty())
            return expansion;
        m_out.skip(file, expansion.isPastLimit ? reasons::PromptTooLarge : reasons::Blank);
        return {};
    }

    Text send(const Tier &tier, bool isSystem)
    {
        Text list;
        for (const Listed &listed : tier) {
            const std::optional<Expansion> expansion = load(listed, m_options.isFlat, isSystem);
            if (expansion && m_out.send(listed.file, *expansion).isSent() && m_out.wantsText())
                list = joined(std::move(list), "\n\n", entryOf(listed.file, expansion->text));
        }
        return list;
    }

    void frame(const Text &user, const Text &memory, const Text &extensions, const Text &project)
    {
        Text system = user;
        if (!memory.empty()) {
            Text index = "--- Private Project Memory Index (private, not committed to repo) ---\n";
            index << memory << "\n--- End Private Project Memory Index ---";
            system = joined(tagged("global_context", user), "\n", tagged("user_project_memory", index));
        }
        const Text session = joined(tagged("extension_context", extensions), "\n", tagged("project_context", project));
        m_out.text() = joined(tagged("loaded_context", system), "\n\n", tagged("loaded_context", session));
    }

    void open(const Node *file)
    {
        m_out.setWhen(When::Open);
        const Read read = m_config.isTrusted ? tryToRead(file, m_config) : Read{.failure = &reasons::Untrusted};
        if (const Node *folder = read.workspaceFolder) {
            Tier found = namedIn(chain(rootOf(folder, m_options.markers), file->real()->parent()));
            std::erase_if(found, [&](const Listed &listed) {
                return std::ranges::find(m_loaded, listed.file) != m_loaded.end()
                       || (whyUnusable(listed.file) && m_out.hasVerdict(listed.file));
            });
            std::vector<Attachment> attachments;
            for (const Listed &listed : withoutRepeats(found)) {
                if (std::optional<Expansion> expansion = load(listed, false, false))
                    attachments.push_back({listed.file, std::move(*expansion)});
            }
            attach(m_out, attachments);
        }
        if (read.failure || file->real() != file) {
            const Node *top = m_root->contains(file) ? m_root : file->parent();
            skipNamed(file->parent()->chainFrom(top), read.failure ? *read.failure : reasons::WaitsForRead, read.cause);
        }
    }

    void skipNamed(const Nodes &folders, const Reason &reason, const Node *cause, std::string_view detail = {})
    {
        for (const Listed &listed : namedIn(folders)) {
            if (listed.file->isFile() && !m_out.hasVerdict(listed.file))
                m_out.skip(listed.file, reason, cause, std::string(detail)).lost =
                    reason.lost && m_out.files().repository()->contains(listed.file);
        }
    }

    void skipOtherUserFiles()
    {
        const Node *usual = m_out.files().home()->find(".gemini");
        if (usual && usual->real() != m_config.userFolder->real())
            skipNamed({usual}, reasons::MovedByVariable, nullptr, "GEMINI_CLI_HOME");
    }

    /// One that an include directory reaches after all loses this verdict when the prompt is settled.
    void skipAboveRoot()
    {
        if (m_root->parent())
            skipNamed(m_root->parent()->chainFrom(nullptr), reasons::AboveRoot, m_root);
    }

    void skipUnlistedNames()
    {
        if (m_config.missedNames.empty() && !m_out.wantsText())
            return;
        m_out.setWhen(When::Start);
        Nodes folders = m_out.start()->chainFrom(m_root);
        std::ranges::copy(m_out.foldersBelowStart(), std::back_inserter(folders));
        folders.push_back(m_config.userFolder);
        const auto skip = [&](std::string_view name, const Reason &reason, const Node *cause, int line) {
            for (const Node *folder : folders) {
                const Node *file = findNamed(folder, name);
                if (file && file->isFile() && !m_out.hasVerdict(file))
                    m_out.skip(file, reason, cause).line = line;
            }
        };
        for (const MissedName &missed : m_config.missedNames)
            skip(missed.name, *missed.reason, missed.cause, missed.line);
        if (m_out.wantsText())
            skip("AGENTS.md", NameNotListed, nullptr, 0);
    }

    PromptBuilder &m_out;
    const Config m_config;
    const Options &m_options;
    const Node *m_root;
    Nodes m_loaded; ///< The first path under which each file was met.
};

class Gemini final : public Agent
{
public:
    Gemini()
        : Agent({.id = "gemini",
                 .name = "Gemini CLI",
                 .shortName = "Gemini",
                 .evidence = Evidence::Recorded,
                 .version = "0.72.0",
                 .hasExactFraming = true})
    {
    }

    void resolve(PromptBuilder &out) const override { Launched(out).resolve(); }
};

} // namespace
} // namespace gemini

const Agent *geminiAgent()
{
    static const gemini::Gemini agent;
    return &agent;
}

} // namespace precedent
