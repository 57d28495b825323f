#pragma once

#include "models/files/storage.h"

#include <map>

namespace precedent {

/// Files held in memory, on top of another storage or of nothing: a what-if, the sample, a test's tree.
/// Fill it first and share it afterwards.
class Overlay final : public Storage
{
public:
    explicit Overlay(std::shared_ptr<const Storage> base = nullptr);

    /// These three also create the folders on the way.
    void setFile(const std::string &path, std::string bytes);
    void setLink(const std::string &path, std::string target);
    void setFolder(const std::string &path);
    void remove(const std::string &path);
    /// Makes names match as on the usual file systems of macOS and Windows.
    void setIgnoresCase(bool ignores) { m_ignoresCase = ignores; }

    std::shared_ptr<const Listing> list(const std::string &folder) const override;
    EntryKind probe(const std::string &path) const override;
    std::string linkTarget(const std::string &link) const override;
    std::shared_ptr<const Content> read(const std::string &file, std::size_t maxBytes) const override;

private:
    struct Item {
        EntryKind kind = EntryKind::Missing;
        std::shared_ptr<const Content> content; ///< A file's bytes, or a link's target.
    };

    void set(const std::string &path, EntryKind kind, std::string bytes);
    const Item *find(const std::string &path) const;

    std::shared_ptr<const Storage> m_base;
    std::map<std::string, std::map<std::string, Item, std::less<>>> m_folders;
    bool m_ignoresCase = false;
};

} // namespace precedent
