#include "models/agents/agent.h"
#include "models/agents/antigravity/discovery.h"
#include "models/agents/antigravity/includes.h"
#include "models/agents/antigravity/rule.h"
#include "models/formats/strings.h"

#include <QtGlobal>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace precedent {
namespace antigravity {
namespace {

/// The documents say 20,000 tokens. One measurement suggests that a token is counted as three bytes.
constexpr std::size_t BudgetBytes = 60'000;

const Reason OverBudget = {
    .id = "antigravity-over-budget",
    .status = Status::Offered,
    .lost = true,
    .trouble = Trouble::Limit,
    .brief = QT_TRANSLATE_NOOP("Reason", "over the budget, so only offered"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "The always-on files exceed 20,000 tokens (about {detail} bytes), so {agent} "
                                    "replaces the largest with their paths."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Shorten it, or give some rules the trigger model_decision."),
};
const Reason CutAtLine = {
    .id = "antigravity-cut",
    .status = Status::Cut,
    .lost = true,
    .trouble = Trouble::Limit,
    .brief = QT_TRANSLATE_NOOP("Reason", "cut at {detail} bytes"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} keeps the whole lines within the first {detail} bytes of a file, its includes counted."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Split it into several rules."),
};

/// What becomes of one file that was found.
struct Fate {
    Found found;
    const Rule *rule = nullptr;
    const Expansion *text = nullptr; ///< Of an always-on file, cut to size.
    std::size_t bytesOver = 0;
    bool isAssumed = false;
};

/// The answer for every launch folder that has the same levels.
struct Plan {
    std::vector<Fate> fates;
    std::vector<Setting> settings;
};

void readText(Fate &fate)
{
    const Body &body = bodyOf(fate.found.file, fate.found.isRule);
    if (body.expansion.isPastLimit || body.isBlank)
        fate.found.reason = body.expansion.isPastLimit ? &reasons::PromptTooLarge : &reasons::Blank;
    else
        fate.text = &body.expansion;
    fate.bytesOver = body.bytesOver;
}

Fate fateOf(const Found &found)
{
    if (found.reason)
        return {found};
    if (const Reason *unusable = whyUnusable(found.file))
        return {{found.file, found.isRule, unusable, nullptr, 0, found.file->linkTarget()}};
    Fate fate = {{found.file, found.isRule}, found.isRule ? &ruleOf(found.file) : nullptr};
    if (fate.rule && fate.rule->reason) {
        fate.found = {found.file, true, fate.rule->reason, nullptr, fate.rule->line, fate.rule->detail};
        fate.isAssumed = fate.rule->isAssumed;
    } else {
        readText(fate);
    }
    return fate;
}

/// One fate for each path. A route that reaches a file beats one that does not.
std::vector<Fate> fatesOf(const std::vector<Found> &files)
{
    std::unordered_set<const Node *> reached;
    for (const Found &found : files) {
        if (!found.reason)
            reached.insert(found.file);
    }
    std::vector<Fate> fates;
    std::unordered_set<const Node *> decided;
    std::unordered_map<const Node *, const Node *> sentAs;
    for (const Found &found : files) {
        if ((found.reason && reached.contains(found.file)) || !decided.insert(found.file).second)
            continue;
        Fate fate = fateOf(found);
        if (fate.text || fate.found.reason == &reasons::Offered) {
            const Node *twin = sentAs.emplace(found.file->real(), found.file).first->second;
            if (twin != found.file)
                fate = {.found = {found.file, found.isRule, &reasons::SameFile, twin}, .isAssumed = true};
        }
        fates.push_back(std::move(fate));
    }
    return fates;
}

void keepWithinBudget(std::vector<Fate> &fates)
{
    std::vector<Fate *> alwaysOn;
    std::size_t total = 0;
    for (Fate &fate : fates) {
        if (fate.text) {
            alwaysOn.push_back(&fate);
            total += fate.text->text.size();
        }
    }
    std::ranges::stable_sort(alwaysOn, std::greater(), [](const Fate *fate) { return fate->text->text.size(); });
    for (auto largest = alwaysOn.begin(); total > BudgetBytes; ++largest) {
        Fate &fate = **largest;
        total -= fate.text->text.size();
        fate.found.reason = &OverBudget;
        fate.found.detail = std::to_string(BudgetBytes);
        fate.isAssumed = true;
    }
}

/// The files of a level that the agent does not visit.
void addOutOfReach(std::vector<Found> &files, const Node *folder, const Reason &reason, const Node *cause)
{
    for (const Found &found : level(folder).files) {
        if (!found.reason && found.file->isFile())
            files.push_back({found.file, found.isRule, &reason, cause});
    }
}

Plan planFor(const Node *deepest)
{
    const Node *repository = repositoryOf(deepest);
    const Node *root = repository ? repository : deepest;
    Discovery all = userScope(deepest->files());
    for (const Node *folder : root->parent() ? root->parent()->chainFrom(nullptr) : Nodes())
        addOutOfReach(all.files, folder, reasons::AboveRoot, root);
    for (const Node *folder : deepest->chainFrom(root))
        all.append(level(folder));
    all.append(personalScope(root));
    for (const NameList &excluded : all.excludes) {
        for (Found &found : all.files) {
            if (excluded.holds(found.file))
                excluded.reject(found);
        }
    }
    Plan plan = {fatesOf(all.files), std::move(all.settings)};
    keepWithinBudget(plan.fates);
    return plan;
}

/// Whether missing this file costs the agent text that was meant for it.
bool isLoss(const Found &found)
{
    if (found.isRule && startsWithIgnoringCase(found.file->name(), "readme."))
        return false;
    if (found.reason->trouble != Trouble::OutOfReach)
        return true;
    const Reason *own = found.isRule ? ruleOf(found.file).reason : nullptr;
    return found.file->files().repository()->contains(found.file) && (!own || own->status == Status::Offered);
}

Verdict &skip(PromptBuilder &out, const Found &found)
{
    Verdict &verdict = out.skip(found.file, *found.reason, found.cause, found.detail);
    verdict.line = found.line;
    verdict.lost = verdict.lost && isLoss(found);
    return verdict;
}

void send(PromptBuilder &out, const Fate &fate)
{
    const std::size_t first = out.prompt().verdicts.size();
    Verdict &verdict = out.send(fate.found.file, *fate.text);
    verdict.charge = Charge{fate.text->text.size(), fate.bytesOver};
    if (fate.bytesOver > 0)
        verdict.because(CutAtLine, nullptr, std::to_string(MaxBytesPerFile));
    // The documents do not say whether includes nest.
    for (Verdict &included : std::span(out.prompt().verdicts).subspan(first))
        included.assumed = included.depth > 1;
}

void write(PromptBuilder &out, const Fate &fate)
{
    if (!fate.found.reason) {
        send(out, fate);
        return;
    }
    Verdict &verdict = skip(out, fate.found);
    verdict.assumed = fate.isAssumed;
    if (fate.text)
        verdict.charge = Charge{0, fate.text->text.size()};
    if (fate.rule) {
        verdict.scope = fate.rule->scope;
        verdict.description = fate.rule->description;
    }
}

void skipBelowStart(PromptBuilder &out)
{
    std::vector<Found> files;
    for (const Node *folder : out.foldersBelowStart())
        addOutOfReach(files, folder, reasons::BelowStart, nullptr);
    if (files.empty())
        return;
    std::unordered_set<const Node *> decided;
    for (const Verdict &verdict : out.prompt().verdicts)
        decided.insert(verdict.file);
    for (const Found &found : files) {
        if (decided.insert(found.file).second)
            skip(out, found);
    }
}

class Antigravity final : public Agent
{
public:
    Antigravity()
        : Agent({.id = "antigravity",
                 .name = "Antigravity CLI",
                 .shortName = "Antigr.",
                 .evidence = Evidence::Docs,
                 .version = "1.5.4"})
    {
    }

    void resolve(PromptBuilder &out) const override
    {
        const Node *repository = repositoryOf(out.start());
        const Node *root = repository ? repository : out.start();
        const Node *deepest = out.start();
        while (deepest != root && level(deepest).empty())
            deepest = deepest->parent();
        const Plan &plan = deepest->memo.get([deepest] { return planFor(deepest); });

        Prompt &prompt = out.prompt();
        prompt.projectRoot = root;
        prompt.userFolder = out.files().home()->at(".gemini");
        prompt.limit = {.shared = BudgetBytes, .perFile = MaxBytesPerFile};
        prompt.settings = plan.settings;
        for (const Fate &fate : plan.fates)
            write(out, fate);
        skipBelowStart(out);
        if (std::ranges::count_if(prompt.verdicts, &Verdict::isSent) > 1)
            out.note(QT_TRANSLATE_NOOP("Reason", "The order is not documented. The user's files are shown first, then "
                                                 "the folders from the root down."));
    }
};

} // namespace
} // namespace antigravity

const Agent *antigravityAgent()
{
    static const antigravity::Antigravity agent;
    return &agent;
}

} // namespace precedent
