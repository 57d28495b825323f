#include "models/files/cachedstorage.h"

#include "models/formats/strings.h"

#include <algorithm>
#include <utility>

namespace precedent {
namespace {

template <typename Answer>
bool isWatchable(const Answer &answer)
{
    return answer.fault == Fault::None;
}

bool isWatchable(const std::string & /*linkTarget*/)
{
    return false; // A link changes with its folder.
}

bool hasOthers(const Listing &one, const Listing &other, const std::function<bool(std::string_view)> &matters)
{
    return std::ranges::any_of(one.entries(), [&](const Listing::Entry &entry) {
        const Listing::Entry *same = other.find(one.name(entry));
        return (!same || same->kind != entry.kind) && matters(one.name(entry));
    });
}

} // namespace

CachedStorage::CachedStorage(std::shared_ptr<const Storage> base, std::function<void()> onNewPaths)
    : m_base(std::move(base))
    , m_onNewPaths(std::move(onNewPaths))
{
}

template <typename Value>
Value CachedStorage::known(const Cache<Value> &cache, const std::string &path) const
{
    const std::lock_guard lock(m_mutex);
    const auto found = cache.find(path);
    return found == cache.end() ? nullptr : found->second;
}

template <typename Value, typename Ask>
Value CachedStorage::cached(Cache<Value> &cache, const std::string &path, Ask ask) const
{
    if (Value answer = known(cache, path))
        return answer;
    Value answer = ask();
    const std::lock_guard lock(m_mutex);
    const auto [slot, isNew] = cache.try_emplace(path, std::move(answer));
    if (isNew && m_onNewPaths && isWatchable(*slot->second)) {
        m_newPaths.push_back(path);
        if (m_newPaths.size() == 1)
            m_onNewPaths();
    }
    return slot->second;
}

std::shared_ptr<const Listing> CachedStorage::list(const std::string &folder) const
{
    return cached(m_listings, folder, [&] { return m_base->list(folder); });
}

EntryKind CachedStorage::probe(const std::string &path) const
{
    return m_base->probe(path);
}

std::string CachedStorage::linkTarget(const std::string &link) const
{
    return *cached(m_links, link, [&] { return std::make_shared<const std::string>(m_base->linkTarget(link)); });
}

std::shared_ptr<const Content> CachedStorage::read(const std::string &file, std::size_t maxBytes) const
{
    return cached(m_contents, file, [&] { return m_base->read(file, maxBytes); });
}

std::vector<std::string> CachedStorage::takeNewPaths() const
{
    const std::lock_guard lock(m_mutex);
    return std::exchange(m_newPaths, {});
}

bool CachedStorage::isFile(const std::string &path) const
{
    return known(m_contents, path) != nullptr;
}

bool CachedStorage::isStale(const std::string &path, const std::function<bool(std::string_view)> &matters) const
{
    if (const auto before = known(m_contents, path)) {
        const auto now = m_base->read(path, before->bytes.size());
        return now->fault != before->fault || now->size != before->size || now->bytes != before->bytes;
    }
    const auto before = known(m_listings, path);
    if (!before)
        return false;
    const auto now = m_base->list(path);
    if (now->fault != before->fault || hasOthers(*now, *before, matters) || hasOthers(*before, *now, matters))
        return true;
    return std::ranges::any_of(now->entries(), [&](const Listing::Entry &entry) {
        if (entry.kind != EntryKind::Link)
            return false;
        const std::string link = concat(path, "/", now->name(entry));
        const auto target = known(m_links, link);
        return target && *target != m_base->linkTarget(link);
    });
}

} // namespace precedent
