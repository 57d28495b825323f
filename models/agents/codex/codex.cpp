#include "models/agents/agent.h"
#include "models/agents/codex/config.h"
#include "models/formats/strings.h"

#include <QtGlobal>

#include <algorithm>
#include <array>

namespace precedent {
namespace {

constexpr std::array<std::string_view, 2> OwnNames = {"AGENTS.override.md", "AGENTS.md"};

const Reason CutByBudget = {
    .id = "budget",
    .status = Status::Cut,
    .lost = true,
    .trouble = Trouble::Limit,
    .brief = QT_TRANSLATE_NOOP("Reason", "project_doc_max_bytes is reached"),
    .message = QT_TRANSLATE_NOOP(
        "Reason",
        "The files from the root down share {detail} bytes (project_doc_max_bytes), which run out inside this one."),
    .fix = QT_TRANSLATE_NOOP(
        "Reason", "Shorten this file or those above it, or raise project_doc_max_bytes in .codex/config.toml."),
};
const Reason BudgetSpent = {
    .id = "budget-spent",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Limit,
    .brief = QT_TRANSLATE_NOOP("Reason", "the budget is used up"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "The files down to {cause} use up all {detail} bytes of project_doc_max_bytes."),
    .fix = QT_TRANSLATE_NOOP("Reason",
                             "Shorten the files above it, or raise project_doc_max_bytes in .codex/config.toml."),
};
const Reason NoRoot = {
    .id = "no-project-root",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "no project root"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} finds no project root, so it looks only in the launch folder."),
    .fix =
        QT_TRANSLATE_NOOP("Reason", "Run git init in the project, or name a file at its root in project_root_markers."),
};
const Reason ChainBroken = {
    .id = "chain-broken",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Unusable,
    .brief = QT_TRANSLATE_NOOP("Reason", "{cause} cannot be read"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} drops every project file when one fails, and {cause} is a link loop or cannot be read."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Repair {cause}."),
};

/// One launch of Codex.
class Launched
{
public:
    explicit Launched(PromptBuilder &out)
        : m_out(out)
        , m_config(codex::loadConfig(out))
        , m_names(OwnNames.begin(), OwnNames.end())
        , m_leftBytes(m_config.budgetBytes)
    {
        for (const std::string &name : m_config.fallbackNames) {
            if (std::ranges::find(m_names, name) == m_names.end())
                m_names.emplace_back(name);
        }
    }

    void resolve()
    {
        const Node *marked = codex::findMarkedRoot(m_out.start(), m_config.rootMarkers);
        const Node *root = marked ? marked : m_out.start();
        Prompt &prompt = m_out.prompt();
        prompt.projectRoot = root;
        prompt.userFolder = m_config.home;
        prompt.addedNames = m_config.fallbackNames;
        prompt.limit = {.shared = m_config.budgetBytes};

        sendGlobal();
        const std::size_t firstProject = prompt.verdicts.size();
        if (root->parent())
            m_out.skipAll(root->parent()->chainFrom(nullptr), m_names, marked ? reasons::AboveRoot : NoRoot, root);
        sendProject(m_out.start()->chainFrom(root));
        m_out.skipAll(m_out.foldersBelowStart(), m_names, reasons::BelowStart);
        if (m_out.wantsText())
            frame(firstProject);
    }

private:
    void sendGlobal()
    {
        const Node *winner = nullptr;
        for (const std::string_view name : OwnNames) {
            const Node *file = m_config.home->find(name);
            if (!file || m_out.skipIfUnusable(file))
                continue;
            const Text &text = file->memo.get([file] { return Text::of(file).trimmed(Space::Unicode); });
            if (text.empty())
                m_out.skip(file, reasons::Blank);
            else if (winner)
                m_out.skipHidden(file, winner);
            else
                m_out.send(winner = file, text);
        }
        const Node *usual = m_out.files().home()->find(".codex");
        if (usual && usual->real() != m_config.home->real())
            m_out.skipAll({usual}, OwnNames, reasons::MovedByVariable, nullptr, "CODEX_HOME");
    }

    /// The first name that is a regular file, whatever it holds; or an earlier entry that Codex fails to test.
    const Node *select(const Node *folder) const
    {
        for (const std::string_view name : m_names) {
            const Node *entry = folder->find(name);
            if (entry && (entry->isFile() || (!entry->exists() && entry->fault() != Fault::Missing)))
                return entry;
        }
        return nullptr;
    }

