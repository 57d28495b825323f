#include "app/commands/commands.h"

#include "app/commands/commandline.h"

#include <array>

namespace precedent {

// Each is defined in a file of its own.
int runAudit(const QStringList &arguments);
int runDiff(const QStringList &arguments);
int runPrompt(const QStringList &arguments);
int runTree(const QStringList &arguments);

std::span<const Command> commands()
{
    static constexpr std::array All = {
        Command{"prompt", QT_TRANSLATE_NOOP("Command", "Print the exact instructions that one agent gets."), runPrompt},
        Command{"diff", QT_TRANSLATE_NOOP("Command", "Compare what two agents get in one folder."), runDiff},
        Command{"tree", QT_TRANSLATE_NOOP("Command", "Print a badge for each folder and agent."), runTree},
        Command{"audit", QT_TRANSLATE_NOOP("Command", "Find where a repository's instructions are lost."), runAudit},
    };
    return All;
}

const Command *findCommand(std::string_view name)
{
    const auto found = std::ranges::find(commands(), name, &Command::name);
    return found == commands().end() ? nullptr : &*found;
}

int runCommand(const Command &command)
{
    try {
        return command.run(QCoreApplication::arguments().mid(2));
    } catch (const HelpRequested &) {
        return 0;
    } catch (const UsageError &error) {
        printError(QString("precedent %1: %2\n").arg(command.name, error.message));
        return 2;
    }
}

} // namespace precedent
