#pragma once

#include "models/files/storage.h"

#include <functional>
#include <mutex>
#include <unordered_map>

namespace precedent {

/// Remembers what another storage answered. Views made on top of it share one reading of each file, and the list of
/// what was asked for says what to watch.
class CachedStorage final : public Storage
{
public:
    /// @p onNewPaths is called, on any thread, when takeNewPaths() has something again.
    explicit CachedStorage(std::shared_ptr<const Storage> base, std::function<void()> onNewPaths = {});

    std::shared_ptr<const Listing> list(const std::string &folder) const override;
    EntryKind probe(const std::string &path) const override;
    std::string linkTarget(const std::string &link) const override;
    std::shared_ptr<const Content> read(const std::string &file, std::size_t maxBytes) const override;

    /// The existing files and folders that were first asked for since the last call.
    std::vector<std::string> takeNewPaths() const;
    bool isFile(const std::string &path) const;
    /// Whether the base now says something else about this path. Only entries that pass @p matters count in a folder.
    bool isStale(const std::string &path, const std::function<bool(std::string_view name)> &matters) const;

private:
    template <typename Value>
    using Cache = std::unordered_map<std::string, Value>;

    template <typename Value, typename Ask>
    Value cached(Cache<Value> &cache, const std::string &path, Ask ask) const;
    template <typename Value>
    Value known(const Cache<Value> &cache, const std::string &path) const;

    std::shared_ptr<const Storage> m_base;
    std::function<void()> m_onNewPaths;
    mutable std::mutex m_mutex;
    mutable Cache<std::shared_ptr<const Listing>> m_listings;
    mutable Cache<std::shared_ptr<const Content>> m_contents;
    mutable Cache<std::shared_ptr<const std::string>> m_links;
    mutable std::vector<std::string> m_newPaths;
};

} // namespace precedent
