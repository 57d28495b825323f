#include "models/agents/copilot/clirules.h"

#include "models/agents/copilot/common.h"
#include "models/agents/rules.h"
#include "models/files/pairmemo.h"
#include "models/files/parsedfile.h"
#include "models/formats/strings.h"

#include <QtGlobal>

#include <algorithm>

namespace precedent::copilot {
namespace {

const Reason HiddenEntry = {
    .id = "rule-hidden",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::RuleNeverFires,
    .brief = QT_TRANSLATE_NOOP("Reason", "hidden entry"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} passes over {cause}, because its name begins with a dot."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Take the dot off the name of {cause}."),
};
const Reason InLinkedFolder = {
    .id = "rule-in-linked-folder",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::RuleNeverFires,
    .brief = QT_TRANSLATE_NOOP("Reason", "in a linked subfolder"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "{cause} is a link, and {agent} enters no linked subfolder of a rules folder."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Link each file, or the whole rules folder."),
};
const Reason PatternsLost = {
    .id = "rule-patterns-lost",
    .status = Status::Loaded,
    .trouble = Trouble::GlobMisread,
    .brief = QT_TRANSLATE_NOOP("Reason", "always on: its YAML is invalid"),
    .message = QT_TRANSLATE_NOOP("Reason", "Its frontmatter is not valid YAML, so {agent} misses the list at line "
                                           "{line} and sends the rule for every file."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Put each pattern in quotes."),
};
const Reason NeverMatches = {
    .id = "rule-never-matches",
    .status = Status::Offered,
    .lost = true,
    .trouble = Trouble::GlobMisread,
    .brief = QT_TRANSLATE_NOOP("Reason", "{detail} matches nothing"),
    .message = QT_TRANSLATE_NOOP(
        "Reason",
        "{agent} matches no file with {detail}: a pattern cannot begin or end with a slash, or be a list in brackets."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Write a path from the repository root in quotes, such as \"src/**\"."),
};
const Reason DeadPattern = {
    .id = "rule-dead-pattern",
    .status = Status::Offered,
    .trouble = Trouble::GlobMisread,
    .brief = QT_TRANSLATE_NOOP("Reason", "{detail} matches nothing"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "{agent} matches no file with {detail}, although the rule's other patterns work."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Write a path from the repository root, such as src/**."),
};
const Reason NeverExcludes = {
    .id = "rule-negation",
    .status = Status::Offered,
    .trouble = Trouble::GlobMisread,
    .brief = QT_TRANSLATE_NOOP("Reason", "{detail} excludes nothing"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} takes {detail} as one more way to match, so it adds files and excludes none."),
    .fix = QT_TRANSLATE_NOOP("Reason", "List only the files that the rule is for."),
};

/// A pattern is also tried on the bare name, which adds something only for these.
bool canMatchName(const std::string &pattern)
{
    return pattern.starts_with('!')
           || std::ranges::any_of(expandBraces(pattern, globs::CopilotCli).patterns, [](std::string_view one) {
                  return !contains(one.starts_with("./") ? one.substr(2) : one, "/");
              });
}

bool isDead(std::string_view pattern)
{
    // The last is a flow list that invalid YAML left as text.
    return pattern.starts_with('/') || pattern.ends_with('/')
           || (pattern.starts_with('[') && pattern.ends_with(']') && contains(pattern, "*"));
}

void findFlaw(CliRule &rule, const std::vector<Glob> &compiled)
{
    const std::vector<std::string> &patterns = rule.header->patterns;
    const auto dead = std::ranges::find_if(patterns, isDead);
    const auto negated = std::ranges::find_if(patterns, [](std::string_view one) { return one.starts_with('!'); });
    if (std::ranges::any_of(compiled, &Glob::isTooComplex)) {
        rule.flaw = &PatternTooComplex;
    } else if (negated != patterns.end()) {
        rule.flaw = &NeverExcludes;
        rule.misread = *negated;
    } else if (dead != patterns.end()) {
        rule.flaw = std::ranges::all_of(patterns, isDead) ? &NeverMatches : &DeadPattern;
        rule.misread = *dead;
    }
}

void readPatterns(CliRule &rule, const Node *root)
{
    const RuleHeader &header = *rule.header;
    if (std::ranges::all_of(header.patterns, isCatchAll)) {
        if (header.isListLost)
            rule.flaw = &PatternsLost;
        return;
    }
    std::vector<Glob> compiled = compileGlobs(header.patterns, globs::CopilotCli);
    std::vector<Glob> byName;
    for (std::size_t i = 0; i < compiled.size(); ++i) {
        if (canMatchName(header.patterns[i]))
            byName.push_back(compiled[i]);
    }
    findFlaw(rule, compiled);
    rule.scope = makeScope(std::move(compiled), root, join(header.patterns, ", "), header.line, std::move(byName));
}

CliRule readRule(const RuleEntry &entry, RuleSource source, const Node *root)
{
    if (!entry.isSeen())
        return {entry.file, entry.barrier == RuleEntry::Barrier::Hidden ? &HiddenEntry : &InLinkedFolder, entry.cause};
    CliRule rule = {entry.file, whyUnusable(entry.file)};
    if (!rule.failure && source == RuleSource::User && !holdsUtf8(entry.file))
        rule.failure = &reasons::NotUtf8;
    if (rule.failure)
        return rule;
    rule.header = &ruleHeaderOf(entry.file);
    if (rule.header->excludedAtLine > 0)
        rule.failure = &Excluded;
    else
        readPatterns(rule, root);
    return rule;
}

std::vector<CliRule> readRules(const Node *folder, RuleSource source, const Node *root)
{
    const RuleListing listing = walkRules(folder, {.hiddenEntries = false, .linkedFolders = false});
    std::vector<CliRule> rules;
    for (const RuleEntry &entry : listing.entries) {
        // An extra folder holds much else, its own rules folders included.
        if (source == RuleSource::ExtraFolder && !entry.isSeen())
            continue;
        if (endsWithIgnoringCase(entry.file->name(), source == RuleSource::Claude ? ".md" : RuleSuffix))
            rules.emplace_back(readRule(entry, source, root)).isOwn = source != RuleSource::Claude;
        else if ((source == RuleSource::Own || source == RuleSource::User) && entry.isSeen()
                 && isMisnamedRule(entry.file))
            rules.push_back({entry.file, &WrongSuffix});
    }
    if (listing.isPastLimit)
        rules.push_back({folder, &TooManyRules});
    return rules;
}

template <RuleSource Source>
const std::vector<CliRule> &remembered(const Node *folder, const Node *root)
{
    return pairMemo(folder, root).get([=] { return readRules(folder, Source, root); });
}

} // namespace

const std::vector<CliRule> &cliRulesIn(const Node *folder, RuleSource source, const Node *root)
{
    static const std::vector<CliRule> none;
    if (!folder)
        return none;
    if (source == RuleSource::User)
        return remembered<RuleSource::User>(folder, root);
    if (source == RuleSource::ExtraFolder)
        return remembered<RuleSource::ExtraFolder>(folder, root);
    return source == RuleSource::Own ? remembered<RuleSource::Own>(folder, root)
                                     : remembered<RuleSource::Claude>(folder, root);
}

} // namespace precedent::copilot
