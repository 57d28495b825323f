#include "models/agents/claudecode/scanner.h"
#include "models/formats/strings.h"
#include "tests/fuzz/fuzzing.h"

using namespace precedent;

// The input is the body of a CLAUDE.md.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const claude::Scan found = claude::scan(textOf(data, size));
    const std::string text = claude::withLf(textOf(data, size));
    std::size_t done = 0;
    for (const Range &comment : found.comments) {
        expect(done <= comment.begin && comment.end <= text.size(), "comments are in order and inside the text");
        expect(contains(comment.of(text), "<!--"), "only comments are removed");
        done = comment.end;
    }
    const int lastLine = lineAt(text, text.size());
    for (const claude::Mention &mention : found.mentions)
        expect(!mention.path.empty() && mention.line >= 1 && mention.line <= lastLine,
               "an import has a path and a line");
    return 0;
}
