#include "models/agents/copilot/ruleheader.h"

#include "models/files/glob.h"
#include "models/formats/frontmatter.h"
#include "models/formats/strings.h"

namespace precedent::copilot {
namespace {

std::vector<std::string> splitList(std::string_view list)
{
    return splitPatterns(list, Commas::OutsideBracesAndBrackets);
}

RuleHeader fromLines(std::string_view yaml, int linesBefore)
{
    for (const std::string_view key : {"applyTo:", "paths:"}) {
        int number = linesBefore;
        for (const std::string_view line : lines(yaml)) {
            ++number;
            if (!line.starts_with(key))
                continue;
            const std::string_view value = trimmed(line.substr(key.size()), Space::Unicode);
            return {.patterns = splitList(insideQuotes(value).value_or(value.substr(0, value.find(" #")))),
                    .line = number,
                    .isFromPaths = key == "paths:",
                    .isMalformed = true};
        }
    }
    return {.isMalformed = true};
}

RuleHeader fromYaml(const Value &fields, int linesBefore)
{
    RuleHeader header = {.isFromPaths = !fields.has("applyTo") && fields.has("paths")};
    if (const std::string_view key = header.isFromPaths ? "paths" : "applyTo"; fields.has(key)) {
        const Value &patterns = fields[key];
        header.patterns = patterns.isString() ? splitList(patterns.string()) : patterns.strings();
        header.line = linesBefore + patterns.line();
    }
    header.description = replaceAll(trimmed(fields["description"].string(), Space::Unicode), "\n", " ");
    for (const std::string &agent : fields["excludeAgent"].strings()) {
        if (agent == "cloud-agent" || agent == "coding-agent")
            header.excludedAtLine = linesBefore + fields["excludeAgent"].line();
    }
    return header;
}

} // namespace

RuleHeader parseRuleHeader(std::string_view text)
{
    const std::optional<Frontmatter> frontmatter = findFrontmatter(text, Fences::CopilotCli);
    if (!frontmatter)
        return {};
    const std::string yaml = repairedUtf8(frontmatter->yaml.of(text));
    const Parsed parsed = parseYaml(yaml);
    return parsed.error ? fromLines(yaml, frontmatter->linesBefore) : fromYaml(parsed.value, frontmatter->linesBefore);
}

const RuleHeader &ruleHeaderOf(const Node *file)
{
    return file->content().memo.get([file] { return parseRuleHeader(file->bytes()); });
}

} // namespace precedent::copilot
