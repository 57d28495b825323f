#include "models/prompt/trace.h"

#include <algorithm>

namespace precedent {
namespace {

constexpr std::size_t MaxPlaces = 1000;

/// Calls @p take with each character as it is compared, and the bytes that it stands for.
template <typename Take>
void forEachCompared(std::string_view text, Take take)
{
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t begin = at;
        const char32_t character = decodeAt(text, at);
        const bool isGap = isSpace(character, Space::JavaScript);
        at = isGap ? skipSpace(text, at, Space::JavaScript) : at;
        take(isGap ? U' ' : foldedCase(character), Range{begin, at});
    }
}

std::string compared(std::string_view text)
{
    std::string result;
    result.reserve(text.size());
    forEachCompared(text, [&](char32_t character, Range) { appendUtf8(result, character); });
    return result;
}

const std::string &comparedTextOf(const Node *file)
{
    return file->content().memo.get([file] { return compared(file->bytes()); });
}

/// Turns places in the compared text into places in the file.
void mapToSource(std::vector<Range> &places, std::string_view source)
{
    std::string seen;
    auto place = places.begin();
    Range mapped;
    forEachCompared(source, [&](char32_t character, Range bytes) {
        if (place == places.end())
            return;
        if (seen.size() == place->begin)
            mapped.begin = bytes.begin;
        appendUtf8(seen, character);
        if (seen.size() == place->end)
            *place++ = {mapped.begin, bytes.end};
    });
}

bool isSentWhole(const Verdict &verdict, Range place)
{
    bool hasFirst = false;
    bool hasLast = false;
    for (const Span &span : verdict.text.spans()) {
        if (span.part != verdict.part || span.end <= place.begin || span.begin >= place.end)
            continue;
        if (span.isCut)
            return false;
        hasFirst = hasFirst || span.begin <= place.begin;
        hasLast = hasLast || span.end >= place.end;
    }
    return hasFirst && hasLast;
}

} // namespace

Tracer::Tracer(const QString &phrase, Reveal reveal)
    : m_phrase(compared(phrase.trimmed().toStdString()))
    , m_reveal(std::move(reveal))
{
}

bool Tracer::isIn(const Node *file) const
{
    return !m_phrase.empty() && !m_reveal.hides(file) && comparedTextOf(file).find(m_phrase) != std::string::npos;
}

const std::vector<Range> &Tracer::placesIn(const Node *file) const
{
    const auto [entry, isNew] = m_places.try_emplace(file);
    std::vector<Range> &places = entry->second;
    if (!isNew || !isIn(file))
        return places;
    const std::string &text = comparedTextOf(file);
    for (std::size_t at = text.find(m_phrase); at != std::string::npos && places.size() < MaxPlaces;
         at = text.find(m_phrase, at + m_phrase.size()))
        places.push_back({at, at + m_phrase.size()});
    mapToSource(places, file->bytes());
    return places;
}

Fate Tracer::fateIn(const Verdict &verdict) const
{
    if (verdict.status == Status::Unread || verdict.status == Status::Duplicate || placesIn(verdict.file).empty())
        return Fate::NeverSees;
    if (!verdict.isSent())
        return verdict.status == Status::Dropped ? Fate::Loses : Fate::GetsLater;
    if (std::ranges::none_of(placesIn(verdict.file), [&](Range place) { return isSentWhole(verdict, place); }))
        return Fate::Loses;
    return verdict.when == When::Start ? Fate::Gets : Fate::GetsLater;
}

Tracer::Result Tracer::follow(const Prompt &prompt) const
{
    Result best;
    for (const Verdict &verdict : prompt.verdicts) {
        if (const Fate fate = fateIn(verdict); fate < best.fate)
            best = {fate, &verdict};
    }
    return best;
}

} // namespace precedent
