#include "models/formats/refusal.h"
#include "models/formats/strings.h"
#include "models/formats/unicode.h"
#include "models/limits.h"

#include <json/reader.h>

#include <algorithm>
#include <charconv>

namespace precedent {
namespace {

/// JsonCpp takes `01`, `-`, raw newlines in strings and some comments whatever its settings, and refuses the half
/// surrogates that JSON.stringify writes. So the tokens are checked here first. Comments and trailing commas, where
/// they are allowed, become spaces, which keeps every offset.
class TokenCheck
{
public:
    TokenCheck(std::string &text, JsonOptions options)
        : m_text(text)
        , m_options(options)
    {
    }

    void run()
    {
        while (m_offset < m_text.size()) {
            if (isOneOf(peek(), " \t\r\n"))
                ++m_offset;
            else if (peek() == '/')
                comment();
            else
                token();
        }
    }

private:
    char peek() const { return m_text[m_offset]; } // A NUL at the end.
    std::string_view rest() const { return std::string_view(m_text).substr(m_offset); }

    void require(bool condition, Refusal::Cause cause = Refusal::BadJson) const
    {
        if (!condition)
            throw Refusal(cause, lineAt(m_text, m_offset));
    }

    bool take(std::string_view word)
    {
        const bool found = rest().starts_with(word);
        m_offset += found ? word.size() : 0;
        return found;
    }

    void comment()
    {
        const bool isBlock = rest().starts_with("/*");
        require(isBlock || rest().starts_with("//"));
        require(m_options.comments, Refusal::Comment);
        const std::size_t close = isBlock ? rest().find("*/", 2) : std::min(rest().find('\n'), rest().size());
        require(close != std::string_view::npos);
        for (const std::size_t end = m_offset + close + (isBlock ? 2 : 0); m_offset < end; ++m_offset)
            m_text[m_offset] = peek() == '\n' ? '\n' : ' ';
    }

    void token()
    {
        const char c = peek();
        const std::size_t begin = m_offset;
        if (isOneOf(c, "[{")) {
            require(++m_depth <= MaxValueDepth, Refusal::TooDeep);
            require(++m_values < MaxValueCount, Refusal::TooMany);
            ++m_offset;
        } else if (isOneOf(c, "]}")) {
            require(--m_depth >= 0);
            dropTrailingComma();
            ++m_offset;
        } else if (isOneOf(c, ",:")) {
            require(!isOneOf(m_text[m_previous], "[{,:"));
            require(c == ':' || ++m_values < MaxValueCount, Refusal::TooMany);
            ++m_offset;
        } else if (c == '"') {
            string();
        } else if (!take("true") && !take("false") && !take("null")) {
            number();
        }
        m_previous = begin;
    }

    void dropTrailingComma()
    {
        if (m_text[m_previous] != ',')
            return;
        if (!m_options.trailingCommas)
            throw Refusal(Refusal::TrailingComma, lineAt(m_text, m_previous));
        m_text[m_previous] = ' ';
    }

    void digits()
    {
        require(isAsciiDigit(peek()));
        while (isAsciiDigit(peek()))
            ++m_offset;
    }

    void number()
    {
        take("-");
        if (!take("0"))
            digits();
        if (take("."))
            digits();
        if (take("e") || take("E")) {
            m_offset += isOneOf(peek(), "+-") ? 1 : 0;
            digits();
        }
        require(!isAsciiDigit(peek()));
    }

    /// The unit of a `\uXXXX` at `offset`, or 0.
    unsigned escapedUnit(std::size_t offset) const
    {
        const std::string_view escape = std::string_view(m_text).substr(offset, EscapeSize);
        unsigned unit = 0;
        if (escape.starts_with("\\u"))
            std::from_chars(escape.data() + 2, escape.data() + escape.size(), unit, 16);
        return unit;
    }

