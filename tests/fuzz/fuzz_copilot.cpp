#include "models/agents/copilot/importscanner.h"
#include "models/agents/copilot/ruleheader.h"
#include "models/agents/vscode/linkscanner.h"
#include "models/formats/strings.h"
#include "tests/fuzz/fuzzing.h"

using namespace precedent;

namespace {

void check(const std::vector<ImportToken> &tokens, std::string_view text)
{
    std::size_t last = 0;
    for (const ImportToken &token : tokens) {
        expect(token.range.begin >= last && token.range.end <= text.size(), "tokens are in order");
        expect(!token.path.empty() && contains(token.range.of(text), token.path), "a token holds its path");
        expect(lineAt(text, token.range.begin) == token.line, "a token is on its line");
        last = token.range.begin + 1;
    }
}

} // namespace

// The input is an instruction file. It is scanned as Copilot CLI and as VS Code scan it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const std::string_view text = textOf(data, size);
    check(copilot::scanImports(text), text);
    check(vscode::scanLinks(text), text);
    const copilot::RuleHeader header = copilot::parseRuleHeader(text);
    expect(header.patterns.empty() || header.line > 1, "patterns stand below the opening fence");
    return 0;
}
