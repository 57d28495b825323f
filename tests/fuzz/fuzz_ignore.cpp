#include "models/files/ignorerules.h"
#include "models/formats/strings.h"
#include "tests/fuzz/fuzzing.h"

using namespace precedent;

// The input is a path, a newline and a gitignore file.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const std::vector<std::string_view> all = lines(textOf(data, size));
    if (all.empty() || !isPath(all.front()))
        return -1;
    const std::string_view path = all.front();
    const std::vector<std::string> patterns(all.begin() + 1, all.end());
    const std::size_t slash = path.rfind('/');
    const std::string_view folder = path.substr(0, slash == std::string_view::npos ? 0 : slash);

    for (const GlobOptions &options : {globs::Git, globs::ClaudePaths}) {
        const IgnoreRules rules(patterns, options);
        for (const bool isFolder : {false, true}) {
            std::optional<bool> lineByLine;
            for (const std::string &pattern : patterns) {
                if (const auto decision = IgnoreRules(std::vector{pattern}, options).decide(path, isFolder))
                    lineByLine = decision;
            }
            expect(rules.decide(path, isFolder) == lineByLine, "the last matching line decides");
            expect(!rules.ignores(path, isFolder) || rules.canIgnoreBelow(folder), "a walk reaches every match");
        }
        IgnoreRules(textOf(data, size), options).ignores(path, false);
    }
    return 0;
}
