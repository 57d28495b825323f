#include "models/formats/frontmatter.h"

#include "models/formats/strings.h"
#include "models/limits.h"

#include <algorithm>

namespace precedent {
namespace {

constexpr std::string_view Fence = "---";
constexpr std::string_view FenceOnNewLine = "\n---";
constexpr std::size_t None = std::string_view::npos;

std::string_view trim(std::string_view text)
{
    return trimmed(text, Space::JavaScript);
}

std::size_t nextLine(std::string_view text, std::size_t offset)
{
    const std::size_t end = text.find('\n', offset);
    return end == None ? text.size() : end + 1;
}

bool restOfLineIsBlank(std::string_view text, std::size_t offset)
{
    return isBlank(Range{offset, nextLine(text, offset)}.of(text), Space::JavaScript);
}

Frontmatter frontmatterAt(std::string_view text, Range yaml, std::size_t body)
{
    return {yaml, {body, text.size()}, lineAt(text, yaml.begin) - 1};
}

std::optional<Frontmatter> closedAnywhere(std::string_view text, std::size_t afterFence)
{
    const std::size_t newline = text.substr(0, skipSpace(text, afterFence, Space::JavaScript)).rfind('\n');
    const std::size_t close = newline == None ? None : text.find(Fence, newline);
    if (close == None)
        return std::nullopt;
    return frontmatterAt(text, {newline + 1, close}, skipSpace(text, close + Fence.size(), Space::JavaScript));
}

std::optional<Frontmatter> closedBeforeText(std::string_view text, std::size_t afterFence)
{
    const std::size_t close = text.find(FenceOnNewLine, afterFence);
    const std::size_t body = close == None ? None : text.find_first_not_of('\n', close + FenceOnNewLine.size());
    if (body == None)
        return std::nullopt;
    return frontmatterAt(text, {afterFence, close + 1}, body);
}

std::optional<Frontmatter> closedByLine(std::string_view text, std::size_t afterFence, Fences fences)
{
    if (!restOfLineIsBlank(text, afterFence))
        return std::nullopt;
    const std::size_t begin = nextLine(text, afterFence);
    const bool textMayFollow = fences == Fences::CopilotCli || fences == Fences::Cursor;
    for (std::size_t line = begin; line < text.size(); line = nextLine(text, line)) {
        if (text.substr(line).starts_with(Fence) && (textMayFollow || restOfLineIsBlank(text, line + Fence.size())))
            return frontmatterAt(text, {begin, line}, nextLine(text, line));
    }
    if (fences == Fences::VsCode)
        return frontmatterAt(text, {begin, text.size()}, text.size());
    return std::nullopt;
}

/// Where the quoted text that `value` begins with ends; 0 if it begins with none.
std::size_t endOfQuotes(std::string_view value)
{
    return value.starts_with('"') || value.starts_with('\'') ? value.find(value.front(), 1) + 1 : 0;
}

Value looseScalar(std::string_view value, int line)
{
    const std::size_t end = endOfQuotes(value);
    const bool quoted = end > 0 && withoutComment(value.substr(end)).empty();
    const std::string text(quoted ? value.substr(1, end - 2) : withoutComment(value));
    return Value::fromString(text).writtenAs(text, quoted).writtenAt(line);
}

/// The items between `[` and `]`.
std::vector<std::string_view> flowItems(std::string_view inside)
{
    std::vector<std::string_view> items;
    while (!(inside = trim(inside)).empty()) {
        std::size_t end = endOfQuotes(inside);
        for (int braces = 0; end < inside.size() && (inside[end] != ',' || braces > 0); ++end)
            braces += inside[end] == '{' ? 1 : inside[end] == '}' ? -1 : 0;
        items.push_back(trim(inside.substr(0, end)));
        inside.remove_prefix(std::min(end + 1, inside.size()));
    }
    return items;
}

/// `entry` is the field's line and all that follows it up to the next top-level key.
Value looseValue(const Field &field, std::string_view entry)
{
    const Parsed strict = parseYaml(entry, {.repeatedKeys = true});
    if (strict.value.members().size() == 1)
        return Value(strict.value.members().front().value).writtenAt(field.line);

    const std::string_view value = withoutComment(field.value);
    const std::string_view whole = trim(entry.substr(entry.find(':') + 1));
    const std::string_view flow = value.ends_with(']') ? value : whole;
    const bool isFlow = flow.starts_with('[') && flow.ends_with(']');
    if (!isFlow && !value.empty())
        return looseScalar(field.value, field.line);
    std::vector<Value> items;
    for (const std::string_view item : isFlow ? flowItems(flow.substr(1, flow.size() - 2)) : field.items)
        items.push_back(looseScalar(item, field.line));
    return (items.empty() ? Value() : Value::fromItems(std::move(items))).writtenAt(field.line);
}

} // namespace

std::optional<Frontmatter> findFrontmatter(std::string_view text, Fences fences)
{
    std::size_t open = 0;
    if (fences == Fences::Cursor)
        open = skipSpace(text, 0, Space::JavaScript);
    else if (fences != Fences::Hermes && text.starts_with(Bom))
        open = Bom.size();
    if (!text.substr(open).starts_with(Fence))
        return std::nullopt;

    const std::size_t afterFence = open + Fence.size();
    if (fences == Fences::ClaudeCode)
        return closedAnywhere(text, afterFence);
    if (fences == Fences::Hermes)
        return closedBeforeText(text, afterFence);
    return closedByLine(text, afterFence, fences);
}

std::vector<Field> readFields(std::string_view yaml)
{
    std::vector<Field> fields;
    int number = 0;
    for (const std::string_view line : lines(yaml)) {
        ++number;
        const std::string_view content = trim(line);
        if (content.starts_with("- ") || content.starts_with("-\t")) {
            if (!fields.empty())
                fields.back().items.push_back(trim(content.substr(1)));
        } else if (const std::size_t colon = content.find(':'); colon != None && !content.starts_with('#')) {
            fields.push_back({.key = trim(content.substr(0, colon)),
                              .value = trim(content.substr(colon + 1)),
                              .line = number,
                              .indented = content.data() != line.data()});
        }
    }
    return fields;
}

std::string_view withoutComment(std::string_view value)
{
    std::size_t hash = value.find('#');
    while (hash != None && hash > 0 && !isAsciiSpace(value[hash - 1]))
        hash = value.find('#', hash + 1);
    return trim(value.substr(0, hash));
}

std::optional<std::string_view> insideQuotes(std::string_view value)
{
    if (value.size() < 2 || !isOneOf(value.front(), "\"'") || value.back() != value.front())
        return std::nullopt;
    return value.substr(1, value.size() - 2);
}

Value parseLooseYaml(std::string_view yaml)
{
    if (yaml.size() > MaxSettingsBytes)
        return {};
    std::vector<Field> fields = readFields(yaml);
    std::erase_if(fields, [](const Field &field) { return field.indented; });
    std::vector<Member> members;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const Field &field = fields[i];
        const Range entry{offsetIn(yaml, field.key),
                          i + 1 < fields.size() ? offsetIn(yaml, fields[i + 1].key) : yaml.size()};
        members.push_back(
            {std::string(insideQuotes(field.key).value_or(field.key)), looseValue(field, entry.of(yaml))});
    }
    return Value::fromMembers(std::move(members));
}

} // namespace precedent
