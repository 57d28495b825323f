#pragma once

#include "models/items/cells.h"

#include <QSize>

class QPainter;
class QRect;

namespace precedent {

QSize badgeSize();
/// Draws a cell in the middle of @p rect. Each state has its own shape or sign as well as its colour.
void paintCell(QPainter &painter, const QRect &rect, const Cell &cell);

} // namespace precedent
