#include "models/agents/cursor/rule.h"

#include "models/agents/rules.h"
#include "models/formats/frontmatter.h"
#include "models/formats/strings.h"

#include <QtGlobal>

#include <algorithm>
#include <array>

namespace precedent::cursor {
namespace {

using namespace std::string_view_literals;

/// What people write, in any case, when they mean `alwaysApply` or `globs`.
constexpr std::array MistakenKeys = {"alwaysApply"sv, "always_apply"sv, "always-apply"sv, "globs"sv,
                                     "glob"sv,        "paths"sv,        "applyTo"sv};

const Reason WrongSuffix = {
    .id = "not-mdc",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::RuleNeverFires,
    .brief = QT_TRANSLATE_NOOP("Reason", "not an .mdc file"),
    .message = QT_TRANSLATE_NOOP("Reason", "In .cursor/rules, {agent} reads only names that end in .mdc."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Rename it to end in .mdc, and give it frontmatter."),
};
const Reason NoFrontmatter = {
    .id = "mdc-without-frontmatter",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::RuleNeverFires,
    .brief = QT_TRANSLATE_NOOP("Reason", "no frontmatter"),
    .message = QT_TRANSLATE_NOOP("Reason", "Users report that {agent} skips a rule that has no frontmatter."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Begin it with the three lines ---, alwaysApply: true and ---."),
};
const Reason WrongKey = {
    .id = "mdc-wrong-key",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::RuleNeverFires,
    .brief = QT_TRANSLATE_NOOP("Reason", "{detail} does nothing"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} does not know the key {detail} in line {line}."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Use alwaysApply or globs, spelled exactly so."),
};
const Reason NotBareTrue = {
    .id = "mdc-not-bare-true",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::RuleNeverFires,
    .brief = QT_TRANSLATE_NOOP("Reason", "alwaysApply is not a bare true"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "Line {line} sets alwaysApply to {detail}. Only a bare true is known to work in {agent}."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Write alwaysApply: true."),
};
const Reason BracketedGlobs = {
    .id = "mdc-bracketed-globs",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::GlobMisread,
    .brief = QT_TRANSLATE_NOOP("Reason", "globs in brackets"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} does not read frontmatter as YAML, and users report that {detail} never matches."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Write bare patterns with commas between them, as in globs: *.ts, src/**."),
};
const Reason MisreadGlobs = {
    .id = "mdc-misread-globs",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::GlobMisread,
    .brief = QT_TRANSLATE_NOOP("Reason", "globs with quotes or braces"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} is reported to keep quotes and to split braces at their commas, so "
                                           "{detail} does not match what it seems to."),
    .fix = BracketedGlobs.fix,
};
const Reason PartlyMisreadGlobs = {
    .id = "mdc-partly-misread-globs",
    .status = Status::Later,
    .trouble = Trouble::GlobMisread,
    .brief = QT_TRANSLATE_NOOP("Reason", "some globs have quotes or braces"),
    .message = MisreadGlobs.message,
    .fix = BracketedGlobs.fix,
};
const Reason ListedGlobs = {
    .id = "mdc-listed-globs",
    .status = Status::Later,
    .trouble = Trouble::GlobMisread,
    .brief = QT_TRANSLATE_NOOP("Reason", "globs in a YAML list"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "Reports conflict on whether {agent} reads globs from a YAML list. Here it is taken to."),
    .fix = BracketedGlobs.fix,
};
const Reason TooManyGlobs = {
    .id = "mdc-too-complex",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Unusable,
    .brief = QT_TRANSLATE_NOOP("Reason", "too complex to show"),
    .message = QT_TRANSLATE_NOOP("Reason", "Its frontmatter is past Precedent's limit of 1 MiB, 1,000 patterns or "
                                           "4,096 bytes in a pattern. {agent} may still apply it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Use fewer and shorter patterns."),
};

std::string_view unquoted(std::string_view value)
{
    const std::string_view bare = withoutComment(value);
    return insideQuotes(bare).value_or(bare);
}

bool hasBraceList(std::string_view pattern)
{
    return contains(pattern, "{") && contains(pattern, ",");
}

bool isMisread(std::string_view pattern)
{
    return hasBraceList(pattern) || isOneOf(pattern.front(), "\"'") || isOneOf(pattern.back(), "\"'");
}

/// Relative patterns start at @p base, and absolute ones at the top.
std::shared_ptr<const Scope> scopeOf(std::vector<std::string> patterns, const Node *base, std::string shown, int line)
{
    const auto rest = std::ranges::partition(patterns, [](const std::string &p) { return !p.starts_with('/'); });
    const std::vector<std::string> absolute(rest.begin(), rest.end());
    patterns.erase(rest.begin(), rest.end());
    auto inside = makeScope(compileGlobs(patterns, globs::Plain), base, std::move(shown), line);
    if (absolute.empty())
        return inside;
    const auto anywhere = makeScope(compileGlobs(absolute, globs::Plain), nullptr, {}, line);
    return std::make_shared<const Scope>(
        Scope{inside->patterns, line,
              [inside, anywhere](std::string_view file) { return inside->matches(file) || anywhere->matches(file); },
              [inside, anywhere](std::string_view path) { return inside->reaches(path) || anywhere->reaches(path); }});
}

/// What is amiss with the patterns of a `globs` line or list.
const Reason *flawOf(std::string_view value, const std::vector<std::string> &patterns)
{
    if (patterns.size() > MaxBraceResults
        || std::ranges::any_of(patterns, [](const std::string &p) { return p.size() > MaxPatternBytes; }))
        return &TooManyGlobs;
    if (value.starts_with('[') && (value.ends_with(']') || !contains(value, "]")))
        return &BracketedGlobs;
    const std::vector<std::string> meant = value.empty() ? patterns : splitPatterns(value, Commas::OutsideBraces);
    const auto misread = std::ranges::count_if(meant, value.empty() ? hasBraceList : isMisread);
    if (misread > 0)
        return misread == std::ssize(meant) ? &MisreadGlobs : &PartlyMisreadGlobs;
    return value.empty() ? &ListedGlobs : nullptr;
}

void setFlaw(Rule &rule, const Reason *flaw, std::string_view detail, int line)
{
    rule.flaw = flaw;
    rule.detail = detail;
    rule.line = line;
}

void readGlobs(Rule &rule, const Field &field, const Node *base)
{
    const std::string_view value = withoutComment(field.value);
    std::vector<std::string> patterns = splitPatterns(value, Commas::All);
    for (const std::string_view item : field.items) {
        if (value.empty() && !unquoted(item).empty())
            patterns.emplace_back(unquoted(item));
    }
    if (patterns.empty())
        return;
    std::string shown = value.empty() ? join(patterns, ", ") : std::string(value);
    rule.mode = Rule::Mode::Globs;
    if (const Reason *flaw = flawOf(value, patterns))
        setFlaw(rule, flaw, shown, field.line);
    if (rule.flaw == &BracketedGlobs || rule.flaw == &TooManyGlobs)
        patterns.clear();
    rule.scope = scopeOf(std::move(patterns), base, std::move(shown), field.line);
}

bool isMistaken(const Field &field)
{
    const std::string_view value = unquoted(field.value);
    const bool asks = (!value.empty() && value != "false") || !field.items.empty();
    return asks && !field.indented && field.key != "alwaysApply" && field.key != "globs"
           && std::ranges::any_of(MistakenKeys,
                                  [&](std::string_view key) { return equalsIgnoringCase(key, field.key); });
}

void readFrontmatter(Rule &rule, const std::vector<Field> &fields, const Node *base)
{
    const auto last = [&](std::string_view key) {
        const auto found = std::ranges::find(fields.rbegin(), fields.rend(), key, &Field::key);
        return found == fields.rend() ? Field() : *found;
    };
    const Field always = last("alwaysApply");
    if (withoutComment(always.value) == "true") {
        rule.mode = Rule::Mode::Always;
        return;
    }
    rule.description = unquoted(last("description").value);
    rule.mode = isBlank(rule.description, Space::JavaScript) ? Rule::Mode::Manual : Rule::Mode::Described;
    readGlobs(rule, last("globs"), base);
    if (rule.flaw)
        return;
    const auto mistaken = std::ranges::find_if(fields, isMistaken);
    if (equalsIgnoringCase(unquoted(always.value), "true"))
        setFlaw(rule, &NotBareTrue, withoutComment(always.value), always.line);
    else if (mistaken != fields.end() && !rule.scope)
        setFlaw(rule, &WrongKey, mistaken->key, mistaken->line);
}

Rule readRule(const Node *file, const Node *base)
{
    Rule rule = {.file = file, .flaw = whyUnusable(file), .detail = file->linkTarget()};
    if (rule.flaw)
        return rule;
    const std::optional<Frontmatter> frontmatter = findFrontmatter(file->bytes(), Fences::Cursor);
    rule.body = textFrom(file, frontmatter ? frontmatter->body.begin : 0);
    if (rule.body.empty()) {
        rule.flaw = &reasons::Blank;
    } else if (!frontmatter) {
        setFlaw(rule, &NoFrontmatter, {}, 1);
    } else if (frontmatter->yaml.size() > MaxSettingsBytes) {
        setFlaw(rule, &TooManyGlobs, {}, 1);
    } else {
        std::vector<Field> fields = readFields(frontmatter->yaml.of(file->bytes()));
        for (Field &field : fields)
            field.line += frontmatter->linesBefore;
        readFrontmatter(rule, fields, base);
    }
    return rule;
}

bool isMeantAsRule(std::string_view name)
{
    const auto hasSuffix = [name](std::string_view suffix) { return endsWithIgnoringCase(name, suffix); };
    return !startsWithIgnoringCase(name, "readme")
           && std::ranges::any_of(std::array{".md"sv, ".mdc"sv, ".mdx"sv, ".markdown"sv, ".txt"sv}, hasSuffix);
}

} // namespace

Text textFrom(const Node *file, std::size_t offset)
{
    if (isBlank(file->bytes().substr(offset), Space::JavaScript))
        return {};
    return Text::of(file, {offset, file->bytes().size()}).withoutBom();
}

const std::vector<Rule> &rulesOf(const Node *folder)
{
    return folder->memo.get([folder] {
        std::vector<Rule> rules;
        const Node *rulesFolder = folder->findFolder(".cursor/rules");
        const RuleListing listing = walkRules(rulesFolder);
        for (const RuleEntry &entry : listing.entries) {
            if (entry.isSeen() && entry.file->name().ends_with(".mdc"))
                rules.push_back(readRule(entry.file, folder));
            else if (entry.isSeen() && isMeantAsRule(entry.file->name()))
                rules.push_back({.file = entry.file, .flaw = &WrongSuffix});
        }
        std::ranges::sort(rules, {}, [](const Rule &rule) { return std::string_view(rule.file->path()); });
        if (listing.isPastLimit)
            rules.push_back({.file = rulesFolder, .flaw = &TooManyRules});
        return rules;
    });
}

} // namespace precedent::cursor
