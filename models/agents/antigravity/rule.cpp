#include "models/agents/antigravity/rule.h"

#include "models/agents/rules.h"
#include "models/files/catalog.h"
#include "models/formats/frontmatter.h"
#include "models/formats/strings.h"
#include "models/prompt/reasons.h"

#include <QtGlobal>

namespace precedent::antigravity {
namespace {

const Reason NoTrigger = {
    .id = "antigravity-no-trigger",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::RuleNeverFires,
    .brief = QT_TRANSLATE_NOOP("Reason", "no trigger"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} drops a rule that has no frontmatter with a trigger."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Start it with the line trigger: always_on between two --- lines."),
};
const Reason WrongTrigger = {
    .id = "antigravity-wrong-trigger",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::RuleNeverFires,
    .brief = QT_TRANSLATE_NOOP("Reason", "unknown trigger"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} does not know the trigger {detail}, and drops the rule."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Use always_on, model_decision, glob or manual, spelled exactly so."),
};
const Reason KeyMissing = {
    .id = "antigravity-key-missing",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::RuleNeverFires,
    .brief = QT_TRANSLATE_NOOP("Reason", "no {detail}"),
    .message = QT_TRANSLATE_NOOP("Reason", "Its trigger requires the key {detail}, which is missing or empty."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Add {detail} to the frontmatter."),
};
const Reason BrokenYaml = {
    .id = "antigravity-broken-yaml",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::RuleNeverFires,
    .brief = QT_TRANSLATE_NOOP("Reason", "frontmatter is not YAML"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "Its frontmatter is not valid YAML at line {line}, so {agent} probably finds no trigger."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Put quotes around a value that begins with * or holds a colon."),
};
const Reason Manual = {
    .id = "antigravity-manual",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "manual rule"),
    .message = QT_TRANSLATE_NOOP("Reason", "A manual rule needs a mention, and {agent} has no way to mention a rule."),
    .fix = QT_TRANSLATE_NOOP("Reason", "To use it outside the editor, make its trigger model_decision."),
};
const Reason GlobInDoubt = {
    .id = "antigravity-glob",
    .status = Status::Later,
    .brief = QT_TRANSLATE_NOOP("Reason", "may load for {detail}"),
    .message = QT_TRANSLATE_NOOP("Reason", "It is documented to load when {agent} touches a file that matches "
                                           "{detail}, but users report that it never does."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Use always_on, or model_decision with the patterns in its description."),
};

/// The syntax and its base are not documented. The examples suggest that a bare name matches at any depth.
std::shared_ptr<const Scope> scopeOf(const Node *file, const std::vector<std::string> &patterns, int line)
{
    constexpr GlobOptions Syntax = {.dropDotSlash = true, .braces = true, .literalOpenBracket = true};
    std::vector<Glob> paths;
    std::vector<Glob> names;
    for (const std::string &pattern : patterns)
        (contains(pattern, "/") ? paths : names).emplace_back(pattern, Syntax);
    const Node *repository = file->files().repository();
    const Node *owner = ownerOf(file);
    const Node *base = owner != file->parent() && repository->contains(owner) ? owner : repository;
    return makeScope(std::move(paths), base, join(patterns, ", "), line, std::move(names));
}

void readGlobs(Rule &rule, const Node *file, const Value &globs, int linesBefore)
{
    const std::vector<std::string> patterns = splitPatterns(join(globs.strings(), ","), Commas::OutsideBraces);
    if (patterns.empty()) {
        rule.reason = &KeyMissing;
        rule.detail = "globs";
        return;
    }
    rule.reason = &GlobInDoubt;
    rule.isAssumed = true;
    rule.scope = scopeOf(file, patterns, linesBefore + globs.line());
    rule.detail = rule.scope->patterns;
}

Rule readRule(const Node *file)
{
    const std::optional<Frontmatter> frontmatter = findFrontmatter(file->bytes(), Fences::Plain);
    if (!frontmatter)
        return {&NoTrigger};
    const auto [keys, error] = parseYaml(frontmatter->yaml.of(file->bytes()));
    if (error)
        return {&BrokenYaml, true, frontmatter->linesBefore + error->line};
    const Value &trigger = keys["trigger"];
    if (trigger.isNull())
        return {&NoTrigger};
    Rule rule = {.line = frontmatter->linesBefore + trigger.line(), .description = keys["description"].text()};
    if (trigger.string() == "model_decision") {
        rule.isAssumed = rule.description.empty();
        rule.reason = rule.isAssumed ? &KeyMissing : &reasons::Offered;
        rule.detail = rule.isAssumed ? "description" : "";
    } else if (trigger.string() == "glob") {
        readGlobs(rule, file, keys[keys.has("globs") ? "globs" : "glob"], frontmatter->linesBefore);
    } else if (trigger.string() == "manual") {
        rule.reason = &Manual;
    } else if (trigger.string() != "always_on") {
        rule.reason = &WrongTrigger;
        rule.detail = trigger.display();
    }
    return rule;
}

} // namespace

const Rule &ruleOf(const Node *file)
{
    return file->memo.get([file] { return readRule(file); });
}

} // namespace precedent::antigravity
