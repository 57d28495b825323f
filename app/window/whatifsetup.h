#pragma once

namespace precedent {

class MainWindow;

/// Gives the window a WhatIfController, with its banner, its editor and its menus.
void addWhatIf(MainWindow &window);

} // namespace precedent
