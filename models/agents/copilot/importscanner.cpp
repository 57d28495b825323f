#include "models/agents/copilot/importscanner.h"

#include "models/formats/markdown.h"
#include "models/formats/strings.h"
#include "models/limits.h"

#include <algorithm>

namespace precedent::copilot {
namespace {

/// Each `@` in a word begins a token that runs to the word's end, so their sizes add up to its square.
constexpr int MaxTokensInWord = 8;

std::size_t endOfBackticks(std::string_view line, std::size_t at)
{
    return std::min(line.find_first_not_of('`', at), line.size());
}

std::size_t endOfSpan(std::string_view line, std::size_t open)
{
    std::size_t at = endOfBackticks(line, open);
    const std::size_t length = at - open;
    for (std::size_t close = line.find('`', at); close != std::string_view::npos; close = line.find('`', at)) {
        at = endOfBackticks(line, close);
        if (at - close == length)
            return at;
    }
    return line.size();
}

std::size_t endOfWord(std::string_view line, std::size_t at)
{
    for (std::size_t next = at; at < line.size(); at = next) {
        if (isOneOf(line[at], "`\"'<>") || isSpace(decodeAt(line, next), Space::Unicode))
            break;
    }
    return at;
}

bool beginsToken(std::string_view line, std::size_t at)
{
    return at == 0 || (!isAsciiAlnum(line[at - 1]) && !isOneOf(line[at - 1], "._%+-"));
}

void scanLine(std::string_view line, std::size_t offset, int number, std::vector<ImportToken> &tokens)
{
    for (std::size_t at = line.find_first_of("`@"); at != std::string_view::npos; at = line.find_first_of("`@", at)) {
        if (line[at] == '`') {
            at = endOfSpan(line, at);
            continue;
        }
        const std::size_t wordEnd = endOfWord(line, at);
        const std::string_view head = line.substr(0, line.find_last_not_of(".,;:!?)]}", wordEnd - 1) + 1);
        for (int count = 0; at < head.size() && count < MaxTokensInWord; at = head.find('@', at + 1)) {
            const std::string_view path = head.substr(at + 1);
            if (!beginsToken(line, at) || path.empty() || path.size() > MaxPathBytes)
                continue;
            tokens.push_back({{offset + at, offset + head.size()}, std::string(path), number});
            ++count;
        }
        at = wordEnd;
    }
}

} // namespace

std::vector<ImportToken> scanImports(std::string_view text)
{
    std::vector<ImportToken> tokens;
    if (!contains(text, "@"))
        return tokens;
    FenceTracker fences(FenceRule::SameCharacter);
    int number = 0;
    for (const std::string_view line : lines(text)) {
        ++number;
        if (!fences.isCode(line))
            scanLine(line, offsetIn(text, line), number, tokens);
    }
    return tokens;
}

} // namespace precedent::copilot
