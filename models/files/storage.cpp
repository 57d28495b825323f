#include "models/files/storage.h"

#include "models/formats/strings.h"

#include <algorithm>

namespace precedent {
namespace {

int compareFolded(std::string_view left, std::string_view right)
{
    const std::size_t shared = std::min(left.size(), right.size());
    for (std::size_t i = 0; i < shared; ++i) {
        if (const int order = lowerAscii(left[i]) - lowerAscii(right[i]))
            return order;
    }
    return static_cast<int>(left.size() > shared) - static_cast<int>(right.size() > shared);
}

/// The same for all spellings of a name.
std::uint8_t hashOf(std::string_view name)
{
    const auto byte = [name](std::size_t at) { return static_cast<unsigned char>(name[at]) | 0x20U; };
    const std::size_t size = name.size();
    return size == 0 ? 0
                     : static_cast<std::uint8_t>(size * 37 + byte(0) * 11UL + byte(size / 2) * 5UL + byte(size - 1));
}

} // namespace

void Listing::add(std::string_view name, EntryKind kind)
{
    if (m_entries.empty()) {
        // Most folders are small: one allocation each, not five.
        m_entries.reserve(16);
        m_names.reserve(192);
    }
    m_entries.push_back({static_cast<std::uint32_t>(m_names.size()), static_cast<std::uint16_t>(name.size()), kind});
    m_names += name;
    m_hashes[hashOf(name)] = true;
}

void Listing::sort()
{
    std::sort(m_entries.begin(), m_entries.end(),
              [this](const Entry &left, const Entry &right) { return isBefore(name(left), name(right)); });
}

std::span<const Listing::Entry> Listing::spellings(std::string_view wanted) const
{
    if (!m_hashes[hashOf(wanted)])
        return {};
    const auto first = std::partition_point(m_entries.begin(), m_entries.end(),
                                            [&](const Entry &entry) { return compareFolded(name(entry), wanted) < 0; });
    auto last = first;
    while (last != m_entries.end() && last->size == wanted.size() && compareFolded(name(*last), wanted) == 0)
        ++last;
    return {first, last};
}

const Listing::Entry *Listing::find(std::string_view wanted) const
{
    for (const Entry &entry : spellings(wanted)) {
        if (name(entry) == wanted)
            return &entry;
    }
    return nullptr;
}

bool Listing::isBefore(std::string_view left, std::string_view right)
{
    const int order = compareFolded(left, right);
    return order != 0 ? order < 0 : left < right;
}

} // namespace precedent
