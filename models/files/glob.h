#pragma once

#include "models/limits.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace precedent {

/// What a pattern may hold. In every dialect `*`, `?` and classes stop at `/`, and `**` crosses folders only as a whole
/// segment. Start from a dialect below, and change what differs.
struct GlobOptions {
    bool ignoreCase = false;
    /// Wildcards match a name's leading dot.
    bool dotFiles = true;
    /// `?` and classes take one byte, not one character, and case is ASCII case.
    bool bytewise = false;
    /// `\x` is a literal x.
    bool escapes = true;
    /// A leading `!` inverts the match.
    bool negation = false;
    /// A leading `./` is dropped.
    bool dropDotSlash = false;

    /// `{a,b}`, nested too.
    bool braces = false;
    /// `{a}` gives `a`; otherwise it is literal.
    bool singleBraces = true;
    /// `{1..3}`, `{01..10..2}`, `{a..c}`.
    bool numericRanges = false;
    /// `@(a|b)`, `?(a)`, `*(a)`, `+(a)` and `!(a)`, within one segment.
    bool extglobs = false;

    /// The characters that negate a class when they come first in it.
    std::string_view classNegators = "!^";
    /// `[[:alpha:]]`.
    bool posixClasses = false;
    /// A `[` that is not closed within its name is an ordinary character; otherwise an unclosed one matches nothing.
    bool literalOpenBracket = false;

    /// `a/**` matches `a` itself too.
    bool globstarMatchesParent = false;
    /// `***` is `**`; otherwise it is `*`.
    bool longGlobstar = false;
};

namespace globs {
/// Git's wildmatch.
constexpr GlobOptions Git{.bytewise = true, .posixClasses = true, .longGlobstar = true};
/// The gitignore lines in a Claude Code rule's `paths`. Expand braces first.
constexpr GlobOptions ClaudePaths{.ignoreCase = true, .classNegators = ""};
/// picomatch with `dot`, as for `claudeMdExcludes`.
constexpr GlobOptions Picomatch{.negation = true,
                                .dropDotSlash = true,
                                .braces = true,
                                .singleBraces = false,
                                .numericRanges = true,
                                .extglobs = true,
                                .posixClasses = true,
                                .literalOpenBracket = true,
                                .globstarMatchesParent = true};
/// Node's `glob` package with `dot`, as for opencode.
constexpr GlobOptions NodeGlob{.dropDotSlash = true,
                               .braces = true,
                               .singleBraces = false,
                               .numericRanges = true,
                               .extglobs = true,
                               .posixClasses = true,
                               .literalOpenBracket = true};
constexpr GlobOptions CopilotCli{.negation = true, .dropDotSlash = true, .braces = true};
constexpr GlobOptions VsCode{.ignoreCase = true, .escapes = false, .braces = true, .globstarMatchesParent = true};
/// Python's pathlib, as for Aider.
constexpr GlobOptions Python{.escapes = false, .dropDotSlash = true, .classNegators = "!", .literalOpenBracket = true};
/// For agents whose syntax is known only from their documents.
constexpr GlobOptions Plain{.literalOpenBracket = true};
} // namespace globs

/// A compiled pattern. It never changes, is cheap to copy, and may be used on any thread.
///
/// Paths have `/` between names and none at the end. A pattern must match the whole path; an absolute path needs a
/// pattern that begins with `/` or `**`. Matching takes at most pattern length times path length for each result of
/// the braces, and allocates only for extglobs and for ignoring the case of non-ASCII text.
class Glob
{
public:
    explicit Glob(std::string_view pattern, const GlobOptions &options = {});

    bool matches(std::string_view path) const;
    /// Whether a path under `folder` could match; "" is the top. With `!` or without dotFiles, it errs towards yes.
    bool canMatchBelow(std::string_view folder) const;

    /// The pattern is past a bound in limits.h, and so matches nothing. Tell the user.
    bool isTooComplex() const;

private:
    struct Compiled;
    std::shared_ptr<const Compiled> m_compiled;
};

/// Whether the text holds a wildcard, a class, an escape or a group. Braces do not count: expand them first.
bool hasWildcards(std::string_view pattern, const GlobOptions &options = {});

struct BraceExpansion {
    std::vector<std::string> patterns;
    /// A bound was hit. `patterns` holds the first results, or none if the pattern is too long or too deep.
    bool truncated = false;
};

/// Expands braces from left to right, keeping escapes and unbalanced braces as written. Of the options, only `escapes`,
/// `singleBraces` and `numericRanges` count.
BraceExpansion expandBraces(std::string_view pattern, const GlobOptions &options = {},
                            std::size_t limit = MaxBraceResults);

/// Which commas separate patterns.
enum class Commas { All, OutsideBraces, OutsideBracesAndBrackets };

/// The pieces of a list of patterns, trimmed, without the empty ones.
std::vector<std::string> splitPatterns(std::string_view list, Commas commas);

} // namespace precedent
