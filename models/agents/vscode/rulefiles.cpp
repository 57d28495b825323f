#include "models/agents/vscode/rulefiles.h"

#include "models/agents/copilot/common.h"
#include "models/agents/rules.h"
#include "models/files/globwalk.h"
#include "models/formats/frontmatter.h"
#include "models/formats/strings.h"

#include <QtGlobal>

#include <algorithm>
#include <unordered_set>

namespace precedent::vscode {
namespace {

constexpr int MaxSubfolders = 5;

const Reason TooDeep = {
    .id = "rule-too-deep",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::RuleNeverFires,
    .brief = QT_TRANSLATE_NOOP("Reason", "more than five subfolders deep"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} searches a rules folder five subfolders deep, and so does not enter {cause}."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Move the rule up."),
};
const Reason Listed = {
    .id = "listed-until-attached",
    .status = Status::Offered,
    .brief = QT_TRANSLATE_NOOP("Reason", "waits for {detail}"),
    .message = QT_TRANSLATE_NOOP(
        "Reason",
        "The model is told of it, and gets its text when a file that matches {detail} is attached to the request."),
};
const Reason NoPattern = {
    .id = "listed-without-pattern",
    .status = Status::Offered,
    .brief = QT_TRANSLATE_NOOP("Reason", "only listed"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "It has no pattern, so the model is only told of it and may ask for its text."),
    .fix = QT_TRANSLATE_NOOP("Reason", "To have it sent, give it a pattern such as \"**\"."),
};
const Reason ListInApplyTo = {
    .id = "apply-to-is-list",
    .status = Status::Offered,
    .lost = true,
    .trouble = Trouble::RuleNeverFires,
    .brief = QT_TRANSLATE_NOOP("Reason", "applyTo is a list"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "{agent} takes applyTo only as a string, so this rule is listed but never sent."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Write one string, with commas between the patterns."),
};
const Reason PathsIgnored = {
    .id = "paths-ignored",
    .status = Status::Offered,
    .lost = true,
    .trouble = Trouble::RuleNeverFires,
    .brief = QT_TRANSLATE_NOOP("Reason", "paths in place of applyTo"),
    .message = QT_TRANSLATE_NOOP("Reason",
                                 "Outside .claude/rules {agent} ignores paths, so this rule is listed but never sent."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Write applyTo, as one string with commas between the patterns."),
};
const Reason ApplyToIgnored = {
    .id = "apply-to-ignored",
    .status = Status::Loaded,
    .trouble = Trouble::GlobMisread,
    .brief = QT_TRANSLATE_NOOP("Reason", "always on: applyTo is ignored"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "Under .claude/rules {agent} ignores applyTo, so it sends this rule with every request."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Write paths in place of applyTo."),
};
const Reason NeverMatches = {
    .id = "rule-misses-absolute-path",
    .status = Status::Offered,
    .lost = true,
    .trouble = Trouble::GlobMisread,
    .brief = QT_TRANSLATE_NOOP("Reason", "{detail} matches nothing"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} tries patterns on absolute paths and takes ! literally, so {detail} matches no file here."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Write the pattern without a leading ./, / or !."),
};
const Reason DeadPattern = {
    .id = "pattern-misses-absolute-path",
    .status = Status::Offered,
    .trouble = Trouble::GlobMisread,
    .brief = QT_TRANSLATE_NOOP("Reason", "{detail} does nothing"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} tries patterns on absolute paths and takes ! literally, so "
                                           "{detail} does nothing. The rule's other patterns work."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Write the pattern without a leading ./, / or !."),
};
const Reason OnlyListed = {
    .id = "applying-off",
    .status = Status::Offered,
    .lost = true,
    .trouble = Trouble::SwitchedOff,
    .brief = QT_TRANSLATE_NOOP("Reason", "{detail} is off"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "The setting {detail} in {cause} is off, so the model is only told of this rule."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Change {detail} in {cause}."),
};

bool isInClaudeRules(const Node *file)
{
    return contains(file->path(), "/.claude/rules/");
}

bool isOtherPromptName(std::string_view name)
{
    return name == "SKILL.md" || name.ends_with(".prompt.md") || name.ends_with(".agent.md")
           || name.ends_with(".chatmode.md");
}

bool isRule(const Node *file)
{
    const std::string_view name = file->name();
    return name.ends_with(copilot::RuleSuffix) || name == copilot::OwnName
           || (isInClaudeRules(file) && name.ends_with(".md") && name != "README.md" && !isOtherPromptName(name));
}

const Value &headerOf(const Node *file)
{
    return file->content().memo.get([file] {
        const std::optional<Frontmatter> frontmatter = findFrontmatter(file->bytes(), Fences::VsCode);
        return frontmatter ? parseLooseYaml(repairedUtf8(frontmatter->yaml.of(file->bytes()))) : Value();
    });
}

void readPatterns(Rule &rule, const std::vector<std::string> &patterns, const Node *workspace)
{
    std::vector<std::string> anchored = patterns;
    for (std::string &pattern : anchored) {
        if (!pattern.starts_with('/') && !pattern.starts_with("**/"))
            pattern.insert(0, "**/");
    }
    const std::vector<Glob> compiled = compileGlobs(anchored, globs::VsCode);
    std::vector<std::string_view> dead;
    for (std::size_t i = 0; i < compiled.size(); ++i) {
        if (patterns[i].starts_with("./") || patterns[i].starts_with('!')
            || !compiled[i].canMatchBelow(workspace->path()))
            dead.emplace_back(patterns[i]);
    }
    rule.scope = makeScope(compiled, nullptr, join(patterns, ", "), rule.line);
    rule.detail = dead.empty() ? rule.scope->patterns : dead.front();
    if (std::ranges::any_of(compiled, &Glob::isTooComplex))
        rule.reason = &copilot::PatternTooComplex;
    else if (dead.empty())
        rule.reason = &Listed;
    else
        rule.reason = dead.size() == patterns.size() ? &NeverMatches : &DeadPattern;
}

Rule readRule(const Node *file, const Node *workspace)
{
    if (const Reason *failure = whyUnusable(file))
        return {file, failure, nullptr, file->linkTarget()};
    const Value &header = headerOf(file);
    const bool isClaude = isInClaudeRules(file);
    const Value &key = header[isClaude ? "paths" : "applyTo"];
    const Value &wrongKey = header[isClaude ? "applyTo" : "paths"];
    Rule rule = {.file = file,
                 .line = 1 + (key.isNull() ? wrongKey : key).line(),
                 .description = header["description"].string()};
    if (isClaude && !key.isString() && !key.isList()) {
        rule.isAlways = true;
        rule.reason = std::ranges::all_of(wrongKey.strings(), copilot::isCatchAll) ? nullptr : &ApplyToIgnored;
        return rule;
    }
    const std::vector<std::string> patterns =
        splitPatterns(isClaude ? join(key.strings(), ",") : key.string(), Commas::OutsideBracesAndBrackets);
    if (std::ranges::any_of(patterns, copilot::isCatchAll))
        rule.isAlways = true;
    else if (!patterns.empty())
        readPatterns(rule, patterns, workspace);
    else if (!isClaude && !key.items().empty())
        rule.reason = &ListInApplyTo;
    else
        rule.reason = isClaude || wrongKey.isNull() ? &NoPattern : &PathsIgnored;
    return rule;
}

class Finder
{
public:
    Finder(const Settings &settings, const Nodes &roots)
        : m_settings(settings)
        , m_roots(roots)
        , m_files(roots.front()->files())
    {
    }

    std::vector<Rule> find() &&
    {
        addLocations(true, true);
        addFolder(m_settings.userData->at("prompts"), {"", true});
        addLocations(true, false);
        // These come last, since another location may hold the same files.
        addLocations(false, true);
        addLocations(false, false);
        for (Rule &rule : m_missed) {
            if (m_known.insert(rule.file).second)
                m_rules.push_back(std::move(rule));
        }
        return std::move(m_rules);
    }

private:
    void addLocations(bool isOn, bool isUsers)
    {
        for (const Switch &location : m_settings.locations) {
            if (location.isOn != isOn || location.key.starts_with("~/") != isUsers)
                continue;
            for (const Node *base : isUsers ? Nodes{m_files.home()} : m_roots)
                addLocation(location.key.substr(isUsers ? 2 : 0), base, location);
        }
    }

    void addLocation(std::string_view path, const Node *base, const Switch &location)
    {
        if (!hasWildcards(path, globs::VsCode) && !contains(path, "{")) {
            const Node *place = base->at(path);
            if (place->isFolder())
                addFolder(place, location);
            else if (place->exists() && isRule(place))
                add(place, location);
        } else if (location.isOn) {
            // A glob that does not end in a wildcard or a file's name stands for folders.
            const bool namesFiles = path.ends_with('*') || path.ends_with(".md");
            GlobOptions options = globs::VsCode;
            options.ignoreCase = false;
            const GlobWalk walk(concat(path, namesFiles ? "" : "/*"), options);
            for (const Node *file : walk.from(base).files) {
                if (isRule(file))
                    add(file, location);
            }
            if (walk.from(base).isPastLimit)
                m_rules.push_back({location.file, &TooManyRules});
        }
    }

    void addFolder(const Node *folder, const Switch &location)
    {
        const bool isWorkspace = folder == m_roots.front();
        const RuleListing listing = walkRules(folder, {.maxDepth = isWorkspace ? 0 : MaxSubfolders});
        const bool holdsOnlyRules = location.key == copilot::OwnRules || location.key == "~/.copilot/instructions";
        for (const RuleEntry &entry : listing.entries) {
            if (entry.isSeen() && isRule(entry.file))
                add(entry.file, location);
            else if (location.isOn && !isWorkspace && isRule(entry.file))
                m_missed.push_back({entry.file, &TooDeep, entry.cause});
            else if (location.isOn && holdsOnlyRules && copilot::isMisnamedRule(entry.file))
                m_missed.push_back({entry.file, &copilot::WrongSuffix});
        }
        if (listing.isPastLimit && location.isOn)
            m_rules.push_back({folder, &TooManyRules});
    }

    void add(const Node *file, const Switch &location)
    {
        if (!m_known.insert(file).second)
            return;
        if (!location.isOn) {
            m_rules.push_back({file, &reasons::SwitchedOff, location.file, std::string(LocationsKey), location.line});
            return;
        }
        Rule &rule = m_rules.emplace_back(readRule(file, m_roots.front()));
        if (const Switch &applying = m_settings.applying; !applying.isOn && (rule.isAlways || rule.scope))
            rule = {file,          &OnlyListed, applying.file, std::string(applying.key),
                    applying.line, false,       rule.scope,    rule.description};
    }

    const Settings &m_settings;
    const Nodes &m_roots;
    const FileView &m_files;
    std::vector<Rule> m_rules;
    std::vector<Rule> m_missed;
    std::unordered_set<const Node *> m_known;
};

} // namespace

std::vector<Rule> findRules(const Settings &settings, const Nodes &roots)
{
    return Finder(settings, roots).find();
}

bool isPromptFile(const Node *file)
{
    return isRule(file) || isOtherPromptName(file->name());
}

} // namespace precedent::vscode
