#include "views/elidedpath.h"

#include "models/items/shortpaths.h"

#include <QFontMetrics>

namespace precedent {

QString elidedPath(const QString &path, const QStringList &all, const QFontMetrics &metrics, int width)
{
    const QStringList forms = shortFormsOf(path, all);
    for (const QString &form : forms) {
        if (metrics.horizontalAdvance(form) <= width)
            return form;
    }
    // The shortest form begins with the part that matters.
    return metrics.elidedText(forms.last(), Qt::ElideRight, width);
}

} // namespace precedent