    void sendProject(const Nodes &chain)
    {
        Nodes winners;
        const Node *failed = nullptr;
        std::size_t readBytes = 0;
        for (const Node *folder : chain) {
            const Node *winner = winners.emplace_back(select(folder));
            if (failed || !winner)
                continue;
            // Every name is tested, but a file past the budget is never opened.
            if (winner->content().fault != Fault::None && (!winner->exists() || readBytes < m_config.budgetBytes))
                failed = winner;
            else if (!isBlank(winner->bytes(), Space::Unicode))
                readBytes += winner->content().size;
        }
        for (std::size_t level = 0; level < chain.size(); ++level) {
            bool isHidden = false;
            for (const std::string_view name : m_names) {
                const Node *entry = chain[level]->find(name);
                if (!entry || ((!entry->isFile() || entry == failed) && m_out.skipIfUnusable(entry)))
                    continue;
                if (isHidden)
                    m_out.skipHidden(entry, winners[level]);
                else
                    sendSelected(entry, failed);
                isHidden = true;
            }
        }
    }

    void sendSelected(const Node *file, const Node *failed)
    {
        if (m_config.isUntrusted)
            m_out.skip(file, reasons::Untrusted).assumed = true;
        else if (m_config.budgetBytes == 0)
            m_out.skip(file, reasons::SwitchedOff, m_config.budgetFile, std::string(codex::BudgetKey));
        else if (failed)
            m_out.skip(file, ChainBroken, failed);
        else
            sendWithinBudget(file);
    }

    void sendWithinBudget(const Node *file)
    {
        const Content &content = file->content();
        const std::size_t kept = std::min<std::size_t>(m_leftBytes, content.size);
        const Charge charge = {kept, content.size - kept};
        if (m_leftBytes == 0) {
            m_out.skip(file, BudgetSpent, m_lastSent, std::to_string(m_config.budgetBytes)).charge = charge;
        } else if (kept > content.bytes.size()) {
            m_out.skip(file, reasons::FileTooLarge);
        } else if (isBlank(file->bytes().substr(0, kept), Space::Unicode)) {
            if (charge.over == 0 || !m_lastSent)
                m_out.skip(file, reasons::Blank);
            else
                m_out.skip(file, BudgetSpent, m_lastSent, std::to_string(m_config.budgetBytes));
        } else {
            Verdict &verdict = m_out.send(file, charge.over == 0 ? Text::of(file) : cutAt(file, kept));
            verdict.charge = charge;
            verdict.bytesCut = charge.over;
            if (charge.over > 0)
                verdict.because(CutByBudget, nullptr, std::to_string(m_config.budgetBytes));
            m_leftBytes -= kept;
            m_lastSent = file;
        }
    }

    /// The budget counts bytes on disk, so the cut comes before decoding and can land inside a character.
    static Text cutAt(const Node *file, std::size_t kept)
    {
        const Text rest = Text::of(file, {kept, file->bytes().size()});
        Text text = Text::of(file, {0, kept});
        return text << rest.cut({0, rest.size()});
    }

    void frame(std::size_t firstProject)
    {
        Text global;
        Text project;
        const std::vector<Verdict> &verdicts = m_out.prompt().verdicts;
        for (std::size_t i = 0; i < verdicts.size(); ++i) {
            Text &group = i < firstProject ? global : project;
            if (verdicts[i].isSent())
                group << (group.empty() ? Text() : Text("\n\n")) << verdicts[i].text;
        }
        if (global.empty() && project.empty())
            return;
        Text &text = m_out.text() << "# AGENTS.md instructions";
        if (!project.empty())
            text << concat(" for ", m_out.start()->path());
        text << "\n\n<INSTRUCTIONS>\n" << global;
        if (!global.empty() && !project.empty())
            text << "\n\n--- project-doc ---\n\n";
        text << project << "\n</INSTRUCTIONS>";
    }

    PromptBuilder &m_out;
    const codex::Config m_config;
    std::vector<std::string_view> m_names;
    std::size_t m_leftBytes;
    const Node *m_lastSent = nullptr;
};

class Codex final : public Agent
{
public:
    Codex()
        : Agent({.id = "codex",
                 .name = "Codex CLI",
                 .shortName = "Codex",
                 .evidence = Evidence::Recorded,
                 .version = "0.177.4",
                 .hasExactFraming = true})
    {
    }

    void resolve(PromptBuilder &out) const override { Launched(out).resolve(); }
};

} // namespace

const Agent *codexAgent()
{
    static const Codex agent;
    return &agent;
}

} // namespace precedent
