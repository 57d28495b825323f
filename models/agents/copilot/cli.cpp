#include "models/agents/agent.h"
#include "models/agents/copilot/cliframe.h"
#include "models/agents/copilot/cliplaces.h"
#include "models/agents/copilot/clireasons.h"
#include "models/agents/copilot/clirules.h"
#include "models/agents/copilot/common.h"
#include "models/agents/copilot/mainfile.h"
#include "models/agents/rules.h"
#include "models/files/parsedfile.h"
#include "models/formats/strings.h"
#include "models/prompt/settle.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace precedent {
namespace copilot {
namespace {

using Kind = MainFile::Kind;

/// One launch of Copilot CLI, and one read of a file.
class Launched
{
public:
    explicit Launched(PromptBuilder &out)
        : m_out(out)
        , m_places(findPlaces(out))
        , m_root(m_places.root)
        , m_start(out.start())
    {
    }

    void resolve()
    {
        m_out.prompt().projectRoot = m_root;
        m_out.prompt().userFolder = m_places.user;
        sendMainFiles();
        sendRules();
        pointToExtraFolders();
        if (m_out.wantsText())
            m_out.text() = std::move(m_block).finish();
        skipOutOfReach();
        if (m_out.opened() && m_root->contains(m_out.opened()))
            readOpened();
    }

private:
    struct Sent {
        const Node *file;
        const MainText *text;
    };
    struct Row {
        const CliRule *rule;
        const Node *base = nullptr; ///< The folder from which its label leads; null for one of the user's rules.
        bool namesBase = false; ///< The label begins with that folder's path.
    };

    void sendMainFiles()
    {
        for (const MainFile &main : mainFilesOfUser(m_places.user)) {
            if (!whyUnusable(main.file) && !holdsUtf8(main.file))
                m_out.skip(main.file, reasons::NotUtf8);
            else
                sendMainFile(main, m_places.user);
        }
        for (const bool isOwn : {true, false}) {
            sendMainFilesAtEnd(m_root, isOwn);
            if (m_start != m_root)
                sendMainFilesAtEnd(m_start, isOwn);
        }
        for (const Node *folder = m_start->parent(); isMiddle(folder); folder = folder->parent()) {
            for (const MainFile &main : mainFilesOf(folder))
                sendMainFile(main, m_root);
        }
    }

    bool isMiddle(const Node *aboveStart) const { return aboveStart && aboveStart->depth() > m_root->depth(); }

    void sendMainFilesAtEnd(const Node *folder, bool isOwn)
    {
        for (const MainFile &main : mainFilesOf(folder)) {
            if ((main.kind == Kind::Own) != isOwn)
                continue;
            if (main.kind == Kind::DotClaude)
                m_out.skip(main.file, DotClaudeSkipped);
            else if (const Node *first = earlierNameOf(main, folder))
                m_out.skip(main.file, reasons::SameFile, first);
            else
                sendMainFile(main, m_root);
        }
    }

    /// Among AGENTS.md, CLAUDE.md and GEMINI.md, links to one file count once, whatever becomes of their imports.
    static const Node *earlierNameOf(const MainFile &main, const Node *folder)
    {
        for (const MainFile &other : mainFilesOf(folder)) {
            if (other.kind < main.kind && other.file->parent() == folder && !other.winner && other.file->isFile()
                && other.file->real() == main.file->real())
                return other.file;
        }
        return nullptr;
    }

    bool skipIfPassedOver(const MainFile &main)
    {
        if (!main.winner)
            return m_out.skipIfUnusable(main.file);
        // Which of several inexact spellings wins is not known.
        const std::string_view name = main.winner->name();
        m_out.skip(main.file, OtherSpelling, main.winner).assumed =
            name != OwnName && name != "AGENTS.md" && name != "CLAUDE.md" && name != "GEMINI.md";
        return true;
    }

