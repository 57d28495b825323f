#include "models/agents/hermes/document.h"

#include "models/files/parsedfile.h"
#include "models/formats/frontmatter.h"
#include "models/formats/markdown.h"
#include "models/formats/strings.h"

#include <QtGlobal>

namespace precedent::hermes {
namespace {

constexpr std::size_t MaxListedHeadings = 15;
constexpr std::size_t DeepestHeading = 6;

const Reason Blocked = {
    .id = "blocked-by-scanner",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Blocked,
    .brief = QT_TRANSLATE_NOOP("Reason", "the scanner blocks line {line}"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} takes line {line} for a prompt injection ({detail}), and sends a "
                                           "notice in place of the whole file."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Reword line {line}, or delete the invisible character in it."),
};

/// What depends on the bytes alone, and so outlives a reload.
struct Facts {
    std::size_t length;
    std::size_t hash;
    Findings findings;
};

Facts factsOf(const Node *file, const Text &text)
{
    const std::string sent = text.str();
    Findings findings = scan(sent);
    findings.line += lineAt(file->bytes(), text.spans().front().begin) - 1;
    return {length(sent, Unit::CodePoints), std::hash<std::string>()(sent), std::move(findings)};
}

Document documentFrom(const Node *file, const Text &text, const Facts &facts)
{
    return {.file = file, .text = text, .length = facts.length, .hash = facts.hash, .findings = facts.findings};
}

Document read(const Node *file)
{
    if (const Reason *reason = whyUnusable(file))
        return {file, reason};
    const Content &content = file->content();
    if (!holdsUtf8(file))
        return {file, &reasons::NotUtf8};
    Text text = Text::of(file).withoutBom().trimmed(Space::Python);
    if (text.empty())
        return {file, &reasons::Blank};
    if (contains(content.bytes, "\r"))
        text = text.withLf();
    return documentFrom(file, text, content.memo.get([&] { return factsOf(file, text); }));
}

const Span &spanAt(const Text &text, std::size_t offset)
{
    for (const Span &span : text.spans()) {
        if (!span.isCut && offset < span.text.size())
            return span;
        offset -= span.isCut ? 0 : span.text.size();
    }
    return text.spans().back();
}

/// Empty if the line is no heading.
std::string_view titleOf(std::string_view line)
{
    line = trimmed(line, Space::Python);
    const std::size_t level = line.find_first_not_of('#');
    const bool isHeading = level >= 1 && level <= DeepestHeading && line[level] == ' '
                           && skipSpace(line, level, Space::Python) == level + 1;
    return isHeading ? line.substr(level + 1) : std::string_view();
}

Text omittedSections(const Text &text, std::string_view sent, Range middle)
{
    Text list;
    std::size_t count = 0;
    FenceTracker fences(FenceRule::Toggle);
    for (std::size_t begin = 0, end = 0; begin < middle.end; begin = end + 1) {
        end = std::min(sent.find('\n', begin), sent.size());
        const std::string_view line = Range{begin, end}.of(sent);
        const std::string_view title = fences.isCode(line) || begin < middle.begin ? "" : titleOf(line);
        if (title.empty())
            continue;
        list << (count == 0 ? Text(" Omitted sections: ") : Text("; "));
        if (count++ == MaxListedHeadings) {
            list << "...";
            break;
        }
        // The title may come from a personal file, although the marker stands in another.
        list << Text::quoting(spanAt(text, offsetIn(sent, title)).file, std::string(title))
                    .afterParts(spanAt(text, middle.begin).part);
    }
    return count == 0 ? list : list << ".";
}

} // namespace

const Document &documentOf(const Node *file)
{
    return file->memo.get([file] { return read(file); });
}

const Document &bodyOf(const Node *file)
{
    return file->memo.get([file] {
        const Document &whole = documentOf(file);
        const std::optional<Frontmatter> frontmatter = findFrontmatter(whole.text.str(), Fences::Hermes);
        if (!frontmatter)
            return whole;
        const Text body = whole.text.slice(frontmatter->body);
        return documentFrom(file, body, file->content().memo.get([&] { return factsOf(file, body); }));
    });
}

void skipBlocked(PromptBuilder &out, const Document &document)
{
    out.skip(document.file, Blocked, nullptr, document.findings.ids.front()).line = document.findings.line;
}

Text blockedNotice(const Document &document, std::string_view label)
{
    return Text::quoting(document.file, concat("[BLOCKED: ", label, " contained potential prompt injection (",
                                               join(document.findings.ids, ", "), "). Content not loaded.]"));
}

Text cutInMiddle(const Text &text, std::size_t limit, std::string_view name, std::string_view path)
{
    const std::size_t whole = text.size() > limit ? text.length(Unit::CodePoints) : 0;
    if (whole <= limit)
        return text;
    const auto head = static_cast<std::size_t>(static_cast<double>(limit) * 0.7);
    const auto tail = static_cast<std::size_t>(static_cast<double>(limit) * 0.2);
    const std::string sent = text.str();
    const Range middle = {offsetOf(sent, head, Unit::CodePoints), offsetOf(sent, whole - tail, Unit::CodePoints)};
    Text marker = concat("\n\n[...truncated ", name, ": kept ", std::to_string(head), "+", std::to_string(tail), " of ",
                         std::to_string(whole), " chars. The middle is omitted.");
    marker << omittedSections(text, sent, middle)
           << concat(" If you need the full instructions, read the complete file with the read_file tool: ", path,
                     "]\n\n");
    return text.cut(middle, marker);
}

} // namespace precedent::hermes
