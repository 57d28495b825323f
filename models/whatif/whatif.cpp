#include "models/whatif/whatif.h"

#include "models/files/overlay.h"
#include "models/limits.h"
#include "models/prompt/wording.h"
#include "models/whatif/merge.h"

#include <QCoreApplication>

#include <algorithm>

namespace precedent {
namespace {

class ChangeWords
{
    Q_DECLARE_TR_FUNCTIONS(ChangeWords)

public:
    static QString of(const Node *file, const Change &change)
    {
        const QString path = shownPath(file);
        const bool isEmpty = change.bytes && change.bytes->empty();
        if (change.isRemoved)
            return tr("%1 is removed").arg(path);
        if (!change.linkTarget.empty())
            return tr("%1 links to %2").arg(path, printable(change.linkTarget));
        if (!change.renamedFrom.empty()) {
            const Node *old = file->at(change.renamedFrom);
            return (change.bytes ? tr("%1 is renamed to %2 and edited") : tr("%1 is renamed to %2"))
                .arg(shownPath(old), printable(file->pathFrom(old->parent())));
        }
        if (file->kind() == EntryKind::Missing)
            return (isEmpty ? tr("%1 is added, empty") : tr("%1 is added")).arg(path);
        return (isEmpty ? tr("%1 is emptied") : tr("%1 is edited")).arg(path);
    }
};

/// A file that is emptied stays empty, and one that has gone from the disk keeps the user's text.
std::string editedText(const Change &change, const Content &disk)
{
    const std::string bytes = change.bytes.value_or("");
    const bool hasMoved = disk.fault == Fault::None && disk.isWhole() && disk.bytes != change.base;
    return hasMoved && !bytes.empty() ? mergedText(change.base, bytes, disk.bytes) : bytes;
}

} // namespace

void WhatIf::applyTo(Overlay &overlay) const
{
    // Two files may have swapped names, so what is renamed is read from a copy that no change has touched.
    const Overlay disk = overlay;
    for (const auto &[path, change] : changes) {
        const EntryKind oldKind = change.renamedFrom.empty() ? EntryKind::Missing : disk.probe(change.renamedFrom);
        if (change.bytes)
            overlay.setFile(path, editedText(change, *disk.read(change.renamedFrom.empty() ? path : change.renamedFrom,
                                                                MaxFileBytes)));
        else if (!change.linkTarget.empty())
            overlay.setLink(path, change.linkTarget);
        else if (oldKind == EntryKind::Link)
            overlay.setLink(path, disk.linkTarget(change.renamedFrom));
        else if (oldKind == EntryKind::File)
            overlay.setFile(path, disk.read(change.renamedFrom, MaxFileBytes)->bytes);
        else
            overlay.remove(path);
    }
}

Assumptions WhatIf::appliedTo(Assumptions assumptions) const
{
    if (assumesTrust)
        assumptions.trusted = true;
    if (assumesApproval)
        assumptions.importsApproved = true;
    return assumptions;
}

bool WhatIf::isRenamedAway(const std::string &path) const
{
    return std::ranges::any_of(changes, [&](const auto &entry) { return entry.second.renamedFrom == path; });
}

std::vector<ChangeLine> linesOf(const WhatIf &whatIf, const FileView &disk)
{
    std::vector<ChangeLine> lines;
    for (const auto &[path, change] : whatIf.changes) {
        if (!change.isRemoved || !whatIf.isRenamedAway(path))
            lines.push_back({ChangeWords::of(disk.top()->at(path), change), change.isRemoved ? "" : path});
    }
    if (whatIf.assumesTrust)
        lines.push_back({ChangeWords::tr("the folder is assumed to be trusted")});
    if (whatIf.assumesApproval)
        lines.push_back({ChangeWords::tr("external imports are assumed to be approved")});
    return lines;
}

} // namespace precedent
