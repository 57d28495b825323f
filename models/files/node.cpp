#include "models/files/node.h"

#include "models/files/fileview.h"
#include "models/files/personal.h"
#include "models/formats/unicode.h"
#include "models/limits.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace precedent {
namespace {

constexpr int MaxLinksInPath = 40; // As on Linux.
constexpr std::string_view ImaginedName = "\xE2\x8B\xAF\xE2\x8B\xAF\xE2\x8B\xAF";

#ifdef _WIN32
constexpr bool HasDrives = true;
#else
constexpr bool HasDrives = false;
#endif

bool isAbsolute(std::string_view path)
{
    return path.starts_with('/') || (HasDrives && path.size() > 1 && path[1] == ':');
}

std::string_view takeName(std::string_view &path)
{
    const std::size_t end = std::min(HasDrives ? path.find_first_of("/\\") : path.find('/'), path.size());
    const std::string_view name = path.substr(0, end);
    path.remove_prefix(std::min(end + 1, path.size()));
    return name;
}

std::string joined(const Node *folder, std::string_view name)
{
    std::string path;
    path.reserve(folder->path().size() + 1 + name.size());
    if (folder->parent())
        path += folder->path();
    if (folder->parent() || !isAbsolute(name))
        path += '/';
    return path += name;
}

const Listing::Entry *otherSpelling(const Listing &listing, std::string_view name)
{
    if (isAscii(name))
        return listing.spellings(name).empty() ? nullptr : listing.spellings(name).data();
    const std::string folded = foldedCase(name);
    const auto found = std::ranges::find_if(listing.entries(), [&](const Listing::Entry &entry) {
        return !isAscii(listing.name(entry)) && foldedCase(listing.name(entry)) == folded;
    });
    return found == listing.entries().end() ? nullptr : &*found;
}

std::shared_ptr<const Content> readWithinLimits(const Node *file)
{
    struct Spent {
        mutable std::atomic<std::size_t> bytes = 0;
    };
    const Spent &spent = file->files().top()->memo.get([] { return Spent(); });
    auto content =
        file->files().storage().read(file->path(), spent.bytes < MaxLargeFilesBytes ? MaxFileBytes : LargeFileBytes);
    if (content->bytes.size() > LargeFileBytes)
        spent.bytes += content->bytes.size();
    return content;
}

/// Stores @p made unless another thread was quicker, and returns the one that stays.
template <typename T>
const T *publish(std::atomic<const T *> &slot, std::unique_ptr<T> made)
{
    const T *other = nullptr;
    return slot.compare_exchange_strong(other, made.get(), std::memory_order_acq_rel) ? made.release() : other;
}

} // namespace

struct Node::Entries {
    explicit Entries(std::shared_ptr<const Listing> from)
        : listing(std::move(from))
        , nodes(listing->entries().size())
    {
    }
    ~Entries()
    {
        for (const auto &node : nodes)
            delete node.load();
    }

    std::shared_ptr<const Listing> listing;
    mutable std::vector<std::atomic<const Node *>> nodes; ///< One for each entry, made on first use.
};

Node::Node(const FileView &files)
    : m_files(files)
    , m_path("/")
    , m_nameOffset(1)
{
}

Node::Node(const Node *parent, std::string_view name, EntryKind kind, bool isSpelledAsOnDisk)
    : m_files(parent->m_files)
    , m_parent(parent)
    , m_path(joined(parent, name))
    , m_nameOffset(static_cast<std::uint32_t>(m_path.size() - name.size()))
    , m_depth(parent->m_depth + 1)
    , m_kind(kind)
{
    if (kind != EntryKind::Missing && !isImagined()) {
        if (!parent->m_isReal || !isSpelledAsOnDisk)
            m_kind = parent->real()->spelledAsOnDisk(name)->m_kind;
        else if (m_files.hidesPersonal() && isAbsentFromCleanClone(this))
            m_kind = EntryKind::Missing;
    }
    m_isReal = parent->m_isReal && isSpelledAsOnDisk && m_kind != EntryKind::Link;
}

Node::~Node()
{
    delete m_entries.load();
}

