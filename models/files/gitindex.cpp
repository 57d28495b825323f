#include "models/files/gitindex.h"

#include "models/files/fileview.h"
#include "models/limits.h"

#include <QByteArray>
#include <QtEndian>

#include <algorithm>

namespace precedent {
namespace {

constexpr std::size_t HeaderBytes = 12;
constexpr std::size_t StatBytes = 40;
constexpr unsigned HasMoreFlags = 0x40;

std::uint32_t numberAt(std::string_view bytes, std::size_t offset)
{
    return qFromBigEndian<std::uint32_t>(bytes.data() + offset);
}

/// Version 4 starts each name with how many bytes of the previous one to drop.
std::size_t takeDropCount(std::string_view bytes, std::size_t &offset)
{
    std::size_t count = 0;
    while (offset < bytes.size()) {
        const auto byte = static_cast<unsigned char>(bytes[offset++]);
        count = (count << 7U) | (byte & 0x7FU);
        if ((byte & 0x80U) == 0)
            break;
        ++count;
    }
    return count;
}

} // namespace

GitIndex::GitIndex(const Node *gitFolder)
{
    const Storage &storage = gitFolder->files().storage();
    const Node *config = gitFolder->findFile("config");
    const std::size_t hashBytes =
        config && config->bytes().find("objectformat = sha256") != std::string::npos ? 32 : 20;
    const auto index = storage.read(gitFolder->real()->at("index")->path(), MaxGitIndexBytes);
    const std::string_view extensions = addEntries(index->bytes, hashBytes);
    if (extensions.starts_with("link") && extensions.size() >= 8 + hashBytes) {
        const std::string hash = QByteArray(extensions.data() + 8, qsizetype(hashBytes)).toHex().toStdString();
        addEntries(storage.read(gitFolder->real()->path() + "/sharedindex." + hash, MaxGitIndexBytes)->bytes,
                   hashBytes);
        std::ranges::sort(m_paths, {},
                          [this](auto at) { return std::string_view(m_names).substr(at.first, at.second); });
    }
}

std::string_view GitIndex::addEntries(std::string_view index, std::size_t hashBytes)
{
    if (index.size() < HeaderBytes || !index.starts_with("DIRC"))
        return {};
    const bool isCompressed = numberAt(index, 4) >= 4;
    std::string name;
    std::size_t entry = HeaderBytes;
    for (std::uint32_t left = numberAt(index, 8); left > 0; --left) {
        const std::size_t flags = entry + StatBytes + hashBytes;
        if (flags >= index.size() || m_names.size() > MaxGitIndexBytes)
            return {};
        std::size_t begin = flags + ((static_cast<unsigned char>(index[flags]) & HasMoreFlags) != 0 ? 4 : 2);
        name.resize(isCompressed ? name.size() - std::min(name.size(), takeDropCount(index, begin)) : 0);
        const std::size_t end = index.find('\0', begin);
        if (end == std::string_view::npos)
            return {};
        name += index.substr(begin, end - begin);
        m_paths.emplace_back(m_names.size(), name.size());
        m_names += name;
        entry = isCompressed ? end + 1 : entry + ((end - entry + 8) & ~std::size_t(7));
    }
    return index.substr(std::min(entry, index.size()));
}

bool GitIndex::tracks(std::string_view path) const
{
    const auto name = [this](auto at) { return std::string_view(m_names).substr(at.first, at.second); };
    const std::string folder = std::string(path) + '/';
    const auto inside = std::ranges::lower_bound(m_paths, std::string_view(folder), {}, name);
    return (inside != m_paths.end() && name(*inside).starts_with(folder))
           || std::ranges::binary_search(m_paths, path, {}, name);
}

} // namespace precedent
