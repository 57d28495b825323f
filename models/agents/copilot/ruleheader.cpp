#include "models/agents/copilot/ruleheader.h"

#include "models/files/glob.h"
#include "models/formats/frontmatter.h"
#include "models/formats/strings.h"

#include <algorithm>

namespace precedent::copilot {
namespace {

std::vector<std::string> splitList(std::string_view list)
{
    return splitPatterns(list, Commas::OutsideBracesAndBrackets);
}

/// The patterns on the first line that has @p key and a blank after it, if that line holds any text.
std::optional<RuleHeader> fromLine(std::string_view block, std::string_view key)
{
    int number = 1;
    for (std::string_view line : lines(block)) {
        ++number;
        line.remove_suffix(line.ends_with('\r') ? 1 : 0);
        if (!line.starts_with(key) || line.size() == key.size() || !isAsciiSpace(line[key.size()]))
            continue;
        std::string_view value = trimmed(line.substr(key.size()), Space::Unicode);
        if (value == "\"" || value == "'")
            return std::nullopt;
        value = insideQuotes(value).value_or(value.substr(0, std::min(value.find(" #"), value.find("\t#"))));
        if (value.empty())
            return std::nullopt;
        return RuleHeader{.patterns = splitList(value), .line = number, .isFromPaths = key == "paths:"};
    }
    return std::nullopt;
}

/// The reader for what is no YAML. For it, any line after the first that begins with "---" closes the block.
RuleHeader fromLines(std::string_view text)
{
    const std::optional<Frontmatter> opened = findFrontmatter(text, Fences::CopilotCli);
    const std::size_t end = opened ? text.find("\n---", opened->yaml.begin) : std::string_view::npos;
    if (end == std::string_view::npos)
        return {};
    const std::string block = repairedUtf8(Range{opened->yaml.begin, end}.of(text));
    std::optional<RuleHeader> header = fromLine(block, "applyTo:");
    if (!header)
        header = fromLine(block, "paths:");
    if (header)
        return *header;
    for (const Field &field : readFields(block)) {
        if ((field.key == "applyTo" || field.key == "paths") && !field.items.empty())
            return {.line = field.line + 1, .isListLost = true};
    }
    return {};
}

/// An unquoted `!src/**` is a YAML tag. The agent's parser passes over tags, where ours refuses them.
void blankTagAt(std::string &yaml, std::size_t at, std::string_view followers)
{
    at = yaml.find_first_not_of(" \t", at);
    if (at == std::string::npos || yaml[at] != '!')
        return;
    std::size_t end = at + 1;
    while (isAsciiAlnum(yaml[end]) || isOneOf(yaml[end], "-_;/?:@&=+$.!~*'()#"))
        ++end;
    if (isAsciiSpace(yaml[end]) || isOneOf(yaml[end], followers))
        yaml.replace(at, end - at, end - at, ' ');
}

std::string withoutTags(std::string_view yaml)
{
    std::string result(yaml);
    for (const Field &field : readFields(yaml)) {
        for (const std::string_view item : field.items)
            blankTagAt(result, offsetIn(yaml, item), "");
        if (field.value.starts_with('!'))
            blankTagAt(result, offsetIn(yaml, field.value), "");
        if (!field.value.starts_with('['))
            continue;
        for (const std::string_view item : split(field.value.substr(1), ','))
            blankTagAt(result, offsetIn(yaml, item), ",]");
    }
    // The gap that a tag leaves in a flow list stands for a null.
    for (std::size_t at = 0; at + 1 < yaml.size(); ++at) {
        if (result[at] != yaml[at] && isOneOf(yaml[at + 1], ",]"))
            result[at] = '~';
    }
    return result;
}

RuleHeader fromYaml(const Value &fields, int linesBefore)
{
    RuleHeader header = {.isFromPaths = !fields.has("applyTo") && fields.has("paths")};
    if (const std::string_view key = header.isFromPaths ? "paths" : "applyTo"; fields.has(key)) {
        const Value &patterns = fields[key];
        header.patterns = patterns.isString() ? splitList(patterns.string()) : patterns.strings();
        header.line = linesBefore + patterns.line();
    }
    header.description = trimmed(fields["description"].string(), Space::Unicode);
    for (const std::string &agent : fields["excludeAgent"].strings()) {
        if (agent == "cloud-agent" || agent == "coding-agent")
            header.excludedAtLine = linesBefore + fields["excludeAgent"].line();
    }
    return header;
}

} // namespace

RuleHeader parseRuleHeader(std::string_view text)
{
    const std::optional<Frontmatter> frontmatter = findFrontmatter(text, Fences::Plain);
    if (!frontmatter)
        return fromLines(text);
    const std::string_view yaml = frontmatter->yaml.of(text);
    Parsed parsed = parseYaml(yaml);
    if (parsed.error && !parsed.error->pastLimit && contains(yaml, "!"))
        parsed = parseYaml(withoutTags(yaml));
    return parsed.error ? fromLines(text) : fromYaml(parsed.value, frontmatter->linesBefore);
}

const RuleHeader &ruleHeaderOf(const Node *file)
{
    return file->content().memo.get([file] { return parseRuleHeader(file->bytes()); });
}

} // namespace precedent::copilot
