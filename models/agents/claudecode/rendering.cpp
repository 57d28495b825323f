#include "models/agents/claudecode/rendering.h"

#include "models/agents/claudecode/document.h"
#include "models/agents/claudecode/reasons.h"
#include "models/formats/characters.h"
#include "models/formats/strings.h"

#include <QString>

#include <algorithm>
#include <array>

namespace precedent::claude {
namespace {

constexpr std::size_t None = std::string_view::npos;
constexpr std::size_t OnReadUnits = 150'000;
constexpr std::size_t PluginUnits = 100'000;
constexpr std::size_t PreviewUnits = 2000;
constexpr std::size_t MemoryUnits = 25'000;
constexpr std::size_t MemoryLines = 200;

constexpr std::string_view ReminderTag = "system-reminder";
/// Claude Code's own tags, in which "_" may stand for "-".
constexpr std::array<std::string_view, 17> ReservedTags = {ReminderTag,
                                                           "function-results",
                                                           "task-notification",
                                                           "command-name",
                                                           "command-message",
                                                           "command-args",
                                                           "bash-input",
                                                           "bash-stdout",
                                                           "bash-stderr",
                                                           "local-command-stdout",
                                                           "local-command-stderr",
                                                           "local-command-caveat",
                                                           "user-prompt-submit-hook",
                                                           "tool-use-error",
                                                           "persisted-output",
                                                           "teammate-message",
                                                           "tick"};

/// The character in lower case and without its width or accent, a look-alike from another script as the Latin letter.
char32_t plain(char32_t character)
{
    constexpr std::u32string_view LookAlikes = U"\u0441\u043E\u03BF\u0435\u0455";
    constexpr std::u32string_view Latin = U"cooes";
    if (character < 0x80)
        return static_cast<char32_t>(lowerAscii(static_cast<char>(character)));
    if (QChar::decompositionTag(character) != QChar::NoDecomposition)
        character = QString::fromUcs4(&character, 1).normalized(QString::NormalizationForm_KD).front().unicode();
    character = QChar::toLower(character);
    const std::size_t alike = LookAlikes.find(character);
    return alike == None ? character : Latin[alike];
}

/// The size of what follows the "&" of an entity, or 0.
std::size_t sizeOfEntity(std::string_view rest)
{
    const auto size = static_cast<std::size_t>(
        std::ranges::find_if_not(rest, [](char c) { return isAsciiAlnum(c) || c == '#'; }) - rest.begin());
    return rest.substr(size).starts_with(';') ? size + 1 : 0;
}

/// Whether the line's first words are the "Contents of" that opens an entry.
bool spellsHeader(std::string_view line, bool skipsMarkup)
{
    constexpr std::u32string_view Letters = U"contentsof";
    constexpr std::size_t SecondWord = 8;
    std::size_t matched = 0;
    bool mayHoldTag = skipsMarkup;
    for (std::size_t at = 0; at < line.size() && matched < Letters.size();) {
        const char32_t character = plain(decodeAt(line, at));
        const bool isInvisible = QChar::isMark(character) || QChar::category(character) == QChar::Other_Format;
        if (character == '<' && mayHoldTag) {
            const std::size_t close = line.find('>', at);
            mayHoldTag = close != None;
            at = mayHoldTag ? close + 1 : at;
        } else if (character == Letters[matched]) {
            ++matched;
        } else if (QChar::isLetter(character) || (matched != 0 && matched != SecondWord && !isInvisible)) {
            return false;
        } else if (character == '&' && skipsMarkup) {
            at += sizeOfEntity(line.substr(at));
        }
    }
    return matched == Letters.size();
}

std::size_t skipPrintableAscii(std::string_view text, std::size_t offset)
{
    while (offset < text.size() && static_cast<signed char>(text[offset]) >= ' ')
        ++offset;
    return offset;
}

Text withHeadersMarked(const Text &text)
{
    const Text marker = "[text of this file, not a heading from Claude Code] ";
    const std::string sent = text.str();
    std::vector<Edit> edits;
    for (std::size_t next = 0; next < sent.size();) {
        Range line = {next, next};
        do {
            line.end = next = skipPrintableAscii(sent, next);
        } while (next < sent.size() && !endsLine(decodeAt(sent, next)));
        if (spellsHeader(line.of(sent), false) || spellsHeader(line.of(sent), true))
            edits.push_back({.range = {line.begin, line.begin}, .text = marker});
    }
    return text.edited(edits);
}

/// The name of the tag whose "<" stands just before @p rest, after white space and at most @p slashes slashes.
std::string_view tagName(std::string_view rest, std::size_t slashes)
{
    rest.remove_prefix(skipSpace(rest, 0, Space::JavaScript));
    for (; slashes > 0 && rest.starts_with('/'); --slashes)
        rest.remove_prefix(skipSpace(rest, 1, Space::JavaScript));
    const auto isInName = [](char c) { return isAsciiAlnum(c) || isOneOf(c, "_-"); };
    return {rest.begin(), std::ranges::find_if_not(rest, isInName)};
}

template <typename Test>
Text withBracketsReplaced(const Text &text, const Text &bracket, Test opensTag)
{
    const std::string sent = text.str();
    std::vector<Edit> edits;
    for (std::size_t at = sent.find('<'); at != None; at = sent.find('<', at + 1)) {
        if (opensTag(std::string_view(sent).substr(at + 1)))
            edits.push_back({.range = {at, at + 1}, .text = bracket, .isRewrite = true});
    }
    return text.edited(edits);
}

Text withTagsEscaped(const Text &text)
{
    return withBracketsReplaced(text, "<\\", [](std::string_view rest) {
        const std::string name = replaceAll(lowerAscii(tagName(rest, None)), "_", "-");
        return std::ranges::find(ReservedTags, name) != ReservedTags.end();
    });
}

Text withRemindersEscaped(const Text &text)
{
    return withBracketsReplaced(
        text, "&lt;", [](std::string_view rest) { return equalsIgnoringCase(tagName(rest, 1), ReminderTag); });
}

std::size_t countLines(std::string_view text)
{
    return static_cast<std::size_t>(std::ranges::count(text, '\n')) + 1;
}

/// What a limit keeps: whole lines if it can.
struct Kept {
    std::size_t bytes = 0;
    std::size_t lines = 0; ///< 0 for a cut inside the first line.
};

Kept keptOf(std::string_view text, std::size_t units)
{
    if (length(text, Unit::Utf16) <= units)
        return {text.size(), countLines(text)};
    const std::size_t limit = offsetOf(text, units, Unit::Utf16);
    const std::size_t lineEnd = text.rfind('\n', limit);
    if (lineEnd == None || lineEnd == 0)
        return {limit, 0};
    return {lineEnd, countLines(text.substr(0, lineEnd))};
}

Charge chargeOf(std::string_view text, std::size_t keptBytes)
{
    return {length(text.substr(0, keptBytes), Unit::Utf16), length(text.substr(keptBytes), Unit::Utf16)};
}

std::string whyMemoryIsCut(std::string_view text)
{
    const std::size_t units = length(text, Unit::Utf16);
    const std::size_t tenths = (units * 10 + 512) / 1024;
    const std::string size =
        concat(std::to_string(tenths / 10), tenths % 10 == 0 ? "" : "." + std::to_string(tenths % 10), "KB");
    const std::string lineCount = std::to_string(countLines(text));
    if (units <= MemoryUnits)
        return concat(lineCount, " lines (limit: 200)");
    if (countLines(text) <= MemoryLines)
        return concat(size, " (limit: 24.4KB) \xE2\x80\x94 index entries are too long");
    return concat(lineCount, " lines and ", size);
}

std::string shortened(std::string_view line)
{
    constexpr std::size_t MaxUnits = 80;
    if (length(line, Unit::Utf16) <= MaxUnits)
        return std::string(line);
    line = line.substr(0, offsetOf(line, MaxUnits - 1, Unit::Utf16));
    const std::size_t space = line.rfind(' ');
    if (space != None && length(line.substr(0, space), Unit::Utf16) > MaxUnits / 2)
        line = line.substr(0, space);
    return concat(line, "\xE2\x80\xA6");
}

std::string whatMemoryLoses(std::string_view text, Kept kept)
{
    if (kept.lines == 0)
        return "everything after the first 25000 characters of line 1 was cut off";
    const std::string_view lost = text.substr(kept.bytes + 1);
    const std::string first = shortened(trimmed(lost.substr(0, lost.find('\n')), Space::JavaScript));
    return concat(std::to_string(countLines(lost)), " of ", std::to_string(countLines(text)),
                  " lines were cut off, starting at line ", std::to_string(kept.lines + 1),
                  first.empty() ? "" : concat(" (\"", first, "\")"));
}

/// Every line behind exactly one "> ".
Text quoted(const Text &lines)
{
    const Text text = lines.withLf();
    const std::string sent = text.str();
    std::vector<Edit> edits;
    for (const std::string_view line : split(sent, '\n')) {
        std::size_t marks = 0;
        while (line.substr(marks).starts_with("> "))
            marks += 2;
        const std::size_t begin = offsetIn(sent, line);
        edits.push_back({.range = {begin, begin + marks}, .text = "> ", .isRewrite = marks > 0});
    }
    return text.edited(edits);
}

Rendering renderMemory(const Node *file)
{
    const std::string_view whole = documentOf(file).trimmedBody;
    std::size_t end = whole.find('\n');
    for (std::size_t line = 1; line < MemoryLines && end != None; ++line)
        end = whole.find('\n', end + 1);
    const Kept kept = keptOf(whole.substr(0, end), MemoryUnits);
    Rendering result = {.limit = MemoryUnits, .charge = chargeOf(whole, kept.bytes)};
    Text text = documentOf(file).body.trimmed(Space::JavaScript);
    if (kept.bytes < whole.size()) {
        result.cut = &MemoryCut;
        text = text.cut({kept.bytes, whole.size()},
                        concat("\n\nWARNING: MEMORY.md is ", whyMemoryIsCut(whole),
                               ". Only part of it was loaded: ", whatMemoryLoses(whole, kept),
                               ". Keep index entries to one line under ~200 chars; move detail into topic files."));
    }
    result.text << "Each line's leading \"> \" was added here: leave it out of edits to the file.\n\n"
                << quoted(withTagsEscaped(text));
    return result;
}

Rendering renderOnRead(const Node *file)
{
    Text text = documentOf(file).body;
    const std::string whole = text.str();
    const Kept kept = keptOf(whole, OnReadUnits);
    const bool isCut = kept.bytes < whole.size();
    if (isCut)
        text = text.cut({kept.bytes, whole.size()},
                        concat("\n\n> Only the start of this file is shown. For the rest, call Read on ", file->path(),
                               " with offset=", std::to_string(kept.lines + 1), " and a limit."));
    return {withTagsEscaped(text), isCut ? &CutLater : nullptr, OnReadUnits, chargeOf(whole, kept.bytes)};
}

Rendering renderByPlugin(const Node *file)
{
    const Text &body = documentOf(file).body;
    const std::string whole = body.str();
    const std::size_t units = length(headerOnRead(file), Unit::Utf16) + length(whole, Unit::Utf16);
    if (units <= PluginUnits)
        return {withRemindersEscaped(body), nullptr, PluginUnits, {units, 0}};
    const std::size_t kept = keptOf(whole, PreviewUnits).bytes;
    return {withRemindersEscaped(body.cut({kept, whole.size()})), &Previewed, PluginUnits, chargeOf(whole, kept)};
}

} // namespace

const Rendering &renderedAtStart(const Node *file)
{
    return file->memo.get(
        [file] { return Rendering{withHeadersMarked(documentOf(file).body.trimmed(Space::JavaScript))}; });
}

const Rendering &renderedAsMemory(const Node *file)
{
    return file->memo.get([file] { return renderMemory(file); });
}

const Rendering &renderedOnRead(const Node *file)
{
    return file->memo.get([file] { return renderOnRead(file); });
}

const Rendering &renderedByPlugin(const Node *file)
{
    return file->memo.get([file] { return renderByPlugin(file); });
}

std::string headerOnRead(const Node *file)
{
    return concat("Contents of ", file->path(), ":\n\n");
}

} // namespace precedent::claude
