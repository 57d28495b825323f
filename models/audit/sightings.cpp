#include "models/audit/sightings.h"

#include <algorithm>
#include <tuple>

namespace precedent {
namespace {

/// A finding reads the text only to see where a file is cut, and that of a whole prompt may hang on it.
Verdict kept(Verdict verdict)
{
    if (!verdict.isSent())
        verdict.text = {};
    return verdict;
}

void keepWorse(Sighting &sighting, const Verdict &verdict, Launched at)
{
    const std::size_t known = sighting.verdict.bytesLost();
    const std::size_t lost = verdict.bytesLost();
    if (lost > known || (lost == known && at.place < sighting.example.place)) {
        sighting.verdict = kept(verdict);
        sighting.example = at;
    }
}

auto rankOf(const Sighting &sighting)
{
    return std::tuple(sighting.example.place, sighting.example.agent, std::string_view(sighting.culprit->path()),
                      sighting.verdict.line, std::string_view(sighting.verdict.file->path()),
                      std::string_view(sighting.check->id), std::string_view(sighting.verdict.reason->id));
}

} // namespace

std::size_t Sightings::Hash::operator()(const Key &key) const
{
    constexpr std::size_t Prime = 1'000'003;
    const std::hash<const void *> hash;
    return ((hash(key.file) * Prime + hash(key.culprit)) * Prime + static_cast<std::size_t>(key.line)) * Prime
           + key.agent;
}

Sighting &Sightings::find(const Check &check, const Node *culprit, const Verdict &verdict, Launched at)
{
    const auto [entry, isNew] =
        m_all.try_emplace({&check, culprit, verdict.file, verdict.reason, verdict.line, at.agent});
    if (isNew)
        entry->second = {&check, culprit, kept(verdict), at, {at.place}};
    return entry->second;
}

void Sightings::add(const Check &check, const Node *culprit, const Verdict &verdict, Launched at)
{
    Sighting &sighting = find(check, culprit, verdict, at);
    if (sighting.places.back() == at.place)
        return;
    sighting.places.push_back(at.place);
    keepWorse(sighting, verdict, at);
}

void Sightings::addOnce(const Check &check, const Node *culprit, const Verdict &verdict, Launched at)
{
    find(check, culprit, verdict, at);
}

void Sightings::merge(Sightings &&other)
{
    m_all.merge(other.m_all);
    for (const auto &[key, theirs] : other.m_all) {
        Sighting &ours = m_all.at(key);
        keepWorse(ours, theirs.verdict, theirs.example);
        ours.places.insert(ours.places.end(), theirs.places.begin(), theirs.places.end());
    }
}

std::vector<Sighting> Sightings::sorted() &&
{
    std::vector<Sighting *> order;
    order.reserve(m_all.size());
    for (auto &entry : m_all)
        order.push_back(&entry.second);
    std::ranges::sort(order, {}, [](const Sighting *sighting) { return rankOf(*sighting); });
    std::vector<Sighting> all;
    all.reserve(order.size());
    for (Sighting *sighting : order)
        all.push_back(std::move(*sighting));
    return all;
}

const Node *sourceOf(const Node *file)
{
    const Node *real = file->real();
    return real == file || (file->isFile() && file->files().repository()->contains(real)) ? real : file;
}

} // namespace precedent
