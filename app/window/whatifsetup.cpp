#include "app/window/whatifsetup.h"

#include "app/window/mainwindow.h"
#include "views/whatif/whatifcontroller.h"

namespace precedent {

void addWhatIf(MainWindow &window)
{
    new WhatIfController(window.session(), &window);
}

} // namespace precedent
