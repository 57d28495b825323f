#pragma once

#include "models/files/storage.h"

namespace precedent {

/// The real file system. It only ever reads.
class Disk : public Storage
{
public:
    std::shared_ptr<const Listing> list(const std::string &folder) const override;
    EntryKind probe(const std::string &path) const override;
    std::string linkTarget(const std::string &link) const override;
    std::shared_ptr<const Content> read(const std::string &file, std::size_t maxBytes) const override;
};

} // namespace precedent
