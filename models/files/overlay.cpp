#include "models/files/overlay.h"

#include <algorithm>

namespace precedent {
namespace {

std::pair<std::string, std::string> folderAndName(const std::string &path)
{
    const std::size_t slash = path.rfind('/');
    const bool atTop = slash == 0 || slash == std::string::npos;
    return {atTop ? "/" : path.substr(0, slash), path.substr(slash + 1)};
}

} // namespace

Overlay::Overlay(std::shared_ptr<const Storage> base)
    : m_base(std::move(base))
{
}

void Overlay::setFile(const std::string &path, std::string bytes)
{
    set(path, EntryKind::File, std::move(bytes));
}

void Overlay::setLink(const std::string &path, std::string target)
{
    set(path, EntryKind::Link, std::move(target));
}

void Overlay::setFolder(const std::string &path)
{
    if (path == "/" || probe(path) == EntryKind::Folder)
        return;
    set(path, EntryKind::Folder, {});
    m_folders.try_emplace(path);
}

void Overlay::remove(const std::string &path)
{
    set(path, EntryKind::Missing, {});
}

void Overlay::set(const std::string &path, EntryKind kind, std::string bytes)
{
    const auto [folder, name] = folderAndName(path);
    if (kind != EntryKind::Missing)
        setFolder(folder);
    auto content = std::make_shared<Content>();
    content->size = bytes.size();
    content->bytes = std::move(bytes);
    content->identity = {0, std::hash<std::string>()(path)};
    m_folders[folder][name] = {kind, std::move(content)};
}

const Overlay::Item *Overlay::find(const std::string &path) const
{
    const auto [folder, name] = folderAndName(path);
    const auto items = m_folders.find(folder);
    if (items == m_folders.end())
        return nullptr;
    const auto item = items->second.find(name);
    return item == items->second.end() ? nullptr : &item->second;
}

std::shared_ptr<const Listing> Overlay::list(const std::string &folder) const
{
    auto below = m_base ? m_base->list(folder) : std::make_shared<const Listing>();
    const auto items = m_folders.find(folder);
    if (items == m_folders.end())
        return below;
    auto listing = std::make_shared<Listing>();
    std::vector<Listing::Entry> asListed = below->entries();
    std::ranges::sort(asListed, {}, &Listing::Entry::offset);
    for (const Listing::Entry &entry : asListed) {
        if (!items->second.contains(below->name(entry)))
            listing->add(below->name(entry), entry.kind);
    }
    for (const auto &[name, item] : items->second) {
        if (item.kind != EntryKind::Missing)
            listing->add(name, item.kind);
    }
    listing->sort();
    return listing;
}

EntryKind Overlay::probe(const std::string &path) const
{
    if (const Item *item = find(path))
        return item->kind;
    if (m_ignoresCase) {
        const auto [folder, name] = folderAndName(path);
        const auto listing = list(folder);
        if (const auto spellings = listing->spellings(name); !spellings.empty())
            return spellings.front().kind;
    }
    return m_base ? m_base->probe(path) : EntryKind::Missing;
}

std::string Overlay::linkTarget(const std::string &link) const
{
    if (const Item *item = find(link))
        return item->content->bytes;
    return m_base ? m_base->linkTarget(link) : std::string();
}

std::shared_ptr<const Content> Overlay::read(const std::string &file, std::size_t maxBytes) const
{
    const Item *item = find(file);
    if (item && item->kind == EntryKind::File)
        return item->content;
    if (!item && m_base)
        return m_base->read(file, maxBytes);
    auto missing = std::make_shared<Content>();
    missing->fault = Fault::Missing;
    return missing;
}

} // namespace precedent
