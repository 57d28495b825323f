#include "models/agents/agent.h"
#include "models/agents/copilot/common.h"
#include "models/agents/copilot/ruleheader.h"
#include "models/agents/rules.h"
#include "models/files/git.h"
#include "models/formats/strings.h"

#include <QtGlobal>

#include <algorithm>
#include <array>

namespace precedent {
namespace copilot {
namespace {

constexpr std::array<std::string_view, 3> AgentNames = {"AGENTS.md", "CLAUDE.md", "GEMINI.md"};
/// Braces are not documented. They are taken to work as in the CLI.
constexpr GlobOptions Globs{.braces = true, .literalOpenBracket = true};

constexpr const char *OnlyDocuments =
    QT_TRANSLATE_NOOP("Reason", "GitHub documents neither the order of these files nor when each is sent. The working "
                                "tree stands in for the pushed branch.");

const Reason NotInRepository = {
    .id = "not-in-repository",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "outside the repository"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "It lies outside {cause}, or is a link that leads out of it, so GitHub never sees its text."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Copy its text into the repository, then commit and push it."),
};
const Reason NotAtRoot = {
    .id = "github-folder-not-at-root",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "not in the root's .github"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} reads copilot-instructions.md and rules only in the .github folder at the repository root."),
    .fix = QT_TRANSLATE_NOOP("Reason",
                             "Make it a rule in the root's .github/instructions, with an applyTo for this folder."),
};
const Reason Alternative = {
    .id = "alternative-name",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "an alternative to {cause}"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "GitHub documents it only as an alternative to {cause}, so it may not be read."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Put what {agent} needs in {cause}."),
};
const Reason NoApplyTo = {
    .id = "rule-without-apply-to",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::RuleNeverFires,
    .brief = QT_TRANSLATE_NOOP("Reason", "no applyTo"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "Its frontmatter gives no applyTo, and GitHub documents no other way for a rule to apply."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Add applyTo with a pattern in quotes, such as \"**\" for every file."),
};

struct Rule {
    const Node *file;
    const Reason *failure = nullptr;
    int line = 0;
    std::shared_ptr<const Scope> scope; ///< Null for a rule that is for every file.
    bool isTooComplex = false;
};

const Reason *whyUnseen(const Node *file, const Node *root)
{
    return file->exists() && !root->contains(file->real()) ? &NotInRepository : whyUnusable(file);
}

Rule readRule(const Node *file, const Node *root)
{
    if (const Reason *failure = whyUnseen(file, root))
        return {file, failure};
    const RuleHeader &header = ruleHeaderOf(file);
    if (header.excludedAtLine > 0)
        return {file, &Excluded, header.excludedAtLine};
    if (header.patterns.empty() || header.isFromPaths)
        return {file, &NoApplyTo, header.line};
    // Here a lone star is documented to mean the files directly in the root.
    if (std::ranges::any_of(header.patterns, [](std::string_view one) { return one != "*" && isCatchAll(one); }))
        return {.file = file, .line = header.line};
    const std::vector<Glob> compiled = compileGlobs(header.patterns, Globs);
    return {.file = file,
            .line = header.line,
            .scope = makeScope(compiled, root, join(header.patterns, ", "), header.line),
            .isTooComplex = std::ranges::any_of(compiled, &Glob::isTooComplex)};
}

const std::vector<Rule> &rulesOf(const Node *root)
{
    return root->memo.get([root] {
        const Node *folder = root->findFolder(OwnRules);
        const RuleListing listing = walkRules(folder);
        std::vector<Rule> rules;
        for (const RuleEntry &entry : listing.entries) {
            if (entry.file->name().ends_with(RuleSuffix))
                rules.push_back(readRule(entry.file, root));
            else if (isMisnamedRule(entry.file))
                rules.push_back({entry.file, &WrongSuffix});
        }
        if (listing.isPastLimit)
            rules.push_back({folder, &TooManyRules});
        return rules;
    });
}

/// One task of the cloud agent.
class Task
{
public:
    explicit Task(PromptBuilder &out)
        : m_out(out)
        , m_root(nearest(out.start(), [](const Node *folder) { return folder->find(".git") != nullptr; }))
    {
        if (!m_root)
            m_root = out.start();
    }

