#include "models/files/disk.h"

#include "models/formats/strings.h"
#include "models/limits.h"

#include <array>
#include <filesystem>

#ifdef _WIN32
#include <fstream>
#else
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace precedent {
namespace {

namespace fs = std::filesystem;

fs::path native(const std::string &path)
{
    return std::u8string(path.begin(), path.end());
}

std::string bytesOf(const fs::path &path)
{
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

EntryKind kindOf(fs::file_type type)
{
    switch (type) {
    case fs::file_type::none:
    case fs::file_type::not_found:
        return EntryKind::Missing;
    case fs::file_type::regular:
        return EntryKind::File;
    case fs::file_type::directory:
        return EntryKind::Folder;
    case fs::file_type::symlink:
        return EntryKind::Link;
    default:
        return EntryKind::Special;
    }
}

Fault faultOf(std::error_code error)
{
    return error == std::errc::no_such_file_or_directory ? Fault::Missing : Fault::Unreadable;
}

std::size_t bytesToRead(std::uint64_t size, std::size_t maxBytes)
{
    return size <= maxBytes ? size : std::min(maxBytes, HugeFileHeadBytes);
}

} // namespace

EntryKind Disk::probe(const std::string &path) const
{
    std::error_code error;
    return kindOf(fs::symlink_status(native(path), error).type());
}

std::string Disk::linkTarget(const std::string &link) const
{
    std::error_code error;
    return bytesOf(fs::read_symlink(native(link), error));
}

#ifdef _WIN32

std::shared_ptr<const Listing> Disk::list(const std::string &folder) const
{
    auto listing = std::make_shared<Listing>();
    if (folder == "/") {
        listing->fault = Fault::Unreadable; // The drives are found by probing.
        return listing;
    }
    std::error_code error;
    for (fs::directory_iterator it(native(folder + '/'), error), end; !error && it != end; it.increment(error))
        listing->add(bytesOf(it->path().filename()), kindOf(it->symlink_status(error).type()));
    listing->fault = error ? faultOf(error) : Fault::None;
    listing->sort();
    return listing;
}

std::shared_ptr<const Content> Disk::read(const std::string &file, std::size_t maxBytes) const
{
    auto content = std::make_shared<Content>();
    std::error_code error;
    const std::uint64_t size = fs::file_size(native(file), error);
    std::ifstream stream(native(file), std::ios::binary);
    if (error || !stream) {
        content->fault = faultOf(error);
        return content;
    }
    content->size = size;
    content->identity = {0, std::hash<std::string>()(file)};
    content->bytes.resize(bytesToRead(size, maxBytes));
    if (!stream.read(content->bytes.data(), static_cast<std::streamsize>(content->bytes.size())))
        content->fault = Fault::Unreadable;
    return content;
}

#else

namespace {

/// Calls @p use with the name and type of each entry. If that fails, it returns errno.
template <typename Use>
int forEachEntry(const std::string &folder, Use use)
{
    // Listing is most of an audit's time. readdir takes a third less of it than std::filesystem, and getdents64 also
    // saves opendir's fstat and its buffer on the heap.
#ifdef __GLIBC__
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    alignas(dirent64) std::array<char, 32'768> buffer;
    ssize_t size = 0;
    while ((size = getdents64(descriptor, buffer.data(), buffer.size())) > 0) {
        for (ssize_t offset = 0; offset < size;) {
            const auto *entry = reinterpret_cast<const dirent64 *>(buffer.data() + offset);
            use(entry->d_name, entry->d_type);
            offset += entry->d_reclen;
        }
    }
    const int error = size < 0 ? errno : 0;
    close(descriptor);
    return error;
#else
    DIR *stream = opendir(folder.c_str());
    if (!stream)
        return errno;
    while (const dirent *entry = readdir(stream))
        use(entry->d_name, entry->d_type);
    closedir(stream);
    return 0;
#endif
}

} // namespace

std::shared_ptr<const Listing> Disk::list(const std::string &folder) const
{
    auto listing = std::make_shared<Listing>();
    const int error = forEachEntry(folder, [&](std::string_view name, unsigned char type) {
        if (name == "." || name == "..")
            return;
        if (type == DT_REG || type == DT_DIR)
            listing->add(name, type == DT_REG ? EntryKind::File : EntryKind::Folder);
        else
            listing->add(name, type == DT_LNK ? EntryKind::Link : probe(concat(folder, "/", name)));
    });
    if (error != 0)
        listing->fault = faultOf({error, std::generic_category()});
    listing->sort();
    return listing;
}

std::shared_ptr<const Content> Disk::read(const std::string &file, std::size_t maxBytes) const
{
    auto content = std::make_shared<Content>();
    // Without O_NONBLOCK, a file that became a FIFO since it was listed would hang us.
    const int descriptor = open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    if (descriptor < 0) {
        content->fault = faultOf({errno, std::generic_category()});
        return content;
    }
    struct stat status = {};
    ssize_t count = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? 1 : -1;
    content->size = count > 0 ? status.st_size : 0;
    content->identity = {status.st_dev, status.st_ino};
    std::string &bytes = content->bytes;
    bytes.resize(bytesToRead(content->size, maxBytes));
    std::size_t filled = 0;
    while (filled < bytes.size() && (count = ::read(descriptor, bytes.data() + filled, bytes.size() - filled)) > 0)
        filled += count;
    close(descriptor);
    bytes.resize(filled);
    if (count == 0)
        content->size = filled;
    if (count < 0)
        content->fault = Fault::Unreadable;
    return content;
}

#endif

} // namespace precedent
