#include "models/items/shortpaths.h"

#include <algorithm>

namespace precedent {
namespace {

/// How many whole names at the end of @p path also end @p other.
qsizetype namesInCommon(const QString &path, const QString &other)
{
    const auto [ours, theirs] = std::mismatch(path.rbegin(), path.rend(), other.rbegin(), other.rend());
    const bool endsWithOther = theirs == other.rend() && ours != path.rend() && *ours == u'/';
    return std::count(path.rbegin(), ours, u'/') + (endsWithOther ? 1 : 0);
}

} // namespace

QStringList shortFormsOf(const QString &path, const QStringList &all)
{
    qsizetype common = 0;
    for (const QString &other : all)
        common = std::max(common, other == path ? 0 : namesInCommon(path, other));
    QStringList names = path.split(u'/');
    QStringList forms = {path};
    QString start;
    while (names.size() > common + 1) {
        names.removeFirst();
        start = "…/";
        forms << start + names.join(u'/');
    }
    while (names.size() > 2) {
        names.removeAt(1);
        forms << start + names.first() + "/…/" + names.mid(1).join(u'/');
    }
    return forms;
}

} // namespace precedent
