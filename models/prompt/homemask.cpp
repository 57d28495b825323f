#include "models/prompt/homemask.h"

#include "models/formats/strings.h"

#include <algorithm>
#include <atomic>
#include <mutex>

namespace precedent {
namespace {

std::atomic<bool> isMasking = false; // Spares an audit's threads the lock.
std::mutex homesLock;
std::vector<std::string> maskedHomes;

bool isNameAt(std::string_view text, std::size_t at)
{
    const char c = at < text.size() ? text[at] : ' ';
    return isAsciiAlnum(c) || c == '_' || c == '-';
}

/// "/home/al" is no part of "/home/alex" or of "/home/al.old", but it may end a sentence.
bool standsAlone(std::string_view text, std::size_t begin, std::size_t end)
{
    return (begin == 0 || !isNameAt(text, begin - 1)) && !isNameAt(text, end)
           && !(text.substr(end).starts_with('.') && isNameAt(text, end + 1));
}

/// Claude Code names a project's folder after its path: "/home/al/shop" becomes "-home-al-shop".
bool beginsSlug(std::string_view text, std::size_t begin, std::size_t end)
{
    return text.substr(0, begin).ends_with('/') && (end == text.size() || !isAsciiAlnum(text[end]));
}

std::string masked(std::string_view text, std::string_view home, decltype(standsAlone) isWhole)
{
    std::string result;
    std::size_t done = 0;
    for (std::size_t at = text.find(home); at != std::string_view::npos; at = text.find(home, std::max(at + 1, done))) {
        if (isWhole(text, at, at + home.size())) {
            result.append(text.substr(done, at - done)).push_back('~');
            done = at + home.size();
        }
    }
    return result.append(text.substr(done));
}

} // namespace

void maskHomes(std::vector<std::string> homes)
{
    std::erase_if(homes, [](const std::string &home) { return home.size() < 2; });
    // The longest first, since one may lie inside another.
    std::ranges::sort(homes, std::greater(), &std::string::size);
    const std::scoped_lock lock(homesLock);
    maskedHomes = std::move(homes);
    isMasking = !maskedHomes.empty();
}

std::string withHomesMasked(std::string_view text)
{
    std::string result(text);
    if (isMasking) {
        const std::scoped_lock lock(homesLock);
        for (const std::string &home : maskedHomes)
            result = masked(masked(result, home, standsAlone), slugOf(home), beginsSlug);
    }
    return result;
}

bool isMaskedHome(std::string_view path)
{
    return isMasking && withHomesMasked(path) == "~";
}

} // namespace precedent
