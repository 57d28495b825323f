#pragma once

#include "views/menuitems.h"

namespace precedent {

class MainWindow;

/// Fills the menus and the toolbar with the actions that drive the session and the tree.
void addControls(MainWindow &window);
/// A menu item for each tab. To be called once all tabs are there.
void addTabActions(MainWindow &window);

} // namespace precedent
