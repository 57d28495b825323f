#include "models/agents/agent.h"
#include "models/agents/copilot/common.h"
#include "models/agents/vscode/linkscanner.h"
#include "models/agents/vscode/reasons.h"
#include "models/agents/vscode/workspace.h"
#include "models/formats/strings.h"
#include "models/limits.h"
#include "models/prompt/settle.h"

#include <QtGlobal>

#include <algorithm>
#include <array>
#include <unordered_map>
#include <unordered_set>

namespace precedent {
namespace vscode {
namespace {

constexpr const char *OrderNotPromised = QT_TRANSLATE_NOOP(
    "Reason",
    "VS Code promises no order for these files. The opened file stands for one that is attached to the request.");
constexpr const char *SettingsMalformed = QT_TRANSLATE_NOOP(
    "Reason", "A settings file is malformed and is left out here. VS Code may still apply a part of it.");

/// The files, there or not, that @p file links to, each once.
const std::vector<Import> &linksOf(const Node *file)
{
    return file->memo.get([file] {
        std::vector<Import> links;
        std::unordered_set<const Node *> known;
        for (const ImportToken &token : scanLinks(file->bytes())) {
            if (contains(token.path, "://") || token.path.starts_with('#') || known.size() > MaxImports)
                continue;
            const Node *target = file->parent()->at(token.path);
            if (known.insert(target).second && (target->isFile() || (!target->exists() && looksLikePath(token.path))))
                links.push_back({.file = target, .importer = file, .line = token.line});
        }
        if (known.size() > MaxImports)
            links = {{.file = file, .importer = file, .failure = &reasons::PromptTooLarge}};
        return links;
    });
}

struct Rendered {
    Text text;
    std::size_t hash;
};

const Rendered &renderedOf(const Node *file)
{
    return file->memo.get([file] {
        const Text text = Text::of(file).trimmed(Space::JavaScript);
        return Rendered{text, std::hash<std::string>()(text.str())};
    });
}

/// One chat request, to which the opened file is attached.
class Request
{
public:
    explicit Request(PromptBuilder &out)
        : m_out(out)
        , m_isTrusted(out.assumptions().trusted.value_or(true))
        , m_workspace(workspaceOf(out.start(), m_isTrusted))
        , m_settings(m_workspace.settings)
    {
    }

    void resolve()
    {
        describe();
        for (const Rule &rule : m_workspace.rules) {
            if (rule.isAlways)
                attachRule(rule);
        }
        followLinks();
        for (const AlwaysOn &one : m_workspace.alwaysOn) {
            if (one.setting != &m_settings.ownFile)
                followLinks();
            attachAlwaysOn(one);
        }
        followLinks();
        skipAbove();

        m_out.setWhen(m_out.opened() ? When::Open : When::Start);
        for (const Rule &rule : m_workspace.rules) {
            if (matchesOpened(rule))
                attachRule(rule);
        }
        followLinks();
        for (const Rule &rule : m_workspace.rules) {
            if (!m_attached.contains(rule.file))
                list(rule);
        }
        listNested();
        skipBelow();
    }

private:
    struct Linking {
        const Node *file;
        int depth;
    };

    void describe()
    {
        Prompt &prompt = m_out.prompt();
        prompt.projectRoot = m_workspace.roots.back();
        prompt.userFolder = m_settings.userData;
        prompt.isTrusted = m_isTrusted;
        prompt.settings = m_settings.report;
        if (m_settings.dependsOnTrust || m_workspace.parentRepository)
            m_out.assume(Assumption::Trust, m_isTrusted);
        m_out.note(OrderNotPromised);
        if (m_settings.isAssumed)
            m_out.note(SettingsMalformed);
    }

    /// Returns null if the file is attached already. Otherwise rendering may still drop it.
    Verdict *attach(const Node *file, int depth = 0)
    {
        if (!m_attached.insert(file).second)
            return nullptr;
        if (m_out.skipIfUnusable(file))
            return &m_out.prompt().verdicts.back();
        m_linking.push_back({file, depth});
        const Rendered &rendered = renderedOf(file);
        if (rendered.text.empty())
            return &m_out.skip(file, reasons::Blank);
        const auto [first, isNew] = m_byText.try_emplace(rendered.hash, file);
        if (isNew)
            return &m_out.send(file, rendered.text);
        const Node *twin = first->second;
        return &m_out.skip(file, whyDuplicate(file, twin), twin);
    }

    void attachRule(const Rule &rule)
    {
        Verdict *verdict = attach(rule.file);
        if (!verdict)
            return;
        verdict->scope = rule.scope;
        if (!verdict->isSent())
            return;
        verdict->line = rule.line;
        if (rule.scope)
            verdict->because(reasons::Matched, nullptr, rule.scope->patterns);
        else if (rule.reason)
            verdict->because(*rule.reason);
        copilot::skipPlainImports(m_out, rule.file);
    }

    bool matchesOpened(const Rule &rule) const
    {
        return m_settings.applying.isOn && rule.scope && m_out.opened() && rule.scope->matches(m_out.opened()->path());
    }

    void list(const Rule &rule)
    {
        Verdict &verdict = m_out.skip(rule.file, *rule.reason, rule.cause, rule.detail);
        verdict.line = rule.line;
        verdict.scope = rule.scope;
        verdict.description = rule.description;
    }

    void attachAlwaysOn(const AlwaysOn &one)
    {
        if (!one.setting->isOn)
            skipSwitchedOff(one.file, *one.setting);
        else if (one.sameAs)
            m_out.skip(one.file, reasons::SameFile, one.sameAs);
        else if (const Verdict *verdict = attach(one.file); verdict && verdict->isSent())
            copilot::skipPlainImports(m_out, one.file);
    }