    void sendMainFile(const MainFile &main, const Node *bound)
    {
        if (skipIfPassedOver(main))
            return;
        const MainText &text = mainTextOf(main.file, main.kind == Kind::Gemini ? nullptr : bound);
        const auto twin = std::ranges::find(m_sent, text.sizeAndHash, [](Sent sent) { return sent.text->sizeAndHash; });
        if (twin != m_sent.end() && !text.expansion.isPastLimit) {
            m_out.skip(main.file, whyDuplicate(main.file, twin->file), twin->file);
        } else if (send(main, text, text.expansion)) {
            m_sent.push_back({main.file, &text});
            if (m_out.wantsText())
                m_block.addMainFile(text.expansion.text);
        }
    }

    bool send(const MainFile &main, const MainText &text, const Expansion &expansion)
    {
        Verdict &verdict = m_out.send(main.file, expansion);
        if (!verdict.isSent())
            return false;
        if (text.importedBytes + text.refusedBytes > 0) {
            verdict.charge = {text.importedBytes, text.refusedBytes};
            m_out.prompt().limit.perFile = MaxImportedBytes;
        }
        if (main.kind == Kind::Gemini)
            skipPlainImports(m_out, main.file);
        return true;
    }

    template <typename Use>
    void forRulesOf(const Node *folder, Use use) const
    {
        for (const CliRule &rule : cliRulesIn(folder->findFolder(OwnRules), RuleSource::Own, m_root))
            use(rule);
        for (const CliRule &rule : cliRulesIn(folder->findFolder(ClaudeRules), RuleSource::Claude, m_root))
            use(rule);
    }

    void sendRules()
    {
        for (const CliRule &rule : userRules(m_places.user))
            sendOnce({&rule});
        m_firstPaths.clear();
        forRulesOf(m_root, [this](const CliRule &rule) { sendOnce({&rule, m_root}); });
        if (m_start != m_root)
            forRulesOf(m_start, [this](const CliRule &rule) { sendOnce({&rule, m_start}); });
        for (const Node *folder : m_places.extra)
            forRulesOf(folder, [&](const CliRule &rule) { sendOnce({&rule, folder, true}); });
        for (const Node *folder : m_places.extra) {
            for (const CliRule &rule : cliRulesIn(folder, RuleSource::ExtraFolder, m_root))
                sendOnce({&rule, folder, folder != m_root && folder != m_start});
        }
    }

    const std::vector<CliRule> &userRules(const Node *userFolder) const
    {
        return cliRulesIn(userFolder->findFolder("instructions"), RuleSource::User, m_root);
    }

    bool skipIfFailed(const CliRule &rule)
    {
        if (!rule.failure)
            return false;
        Verdict &verdict = m_out.skip(rule.file, *rule.failure, rule.cause, rule.file->linkTarget());
        verdict.lost = verdict.lost && (rule.isOwn || !rule.cause);
        verdict.line = rule.header ? rule.header->excludedAtLine : 0;
        m_out.prompt().isExact &= rule.failure != &TooManyRules;
        return true;
    }

    /// Whether @p file is the first path to its real file, in this message.
    bool isFirst(const Node *file)
    {
        const auto [first, isNew] = m_firstPaths.try_emplace(file->real(), file);
        if (first->second != file)
            m_out.skip(file, reasons::SameFile, first->second);
        return isNew;
    }

    void sendOnce(const Row &row)
    {
        const CliRule &rule = *row.rule;
        if (skipIfFailed(rule) || !isFirst(rule.file))
            return;
        if (rule.scope) {
            describe(m_out.skip(rule.file, Listed, nullptr, rule.scope->patterns), rule).description =
                rule.header->description;
            m_table.push_back(row);
            if (m_out.wantsText())
                m_block.addScopedRule(rule.file, rule.scope->patterns, labelOf(row), rule.header->description);
        } else if (describe(m_out.send(rule.file, visibleTextOf(rule.file)), rule).isSent()) {
            skipPlainImports(m_out, rule.file);
            if (m_out.wantsText())
                m_block.addRule(visibleTextOf(rule.file));
        }
    }

