#include "models/whatif/tokens.h"

#include "models/formats/strings.h"

#include <algorithm>

namespace precedent {
namespace {

constexpr std::string_view Marks = "{}[],:=";

std::size_t endOfString(std::string_view text, std::size_t begin, Syntax syntax)
{
    const char quote = text[begin];
    const bool isLong = syntax == Syntax::Toml && text.substr(begin, 3) == std::string(3, quote);
    const std::string_view fence = text.substr(begin, isLong ? 3 : 1);
    for (std::size_t at = begin + fence.size(); at < text.size(); ++at) {
        if (text[at] == '\\' && quote == '"')
            ++at;
        else if (text.substr(at).starts_with(fence))
            return isLong ? text.find_first_not_of(quote, at) : at + 1;
        else if (!isLong && isOneOf(text[at], "\r\n"))
            return at;
    }
    return text.size();
}

Token tokenAt(std::string_view text, std::size_t at, Syntax syntax)
{
    const auto upTo = [&](Token::Kind kind, std::size_t end) { return Token{kind, {at, std::min(end, text.size())}}; };
    const std::string_view rest = text.substr(at);
    if (rest.starts_with(syntax == Syntax::Json ? "//" : "#"))
        return upTo(Token::Kind::Comment, text.find_first_of("\r\n", at));
    if (syntax == Syntax::Json && rest.starts_with("/*"))
        return upTo(Token::Kind::Comment, std::min(text.find("*/", at + 2), text.size()) + 2);
    if (isOneOf(rest.front(), "\"'"))
        return upTo(Token::Kind::String, endOfString(text, at, syntax));
    if (isOneOf(rest.front(), Marks))
        return upTo(Token::Kind::Mark, at + 1);
    return upTo(Token::Kind::Word, text.find_first_of("{}[],:=\"'#/ \t\r\n", at + 1));
}

} // namespace

std::vector<Token> tokensOf(std::string_view text, Syntax syntax)
{
    std::vector<Token> tokens;
    for (std::size_t at = text.size() - withoutBom(text).size(); at < text.size();)
        at = isAsciiSpace(text[at]) ? at + 1 : tokens.emplace_back(tokenAt(text, at, syntax)).range.end;
    return tokens;
}

std::string_view lineEndOf(std::string_view text)
{
    const std::size_t end = text.find('\n');
    return end != std::string_view::npos && end > 0 && text[end - 1] == '\r' ? "\r\n" : "\n";
}

} // namespace precedent