bool Node::contains(const Node *other) const
{
    if (!other || other->m_depth <= m_depth)
        return other == this;
    // By the paths, since climbing would cost a step for each level.
    return &other->m_files == &m_files
           && (!m_parent || (other->m_path.starts_with(m_path) && other->m_path[m_path.size()] == '/'));
}

std::string_view Node::pathBelow(const Node *ancestor) const
{
    const std::size_t skip = ancestor->m_parent ? ancestor->m_path.size() + 1 : m_path.starts_with('/');
    return std::string_view(m_path).substr(std::min(skip, m_path.size()));
}

std::string Node::pathFrom(const Node *folder) const
{
    std::string path;
    for (; !folder->contains(this); folder = folder->m_parent)
        path += "../";
    path += pathBelow(folder);
    if (path.ends_with('/'))
        path.pop_back();
    return path.empty() ? "." : path;
}

Nodes Node::chainFrom(const Node *ancestor) const
{
    Nodes chain(std::max(0, m_depth - (ancestor ? ancestor->m_depth : 0) + 1));
    const Node *node = this;
    for (auto slot = chain.rbegin(); slot != chain.rend(); ++slot, node = node->m_parent)
        *slot = node;
    return chain;
}

const std::string &Node::linkTarget() const
{
    return memo.get(
        [this] { return isLink() ? m_files.storage().linkTarget(joined(m_parent->real(), name())) : std::string(); });
}

Fault Node::fault() const
{
    if (!m_isReal)
        return target().fault;
    const Node *present = this;
    while (present->m_kind == EntryKind::Missing)
        present = present->m_parent;
    if (present == this)
        return Fault::None;
    return present->m_kind == EntryKind::Folder ? Fault::Missing : Fault::NotAFolder;
}

const Node::Target &Node::target() const
{
    return memo.get([this] {
        int links = 0;
        const Fault onTheWay = m_parent->fault();
        if (onTheWay == Fault::Loop)
            return Target{m_parent->real(), onTheWay};
        const Target found = m_parent->real()->follow(name(), links);
        return Target{found.node, onTheWay == Fault::None ? found.fault : onTheWay};
    });
}

Node::Target Node::follow(std::string_view path, int &links) const
{
    Target at = {isAbsolute(path) ? m_files.top() : this, Fault::None};
    while (!path.empty() && at.fault != Fault::Loop) {
        const std::string_view name = takeName(path);
        if (name.empty() || name == ".")
            continue;
        if (name == "..") {
            at.node = at.node->m_parent ? at.node->m_parent : at.node;
            continue;
        }
        const Node *entry = at.node->spelledAsOnDisk(name);
        Target next = {entry, Fault::Loop};
        if (!entry->isLink())
            next.fault = entry->fault();
        else if (++links <= MaxLinksInPath)
            next = at.node->follow(entry->linkTarget(), links);
        at = {next.node, at.fault == Fault::None || next.fault == Fault::Loop ? next.fault : at.fault};
    }
    return at;
}

const Node::Entries &Node::entries() const
{
    if (const Entries *known = m_entries.load(std::memory_order_acquire))
        return *known;
    static const auto none = std::make_shared<const Listing>();
    auto listing = !isFolder() ? none : m_isReal ? m_files.storage().list(m_path) : real()->entries().listing;
    return *publish(m_entries, std::make_unique<Entries>(std::move(listing)));
}

const Listing &Node::listing() const
{
    return *entries().listing;
}

const Node *Node::child(const Listing::Entry &entry) const
{
    const Entries &all = entries();
    std::atomic<const Node *> &slot = all.nodes[&entry - all.listing->entries().data()];
    if (const Node *known = slot.load(std::memory_order_acquire))
        return known;
    return publish(slot, std::unique_ptr<Node>(new Node(this, all.listing->name(entry), entry.kind, true)));
}

const Node *Node::lookUp(std::string_view name) const
{
    const Listing &all = listing();
    const auto spellings = all.spellings(name);
    for (const Listing::Entry &entry : spellings) {
        if (all.name(entry) == name)
            return child(entry);
    }
    // Only the file system knows whether another spelling will do, or what a folder that cannot be listed holds.
    const bool mayExist = !spellings.empty() || all.fault == Fault::Unreadable || !isAscii(name);
    return mayExist ? unlisted(name) : nullptr;
}

