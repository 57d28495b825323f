#include "models/files/namepattern.h"

#include "models/formats/strings.h"
#include "models/formats/unicode.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <map>
#include <optional>

namespace precedent {
namespace {

constexpr std::size_t None = std::string_view::npos;

/// The ranges of a POSIX class, as pairs of characters; empty for an unknown name.
std::string_view posixRanges(std::string_view name)
{
    constexpr std::array<std::pair<std::string_view, std::string_view>, 12> Classes{{
        {"alnum", "09AZaz"},
        {"alpha", "AZaz"},
        {"blank", "\t\t  "},
        {"cntrl", "\x01\x1F\x7F\x7F"},
        {"digit", "09"},
        {"graph", "!~"},
        {"lower", "az"},
        {"print", " ~"},
        {"punct", "!/:@[`{~"},
        {"space", "\t\r  "},
        {"upper", "AZ"},
        {"xdigit", "09AFaf"},
    }};
    for (const auto &[known, ranges] : Classes) {
        if (known == name)
            return ranges;
    }
    return {};
}

} // namespace

class NamePattern::Parser
{
public:
    Parser(NamePattern &result, std::string_view text, std::size_t &offset, const GlobOptions &options)
        : m_result(result)
        , m_text(text)
        , m_offset(offset)
        , m_options(options)
    {
    }

    Tokens sequence(int depth)
    {
        Tokens tokens;
        while (m_result.m_valid && !atEnd() && !(depth > 0 && isOneOf(m_text[m_offset], "|)"))) {
            if (m_options.escapes && rest().starts_with("\\/"))
                ++m_offset;
            else
                append(tokens, token(depth));
        }
        for (Token &token : tokens) {
            if (m_options.ignoreCase && token.kind == Kind::Literal)
                token.text = m_options.bytewise ? lowerAscii(token.text) : foldedCase(token.text);
        }
        return tokens;
    }

private:
    std::string_view rest() const { return m_text.substr(m_offset); }
    bool atEnd() const { return m_offset == m_text.size() || m_text[m_offset] == '/'; }

    static void append(Tokens &tokens, Token token)
    {
        const bool joins = !tokens.empty() && tokens.back().kind == token.kind;
        if (joins && (token.kind == Kind::Literal || token.kind == Kind::Star))
            tokens.back().text += token.text;
        else
            tokens.push_back(std::move(token));
    }

    Token token(int depth)
    {
        char c = m_text[m_offset++];
        if (m_options.extglobs && isOneOf(c, "@?*+!") && rest().starts_with('(') && contains(rest(), ")"))
            return group(c, depth + 1);
        if (c == '*')
            return {.kind = Kind::Star};
        if (c == '?')
            return {.kind = Kind::Class, .negated = true};
        if (c == '[' && !m_sawOpenBracket) {
            const std::size_t inside = m_offset;
            if (std::optional<Token> found = characterClass())
                return std::move(*found);
            m_offset = inside;
            m_sawOpenBracket = true;
            m_result.m_valid &= m_options.literalOpenBracket;
        } else if (c == '\\' && m_options.escapes) {
            if (m_offset == m_text.size())
                m_result.m_valid = false;
            else
                c = m_text[m_offset++];
        }
        return {.text = std::string(1, c)};
    }

    Token group(char repetition, int depth)
    {
        Token token{.kind = Kind::Group, .text = std::string(1, repetition)};
        m_result.m_hasGroups = true;
        if (depth > MaxPatternDepth) {
            m_result.m_tooDeep = true;
            m_result.m_valid = false;
        }
        while (m_result.m_valid && !rest().starts_with(')')) {
            ++m_offset;
            token.alternatives.push_back(sequence(depth));
            m_result.m_valid &= !atEnd();
        }
        if (m_result.m_valid)
            ++m_offset;
        return token;
    }

