#include "app/commands/commands.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const precedent::Command *command = argc > 1 ? precedent::findCommand(argv[1]) : nullptr;
    return command ? precedent::runCommand(*command) : 2;
}