const Node *Node::unlisted(std::string_view name) const
{
    struct Unlisted {
        mutable std::mutex mutex;
        mutable std::map<std::string, std::unique_ptr<Node>, std::less<>> nodes;
    };
    const Unlisted &others = memo.get([] { return Unlisted(); });
    {
        const std::lock_guard lock(others.mutex);
        if (const auto known = others.nodes.find(name); known != others.nodes.end())
            return known->second.get();
    }
    EntryKind kind = EntryKind::Missing;
    bool isSpelledAsOnDisk = true;
    if (isFolder() && name == ImaginedName) {
        kind = EntryKind::File;
    } else if (isFolder() && name.find('\0') == std::string_view::npos) {
        const bool isListed = listing().fault == Fault::None;
        if (!isListed || !isAscii(name) || !listing().spellings(name).empty())
            kind = m_files.storage().probe(joined(real(), name));
        if (kind != EntryKind::Missing && isListed)
            isSpelledAsOnDisk = !otherSpelling(listing(), name);
    }
    std::unique_ptr<Node> made(new Node(this, name, kind, isSpelledAsOnDisk));
    const std::lock_guard lock(others.mutex);
    return others.nodes.try_emplace(std::string(name), std::move(made)).first->second.get();
}

const Node *Node::spelledAsOnDisk(std::string_view name) const
{
    if (const Listing::Entry *exact = listing().find(name))
        return child(*exact);
    const Listing::Entry *other = otherSpelling(listing(), name);
    return other && m_files.storage().probe(joined(this, name)) != EntryKind::Missing ? child(*other) : unlisted(name);
}

const Node *Node::at(std::string_view path) const
{
    const Node *node = isAbsolute(path) ? m_files.top() : this;
    // No system opens a longer path, and each name in it would cost a Node that holds all the names before it.
    path = path.substr(0, MaxPathBytes);
    while (!path.empty()) {
        const std::string_view name = takeName(path);
        if (name == "..") {
            node = node->m_parent ? node->m_parent : node;
        } else if (!name.empty() && name != ".") {
            const Node *entry = node->lookUp(name);
            node = entry ? entry : node->unlisted(name);
        }
    }
    return node;
}

const Node *Node::find(std::string_view path) const
{
    const Node *node = this;
    while (node && !path.empty())
        node = node->lookUp(takeName(path));
    return node && node->m_kind != EntryKind::Missing ? node : nullptr;
}

const Node *Node::findFile(std::string_view path) const
{
    const Node *node = find(path);
    return node && node->isFile() ? node : nullptr;
}

const Node *Node::findFolder(std::string_view path) const
{
    const Node *node = find(path);
    return node && node->isFolder() ? node : nullptr;
}

Nodes Node::findIgnoringCase(std::string_view name) const
{
    Nodes found;
    for (const Listing::Entry &entry : listing().spellings(name)) {
        if (const Node *node = child(entry); node->m_kind != EntryKind::Missing)
            found.insert(node->name() == name ? found.begin() : found.end(), node);
    }
    return found;
}

Nodes Node::childrenAsListed() const
{
    std::vector<const Listing::Entry *> order;
    for (const Listing::Entry &entry : listing().entries())
        order.push_back(&entry);
    std::ranges::sort(order, {}, &Listing::Entry::offset);
    Nodes nodes;
    for (const Listing::Entry *entry : order) {
        if (const Node *node = child(*entry); node->m_kind != EntryKind::Missing)
            nodes.push_back(node);
    }
    return nodes;
}

Nodes Node::children() const
{
    Nodes nodes = childrenAsListed();
    std::ranges::sort(nodes, {}, &Node::name);
    return nodes;
}

const Node *Node::imaginedFile() const
{
    return unlisted(ImaginedName);
}

bool Node::isImagined() const
{
    return name() == ImaginedName;
}

const Content &Node::content() const
{
    if (!m_isReal && exists())
        return real()->content();
    return *memo.get([this]() -> std::shared_ptr<const Content> {
        if (isFile() && !isImagined())
            return readWithinLimits(this);
        auto nothing = std::make_shared<Content>();
        if (!isFile())
            nothing->fault = exists() ? Fault::Unreadable : fault();
        return nothing;
    });
}

} // namespace precedent
