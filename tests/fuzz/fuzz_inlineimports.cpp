#include "models/agents/antigravity/includes.h"
#include "models/agents/gemini/imports.h"
#include "models/formats/strings.h"
#include "tests/fuzz/fuzzing.h"

using namespace precedent;

// The input is an instruction file.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const std::string_view text = textOf(data, size);
    for (const std::vector<ImportToken> &tokens : {gemini::scanImports(text), antigravity::scanIncludes(text)}) {
        std::size_t done = 0;
        for (const ImportToken &token : tokens) {
            expect(done <= token.range.begin && token.range.end <= size, "tokens are in order and inside the text");
            expect(token.range.of(text).starts_with('@'), "a token begins with its @");
            expect(!token.path.empty() && contains(token.range.of(text), token.path), "the path is as written");
            expect(token.line == lineAt(text, token.range.begin), "the line is right");
            expect(foldedPath(foldedPath(token.path)) == foldedPath(token.path), "a folded path stays as it is");
            looksLikePath(token.path);
            done = token.range.end;
        }
    }
    return 0;
}
