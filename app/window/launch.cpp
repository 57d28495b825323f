#include "app/window/launch.h"

#include "app/commands/commandline.h"
#include "app/commands/commands.h"
#include "app/window/mainwindow.h"
#include "app/window/preferences.h"
#include "app/window/presenter.h"
#include "app/window/tourguide.h"
#include "models/language.h"

#include <QApplication>
#include <QDir>
#include <QIcon>
#include <QScreen>
#include <QStyleHints>
#include <QTabWidget>
#include <QThreadPool>

namespace precedent {
namespace {

class Launcher
{
    Q_DECLARE_TR_FUNCTIONS(Launcher)
};

/// What the command line asks of the window.
struct Wishes {
    std::optional<Source> source;
    QString selection;
    const Agent *agent = nullptr;
    const Agent *otherAgent = nullptr;
    std::optional<int> tour;
    bool presents = false;
    int tab = 0;
};

void printHelp(const QCommandLineParser &parser)
{
    QString help = parser.helpText() + '\n' + Launcher::tr("Commands, which need no display (each has --help):") + '\n';
    for (const Command &command : commands())
        help += "  " + QString(command.name).leftJustified(8) + QCoreApplication::translate("Command", command.purpose)
                + '\n';
    print(help);
}

Source checked(Source source, const QString &selection)
{
    const FileView files(source.machine, source.folder, Personal::Included);
    if (const QString error = whyNotOpenable(files); !error.isEmpty())
        throw UsageError{error};
    const Node *selected = files.root()->at(QFile::encodeName(selection).toStdString());
    if (selected->kind() == EntryKind::Missing || !files.root()->contains(selected))
        throw UsageError{Launcher::tr("There is no %1 in %2.")
                             .arg(printable(selection.toStdString()), printable(files.root()->path()))};
    return source;
}

int tourNumbered(const QString &number)
{
    const std::vector<Tour> tours = sampleTours();
    QString list;
    for (std::size_t index = 0; index < tours.size(); ++index) {
        if (number == QString::number(index + 1))
            return static_cast<int>(index);
        list += "\n  " + QString::number(index + 1) + "  " + tours[index].title;
    }
    throw UsageError{Launcher::tr("There is no tour %1. These are the tours:").arg(printable(number.toStdString()))
                     + list};
}

Wishes parse()
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Launcher::tr("Shows which instructions each coding agent gets in each folder of a repository."));
    parser.addPositionalArgument("DIR", Launcher::tr("The repository; by default the last one, or else the sample."),
                                 "[DIR]");
    parser.addOptions({
        {"sample", Launcher::tr("Open the built-in sample repository.")},
        {"select", Launcher::tr("Select this folder or file of the repository."), "PATH"},
        CommandLine::agentOption(),
        {"compare", Launcher::tr("Open Compare, against this agent."), "ID"},
        {"tour", Launcher::tr("Start this tour of the sample."), "N"},
        {"present", Launcher::tr("Start in large type, on the whole screen.")},
        {{"h", "help"}, Launcher::tr("Show this help.")},
        {{"v", "version"}, Launcher::tr("Show the version.")},
    });
    if (!parser.parse(QCoreApplication::arguments()))
        throw UsageError{printable(parser.errorText().toStdString())};
    if (parser.isSet("help"))
        printHelp(parser);
    else if (parser.isSet("version"))
        print(std::string_view("precedent " PRECEDENT_VERSION "\n"));
    if (parser.isSet("help") || parser.isSet("version"))
        throw HelpRequested();
    const QStringList folders = parser.positionalArguments();
    if (folders.size() > 1)
        throw UsageError{Launcher::tr("Give one folder, or a command first. See precedent --help.")};

    Wishes wishes = {.selection = QDir::fromNativeSeparators(parser.value("select"))};
    if (parser.isSet("sample") || !folders.isEmpty())
        wishes.source =
            checked(folders.isEmpty() ? Source::sample() : Source::onDisk(folders.first()), wishes.selection);
    wishes.agent = parser.isSet("agent") ? agentNamed(parser.value("agent")) : nullptr;
    wishes.otherAgent = parser.isSet("compare") ? agentNamed(parser.value("compare")) : nullptr;
    if (parser.isSet("tour"))
        wishes.tour = tourNumbered(parser.value("tour"));
    wishes.presents = parser.isSet("present");
    return wishes;
}

void requireDisplay()
{
#ifdef Q_OS_LINUX
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
        && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        throw UsageError{
            Launcher::tr("There is no display for the window. The commands need none: see precedent --help.")};
#endif
}

void grant(const Wishes &wishes, MainWindow &window)
{
    Session &session = window.session();
    if (wishes.source)
        window.open(*wishes.source);
    else
        window.openLast();
    if (!wishes.selection.isEmpty())
        session.select(QFile::encodeName(wishes.selection).toStdString());
    if (wishes.agent)
        session.setAgent(wishes.agent);
    if (wishes.otherAgent)
        session.setOtherAgent(wishes.otherAgent);
    window.tabs()->setCurrentIndex(wishes.otherAgent ? 1 : wishes.tab);
    if (wishes.tour)
        window.findChild<TourGuide *>()->startSampleTour(*wishes.tour);
    window.findChild<Presenter *>()->setPresenting(wishes.presents);
}

} // namespace

int runWindow(int argc, char **argv)
{
    Wishes wishes;
    try {
        // A mistake on the command line is reported without a display.
        const QCoreApplication application(argc, argv);
        installLanguage();
        wishes = parse();
        requireDisplay();
    } catch (const HelpRequested &) {
        return 0;
    } catch (const UsageError &error) {
        printError("precedent: " + error.message + '\n');
        return 2;
    }
    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Precedent");
    QApplication::setDesktopFileName("precedent");
    QApplication::setWindowIcon(QIcon(":/icons/precedent.svg"));
    applyScheme(chosenScheme());
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    QObject::connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, &application,
                     [] { applyScheme(chosenScheme()); });
#endif
    setZoom(1);
    int status = 0;
    // A change of language closes the window, and a new one takes its place.
    for (std::optional<QString> language; language != chosenLanguage();) {
        language = chosenLanguage();
        installLanguage(*language);
        MainWindow window;
        // Its title bar would push the status line off the screen.
        if (window.height() >= window.screen()->availableSize().height())
            window.setWindowState(window.windowState() | Qt::WindowMaximized);
        grant(wishes, window);
        window.show();
        status = QApplication::exec();
        if (const Node *selection = window.session().selection())
            wishes = {.source = window.session().workspace().source(),
                      .selection = QFile::decodeName(selection->path().c_str()),
                      .tab = window.tabs()->currentIndex()};
    }
    QThreadPool::globalInstance()->waitForDone();
    return status;
}

} // namespace precedent
