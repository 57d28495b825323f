#include "views/focusorder.h"

#include <QWidget>

#include <algorithm>

namespace precedent {
namespace {

QWidgetList childrenByRow(const QWidget &parent)
{
    QWidgetList children = parent.findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    children.removeIf([](const QWidget *child) { return child->isWindow() || !child->isVisible(); });
    std::ranges::stable_sort(children, {}, &QWidget::y);
    for (auto row = children.begin(); row != children.end();) {
        const int middle = (*row)->geometry().center().y();
        const auto end = std::find_if(row + 1, children.end(), [middle](QWidget *each) { return each->y() > middle; });
        std::ranges::stable_sort(row, end, {}, &QWidget::x);
        row = end;
    }
    return children;
}

void addStops(QWidgetList &stops, const QWidget &parent, const QWidget *focus)
{
    for (QWidget *child : childrenByRow(parent)) {
        const bool takesTab = (child->focusPolicy() & Qt::TabFocus) != 0 && child->isEnabled() && !child->focusProxy();
        if (takesTab || child == focus)
            stops << child;
        if (!takesTab)
            addStops(stops, *child, focus);
    }
}

} // namespace

QWidget *nextInReadingOrder(const QWidget &window, bool forward)
{
    QWidgetList stops;
    addStops(stops, window, window.focusWidget());
    const qsizetype current = stops.indexOf(window.focusWidget());
    return current < 0 ? nullptr : stops.at((current + (forward ? 1 : stops.size() - 1)) % stops.size());
}

} // namespace precedent
