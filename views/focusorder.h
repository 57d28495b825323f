#pragma once

class QWidget;

namespace precedent {

/// Where Tab, or Shift+Tab, goes from the focus in @p window: row by row, and one panel before the next.
/// Qt's own order is that of construction, which says little where features add themselves and buttons come and go.
/// Null if the focus is on nothing that Tab reaches.
QWidget *nextInReadingOrder(const QWidget &window, bool forward);

} // namespace precedent
