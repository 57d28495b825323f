#include "models/whatif/experiments.h"

#include "models/agents/codex/config.h"
#include "models/agents/registry.h"
#include "models/files/git.h"
#include "models/formats/frontmatter.h"
#include "models/formats/strings.h"
#include "models/prompt/wording.h"
#include "models/whatif/configedit.h"
#include "models/whatif/tokens.h"

#include <algorithm>
#include <array>
#include <bit>

namespace precedent {
namespace {

class ExperimentWords
{
    Q_DECLARE_TR_FUNCTIONS(ExperimentWords)
};

constexpr std::size_t RaisedLimit = 65'536;
constexpr std::size_t HighestLimit = std::size_t{1} << 30;

Prompt outlineOf(std::string_view agent, const Scenario &scenario, const Site &site)
{
    return resolve(queryFor(findAgent(agent), scenario.at(site.folder), site.launch,
                            scenario.whatIf().appliedTo(site.assumptions)),
                   Detail::Outline);
}

QString writeConfig(Scenario &scenario, const Node *file, const std::optional<std::string> &bytes)
{
    if (QString why = scenario.whyNotEditable(file->path()); !why.isEmpty())
        return why;
    if (!bytes)
        return ExperimentWords::tr("%1 is malformed. Correct it first.").arg(shownPath(file));
    return scenario.write(file->path(), *bytes);
}

QString addOverride(Scenario &scenario, const Site &site)
{
    return scenario.add(site.folder + "/AGENTS.override.md", "# Override\n\n- Run only the fast tests.\n");
}

QString addClaudeLocal(Scenario &scenario, const Site &site)
{
    return scenario.add(site.folder + "/CLAUDE.local.md", "# My notes\n\n- Keep answers short.\n");
}

QString importAgentsMd(Scenario &scenario, const Site &site)
{
    const Node *folder = nearest(scenario.at(site.folder), [](const Node *at) { return at->findFile("AGENTS.md"); });
    if (!folder || !folder->files().repository()->contains(folder))
        return ExperimentWords::tr("There is no AGENTS.md in this folder or above it.");
    return addImport(scenario, folder->at("CLAUDE.md"), folder->at("AGENTS.md"));
}

QString raiseCodexLimit(Scenario &scenario, const Site &site)
{
    scenario.assumeTrust();
    const Prompt prompt = outlineOf("codex", scenario, site);
    const Node *repository = prompt.files->repository();
    const Node *root =
        prompt.projectRoot && repository->contains(prompt.projectRoot) ? prompt.projectRoot : prompt.query.start;
    const Node *config = root->at(".codex/config.toml");
    // A config further down would outrank the root's.
    for (const Setting &setting : prompt.settings) {
        if (setting.key == codex::BudgetKey && !setting.ignored && setting.file && root->contains(setting.file))
            config = setting.file;
    }
    const std::size_t limit = prompt.limit.shared.value_or(0);
    if (limit >= HighestLimit)
        return ExperimentWords::tr("The limit is already %1.").arg(shownBytes(limit));
    std::size_t needed = 0;
    for (const Verdict &verdict : prompt.verdicts)
        needed += verdict.charge ? verdict.charge->used + verdict.charge->over : 0;
    const std::size_t raised = std::bit_ceil(std::max({RaisedLimit, limit + 1, needed + needed / 4}));
    return writeConfig(scenario, config, withTomlKey(config->bytes(), codex::BudgetKey, std::to_string(raised)));
}

/// Gemini CLI takes project settings from its launch folder alone.
QString optInGemini(Scenario &scenario, const Site &site)
{
    const Prompt prompt = outlineOf("gemini", scenario, site);
    const Node *config = prompt.query.start->at(".gemini/settings.json");
    std::vector<std::string> names = parseJson(config->bytes(), Jsonc).value["context"]["fileName"].strings();
    if (std::ranges::count(names, "AGENTS.md") > 0)
        return ExperimentWords::tr("%1 already lists AGENTS.md.").arg(shownPath(config));
    if (names.empty())
        names.emplace_back("GEMINI.md");
    names.insert(names.begin(), "AGENTS.md");
    for (std::string &name : names)
        name = Value::fromString(name).display();
    if (!prompt.isTrusted)
        scenario.assumeTrust();
    constexpr std::array<std::string_view, 2> Keys = {"context", "fileName"};
    return writeConfig(scenario, config, withJsonKey(config->bytes(), Keys, concat("[", join(names, ", "), "]")));
}

QString nestInVsCode(Scenario &scenario, const Site &site)
{
    constexpr std::array<std::string_view, 1> Keys = {"chat.useNestedAgentsMdFiles"};
    const Node *config = scenario.at(".vscode/settings.json");
    if (parseJson(config->bytes(), Jsonc).value[Keys.front()].boolean())
        return ExperimentWords::tr("%1 already turns them on.").arg(shownPath(config));
    if (!site.assumptions.trusted.value_or(true))
        scenario.assumeTrust();
    return writeConfig(scenario, config, withJsonKey(config->bytes(), Keys, "true"));
}

QString approveImports(Scenario &scenario, const Site &site)
{
    const auto assumed = outlineOf("claude-code", scenario, site).assumed;
    const auto approval = std::ranges::find(assumed, Assumption::ImportsApproved, &std::pair<Assumption, int>::first);
    if (approval == assumed.end())
        return ExperimentWords::tr("No import needs approval here.");
    if (approval->second != 0)
        return ExperimentWords::tr("External imports are already approved.");
    scenario.assumeApproval();
    return {};
}

constexpr auto Experiments = std::to_array<Experiment>({
    {"add-override", QT_TRANSLATE_NOOP("Experiment", "Add an AGENTS.override.md"), "codex", addOverride},
    {"add-claude-local", QT_TRANSLATE_NOOP("Experiment", "Add a CLAUDE.local.md"), "claude-code", addClaudeLocal},
    {"import-agents-md", QT_TRANSLATE_NOOP("Experiment", "Import AGENTS.md from CLAUDE.md"), "claude-code",
     importAgentsMd},
    {"raise-codex-limit", QT_TRANSLATE_NOOP("Experiment", "Raise Codex's Limit"), "codex", raiseCodexLimit},
    {"opt-in-gemini", QT_TRANSLATE_NOOP("Experiment", "Opt Gemini CLI in to AGENTS.md"), "gemini", optInGemini},
    {"nest-in-vscode", QT_TRANSLATE_NOOP("Experiment", "Turn on Nested Files in VS Code"), "vscode", nestInVsCode},
    {"approve-imports", QT_TRANSLATE_NOOP("Experiment", "Approve Claude Code's External Imports"), "claude-code",
     approveImports},
});

} // namespace

std::span<const Experiment> allExperiments()
{
    return Experiments;
}

const Experiment *findExperiment(std::string_view id)
{
    const auto found = std::ranges::find(Experiments, id, &Experiment::id);
    return found == Experiments.end() ? nullptr : &*found;
}

QString titleOf(const Experiment &experiment)
{
    return QCoreApplication::translate("Experiment", experiment.title);
}

std::span<const std::string_view> usualPaths()
{
    static constexpr auto Paths = std::to_array<std::string_view>(
        {"AGENTS.md", "AGENTS.override.md", "CLAUDE.md", "CLAUDE.local.md", "GEMINI.md", "HERMES.md",
         ".claude/rules/rule.md", ".cursor/rules/rule.mdc", ".github/copilot-instructions.md", ".claude/settings.json",
         ".codex/config.toml", ".gemini/settings.json", ".vscode/settings.json"});
    return Paths;
}

QString addImport(Scenario &scenario, const Node *importer, const Node *file)
{
    if (importer->real() == file->real())
        return ExperimentWords::tr("%1 and %2 are already one file.").arg(shownPath(importer), shownPath(file));
    const std::string path = file->pathFrom(importer->parent());
    const std::string_view text = importer->bytes();
    if (std::ranges::any_of(lines(withoutBom(text)), [&](std::string_view line) {
            line = trimmed(line, Space::Unicode);
            return line == "@" + path || line == "@./" + path;
        }))
        return ExperimentWords::tr("%1 already imports %2.").arg(shownPath(importer), printable(path));
    const std::string_view end = lineEndOf(text);
    const std::optional<Frontmatter> header = findFrontmatter(text, Fences::Plain);
    const std::size_t top = header ? header->body.begin : text.size() - withoutBom(text).size();
    const bool startsLine = !header || text[top - 1] == '\n';
    return scenario.write(importer->path(), concat(text.substr(0, top), startsLine ? "" : end, "@", path, end,
                                                   top == text.size() ? "" : end, text.substr(top)));
}

} // namespace precedent
