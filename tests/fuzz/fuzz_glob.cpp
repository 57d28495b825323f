#include "models/files/glob.h"
#include "models/formats/strings.h"
#include "tests/fuzz/fuzzing.h"

#include <algorithm>
#include <array>

using namespace precedent;

// The input is a byte that picks the dialect, a pattern, a newline and a path.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    constexpr std::array Dialects{globs::Git,        globs::ClaudePaths, globs::Picomatch, globs::NodeGlob,
                                  globs::CopilotCli, globs::VsCode,      globs::Python,    globs::Plain};
    const std::vector<std::string_view> parts = split(textOf(data, size).substr(size > 0 ? 1 : 0), '\n');
    if (parts.size() != 2 || !isPath(parts[1]))
        return -1;
    const std::string_view pattern = parts[0];
    const std::string_view path = parts[1];
    GlobOptions options = Dialects[data[0] % Dialects.size()];
    options.dotFiles = data[0] < 0x80;

    const Glob glob(pattern, options);
    const bool matches = glob.matches(path);
    const std::size_t slash = path.rfind('/');
    const std::string_view folder = path.substr(0, slash == std::string_view::npos ? 0 : slash);
    expect(!matches || glob.canMatchBelow(folder) || options.globstarMatchesParent, "a walk reaches every match");
    if (!hasWildcards(pattern, options) && !contains(pattern, "{") && !isOneOf(pattern.empty() ? '.' : pattern[0], ".!")
        && !options.ignoreCase && !glob.isTooComplex())
        expect(matches == (pattern == path), "plain text matches only itself");

    expect(expandBraces(pattern, options).patterns.size() <= MaxBraceResults, "braces are bounded");
    for (const std::string &piece : splitPatterns(pattern, Commas::OutsideBracesAndBrackets))
        expect(!piece.empty() && contains(pattern, piece), "pieces come from the list");
    return 0;
}