    static std::string labelOf(const Row &row)
    {
        const Node *file = row.rule->file->real();
        if (!row.base)
            return file->path();
        const std::string path = file->pathFrom(row.base->real());
        return row.namesBase ? concat(row.base->path(), "/", path) : path;
    }

    static Verdict &describe(Verdict &verdict, const CliRule &rule)
    {
        verdict.scope = rule.scope;
        verdict.line = rule.header->line;
        if (rule.flaw && rule.flaw->status == verdict.status)
            verdict.because(*rule.flaw, nullptr, rule.misread);
        else if (rule.flaw == &PatternTooComplex && !verdict.isSent())
            verdict.because(PatternTooComplex);
        return verdict;
    }

    void pointToExtraFolders()
    {
        for (const Node *folder : m_places.extra) {
            const Node *file = folder->findFile("AGENTS.md");
            if (file && folder != m_root) {
                if (!m_out.hasVerdict(file))
                    m_out.skip(file, PointedTo);
                if (m_out.wantsText())
                    m_block.addPointer(file, folder->pathFrom(m_root));
            }
            for (const MainFile &main : mainFilesOf(folder)) {
                if (!m_out.hasVerdict(main.file))
                    m_out.skip(main.file, InExtraFolder);
            }
        }
    }

    void skipOutOfReach()
    {
        for (const Node *folder = m_start->parent(); isMiddle(folder); folder = folder->parent()) {
            forRulesOf(folder, [&](const CliRule &rule) {
                if (skipIfFailed(rule) || m_firstPaths.contains(rule.file))
                    return;
                Verdict &verdict = m_out.skip(rule.file, InMiddleFolder, folder);
                verdict.lost = rule.isOwn && (!rule.scope || rule.scope->reaches(m_start->path()));
                verdict.scope = rule.scope;
            });
        }
        constexpr std::array<std::string_view, 4> Names = {OwnFile, "AGENTS.md", "CLAUDE.md", "GEMINI.md"};
        if (m_root->parent())
            m_out.skipAll(m_root->parent()->chainFrom(nullptr), Names, reasons::AboveRoot, m_root);

        const Node *usual = m_out.files().home()->findFolder(".copilot");
        if (!usual || usual->real() == m_places.user->real())
            return;
        for (const MainFile &main : mainFilesOfUser(usual))
            m_out.skip(main.file, reasons::MovedByVariable, nullptr, std::string(HomeVariable));
        for (const CliRule &rule : userRules(usual))
            m_out.skip(rule.file, reasons::MovedByVariable, nullptr, std::string(HomeVariable));
    }

    void readOpened()
    {
        m_out.setWhen(When::Open);
        m_firstPaths.clear();
        const Node *opened = m_out.opened();
        for (const Row &row : m_table) {
            const Node *file = row.rule->file;
            const bool isMain =
                std::ranges::any_of(m_sent, [&](Sent sent) { return sent.file->real() == file->real(); });
            if ((isMain && row.base) || !opened->isFile())
                continue;
            if (!row.rule->scope->matches(opened->path()))
                m_unmatched.emplace(file->real(), row.rule);
            else if (isFirst(file))
                remind(row);
        }
        // Patterns are tried on the path as it is spelled, but the folders are the real ones.
        const Node *folder = opened->parent()->real();
        for (; m_root->contains(folder) && !folder->contains(m_start); folder = folder->parent()) {
            for (const MainFile &main : mainFilesOf(folder))
                readMainFile(main);
            forRulesOf(folder, [this](const CliRule &rule) { readRule(rule); });
        }
        std::erase_if(m_out.prompt().verdicts, [this](const Verdict &verdict) {
            const auto sent = m_firstPaths.find(verdict.file->real());
            return verdict.status == Status::Offered && sent != m_firstPaths.end() && sent->second == verdict.file;
        });
    }

