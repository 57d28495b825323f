#pragma once

namespace precedent {

/// Runs `precedent [OPTIONS] [DIR]`: the window, or the help or the version, which need no display.
int runWindow(int argc, char **argv);

} // namespace precedent
