#include "models/files/ignorerules.h"

#include "models/files/pathpattern.h"
#include "models/formats/strings.h"
#include "models/formats/unicode.h"

#include <algorithm>
#include <unordered_map>

namespace precedent {
namespace {

struct Rule {
    PathPattern pattern;
    bool ignores = true;
    bool foldersOnly = false;
    /// It is about the whole path, not about a name at any depth.
    bool anchored = false;
};

/// A rule's number, counted from 1, and the bytes that a name must have for the rule to be worth trying.
struct Candidate {
    std::uint64_t requiredBytes = 0;
    std::size_t number = 0;
};
using Candidates = std::vector<Candidate>;

struct TextHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>()(text); }
};
using CandidatesByText = std::unordered_map<std::string, Candidates, TextHash, std::equal_to<>>;

std::string_view withoutTrailingSpaces(std::string_view line)
{
    std::size_t end = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (line[i] == '\\')
            end = ++i + 1;
        else if (line[i] != ' ')
            end = i + 1;
    }
    return line.substr(0, end);
}

std::optional<Rule> ruleIn(std::string_view line, const GlobOptions &options)
{
    if (line.starts_with('#'))
        return std::nullopt;
    if (line.ends_with('\r'))
        line.remove_suffix(1);
    line = withoutTrailingSpaces(line.substr(0, line.find('\0')));
    const bool ignores = !line.starts_with('!');
    line.remove_prefix(ignores ? 0 : 1);
    const bool foldersOnly = line.ends_with('/');
    line.remove_suffix(foldersOnly ? 1 : 0);
    const bool anchored = contains(line, "/");
    line.remove_prefix(line.starts_with('/') ? 1 : 0);
    if (line.empty() || line.size() > MaxPatternBytes)
        return std::nullopt;
    PathPattern pattern(line, options);
    if (!pattern.isValid())
        return std::nullopt;
    return Rule{std::move(pattern), ignores, foldersOnly, anchored};
}

std::string_view extensionOf(std::string_view name)
{
    return name.substr(std::min(name.rfind('.'), name.size()));
}

} // namespace

/// Each rule is filed under the one text that a path must have to match it, so that a path meets few rules.
struct IgnoreRules::Index {
    GlobOptions options;
    std::vector<Rule> rules;
    CandidatesByText byName;
    CandidatesByText byExtension;
    CandidatesByText byTopFolder;
    Candidates others;

    template <typename Lines>
    static std::shared_ptr<const Index> of(const Lines &lines, const GlobOptions &options)
    {
        auto index = std::make_shared<Index>();
        index->options = options;
        for (const std::string_view line : lines) {
            if (std::optional<Rule> rule = ruleIn(line, options)) {
                index->placeOf(*rule).push_back({rule->pattern.last().requiredBytes(), index->rules.size() + 1});
                index->rules.push_back(std::move(*rule));
            }
        }
        return index->rules.empty() ? nullptr : index;
    }

    Candidates &placeOf(const Rule &rule)
    {
        const NamePattern &name = rule.pattern.last();
        if (name.isLiteral())
            return byName[std::string(name.suffix())];
        if (const std::string_view extension = extensionOf(name.suffix()); !extension.empty())
            return byExtension[std::string(extension)];
        if (rule.anchored && rule.pattern.first().isLiteral())
            return byTopFolder[std::string(rule.pattern.first().suffix())];
        return others;
    }

    std::optional<bool> decide(std::string_view path, bool isFolder) const
    {
        const std::string_view name = path.substr(path.rfind('/') + 1);
        const std::uint64_t missingBytes = ~NamePattern::byteMask(name);
        std::size_t last = 0;
        const auto consider = [&](const Candidates &candidates) {
            for (auto it = candidates.rbegin(); it != candidates.rend() && it->number > last; ++it) {
                if (it->requiredBytes & missingBytes)
                    continue;
                const Rule &rule = rules[it->number - 1];
                if ((isFolder || !rule.foldersOnly) && rule.pattern.matches(rule.anchored ? path : name))
                    last = it->number;
            }
        };
        const auto lookUp = [&](const CandidatesByText &table, std::string_view key) {
            if (const auto found = key.empty() ? table.end() : table.find(key); found != table.end())
                consider(found->second);
        };
        lookUp(byName, name);
        lookUp(byExtension, extensionOf(name));
        lookUp(byTopFolder, path.substr(0, path.find('/')));
        consider(others);
        return last == 0 ? std::nullopt : std::optional(rules[last - 1].ignores);
    }
};

IgnoreRules::IgnoreRules(std::string_view fileText, const GlobOptions &options)
    : m_index(Index::of(lines(withoutBom(fileText)), options))
{
}

IgnoreRules::IgnoreRules(const std::vector<std::string> &patterns, const GlobOptions &options)
    : m_index(Index::of(patterns, options))
{
}

std::optional<bool> IgnoreRules::decide(std::string_view relativePath, bool isFolder) const
{
    if (empty())
        return std::nullopt;
    return m_index->decide(FoldedPath(relativePath, m_index->options).view(), isFolder);
}

bool IgnoreRules::ignores(std::string_view relativePath, bool isFolder) const
{
    if (empty())
        return false;
    const FoldedPath folded(relativePath, m_index->options);
    const std::string_view path = folded.view();
    for (std::size_t end = path.find('/'); end != std::string_view::npos; end = path.find('/', end + 1)) {
        if (m_index->decide(path.substr(0, end), true).value_or(false))
            return true;
    }
    return m_index->decide(path, isFolder).value_or(false);
}

bool IgnoreRules::canIgnoreBelow(std::string_view folder) const
{
    if (empty())
        return false;
    const FoldedPath folded(folder, m_index->options);
    const auto reachesBelow = [&](const Rule &rule) {
        return rule.ignores && (!rule.anchored || rule.pattern.canMatchBelow(folded.view()));
    };
    const std::string_view top = folded.view().substr(0, folded.view().find('/'));
    const auto entersTop = [top](const Rule &rule) { return rule.ignores && rule.pattern.first().matches(top); };
    return std::ranges::any_of(m_index->rules, reachesBelow)
           || (std::ranges::any_of(m_index->rules, entersTop) && ignores(folder, true));
}

} // namespace precedent
