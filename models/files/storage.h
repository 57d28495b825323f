#pragma once

#include "models/formats/memo.h"

#include <bitset>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace precedent {

/// What a folder's entry is, without following it. Special covers FIFOs, sockets and devices, which are never opened.
enum class EntryKind : std::uint8_t { Missing, File, Folder, Link, Special };

/// Why a path leads nowhere, or cannot be read.
enum class Fault : std::uint8_t { None, Missing, NotAFolder, Loop, Unreadable };

/// The entries of one folder, ordered so that spellings of one name lie side by side.
class Listing
{
public:
    struct Entry {
        std::uint32_t offset; ///< Of the name; it grows in the order in which the file system listed the entries.
        std::uint16_t size;
        EntryKind kind;
    };

    void add(std::string_view name, EntryKind kind);
    /// To be called once, after the last add().
    void sort();

    const std::vector<Entry> &entries() const { return m_entries; }
    std::string_view name(const Entry &entry) const { return {m_names.data() + entry.offset, entry.size}; }
    /// The entries that equal @p name apart from ASCII case.
    std::span<const Entry> spellings(std::string_view name) const;
    const Entry *find(std::string_view name) const;
    /// The order of the entries.
    static bool isBefore(std::string_view left, std::string_view right);

    Fault fault = Fault::None;

private:
    std::string m_names;
    /// A bit for the hash of each name. Agents mostly ask for names that are not there.
    std::bitset<256> m_hashes;
    std::vector<Entry> m_entries;
};

/// The bytes of one file. It outlives a reload if the file did not change, and so does its memo.
struct Content {
    std::string bytes; ///< Of a file over the limit, only the head.
    std::uint64_t size = 0;
    std::pair<std::uint64_t, std::uint64_t> identity; ///< Device and inode: equal for hard links.
    Fault fault = Fault::None;
    Memo memo;

    bool isWhole() const { return fault == Fault::None && bytes.size() == size; }
};

/// Where files come from. Paths are absolute, use '/', and pass through no link. Safe on any thread.
class Storage
{
public:
    Storage() = default;
    Storage(const Storage &) = default;
    Storage &operator=(const Storage &) = default;
    virtual ~Storage() = default;

    virtual std::shared_ptr<const Listing> list(const std::string &folder) const = 0;
    /// Asks for one name, which also works in a folder that cannot be listed and shows whether case matters there.
    virtual EntryKind probe(const std::string &path) const = 0;
    virtual std::string linkTarget(const std::string &link) const = 0;
    /// Reads a file whole if it has at most @p maxBytes, and else only its head.
    virtual std::shared_ptr<const Content> read(const std::string &file, std::size_t maxBytes) const = 0;
};

} // namespace precedent
