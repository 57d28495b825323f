#pragma once

#include "models/files/storage.h"

namespace precedent {

class FileView;
class Node;
using Nodes = std::vector<const Node *>;

/// One absolute path as it is spelled, whether or not anything is there. A FileView has one Node for each path, so
/// equal pointers mean equal paths, and equal real() pointers mean the same file. A Node never changes what it says,
/// asks the storage at most once for each fact, lives as long as its view, and is safe on any thread.
class Node
{
public:
    Node(const Node &) = delete;
    Node &operator=(const Node &) = delete;
    ~Node();

    const FileView &files() const { return m_files; }
    const std::string &path() const { return m_path; }
    std::string_view name() const { return std::string_view(m_path).substr(m_nameOffset); }
    /// Null at the top of the file system.
    const Node *parent() const { return m_parent; }
    int depth() const { return m_depth; }

    /// Whether @p other is this path or lies below it, as spelled.
    bool contains(const Node *other) const;
    /// The path below @p ancestor, which must contain this one; empty if they are the same.
    std::string_view pathBelow(const Node *ancestor) const;
    /// The path from any folder, with "../" where needed; "." if they are the same.
    std::string pathFrom(const Node *folder) const;
    /// The folders from @p ancestor (null: the top of the file system) down to this one, both included.
    Nodes chainFrom(const Node *ancestor) const;

    /// The entry itself, a link not followed.
    EntryKind kind() const { return m_kind; }
    bool isLink() const { return m_kind == EntryKind::Link; }
    const std::string &linkTarget() const;
    /// The path with every link resolved and each name spelled as on disk. A missing tail is kept; never null.
    const Node *real() const { return m_isReal ? this : target().node; }
    /// Why following this path fails, if it does.
    Fault fault() const;
    bool exists() const { return fault() == Fault::None; }
    bool isFile() const { return real()->m_kind == EntryKind::File && exists(); }
    bool isFolder() const { return real()->m_kind == EntryKind::Folder && exists(); }

    /// The path @p path, absolute or from here, with "." and ".." folded as text. Never null.
    const Node *at(std::string_view path) const;
    /// The entry at a plain relative path, or null if there is none. A broken link is an entry. Cheaper than at().
    const Node *find(std::string_view path) const;
    /// As find(), but only if it is, or leads to, a regular file or a folder.
    const Node *findFile(std::string_view path) const;
    const Node *findFolder(std::string_view path) const;
    /// The entries that spell @p name in any ASCII case, the exact spelling first.
    Nodes findIgnoringCase(std::string_view name) const;
    /// A folder's entries in byte order, or in the order in which the file system lists them.
    Nodes children() const;
    Nodes childrenAsListed() const;
    /// The raw entries, for walks that would not want a Node for each. child() turns one into a Node, whose kind is
    /// Missing if the view hides it.
    const Listing &listing() const;
    const Node *child(const Listing::Entry &entry) const;

    /// An empty file in this folder, with a name that only a pattern for any name matches. Opening it stands for
    /// working in the folder.
    const Node *imaginedFile() const;
    bool isImagined() const;

    /// The file's bytes, links followed. For anything but a regular file it is empty, with a fault.
    const Content &content() const;
    std::string_view bytes() const { return content().bytes; }

    /// For what is derived from this path and its view. What depends on the bytes alone goes in content().memo.
    Memo memo;

private:
    friend class FileView;
    struct Entries;
    struct Target {
        const Node *node;
        Fault fault;
    };

    explicit Node(const FileView &files);
    Node(const Node *parent, std::string_view name, EntryKind kind, bool isSpelledAsOnDisk);

    const Entries &entries() const;
    const Node *lookUp(std::string_view name) const;
    const Node *unlisted(std::string_view name) const;
    const Node *spelledAsOnDisk(std::string_view name) const;
    const Target &target() const;
    Target follow(std::string_view path, int &links) const;

    const FileView &m_files;
    const Node *m_parent = nullptr;
    std::string m_path;
    mutable std::atomic<const Entries *> m_entries = nullptr;
    std::uint32_t m_nameOffset = 0;
    int m_depth = 0;
    EntryKind m_kind = EntryKind::Folder;
    bool m_isReal = true;
};

} // namespace precedent