    void skipSwitchedOff(const Node *file, const Switch &setting)
    {
        Verdict &verdict = m_out.skip(file, reasons::SwitchedOff, setting.file, std::string(setting.key));
        verdict.line = setting.line;
        // Claude's files were never meant for this agent.
        verdict.lost = &setting != &m_settings.claudeMd;
    }

    /// Attaches what the files so far link to, and what those link to in turn.
    void followLinks()
    {
        for (std::size_t i = 0; i < m_linking.size(); ++i) {
            const Linking from = m_linking[i];
            const bool isFollowed =
                isPromptFile(from.file) || (from.depth == 0 && equalsIgnoringCase(from.file->name(), copilot::OwnName));
            if (!m_settings.referenced.isOn && !isFollowed)
                continue;
            for (const Import &link : linksOf(from.file)) {
                Verdict *verdict =
                    isFollowed && m_settings.referenced.isOn ? follow(link, from.depth + 1) : explain(link);
                if (!verdict)
                    continue;
                verdict->importer = from.file;
                verdict->depth = from.depth + 1;
                verdict->line = link.line;
            }
        }
        m_linking.clear();
    }

    Verdict *follow(const Import &link, int depth)
    {
        if (link.failure || !link.file->isFile())
            return &m_out.skip(link.file, link.failure ? *link.failure : LinkMissing, link.importer);
        if (!m_out.start()->contains(link.file) && !isPromptFile(link.file))
            return &m_out.skip(link.file, reasons::ImportOutside, link.importer);
        Verdict *verdict = attach(link.file, depth);
        return verdict && verdict->isSent() ? &verdict->because(Linked, link.importer) : verdict;
    }

    /// A link to source code is there for people, but one to a page of Markdown may be meant as an import.
    Verdict *explain(const Import &link)
    {
        if (link.failure || !link.file->name().ends_with(".md") || !link.file->isFile()
            || m_attached.contains(link.file))
            return nullptr;
        return &m_out.skip(link.file, m_settings.referenced.isOn ? LinkNotFollowed : LinksOff, link.importer);
    }

    void skipAbove()
    {
        const Node *top = m_workspace.roots.back();
        if (!top->parent())
            return;
        const bool foundNone = m_settings.parents.isOn && top == m_out.start() && !top->findFolder(".git");
        const Reason &reason = foundNone                 ? NoParentRepository
                               : m_settings.parents.isOn ? reasons::AboveRoot
                                                         : AboveWorkspace;
        const Nodes above = top->parent()->chainFrom(nullptr);
        constexpr std::array<std::string_view, 4> Names = {"AGENTS.md", "CLAUDE.md", "CLAUDE.local.md",
                                                           ".claude/CLAUDE.md"};
        m_out.skipAll(above, Names, reason, top);
        for (const Node *folder : above)
            copilot::skipOwnFiles(m_out, folder, reason, top);
    }

    /// The index has them all. An outline needs only those at or below the working folder, and those above it, which
    /// skipBelow() adds: all of them for each folder would take quadratic time.
    void listNested()
    {
        const std::vector<Nested> &all = m_workspace.nested;
        if (all.empty())
            return;
        const Node *folder = m_out.wantsText() ? m_out.start() : m_out.prompt().query.workingFolder();
        for (auto one = firstNestedFrom(concat(folder->path(), "/")); one != all.end() && folder->contains(one->file);
             ++one)
            list(*one);
    }

    std::vector<Nested>::const_iterator firstNestedFrom(std::string_view path) const
    {
        return std::ranges::lower_bound(m_workspace.nested, path, {},
                                        [](const Nested &one) { return std::string_view(one.file->path()); });
    }

    void list(const Nested &nested)
    {
        if (!m_attached.contains(nested.file))
            m_out.skip(nested.file, NestedListed).scope = nested.scope;
    }

    void skipBelow()
    {
        for (const Node *folder : m_out.foldersBelowStart()) {
            for (const Node *file : folder->findIgnoringCase("AGENTS.md"))
                skipNested(file);
            copilot::skipOwnFiles(m_out, folder, NestedGitHubFolder, nullptr);
        }
    }

    void skipNested(const Node *file)
    {
        if (!file->isFile() || m_out.hasVerdict(file))
            return;
        const auto found = firstNestedFrom(file->path());
        if (found != m_workspace.nested.end() && found->file == file)
            list(*found);
        else if (file->name() != "AGENTS.md") // More likely a page of documentation.
            return;
        else if (!m_settings.agentsMd.isOn)
            skipSwitchedOff(file, m_settings.agentsMd);
        else if (!m_settings.nestedAgentsMd.isOn)
            m_out.skip(file, NestingOff);
        else
            m_out.skip(file, NotSearched).assumed = true;
    }

    PromptBuilder &m_out;
    const bool m_isTrusted;
    const Workspace &m_workspace;
    const Settings &m_settings;
    std::unordered_set<const Node *> m_attached;
    std::unordered_map<std::size_t, const Node *> m_byText;
    std::vector<Linking> m_linking; ///< Attached files whose links are still to be looked at.
};

class VsCode final : public Agent
{
public:
    VsCode()
        : Agent({.id = "vscode",
                 .name = QT_TRANSLATE_NOOP("Agent", "Copilot in VS Code"),
                 .shortName = "VS Code",
                 .evidence = Evidence::Source,
                 .version = "3dc1db1",
                 .takesWorkspace = true})
    {
    }

    void resolve(PromptBuilder &out) const override { Request(out).resolve(); }
};

} // namespace
} // namespace vscode

const Agent *vsCodeAgent()
{
    static const vscode::VsCode agent;
    return &agent;
}

} // namespace precedent
