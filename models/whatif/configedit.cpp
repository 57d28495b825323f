#include "models/whatif/configedit.h"

#include "models/formats/strings.h"
#include "models/formats/value.h"
#include "models/whatif/tokens.h"

#include <algorithm>

namespace precedent {
namespace {

using Keys = std::span<const std::string_view>;

std::string replaced(std::string_view text, Range range, std::string_view with)
{
    return concat(text.substr(0, range.begin), with, text.substr(range.end));
}

/// The tokens of a well-formed file, without its comments.
class Code
{
public:
    Code(std::string_view text, Syntax syntax)
        : m_text(text)
        , m_tokens(tokensOf(text, syntax))
    {
        std::erase_if(m_tokens, [](const Token &token) { return token.kind == Token::Kind::Comment; });
    }

    std::size_t size() const { return m_tokens.size(); }
    Range range(std::size_t index) const { return m_tokens[index].range; }
    std::string_view operator[](std::size_t index) const { return range(index).of(m_text); }

    /// The index that follows the value which begins at @p index.
    std::size_t after(std::size_t index) const
    {
        int depth = 0;
        do {
            const char first = (*this)[index++].front();
            depth += static_cast<int>(isOneOf(first, "{[")) - static_cast<int>(isOneOf(first, "}]"));
        } while (depth > 0 && index < size());
        return index;
    }
    Range valueAt(std::size_t index) const { return {range(index).begin, range(after(index) - 1).end}; }

private:
    std::string_view m_text;
    std::vector<Token> m_tokens;
};

std::string memberOf(Keys keys, std::string_view value)
{
    return concat("\"", keys.front(),
                  "\": ", keys.size() == 1 ? std::string(value) : concat("{ ", memberOf(keys.subspan(1), value), " }"));
}

std::string_view indentAt(std::string_view text, std::size_t offset)
{
    const std::string_view line = text.substr(text.rfind('\n', offset) + 1);
    return line.substr(0, line.find_first_not_of(" \t"));
}

/// The new member comes first, so that no line that is there needs a comma.
std::string withMember(std::string_view text, const Code &code, std::size_t brace, const std::string &member)
{
    const bool isEmpty = code[brace + 1] == "}";
    const Range gap = {code.range(brace).end, code.range(brace + 1).begin};
    std::size_t end = gap.of(text).find_first_of("\r\n");
    for (const Token &comment : tokensOf(gap.of(text), Syntax::Json)) {
        if (comment.range.begin < end && end < comment.range.end)
            end = gap.of(text).find_first_of("\r\n", comment.range.end);
    }
    if (end == std::string_view::npos)
        return replaced(text, {gap.begin, gap.begin}, concat(" ", member, isEmpty ? " " : ","));
    return replaced(text, {gap.begin + end, gap.begin + end},
                    concat(lineEndOf(text), indentAt(text, gap.end), isEmpty ? "  " : "", member, isEmpty ? "" : ","));
}

std::optional<std::string> withKeyIn(std::string_view text, const Code &code, std::size_t brace, Keys keys,
                                     std::string_view value)
{
    if (code[brace] != "{")
        return std::nullopt;
    std::size_t found = 0; // The last of a repeated key counts.
    for (std::size_t key = brace + 1; key + 2 < code.size() && code[key] != "}";) {
        if (parseJson(code[key]).value.string() == keys.front())
            found = key + 2;
        key = code.after(key + 2);
        key += static_cast<std::size_t>(key < code.size() && code[key] == ",");
    }
    if (found == 0)
        return withMember(text, code, brace, memberOf(keys, value));
    if (keys.size() == 1)
        return replaced(text, code.valueAt(found), value);
    return withKeyIn(text, code, found, keys.subspan(1), value);
}

} // namespace

std::optional<std::string> withTomlKey(std::string_view text, std::string_view key, std::string_view value)
{
    const Parsed parsed = parseToml(text);
    if (parsed.error)
        return std::nullopt;
    const Code code(text, Syntax::Toml);
    // An editor looks for the schema on the first line.
    const std::size_t top = withoutBom(text).starts_with("#:schema") && contains(text, "\n")
                                ? text.find('\n') + 1
                                : text.size() - withoutBom(text).size();
    std::string result = replaced(text, {top, top}, concat(key, " = ", value, lineEndOf(text)));
    for (std::size_t index = 0; parsed.value.has(key) && index + 2 < code.size(); index = code.after(index)) {
        const std::string_view name = code[index];
        const bool isDotted = index > 0 && code[index - 1].ends_with('.');
        if (code[index + 1] == "=" && !isDotted
            && (name == key || name == concat("\"", key, "\"") || name == concat("'", key, "'"))) {
            result = replaced(text, code.valueAt(index + 2), value);
            break;
        }
    }
    return parseToml(result).error ? std::nullopt : std::optional(result);
}

std::optional<std::string> withJsonKey(std::string_view text, Keys keys, std::string_view value)
{
    const Code code(text, Syntax::Json);
    const std::string_view end = lineEndOf(text);
    std::optional<std::string> result;
    if (code.size() == 0) {
        const bool endsLine = withoutBom(text).empty() || text.ends_with('\n');
        result = concat(text, endsLine ? "" : end, "{", end, "  ", memberOf(keys, value), end, "}", end);
    } else if (!parseJson(text, Jsonc).error) {
        result = withKeyIn(text, code, 0, keys, value);
    }
    return result && !parseJson(*result, Jsonc).error ? result : std::nullopt;
}

} // namespace precedent
