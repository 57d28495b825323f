#pragma once

namespace precedent {

class MainWindow;

/// Puts Manual first in the Help menu, and About last.
void addHelpActions(MainWindow &window);

} // namespace precedent
