#pragma once

#include "models/files/glob.h"

#include <cstdint>
#include <utility>

namespace precedent {

/// The part of a glob between two slashes. When case is ignored, it expects names that are already folded.
class NamePattern
{
public:
    /// Reads from `offset` up to the next slash, and moves past that; after the last name, `offset` is past the size.
    NamePattern(std::string_view pattern, std::size_t &offset, const GlobOptions &options);

    bool matches(std::string_view name) const;

    /// False for a malformed pattern, which must not be matched.
    bool isValid() const { return m_valid; }
    bool isTooDeep() const { return m_tooDeep; }
    bool isGlobstar() const { return m_globstar; }
    /// `*` or `**`.
    bool isStar() const { return m_tokens.size() == 1 && m_tokens.front().kind == Kind::Star; }
    bool isLiteral() const { return m_tokens.size() == 1 && m_tokens.front().kind == Kind::Literal; }
    /// What every matching name ends with.
    std::string_view suffix() const;
    /// The byteMask() bits that every matching name has.
    std::uint64_t requiredBytes() const;

    /// A rough set of the bytes in a text, for turning most names down with one instruction.
    static std::uint64_t byteMask(std::string_view text);

private:
    enum class Kind : std::uint8_t { Literal, Star, Class, Group };
    struct Token {
        Kind kind = Kind::Literal;
        /// Class: `?` is the negation of no ranges.
        bool negated = false;
        /// Literal: the text. Group: the character before its bracket.
        std::string text;
        std::vector<std::pair<char32_t, char32_t>> ranges;
        std::vector<std::vector<Token>> alternatives;
    };
    using Tokens = std::vector<Token>;
    class Parser;
    class GroupMatcher;

    char32_t nextCharacter(std::string_view name, std::size_t &offset) const;
    bool consume(const Token &token, std::string_view name, std::size_t &offset) const;

    Tokens m_tokens;
    bool m_bytewise = false;
    bool m_skipsDotFiles = false;
    bool m_hasGroups = false;
    bool m_globstar = false;
    bool m_valid = true;
    bool m_tooDeep = false;
};

} // namespace precedent
