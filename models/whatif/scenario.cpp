#include "models/whatif/scenario.h"

#include "models/files/catalog.h"
#include "models/files/git.h"
#include "models/files/overlay.h"
#include "models/files/personal.h"
#include "models/formats/strings.h"
#include "models/limits.h"
#include "models/prompt/wording.h"

#include <algorithm>

namespace precedent {
namespace {

constexpr std::size_t MaxNameBytes = 255;

/// Where the entry itself lies, whichever links lead to its folder.
std::string entryPath(const Node *file)
{
    const Node *folder = file->parent()->real();
    return concat(folder->parent() ? folder->path() : "", "/", file->name());
}

bool isEnvFile(const Node *file)
{
    const std::string name = lowerAscii(file->name());
    return name.ends_with(".env") || name.starts_with(".env");
}

/// A change to one of these would move the line between personal files and the repository's.
bool belongsToGit(const Node *file)
{
    return equalsIgnoringCase(file->name(), ".gitignore")
           || nearest(file, [](const Node *at) { return equalsIgnoringCase(at->name(), ".git"); });
}

} // namespace

bool isSubjectOfWhatIfs(const Node *file)
{
    const auto hasSuffix = [file](std::string_view suffix) { return endsWithIgnoringCase(file->name(), suffix); };
    return file->parent() && !file->isFolder()
           && (isConfigFile(file) || mayMatter(file->name()) || contains(lowerAscii(file->name()), ".md")
               || std::ranges::any_of(std::array{".markdown", ".txt", ".rst"}, hasSuffix));
}

Scenario::Scenario(const FileView &disk, WhatIf whatIf)
    : m_disk(std::make_shared<const FileView>(disk.machine(), disk.root()->path(), Personal::Included))
    , m_whatIf(std::move(whatIf))
{
}

const Node *Scenario::at(std::string_view path) const
{
    if (std::exchange(m_isViewStale, false)) {
        Machine machine = m_disk->machine();
        auto overlay = std::make_shared<Overlay>(machine.storage);
        m_whatIf.applyTo(*overlay);
        machine.storage = std::move(overlay);
        m_views.push_back(std::make_shared<const FileView>(machine, m_disk->root()->path(), Personal::Included));
    }
    return m_views.back()->root()->at(path);
}

const Node *Scenario::originOf(const Node *file) const
{
    const std::string &path = file->real()->path();
    const auto change = m_whatIf.changes.find(path);
    const bool isRenamed = change != m_whatIf.changes.end() && !change->second.renamedFrom.empty();
    const Node *origin = m_disk->top()->at(isRenamed ? change->second.renamedFrom : path);
    return origin->isFile() ? origin : nullptr;
}

QString Scenario::whyNotCreatable(const Node *file) const
{
    if (belongsToGit(file) || belongsToGit(file->real()))
        return tr("%1 belongs to git, and a what-if leaves it alone.").arg(shownPath(file));
    if (isEnvFile(file) || isEnvFile(file->real()))
        return tr("%1 may hold secrets, so it is never shown or changed.").arg(shownPath(file));
    const auto isBadName = [](const Node *at) {
        return at->name().size() > MaxNameBytes || at->name().find('\0') != std::string_view::npos;
    };
    if (file->path().size() > MaxPathBytes || nearest(file, isBadName))
        return tr("No file can have that name.");
    const Node *above =
        nearest(file->real()->parent(), [](const Node *at) { return at->kind() != EntryKind::Missing; });
    if (above && !above->isFolder())
        return tr("%1 is not a folder.").arg(shownPath(above));
    return {};
}

QString Scenario::whyNotEditable(std::string_view path) const
{
    const Node *file = at(path);
    if (QString why = whyNotCreatable(file); !why.isEmpty())
        return why;
    if (file->fault() != Fault::Missing && !file->isFile())
        return tr("%1 is not a regular file.").arg(shownPath(file));
    if (!isSubjectOfWhatIfs(file) && !isSubjectOfWhatIfs(file->real()))
        return tr("%1 is neither an instruction file nor an agent's config.").arg(shownPath(file));
    return file->isFile() ? whyNotMovable(file->real()) : QString();
}

QString Scenario::whyNotMovable(const Node *file) const
{
    if (file->isLink())
        return {};
    if (file->content().fault != Fault::None)
        return tr("%1 cannot be read.").arg(shownPath(file));
    if (file->content().size > MaxEditedBytes)
        return tr("The size of %1 is %2, and a what-if edits files of up to %3.")
            .arg(shownPath(file), shownBytes(file->content().size), shownBytes(MaxEditedBytes));
    return {};
}

QString Scenario::write(std::string_view path, std::string bytes)
{
    if (QString why = whyNotEditable(path); !why.isEmpty())
        return why;
    if (bytes.size() > MaxEditedBytes)
        return tr("A what-if edits files of up to %1.").arg(shownBytes(MaxEditedBytes));
    const std::string target = at(path)->real()->path();
    const auto earlier = m_whatIf.changes.find(target);
    const Node *origin = originOf(at(path));
    set(target, {.bytes = std::move(bytes),
                 .base = origin ? std::string(origin->bytes()) : "",
                 .renamedFrom = earlier == m_whatIf.changes.end() ? "" : earlier->second.renamedFrom});
    return {};
}

QString Scenario::add(std::string_view path, std::string bytes)
{
    if (at(path)->kind() != EntryKind::Missing)
        return tr("%1 is already there.").arg(shownPath(at(path)));
    return write(path, std::move(bytes));
}

QString Scenario::addLink(std::string_view path, std::string target)
{
    const Node *link = at(path);
    if (link->kind() != EntryKind::Missing)
        return tr("%1 is already there.").arg(shownPath(link));
    if (QString why = whyNotCreatable(link); !why.isEmpty())
        return why;
    set(entryPath(link), {.linkTarget = std::move(target)});
    return {};
}

QString Scenario::rename(std::string_view from, std::string_view to)
{
    const Node *source = at(from);
    const Node *target = at(to);
    if (source->kind() != EntryKind::File && !source->isLink())
        return tr("There is no file %1.").arg(shownPath(source));
    // Where the file system ignores case, the new spelling already leads to the file.
    const bool onlyRespells = source != target && source->parent() == target->parent()
                              && equalsIgnoringCase(source->name(), target->name())
                              && !target->parent()->listing().find(target->name());
    if (target->kind() != EntryKind::Missing && !onlyRespells)
        return tr("%1 is already there.").arg(shownPath(target));
    for (const QString &why : {whyNotCreatable(source), whyNotCreatable(target), whyNotMovable(source)}) {
        if (!why.isEmpty())
            return why;
    }
    const std::string oldPath = entryPath(source);
    const auto earlier = m_whatIf.changes.find(oldPath);
    Change change = earlier == m_whatIf.changes.end() ? Change() : earlier->second;
    const Node *origin = m_disk->top()->at(change.renamedFrom.empty() ? oldPath : change.renamedFrom);
    if (change.renamedFrom.empty() && origin->kind() != EntryKind::Missing && !m_whatIf.isRenamedAway(oldPath))
        change.renamedFrom = oldPath;
    if (origin->kind() == EntryKind::File && isPersonal(origin) && !isPersonal(target))
        return tr("%1 is personal, and under that name its text would be the repository's. Remove it instead.")
            .arg(shownPath(source));
    if (isConfigFile(origin) && !isConfigFile(target) && origin->kind() != EntryKind::Missing)
        return tr("%1 may hold secrets, which under that name could be shown. Remove it instead.")
            .arg(shownPath(source));
    set(oldPath, {.isRemoved = true});
    set(entryPath(target), std::move(change));
    return {};
}

QString Scenario::remove(std::string_view path)
{
    const Node *file = at(path);
    if (file->kind() != EntryKind::File && !file->isLink())
        return tr("There is no file %1.").arg(shownPath(file));
    if (belongsToGit(file) || isEnvFile(file))
        return whyNotCreatable(file);
    set(entryPath(file), {.isRemoved = true});
    return {};
}

/// Keeps only what differs from the disk, so that taking a step back by hand leaves no change behind.
void Scenario::set(const std::string &path, Change change)
{
    m_isViewStale = true;
    if (change.renamedFrom == path)
        change.renamedFrom.clear();
    const Node *old = m_disk->top()->at(change.renamedFrom.empty() ? path : change.renamedFrom);
    if (change.bytes && old->kind() == EntryKind::File && old->content().isWhole() && old->bytes() == *change.bytes)
        change = {.renamedFrom = change.renamedFrom};
    if (change == Change() || (change.isRemoved && old->kind() == EntryKind::Missing))
        m_whatIf.changes.erase(path);
    else
        m_whatIf.changes[path] = std::move(change);
}

} // namespace precedent
