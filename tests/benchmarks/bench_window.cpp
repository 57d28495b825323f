// Times the real window on a repository: bench_window DIR. It writes only into a temporary folder of its own.

#include "models/files/overlay.h"
#include "models/language.h"
#include "tests/support/testwindow.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QTabWidget>
#include <QThreadPool>
#include <QTimer>

#include <cstdio>

using namespace precedent;

namespace {

double timed(const std::function<void()> &work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

void report(const char *work, double milliseconds, int target)
{
    std::printf("%-58s %8.1f ms  target %4d ms  %s\n", work, milliseconds, target,
                milliseconds <= target ? "met" : "MISSED");
}

double p95(std::vector<double> times)
{
    std::ranges::sort(times);
    return times[times.size() * 95 / 100];
}

void waitUntil(const std::function<bool()> &isDone)
{
    QTimer tick;
    tick.start(1);
    for (QApplication::processEvents(); !isDone();)
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void waitForBadges(test::Window &window)
{
    waitUntil([&] { return window.model().hasAllRows(); });
    QApplication::processEvents();
}

void waitForRest(test::Window &window)
{
    waitUntil([&] { return window.model().isSettled() && QThreadPool::globalInstance()->activeThreadCount() == 0; });
}

/// The longest time for which the GUI thread took no event.
double longestStall(const std::function<void()> &work)
{
    double longest = 0;
    QElapsedTimer since;
    QTimer pulse;
    pulse.callOnTimeout([&] { longest = std::max(longest, static_cast<double>(since.restart())); });
    since.start();
    pulse.start(1);
    work();
    return longest;
}

double timeClicks(test::Window &window, const std::vector<std::string> &paths, int tab)
{
    window.tabs()->setCurrentIndex(tab);
    std::vector<double> times;
    for (std::size_t i = 0; i < 100; ++i) {
        waitForRest(window);
        times.push_back(timed([&] {
            if (i % 2 == 0)
                window.session().select(paths[i / 2 % paths.size()]);
            else
                window.session().setAgent(window.session().agents()[i / 2 % window.session().agents().size()]);
            QApplication::processEvents();
        }));
    }
    window.tabs()->setCurrentIndex(0);
    return p95(times);
}

double timeKeys(test::Window &window, const std::function<void(const QString &)> &type)
{
    std::vector<double> times;
    const QString phrase = "service";
    for (qsizetype size = 1; size <= phrase.size(); ++size) {
        waitForRest(window);
        times.push_back(timed([&] {
            type(phrase.left(size));
            waitForBadges(window);
        }));
    }
    type({});
    return std::ranges::max(times);
}

void timeRepository(const QString &folder)
{
    std::unique_ptr<test::Window> owner;
    const double usable = timed([&] {
        owner = std::make_unique<test::Window>(Source::onDisk(folder));
        waitForBadges(*owner);
    });
    test::Window &window = *owner;
    Workspace &workspace = window.session().workspace();
    report("New window to a tree with badges", usable, 400);
    report("The same, to every count of causes and every finding", usable + timed([&] { waitForRest(window); }), 1000);

    std::vector<std::string> paths;
    const Nodes &folders = workspace.scan()->launchFolders;
    paths.reserve(50);
    for (std::size_t i = 0; i < 50; ++i)
        paths.push_back(folders[i * folders.size() / 50]->path());
    report("Click to a painted prompt, p95", timeClicks(window, paths, 0), 16);
    report("Click to a painted diff, p95", timeClicks(window, paths, 1), 16);

    for (const char *line : {"filter", "trace"}) {
        report(qPrintable(QString("Keystroke in the %1 to badges, worst").arg(line)),
               timeKeys(window, [&](const QString &text) { window.findChild<QLineEdit *>(line)->setText(text); }), 100);
    }
    const std::string root = workspace.files()->root()->at("AGENTS.md")->path();
    const std::string before(workspace.files()->top()->at(root)->bytes());
    report("Keystroke in a what-if to badges, worst",
           timeKeys(window,
                    [&](const QString &text) {
                        workspace.setWhatIf([=](Overlay &files) { files.setFile(root, before + text.toStdString()); });
                    }),
           100);
    workspace.setWhatIf({});
    report("Reload, as after a saved file, to badges, worst",
           timeKeys(window, [&](const QString &) { workspace.reload(); }), 100);

    const auto reload = [&] {
        workspace.reload();
        waitForRest(window);
    };
    waitForRest(window);
    report("Longest stall in a reload and its scan", longestStall(reload), 50);
    report("Longest stall in unfolding all", longestStall([&] {
               window.tree().unfoldAll();
               waitUntil([&] { return !window.tree().isUnfolding(); });
               waitForRest(window);
           }),
           50);
    report("Longest stall in a reload with all unfolded", longestStall(reload), 50);
}

void timeLargePrompt()
{
    const auto files = std::make_shared<Overlay>();
    for (const std::string folder : {"/large/a", "/large/b"}) {
        for (const std::string name : {"/AGENTS.md", "/CLAUDE.md"}) {
            std::string text;
            for (int line = 0; text.size() < 1 << 20; ++line)
                text += "- Rule " + std::to_string(line) + " of `" + folder + (line % 50 == 0 ? name : "")
                        + "` holds at all times.\n";
            files->setFile(folder + name, text);
        }
    }
    test::Window window({{files, "/home"}, "/large"});
    report("Click to a painted prompt of 1 MiB, p95", timeClicks(window, {"a", "b"}, 0), 100);
    report("Click to a painted diff of 1 MiB, p95", timeClicks(window, {"a", "b"}, 1), 100);
    window.trigger("showEveryLine");
    report("Click to a painted prompt of 1 MiB, every line shown, p95", timeClicks(window, {"a", "b"}, 0), 100);
}

} // namespace

int main(int argc, char **argv)
{
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    if (QApplication::arguments().size() != 2) {
        std::fputs("usage: bench_window DIR\n", stderr);
        return 2;
    }
    const test::ScratchSettings settings;
    installLanguage("en");
    applyScheme(Scheme::Light);
    setZoom(1);
    timeRepository(QApplication::arguments().last());
    timeLargePrompt();
    QThreadPool::globalInstance()->waitForDone();
    return 0;
}