    void string()
    {
        for (++m_offset; peek() != '"'; ++m_offset) {
            require(static_cast<unsigned char>(peek()) >= ' ');
            if (peek() != '\\')
                continue;
            const unsigned unit = escapedUnit(m_offset);
            if ((unit & 0xFC00) == 0xD800 && (escapedUnit(m_offset + EscapeSize) & 0xFC00) == 0xDC00)
                m_offset += EscapeSize;
            else if ((unit & 0xF800) == 0xD800)
                m_text.replace(m_offset, EscapeSize, "\\uFFFD");
            require(++m_offset < m_text.size());
        }
        ++m_offset;
    }

    static constexpr std::size_t EscapeSize = 6;
    std::string &m_text;
    JsonOptions m_options;
    std::size_t m_offset = 0;
    std::size_t m_previous = 0;
    std::size_t m_values = 0;
    int m_depth = 0;
};

/// Visits values in the order of the text, so that lines are counted once.
class Converter
{
public:
    explicit Converter(std::string_view text)
        : m_text(text)
    {
    }

    Value convert(const Json::Value &json)
    {
        const auto offset = std::max(static_cast<std::size_t>(json.getOffsetStart()), m_offset);
        m_line += lineAt(m_text.substr(m_offset), offset - m_offset) - 1;
        m_offset = offset;
        const int line = m_line;
        return contentOf(json).writtenAt(line);
    }

private:
    Value contentOf(const Json::Value &json)
    {
        if (json.isBool())
            return Value::fromBool(json.asBool());
        if (json.isNumeric())
            return json.isInt64() ? Value::fromInteger(json.asInt64()) : Value::fromReal(json.asDouble());
        if (json.isString())
            return Value::fromString(json.asString());
        if (json.isObject())
            return mapOf(json);
        if (!json.isArray())
            return {};
        std::vector<Value> items;
        items.reserve(json.size());
        for (const Json::Value &item : json)
            items.push_back(convert(item));
        return Value::fromItems(std::move(items));
    }

    Value mapOf(const Json::Value &json)
    {
        std::vector<Json::Value::const_iterator> entries;
        for (auto entry = json.begin(); entry != json.end(); ++entry)
            entries.push_back(entry);
        std::sort(entries.begin(), entries.end(),
                  [](const auto &a, const auto &b) { return a->getOffsetStart() < b->getOffsetStart(); });
        std::vector<Member> members;
        members.reserve(entries.size());
        for (const auto &entry : entries)
            members.push_back({entry.name(), convert(*entry)});
        return Value::fromMembers(std::move(members));
    }

    std::string_view m_text;
    std::size_t m_offset = 0;
    int m_line = 1;
};

/// JsonCpp gives the place of an error only in its message.
int lineIn(std::string_view message)
{
    constexpr std::string_view Lead = "* Line ";
    int line = 0;
    if (message.starts_with(Lead))
        std::from_chars(message.data() + Lead.size(), message.data() + message.size(), line);
    return line;
}

Value read(std::string_view original, JsonOptions options)
{
    if (original.size() > MaxJsonBytes)
        throw Refusal(Refusal::TooLarge);
    if (original.starts_with(Bom) && !options.bom)
        throw Refusal(Refusal::ByteOrderMark, 1);
    std::string text = repairedUtf8(withoutBom(original));
    TokenCheck(text, options).run();

    Json::CharReaderBuilder builder;
    builder["failIfExtra"] = true;
    const std::unique_ptr<Json::CharReader> reader(builder.newCharReader());
    Json::Value root;
    if (std::string message; !reader->parse(text.data(), text.data() + text.size(), &root, &message))
        throw Refusal(Refusal::BadJson, lineIn(message));
    return Converter(text).convert(root);
}

} // namespace

Parsed parseJson(std::string_view text, JsonOptions options)
{
    try {
        return {read(text, options)};
    } catch (const Refusal &refusal) {
        return refusal.parsed();
    } catch (const Json::Exception &) {
        return Refusal(Refusal::BadJson).parsed();
    }
}

} // namespace precedent
