#include "models/agents/claudecode/rules.h"

#include "models/agents/claudecode/reasons.h"
#include "models/agents/claudecode/scanner.h"
#include "models/agents/rules.h"
#include "models/files/catalog.h"
#include "models/formats/frontmatter.h"
#include "models/formats/strings.h"
#include "models/prompt/builder.h"

#include <algorithm>
#include <array>

namespace precedent::claude {
namespace {

bool looksLikeRule(std::string_view name)
{
    constexpr std::array<std::string_view, 4> Suffixes = {".md", ".mdc", ".mdx", ".markdown"};
    return !startsWithIgnoringCase(name, "readme.")
           && std::ranges::any_of(Suffixes, [name](std::string_view end) { return endsWithIgnoringCase(name, end); });
}

std::vector<RuleFile> listRules(const Node *folder)
{
    if (!folder->exists())
        return {{folder, {}, whyUnusable(folder)}};
    const RuleListing listing = walkRules(folder, {.order = RuleWalk::Order::AsListed});
    std::vector<RuleFile> rules;
    for (const RuleEntry &found : listing.entries) {
        RuleFile rule = {found.file};
        if (found.file->name().ends_with(".md"))
            rule.failure = found.file->isFile() ? nullptr : whyUnusable(found.file);
        else if (looksLikeRule(found.file->name()))
            rule.failure = &WrongSuffix;
        else
            continue;
        for (const Node *step : found.file->chainFrom(folder)) {
            if (step->isLink() || (step == folder && folder->parent()->isLink()))
                rule.links.push_back(step->real());
        }
        rules.push_back(std::move(rule));
    }
    if (listing.isPastLimit)
        rules.push_back({folder, {}, &TooManyRules});
    return rules;
}

/// One line of Claude Code's second attempt at YAML that does not parse.
std::string repaired(std::string_view line)
{
    const std::size_t tabs = std::min(line.find_first_not_of('\t'), line.size());
    if (tabs > 0)
        return concat(std::string(2 * tabs, ' '), line.substr(tabs));
    const auto isKey = [](char c) { return isAsciiLetter(c) || c == '_' || c == '-'; };
    const auto colon = static_cast<std::size_t>(std::ranges::find_if_not(line, isKey) - line.begin());
    if (colon == 0 || colon + 1 >= line.size() || line[colon] != ':' || !isAsciiSpace(line[colon + 1]))
        return std::string(line);
    const std::string_view value = line.substr(skipSpace(line, colon + 1, Space::JavaScript));
    const bool holdsSyntax = value.find_first_of("{}[]*&#!|>%@`") != std::string_view::npos || contains(value, ": ");
    if (!holdsSyntax || insideQuotes(value)
        || (value.starts_with('[') && value.ends_with(']') && parseYaml(value).value.isList()))
        return std::string(line);
    return concat(line.substr(0, colon), ": \"", replaceAll(replaceAll(value, "\\", "\\\\"), "\"", "\\\""), "\"");
}

Parsed parseLeniently(std::string_view yaml)
{
    Parsed parsed = parseYaml(yaml, {.repeatedKeys = true});
    if (!parsed.error || parsed.error->pastLimit)
        return parsed;
    std::vector<std::string> second;
    const std::string text = withLf(yaml);
    for (const std::string_view line : split(text, '\n'))
        second.push_back(repaired(line));
    return parseYaml(join(second, "\n"), {.repeatedKeys = true});
}

void addWritten(const Value &value, std::vector<std::string> &written)
{
    for (const Value &item : value.items())
        addWritten(item, written);
    for (std::string &pattern : splitPatterns(value.string(), Commas::OutsideBraces))
        written.push_back(std::move(pattern));
}

std::vector<std::string> expanded(const std::vector<std::string> &written)
{
    std::vector<std::string> patterns;
    for (const std::string &pattern : written) {
        const std::size_t left = MaxBraceResults - std::min(MaxBraceResults - 1, patterns.size());
        auto expansion = expandBraces(pattern, {}, left);
        // Past its budget, Claude Code takes the braces literally.
        if (expansion.truncated)
            expansion.patterns = {pattern};
        for (const std::string &result : expansion.patterns) {
            const std::size_t size = result.size() - (result.ends_with("/**") ? 3 : 0);
            if (size > 0)
                patterns.push_back(result.substr(0, size));
        }
    }
    return patterns;
}

bool cannotMatch(std::string_view pattern)
{
    const std::size_t bracket = pattern.rfind('[');
    return pattern.starts_with("./") || pattern.starts_with("../") || pattern.starts_with('!')
           || (contains(pattern, "(") && contains(pattern, "|"))
           || (bracket != std::string_view::npos && !contains(pattern.substr(bracket), "]")
               && !contains(pattern, "\\["));
}

Paths readPaths(std::string_view bytes)
{
    const std::optional<Frontmatter> frontmatter = findFrontmatter(bytes, Fences::ClaudeCode);
    if (!frontmatter)
        return {};
    const std::string yaml = repairedUtf8(frontmatter->yaml.of(bytes));
    const Parsed parsed = parseLeniently(yaml);
    if (parsed.error && contains(yaml, "paths"))
        return {.line = frontmatter->linesBefore + std::max(parsed.error->line, 1), .flaw = &BrokenYaml};
    const Value &keys = parsed.value;
    for (const char *key : {"globs", "applyTo", "Paths", "path"}) {
        if (!keys.has("paths") && !keys[key].strings().empty() && !keys["alwaysApply"].boolean())
            return {.written = key, .line = frontmatter->linesBefore + keys[key].line(), .flaw = &WrongKey};
    }
    std::vector<std::string> written;
    addWritten(keys["paths"], written);
    const std::vector<std::string> patterns = expanded(written);
    if (std::ranges::all_of(patterns, [](const std::string &pattern) { return pattern == "**"; }))
        return {};
    return {.isScoped = true,
            .patterns = IgnoreRules(patterns, globs::ClaudePaths),
            .written = join(written, ", "),
            .line = frontmatter->linesBefore + keys["paths"].line(),
            .flaw = std::ranges::all_of(patterns, cannotMatch) ? &NeverMatches : nullptr};
}

} // namespace

const std::vector<RuleFile> &rulesIn(const Node *folder)
{
    return folder->memo.get([folder] { return listRules(folder); });
}

const Paths &pathsOf(const Node *rule)
{
    const Content &content = rule->content();
    return content.memo.get([&] { return readPaths(content.bytes); });
}

std::shared_ptr<const Scope> scopeOf(const Node *rule, const Node *base)
{
    const auto below = [&paths = pathsOf(rule)](const Node *folder) {
        return makeScope(paths.patterns, folder, paths.written, paths.line);
    };
    const auto &[owner, scope] = rule->memo.get([&] { return std::pair(ownerOf(rule), below(ownerOf(rule))); });
    return base == owner ? scope : below(base);
}

} // namespace precedent::claude