    std::optional<Token> characterClass()
    {
        Token token{.kind = Kind::Class};
        if (m_offset < m_text.size() && isOneOf(m_text[m_offset], m_options.classNegators)) {
            token.negated = true;
            ++m_offset;
        }
        // A bracket that comes first is a member.
        for (const std::size_t first = m_offset; m_options.literalOpenBracket ? !atEnd() : !rest().empty();) {
            if (m_text[m_offset] == ']' && m_offset != first) {
                ++m_offset;
                return token;
            }
            if (m_options.posixClasses && posixClass(token))
                continue;
            const char32_t low = classMember();
            char32_t high = low;
            if (rest().size() > 1 && rest().front() == '-' && rest()[1] != ']') {
                ++m_offset;
                high = std::max(low, classMember());
            }
            addRange(token, low, high);
        }
        return std::nullopt;
    }

    char32_t classMember()
    {
        if (m_options.escapes && rest().size() > 1 && rest().front() == '\\')
            ++m_offset;
        return m_result.nextCharacter(m_text, m_offset);
    }

    bool posixClass(Token &token)
    {
        const std::size_t close = rest().starts_with("[:") ? rest().find(']') : None;
        if (close == None || close < 3 || rest()[close - 1] != ':')
            return false;
        const std::string_view ranges = posixRanges(rest().substr(2, close - 3));
        m_result.m_valid &= !ranges.empty();
        for (std::size_t i = 0; i < ranges.size(); i += 2)
            addRange(token, static_cast<char32_t>(ranges[i]), static_cast<char32_t>(ranges[i + 1]));
        m_offset += close + 1;
        return true;
    }

    void addRange(Token &token, char32_t low, char32_t high) const
    {
        token.ranges.emplace_back(low, high);
        if (!m_options.ignoreCase)
            return;
        if (low <= U'Z' && high >= U'A')
            token.ranges.emplace_back(foldedCase(std::max(low, U'A')), foldedCase(std::min(high, U'Z')));
        // The capitals of other alphabets lie at a fixed distance from their small letters, too.
        if (!m_options.bytewise && low >= 0x80 && foldedCase(low) - low == foldedCase(high) - high)
            token.ranges.emplace_back(foldedCase(low), foldedCase(high));
    }

    NamePattern &m_result;
    std::string_view m_text;
    std::size_t &m_offset;
    const GlobOptions &m_options;
    /// After one unclosed bracket, looking for the end of each further one would take quadratic time.
    bool m_sawOpenBracket = false;
};

/// Matches extglobs without backtracking: it carries the set of offsets that the tokens so far can reach.
class NamePattern::GroupMatcher
{
public:
    /// File systems allow 255 UTF-16 units at most, which are 765 bytes.
    static constexpr std::size_t MaxNameBytes = 767;
    using Offsets = std::bitset<MaxNameBytes + 1>;

    GroupMatcher(const NamePattern &pattern, std::string_view name)
        : m_pattern(pattern)
        , m_name(name)
    {
        for (std::size_t offset = 0; offset < name.size(); pattern.nextCharacter(name, offset))
            m_boundaries.set(offset);
        m_boundaries.set(name.size());
    }

    Offsets after(const Tokens &tokens, Offsets reached)
    {
        for (auto token = tokens.begin(); token != tokens.end() && reached.any(); ++token)
            reached = after(*token, reached);
        return reached;
    }

private:
    Offsets from(std::size_t offset) const { return m_boundaries >> offset << offset; }

    Offsets after(const Token &token, Offsets starts)
    {
        const char repetition = token.kind == Kind::Group ? token.text.front() : '\0';
        if (repetition == '@' || repetition == '?')
            return afterAny(token, starts) | (repetition == '?' ? starts : Offsets());

        Offsets ends = repetition == '*' ? starts : Offsets();
        for (std::size_t offset = 0; offset <= m_name.size(); ++offset) {
            if (!starts[offset])
                continue;
            if (token.kind == Kind::Star)
                return from(offset);
            if (repetition == '!') {
                ends |= from(offset) & ~afterOnce(token, offset);
            } else if (token.kind == Kind::Group) {
                ends |= afterOnce(token, offset);
                starts |= ends;
            } else if (std::size_t end = offset; m_pattern.consume(token, m_name, end)) {
                ends.set(end);
            }
        }
        return ends;
    }

