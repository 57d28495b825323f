#include "models/files/glob.h"

#include "models/files/pathpattern.h"
#include "models/formats/strings.h"
#include "models/formats/unicode.h"

#include <algorithm>

namespace precedent {

struct Glob::Compiled {
    GlobOptions options;
    std::vector<PathPattern> alternatives;
    bool negated = false;
    bool tooComplex = false;

    bool any(bool (PathPattern::*question)(std::string_view) const, std::string_view path) const
    {
        const FoldedPath folded(path, options);
        return std::ranges::any_of(alternatives,
                                   [&](const PathPattern &one) { return (one.*question)(folded.view()); });
    }

    /// The name turns most paths down, and is quicker to fold than all of the path.
    bool canMatchName(std::string_view path) const
    {
        const FoldedPath name(path.substr(path.rfind('/') + 1), options);
        return std::ranges::any_of(alternatives, [&](const PathPattern &one) {
            return one.last().isGlobstar() || one.last().matches(name.view());
        });
    }

    void add(std::string_view pattern)
    {
        while (options.dropDotSlash && pattern.starts_with("./"))
            pattern.remove_prefix(2);
        PathPattern compiled(pattern, options);
        tooComplex |= compiled.last().isTooDeep();
        if (compiled.isValid())
            alternatives.push_back(std::move(compiled));
    }
};

Glob::Glob(std::string_view pattern, const GlobOptions &options)
{
    Compiled compiled{.options = options, .tooComplex = pattern.size() > MaxPatternBytes};
    while (options.negation && pattern.starts_with('!') && !(options.extglobs && pattern.starts_with("!("))) {
        compiled.negated = !compiled.negated;
        pattern.remove_prefix(1);
    }
    const BraceExpansion expansion =
        options.braces ? expandBraces(pattern, options) : BraceExpansion{{std::string(pattern)}};
    compiled.tooComplex |= expansion.truncated;
    for (const std::string &alternative : expansion.patterns) {
        if (!compiled.tooComplex)
            compiled.add(alternative);
    }
    if (compiled.tooComplex)
        compiled = {.tooComplex = true};
    m_compiled = std::make_shared<const Compiled>(std::move(compiled));
}

bool Glob::matches(std::string_view path) const
{
    const bool isRuledOut = m_compiled->options.ignoreCase && !m_compiled->canMatchName(path);
    return (!isRuledOut && m_compiled->any(&PathPattern::matches, path)) != m_compiled->negated;
}

bool Glob::canMatchBelow(std::string_view folder) const
{
    return m_compiled->negated || m_compiled->any(&PathPattern::canMatchBelow, folder);
}

bool Glob::isTooComplex() const
{
    return m_compiled->tooComplex;
}

bool hasWildcards(std::string_view pattern, const GlobOptions &options)
{
    return pattern.find_first_of(options.escapes ? "*?[\\" : "*?[") != std::string_view::npos
           || (options.extglobs && (contains(pattern, "@(") || contains(pattern, "+(") || contains(pattern, "!(")));
}

std::vector<std::string> splitPatterns(std::string_view list, Commas commas)
{
    std::vector<std::string> patterns;
    std::size_t begin = 0;
    std::size_t braces = 0;
    bool inBrackets = false;
    for (std::size_t i = 0; i <= list.size(); ++i) {
        if (i == list.size() || (list[i] == ',' && braces == 0 && !inBrackets)) {
            if (const auto piece = trimmed(list.substr(begin, i - begin), Space::JavaScript); !piece.empty())
                patterns.emplace_back(piece);
            begin = i + 1;
        } else if (list[i] == '{' && commas != Commas::All) {
            ++braces;
        } else if (list[i] == '}' && braces > 0) {
            --braces;
        } else if (isOneOf(list[i], "[]") && commas == Commas::OutsideBracesAndBrackets) {
            inBrackets = list[i] == '[';
        }
    }
    return patterns;
}

} // namespace precedent
