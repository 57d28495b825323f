#pragma once

#include <QStringList>

#include <span>

namespace precedent {

/// A subcommand. It needs a QCoreApplication, and no display.
struct Command {
    const char *name;
    const char *purpose; ///< Marked for translation in the context "Command".
    /// Gets the arguments that follow its name, and returns the exit status. It may throw UsageError.
    int (*run)(const QStringList &arguments);
};

std::span<const Command> commands();
const Command *findCommand(std::string_view name);

/// Runs the command with the application's arguments, and reports a UsageError with exit status 2.
int runCommand(const Command &command);

} // namespace precedent
