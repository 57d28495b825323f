#include "models/whatif/secrets.h"

#include "models/formats/frontmatter.h"
#include "models/formats/strings.h"
#include "models/whatif/tokens.h"

#include <algorithm>
#include <array>
#include <set>

namespace precedent {
namespace {

enum class Format : std::uint8_t { Json, Toml, Yaml };
using Texts = std::set<std::string, std::less<>>;

std::optional<Format> formatOf(std::string_view name)
{
    if (endsWithIgnoringCase(name, ".json") || endsWithIgnoringCase(name, ".jsonc"))
        return Format::Json;
    if (endsWithIgnoringCase(name, ".toml"))
        return Format::Toml;
    if (endsWithIgnoringCase(name, ".yml") || endsWithIgnoringCase(name, ".yaml"))
        return Format::Yaml;
    return std::nullopt;
}

bool speaksOfSecrets(std::string_view text)
{
    constexpr std::array Words = {"env",  "header", "token",  "secret", "passw", "key",
                                  "auth", "cookie", "bearer", "cred",   "args",  "command"};
    const std::string lower = lowerAscii(text);
    return std::ranges::any_of(Words, [&](std::string_view word) { return contains(lower, word); });
}

class Sorter
{
public:
    Sorter(std::string_view text, Format format)
        : m_text(text)
        , m_format(format)
        , m_tokens(tokensOf(text, format == Format::Json ? Syntax::Json : Syntax::Toml))
    {
        const Parsed parsed = format == Format::Json   ? parseJson(text, Jsonc)
                              : format == Format::Toml ? parseToml(text)
                                                       : parseYaml(text, {.repeatedKeys = true});
        m_isMalformed = parsed.error.has_value();
        sort(parsed.value, false);
    }

    bool isMalformed() const { return m_isMalformed; }

    std::vector<std::string> secrets() const
    {
        Texts found;
        for (std::size_t index = 0; index < m_tokens.size(); ++index) {
            if (!isHarmless(index))
                found.emplace(m_tokens[index].range.of(m_text));
        }
        return {found.begin(), found.end()};
    }

private:
    void sort(const Value &value, bool isSecret)
    {
        for (const Member &member : value.members()) {
            note(member.key, false);
            sort(member.value, isSecret || speaksOfSecrets(member.key));
        }
        for (const Value &item : value.items())
            sort(item, isSecret);
        if (value.isString() || value.isNumber() || value.isBool())
            note(value.text().empty() && !value.isString() ? value.display() : value.text(),
                 isSecret && !value.isBool());
    }

    void note(const std::string &scalar, bool isSecret)
    {
        Texts &texts = isSecret || contains(scalar, "://") ? m_secret : m_harmless;
        texts.insert(scalar);
        if (m_format != Format::Yaml)
            return;
        // Without quotes, one scalar is many tokens.
        for (const Token &token : tokensOf(scalar, Syntax::Toml))
            texts.emplace(token.range.of(scalar));
    }

    bool isKnownHarmless(std::string_view text) const { return m_harmless.contains(text) && !m_secret.contains(text); }

    bool looksLikeKey(std::size_t index) const
    {
        const Range range = m_tokens[index].range;
        const std::size_t previous = index == 0 ? 0 : m_tokens[index - 1].range.end;
        const bool startsLine = index == 0 || contains(Range{previous, range.begin}.of(m_text), "\n");
        return index + 1 < m_tokens.size()
               && m_tokens[index + 1].range.of(m_text) == (m_format == Format::Toml ? "=" : ":")
               && (startsLine || (m_format == Format::Json && m_tokens[index].kind == Token::Kind::String));
    }

    bool isHarmless(std::size_t index) const
    {
        const Token &token = m_tokens[index];
        const std::string_view text = token.range.of(m_text);
        if (token.kind == Token::Kind::Mark || text == "true" || text == "false" || text == "null")
            return true;
        if (token.kind == Token::Kind::Comment) {
            const bool isGlued = token.range.begin > 0 && m_text[token.range.begin - 1] > ' ';
            return !isGlued && !m_secret.contains(text) && !speaksOfSecrets(text)
                   && text.find_first_of(":=\"") == std::string_view::npos;
        }
        if (text.find_first_not_of("-|>.\"'") == std::string_view::npos)
            return true;
        if (m_isMalformed)
            return looksLikeKey(index) && !contains(text, "://");
        if (token.kind == Token::Kind::String) {
            const Value decoded = parseJson(text).value;
            return isKnownHarmless(decoded.isString() ? decoded.string() : insideQuotes(text).value_or(text));
        }
        const auto isKeyOrNumber = [this](std::string_view part) {
            return part.empty() || isKnownHarmless(part) || isKnownHarmless(replaceAll(part, "_", ""));
        };
        return isKnownHarmless(text)
               || (m_format == Format::Toml && std::ranges::all_of(split(text, '.'), isKeyOrNumber));
    }

    std::string_view m_text;
    Format m_format;
    std::vector<Token> m_tokens;
    bool m_isMalformed = false;
    Texts m_harmless;
    Texts m_secret;
};

} // namespace

std::vector<std::string> secretsIn(std::string_view text, std::string_view name)
{
    const std::optional<Format> format = formatOf(name);
    return format ? Sorter(text, *format).secrets() : std::vector<std::string>();
}

std::vector<std::string> secretsIfWellFormed(std::string_view text, std::string_view name)
{
    const std::optional<Format> format = formatOf(name);
    if (!format)
        return {};
    const Sorter sorter(text, *format);
    return sorter.isMalformed() ? std::vector<std::string>() : sorter.secrets();
}

} // namespace precedent