    bool skipIfOutOfRead(const Node *file)
    {
        if (!m_root->contains(file->real()))
            m_out.skip(file, LinkLeavesRoot, m_root);
        else if (!m_out.opened()->isFile())
            m_out.skip(file, reasons::WaitsForRead);
        else
            return false;
        return true;
    }

    /// A rule that did not match counts as dealt with, even if a main file further on is a link to it.
    bool skipIfUnmatched(const Node *file)
    {
        const auto found = m_unmatched.find(file->real());
        if (found == m_unmatched.end())
            return false;
        const auto &scope = found->second->scope;
        m_out.skip(file, reasons::WaitsForMatch, nullptr, scope->patterns).scope = scope;
        return true;
    }

    void readMainFile(const MainFile &main)
    {
        if (skipIfPassedOver(main) || skipIfOutOfRead(main.file) || skipIfUnmatched(main.file))
            return;
        const MainText &text = mainTextOf(main.file->real(), main.kind == Kind::Gemini ? nullptr : m_root);
        if (text.isBlank) {
            m_out.skip(main.file, reasons::Blank);
            return;
        }
        if (!isFirst(main.file))
            return;
        if (!m_out.wantsText()) {
            send(main, text, text.expansion);
            return;
        }
        Expansion escaped = text.expansion;
        escaped.text = escaped.text.xmlEscaped();
        if (send(main, text, escaped))
            m_out.text() << reminder(main.file->real()->pathFrom(m_root), escaped.text);
    }

    void readRule(const CliRule &rule)
    {
        if (skipIfFailed(rule) || skipIfOutOfRead(rule.file))
            return;
        if (rule.scope && !rule.scope->matches(m_out.opened()->path())) {
            m_unmatched.emplace(rule.file->real(), &rule);
            Verdict &verdict = m_out.skip(rule.file, reasons::WaitsForMatch, nullptr, rule.scope->patterns);
            if (rule.flaw) // No table lists it, so it is not offered.
                verdict.because(*rule.flaw, nullptr, rule.misread).status = Status::Later;
            describe(verdict, rule);
        } else if (isFirst(rule.file)) {
            remind({&rule, m_root});
        }
    }

    void remind(const Row &row)
    {
        const CliRule &rule = *row.rule;
        const Text &plain = visibleTextOf(rule.file);
        const Text text = m_out.wantsText() ? plain.xmlEscaped() : plain;
        Verdict &verdict = describe(m_out.send(rule.file, text), rule);
        if (!verdict.isSent())
            return;
        if (rule.scope && rule.flaw && !rule.flaw->lost)
            verdict.because(*rule.flaw, nullptr, rule.misread).status = Status::Loaded;
        else if (rule.scope)
            verdict.because(reasons::Matched, nullptr, rule.scope->patterns);
        skipPlainImports(m_out, rule.file);
        if (m_out.wantsText())
            m_out.text() << reminder(labelOf(row), text);
    }

    PromptBuilder &m_out;
    const Places m_places;
    const Node *m_root;
    const Node *m_start;
    StartBlock m_block;
    std::vector<Sent> m_sent; ///< The main files of the start block.
    std::vector<Row> m_table;
    std::unordered_map<const Node *, const Node *> m_firstPaths; ///< By real path.
    std::unordered_map<const Node *, const CliRule *> m_unmatched; ///< The same.
};

class Cli final : public Agent
{
public:
    Cli()
        : Agent({.id = "copilot-cli",
                 .name = "Copilot CLI",
                 .shortName = "Copilot",
                 .evidence = Evidence::Recorded,
                 .version = "1.0.102",
                 .hasExactFraming = true})
    {
    }

    void resolve(PromptBuilder &out) const override { Launched(out).resolve(); }
};

} // namespace
} // namespace copilot

const Agent *copilotCliAgent()
{
    static const copilot::Cli agent;
    return &agent;
}

} // namespace precedent