    void resolve()
    {
        m_out.prompt().projectRoot = m_root;
        m_out.note(OnlyDocuments);
        if (const Node *file = m_root->find(OwnFile))
            send(file, false);
        sendAgentFile();
        for (const Rule &rule : rulesOf(m_root)) {
            if (!rule.scope)
                sendRule(rule);
        }
        if (m_root->parent())
            m_out.skipAll(m_root->parent()->chainFrom(nullptr), std::array{OwnFile, AgentNames[0]}, NotInRepository,
                          m_root);

        m_out.setWhen(m_out.opened() ? When::Open : When::Start);
        for (const Rule &rule : rulesOf(m_root)) {
            if (rule.scope)
                sendRule(rule);
        }
        sendNested();
    }

private:
    bool send(const Node *file, bool isAssumed)
    {
        if (const Reason *failure = whyUnseen(file, m_root)) {
            skip(file, *failure);
            return false;
        }
        m_out.send(file, Text::of(file)).assumed = isAssumed;
        skipPlainImports(m_out, file);
        return true;
    }

    Verdict &skip(const Node *file, const Reason &reason)
    {
        return m_out.skip(file, reason, &reason == &NotInRepository ? m_root : nullptr, file->linkTarget());
    }

    void sendAgentFile()
    {
        const Node *winner = nullptr;
        for (const std::string_view name : AgentNames) {
            const Node *file = m_root->find(name);
            if (file && winner)
                m_out.skip(file, Alternative, winner).assumed = true;
            else if (file && send(file, false))
                winner = file;
        }
    }

    void sendRule(const Rule &rule)
    {
        const bool applies =
            !rule.failure && (!rule.scope || (m_out.opened() && rule.scope->matches(m_out.opened()->path())));
        Verdict &verdict = applies ? m_out.send(rule.file, Text::of(rule.file))
                           : rule.failure
                               ? skip(rule.file, *rule.failure)
                               : m_out.skip(rule.file, reasons::WaitsForMatch, nullptr, rule.scope->patterns);
        if (rule.scope && verdict.isSent())
            verdict.because(reasons::Matched, nullptr, rule.scope->patterns);
        else if (rule.isTooComplex)
            verdict.because(PatternTooComplex);
        verdict.scope = rule.scope;
        verdict.line = rule.line;
        verdict.assumed = !rule.failure || rule.failure == &NoApplyTo;
        if (applies)
            skipPlainImports(m_out, rule.file);
    }

    void sendNested()
    {
        const Node *folder = m_out.prompt().query.workingFolder();
        for (; folder != m_root && m_root->contains(folder); folder = folder->parent()) {
            const Node *file = folder->find(AgentNames[0]);
            if (file && m_out.opened())
                send(file, true);
            else if (file)
                m_out.skip(file, reasons::WaitsForRead).assumed = true;
            skipOwnFiles(m_out, folder, NotAtRoot, nullptr);
        }
    }

    PromptBuilder &m_out;
    const Node *m_root;
};

class GitHub final : public Agent
{
public:
    GitHub()
        : Agent({.id = "copilot-github",
                 .name = QT_TRANSLATE_NOOP("Agent", "Copilot on GitHub"),
                 .shortName = "GitHub",
                 .evidence = Evidence::Docs,
                 .version = "0322d9c",
                 .takesWorkspace = true})
    {
    }

    void resolve(PromptBuilder &out) const override { Task(out).resolve(); }
};

} // namespace
} // namespace copilot

const Agent *copilotGitHubAgent()
{
    static const copilot::GitHub agent;
    return &agent;
}

} // namespace precedent
