#include "models/formats/frontmatter.h"
#include "models/formats/markdown.h"
#include "models/formats/strings.h"
#include "tests/fuzz/fuzzing.h"

using namespace precedent;

namespace {

void check(const Parsed &parsed)
{
    expect(!parsed.error || (parsed.value.isNull() && !parsed.error->message.empty()), "an error stands alone");
    expect(!contains(parsed.value.display(), "\n"), "a value is shown on one line");
}

void checkText(std::string_view text)
{
    const std::string repaired = repairedUtf8(text);
    expect(isUtf8(repaired), "repaired text is valid");
    expect(length(text, Unit::Utf16) == length(repaired, Unit::Utf16), "an invalid sequence counts once");
    expect(offsetOf(text, length(text, Unit::CodePoints), Unit::CodePoints) == text.size(),
           "lengths and offsets agree");
    expect(repairedUtf8(trimmed(text, Space::Python)) == trimmed(repaired, Space::Python), "trimming splits nothing");
    for (const Heading &heading : headings(text))
        expect(lineAt(text, heading.offset) == heading.line, "a heading is on its line");
}

} // namespace

// The input is any file. It is tried as Markdown with frontmatter, and as each format of settings.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const std::string_view text = textOf(data, size);
    for (const Fences fences :
         {Fences::Plain, Fences::ClaudeCode, Fences::CopilotCli, Fences::VsCode, Fences::Cursor, Fences::Hermes}) {
        const std::optional<Frontmatter> found = findFrontmatter(text, fences);
        expect(!found
                   || (found->yaml.begin <= found->yaml.end && found->yaml.end <= found->body.begin
                       && found->body.begin <= size && found->body.end == size),
               "the ranges are in order");
    }
    checkText(text);
    check({parseLooseYaml(text)});
    check(parseYaml(text));
    check(parseYaml(text, {.repeatedKeys = true, .yaml11 = true}));
    check(parseToml(text));
    const Parsed strict = parseJson(text);
    check(strict);
    const Parsed lenient = parseJson(text, Jsonc);
    expect(strict.error || strict.value.display() == lenient.value.display(), "JSON is JSONC");
    return 0;
}
