#include "models/prompt/text.h"

#include "models/files/parsedfile.h"
#include "models/formats/strings.h"
#include "models/prompt/spancursor.h"

#include <algorithm>
#include <utility>

namespace precedent {
namespace {

/// Past this many invalid sequences a file is binary, and a span for each would take many times its size.
constexpr std::size_t MaxTracedReplacements = 4096;
/// The same for line ends. The rest of such a file is one span.
constexpr std::size_t MaxTracedLineEnds = 50'000;

bool isOfOneFile(const Text &text)
{
    const Span &first = text.spans().front();
    return std::ranges::all_of(text.spans(),
                               [&](const Span &span) { return span.file == first.file && span.part == first.part; });
}

Span owning(std::string text, Span span)
{
    span.owner = std::make_shared<const std::string>(std::move(text));
    span.text = *span.owner;
    return span;
}

Span sourceSpan(const Node *file, std::size_t begin, std::size_t end)
{
    return {.text = file->bytes().substr(begin, end - begin),
            .file = file,
            .begin = static_cast<std::uint32_t>(begin),
            .end = static_cast<std::uint32_t>(end),
            .kind = Span::Kind::Source};
}

void insertAt(Text &result, const Edit &edit, const Span &place)
{
    for (Span span : edit.text.spans()) {
        if (!span.file) {
            span.file = place.file;
            span.part = place.part;
            if (edit.isRewrite && place.kind != Span::Kind::Frame) {
                span.kind = Span::Kind::Rewritten;
                span.begin = place.begin;
                span.end = place.end;
            }
        }
        result.append(std::move(span));
    }
}

/// Coarser than a span for each escape, which would take a hundred times the size of a text full of markup.
Text escapedSpanBySpan(const Text &text)
{
    Text result;
    for (Span span : text.spans()) {
        std::string escaped = xmlEscaped(span.text);
        const bool changes = !span.isCut && escaped.size() != span.text.size();
        if (changes && span.kind == Span::Kind::Source)
            span.kind = Span::Kind::Rewritten;
        result.append(changes ? owning(std::move(escaped), span) : span);
    }
    return result;
}

} // namespace

Text::Text(std::string frame)
{
    append(owning(std::move(frame), {}));
}

Text Text::quoting(const Node *file, std::string words)
{
    Text text;
    text.append(owning(std::move(words), {.file = file}));
    return text;
}

const Text &Text::of(const Node *file)
{
    return file->memo.get([file] { return of(file, {0, file->bytes().size()}); });
}

Text Text::of(const Node *file, Range bytes)
{
    Text text;
    const Content &content = file->content();
    const bool isWhole = bytes.size() == content.bytes.size();
    const bool isValid = isWhole ? holdsUtf8(file) : isUtf8(bytes.of(content.bytes));
    const std::string_view upToEnd = file->bytes().substr(0, bytes.end);
    std::size_t done = bytes.begin;
    for (std::size_t at = done, next = done, count = 0; !isValid && at < upToEnd.size(); at = next) {
        if (decodeAt(upToEnd, next) != U'\uFFFD' || Range{at, next}.of(upToEnd) == Replacement)
            continue;
        if (count++ == MaxTracedReplacements)
            next = bytes.end;
        Span replaced = sourceSpan(file, at, next);
        text.append(sourceSpan(file, done, at));
        done = next;
        replaced.kind = Span::Kind::Rewritten;
        text.append(owning(repairedUtf8(replaced.text), replaced));
    }
    text.append(sourceSpan(file, done, bytes.end));
    return text;
}

const std::vector<Span> &Text::spans() const
{
    static const std::vector<Span> none;
    return m_spans ? *m_spans : none;
}

std::string Text::str() const
{
    std::string sent;
    sent.reserve(m_size);
    for (const Span &span : spans()) {
        if (!span.isCut)
            sent += span.text;
    }
    return sent;
}

std::size_t Text::length(Unit unit) const
{
    std::size_t count = 0;
    for (const Span &span : spans())
        count += span.isCut ? 0 : precedent::length(span.text, unit);
    return count;
}

Text &Text::operator<<(const Text &more)
{
    const auto added = more.m_spans; // Kept alive and unchanged even if it is our own.
    for (std::size_t i = 0; added && i < added->size(); ++i)
        append((*added)[i]);
    return *this;
}

void Text::append(Span span)
{
    if (span.text.empty())
        return;
    if (m_spans.use_count() != 1)
        m_spans = std::make_shared<std::vector<Span>>(spans());
    m_size += span.isCut ? 0 : span.text.size();
    m_spans->push_back(std::move(span));
}

Text Text::slice(Range range) const
{
    if (range.begin == 0 && range.end >= m_size)
        return *this;
    return edited({{.range = {0, range.begin}}, {.range = {std::min(range.end, m_size), m_size}}});
}

Text Text::trimmed(Space space) const
{
    const bool isOneSpan = spans().size() == 1 && !empty();
    return slice(isOneSpan ? trimmedRange(spans().front().text, space) : trimmedRange(str(), space));
}

Text Text::withoutBom() const
{
    return !empty() && spans().front().text.starts_with(Bom) ? slice({Bom.size(), m_size}) : *this;
}

Text Text::withLf() const
{
    const std::string sent = str();
    const Text lf = "\n";
    std::vector<Edit> edits;
    for (std::size_t at = sent.find('\r'); at != std::string::npos; at = sent.find('\r', at + 1)) {
        if (edits.size() == MaxTracedLineEnds && isOfOneFile(*this)) {
            std::string rest = replaceAll(std::string_view(sent).substr(at), "\r\n", "\n");
            std::ranges::replace(rest, '\r', '\n');
            edits.push_back({.range = {at, sent.size()}, .text = std::move(rest), .isRewrite = true});
            break;
        }
        edits.push_back({.range = {at, at + 1}, .text = sent[at + 1] == '\n' ? Text() : lf, .isRewrite = true});
    }
    return edited(edits);
}

Text Text::xmlEscaped() const
{
    constexpr const char *Special = "&<>\"'";
    const std::string sent = str();
    std::vector<Edit> edits;
    for (std::size_t at = sent.find_first_of(Special); at != std::string::npos;
         at = sent.find_first_of(Special, at + 1)) {
        if (edits.size() == MaxTracedReplacements)
            return escapedSpanBySpan(*this);
        edits.push_back({.range = {at, at + 1}, .text = precedent::xmlEscaped({&sent[at], 1}), .isRewrite = true});
    }
    return edited(edits);
}

Text Text::edited(const std::vector<Edit> &edits) const
{
    if (edits.empty())
        return *this;
    Text result;
    SpanCursor cursor(spans());
    const auto keep = [&](Span span) { result.append(std::move(span)); };
    for (const Edit &edit : edits) {
        cursor.advance(edit.range.begin, keep);
        Span place = cursor.here() ? sliceOf(*cursor.here(), 0, 0) : Span();
        std::vector<Span> staying;
        bool isFirst = true;
        cursor.advance(edit.range.end, [&](Span span) {
            if (std::exchange(isFirst, false))
                place = span;
            else if (span.file == place.file && span.part == place.part && span.end > place.end)
                place.end = span.end;
            span.isCut = span.isCut || edit.isCut;
            if (span.isCut)
                staying.push_back(std::move(span));
        });
        insertAt(result, edit, place);
        for (Span &span : staying)
            keep(std::move(span));
    }
    cursor.advance(std::string::npos, keep);
    return result;
}

Text Text::cut(Range range, const Text &notice) const
{
    return edited({{.range = range, .text = notice, .isCut = true}});
}

Text Text::afterParts(std::size_t parts) const
{
    Text result;
    for (Span span : spans()) {
        span.part += static_cast<std::uint32_t>(parts);
        result.append(std::move(span));
    }
    return result;
}

} // namespace precedent