    Offsets afterAny(const Token &group, const Offsets &starts)
    {
        Offsets ends;
        for (const Tokens &alternative : group.alternatives)
            ends |= after(alternative, starts);
        return ends;
    }

    /// Remembered, or nested groups would take exponential time.
    const Offsets &afterOnce(const Token &group, std::size_t offset)
    {
        const auto [entry, isNew] = m_known.try_emplace({&group, offset});
        if (isNew)
            entry->second = afterAny(group, Offsets().set(offset));
        return entry->second;
    }

    const NamePattern &m_pattern;
    std::string_view m_name;
    Offsets m_boundaries;
    std::map<std::pair<const Token *, std::size_t>, Offsets> m_known;
};

NamePattern::NamePattern(std::string_view pattern, std::size_t &offset, const GlobOptions &options)
    : m_bytewise(options.bytewise)
{
    const std::size_t begin = offset;
    m_tokens = Parser(*this, pattern, offset, options).sequence(0);
    const std::string_view text = pattern.substr(begin, offset - begin);
    m_globstar = isStar() && (options.longGlobstar ? text.starts_with("**") : text == "**");
    m_skipsDotFiles = !options.dotFiles && (m_tokens.empty() || !m_tokens.front().text.starts_with('.'));
    ++offset;
}

char32_t NamePattern::nextCharacter(std::string_view name, std::size_t &offset) const
{
    const auto byte = static_cast<unsigned char>(name[offset]);
    if (byte >= 0x80 && !m_bytewise)
        return decodeAt(name, offset);
    ++offset;
    return byte;
}

/// Steps over a literal or a class. After a mismatch, `offset` is of no use.
bool NamePattern::consume(const Token &token, std::string_view name, std::size_t &offset) const
{
    if (token.kind == Kind::Literal)
        return name.substr(std::exchange(offset, offset + token.text.size())).starts_with(token.text);
    if (offset == name.size())
        return false;
    const char32_t c = nextCharacter(name, offset);
    const auto holds = [c](const auto &range) { return c >= range.first && c <= range.second; };
    return std::ranges::any_of(token.ranges, holds) != token.negated;
}

bool NamePattern::matches(std::string_view name) const
{
    if (!name.ends_with(suffix()) || (m_skipsDotFiles && name.starts_with('.')))
        return false;
    if (m_hasGroups)
        return name.size() <= GroupMatcher::MaxNameBytes && GroupMatcher(*this, name).after(m_tokens, 1)[name.size()];

    // Only the latest star ever needs to take more: whatever an earlier one could take, it can too.
    std::size_t afterStar = None;
    std::size_t starEnd = 0;
    for (std::size_t index = 0, offset = 0; index < m_tokens.size() || offset < name.size();) {
        if (index < m_tokens.size() && m_tokens[index].kind == Kind::Star) {
            afterStar = ++index;
            starEnd = offset;
            if (index == m_tokens.size())
                return true;
            if (index + 1 == m_tokens.size() && m_tokens[index].kind == Kind::Literal)
                return name.size() - offset >= suffix().size();
        } else if (index < m_tokens.size() && consume(m_tokens[index], name, offset)) {
            ++index;
        } else if (afterStar != None && starEnd < name.size()) {
            nextCharacter(name, starEnd);
            index = afterStar;
            offset = starEnd;
        } else {
            return false;
        }
    }
    return true;
}

std::string_view NamePattern::suffix() const
{
    return !m_tokens.empty() && m_tokens.back().kind == Kind::Literal ? m_tokens.back().text : std::string_view();
}

std::uint64_t NamePattern::requiredBytes() const
{
    std::uint64_t mask = 0;
    for (const Token &token : m_tokens) {
        if (token.kind == Kind::Literal)
            mask |= byteMask(token.text);
    }
    return mask;
}

std::uint64_t NamePattern::byteMask(std::string_view text)
{
    std::uint64_t mask = 0;
    for (const char c : text) {
        // Letters get the upper half to themselves, so that a dot is not taken for an n.
        const auto byte = static_cast<unsigned char>(c);
        mask |= std::uint64_t{1} << ((byte & 31U) | (byte & 64U) >> 1);
    }
    return mask;
}

} // namespace precedent
