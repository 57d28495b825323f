#include "app/commands/commands.h"
#include "app/window/launch.h"
#include "models/language.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    QCoreApplication::setOrganizationName("precedent");
    QCoreApplication::setApplicationName("precedent");
    QCoreApplication::setApplicationVersion(PRECEDENT_VERSION);
    const precedent::Command *command = argc > 1 ? precedent::findCommand(argv[1]) : nullptr;
    if (!command)
        return precedent::runWindow(argc, argv);
    const QCoreApplication application(argc, argv);
    precedent::installLanguage();
    return precedent::runCommand(*command);
}
