#include "models/files/jsontree.h"
#include "models/files/personal.h"
#include "models/files/scan.h"
#include "models/items/below.h"
#include "models/prompt/trace.h"
#include "tests/support/testfiles.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace precedent;

namespace {

QString pathsOf(const Nodes &nodes)
{
    QStringList paths;
    for (const Node *node : nodes)
        paths << shownPath(node);
    return paths.join(' ');
}

} // namespace

class FilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void followsLinksAsTheSystemDoes_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("real");
        QTest::addColumn<Fault>("fault");
        QTest::newRow("plain") << "a/b/file" << "a/b/file" << Fault::None;
        QTest::newRow("through a linked folder") << "toB/file" << "a/b/file" << Fault::None;
        QTest::newRow("dots in a target are physical") << "up" << "a" << Fault::None;
        QTest::newRow("a missing tail is kept") << "toB/gone/x" << "a/b/gone/x" << Fault::Missing;
        QTest::newRow("broken") << "broken" << "nowhere" << Fault::Missing;
        QTest::newRow("below a file") << "a/b/file/x" << "a/b/file/x" << Fault::NotAFolder;
        QTest::newRow("loop") << "loop" << "loop" << Fault::Loop;
    }
    void followsLinksAsTheSystemDoes()
    {
        QFETCH(const QString, path);
        const Files files = test::filesOf({{"repo/a/b/file", "x"},
                                           {"repo/toB", test::linkTo("a/b")},
                                           {"repo/up", test::linkTo("toB/..")},
                                           {"repo/broken", test::linkTo("nowhere")},
                                           {"repo/loop", test::linkTo("loop")}});
        const Node *node = files->root()->at(path.toStdString());
        QTEST(shownPath(node->real()), "real");
        QTEST(node->fault(), "fault");
    }

    void namesMatchAsTheFileSystemMatchesThem()
    {
        const auto storage =
            storageFromJson({{"repo/.git", QJsonObject{{"git", true}}}, {"repo/agents.md", "text"}}, "/case");
        const auto verdicts = [&] {
            const auto files =
                std::make_shared<const FileView>(Machine{storage, "/case/home"}, "/case/repo", Personal::Included);
            return test::verdictsOf(test::promptOf(files, "codex"));
        };
        QCOMPARE(verdicts(), "");
        storage->setIgnoresCase(true);
        QCOMPARE(verdicts(), "AGENTS.md: loaded, agents.md: duplicate");
    }

    void personalFilesAreThoseOutsideOrIgnored()
    {
        const QJsonObject tree = {
            {"repo/.gitignore", "*.local.md\n"}, {"repo/AGENTS.md", "team"},
            {"repo/CLAUDE.local.md", "mine"},    {"repo/GEMINI.md", test::linkTo("../home/notes.md")},
            {"home/notes.md", "mine"},           {"repo/.env", "KEY=1"}};
        const Files files = test::filesOf(tree);
        const Files clean = test::filesOf(tree, Personal::Hidden);
        QVERIFY(!isPersonal(files->root()->at("AGENTS.md")));
        QVERIFY(clean->root()->findFile("AGENTS.md"));
        for (const char *path : {"CLAUDE.local.md", "GEMINI.md", "../home/notes.md"}) {
            QVERIFY2(isPersonal(files->root()->at(path)), path);
            QVERIFY2(!clean->root()->at(path)->exists(), path);
        }
        QVERIFY(isPersonal(files->root()->at(".env")));
        QVERIFY(isPersonal(files->root()->at(".git/HEAD")));
    }

    void aTrackedFileIsNotIgnored_data()
    {
        QTest::addColumn<QString>("init");
        QTest::addColumn<QString>("rewrite");
        QTest::newRow("version 2") << "init" << "update-index --index-version 2";
        QTest::newRow("version 3") << "init" << "update-index --skip-worktree kept/a.md";
        QTest::newRow("version 4") << "init" << "update-index --index-version 4";
        QTest::newRow("split") << "init" << "update-index --split-index";
        QTest::newRow("SHA-256") << "init --object-format=sha256" << "update-index --index-version 2";
    }
    void aTrackedFileIsNotIgnored()
    {
        QFETCH(const QString, init);
        QFETCH(const QString, rewrite);
        const QTemporaryDir folder;
        for (const QString name : {".gitignore", "kept/a.md", "kept/b.md", "kept/mine.md", "kept-not/a.md"}) {
            QFile file(folder.filePath(name));
            QVERIFY(QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly)
                    && file.write("kept*\n") > 0);
        }
        for (const QString &command : {init + " -q", QString("add -f .gitignore kept/a.md kept/b.md"), rewrite})
            QCOMPARE(QProcess::execute("git", QStringList{"-C", folder.path()} + command.split(' ')), 0);
        const Source source = Source::onDisk(folder.path());
        const FileView files(source.machine, source.folder, Personal::Included);
        for (const char *path : {"kept", "kept/a.md", "kept/b.md"})
            QVERIFY2(!isIgnored(files.root()->at(path)), path);
        for (const char *path : {"kept/mine.md", "kept-not", "kept-not/a.md"})
            QVERIFY2(isIgnored(files.root()->at(path)), path);
    }

    void aScanSkipsWhatGitIgnoresAndLaunchesOutsideAgentFolders()
    {
        const Scan found = scan(test::filesOf({{"repo/.gitignore", "node_modules/\n"},
                                               {"repo/node_modules/x/AGENTS.md", "x"},
                                               {"repo/b/.claude/rules/r.md", "r"},
                                               {"repo/b/.claude/skills/s/AGENTS.md", "s"},
                                               {"repo/A/AGENTS.md", "a"},
                                               {"repo/c/main.ts", ""},
                                               {"repo/linked", test::linkTo("A")}}));
        QCOMPARE(pathsOf(found.folders), ". A b b/.claude b/.claude/rules b/.claude/skills b/.claude/skills/s c");
        QCOMPARE(pathsOf(found.launchFolders), ". A b");
        QCOMPARE(found.instructionFiles.size(), 2U);
    }

    void onlyPartOfGitHubsFolderIsAnAgents()
    {
        const Files files = test::filesOf({{"repo/.github/copilot-instructions.md", "c"},
                                           {"repo/.github/instructions/a.instructions.md", "i"},
                                           {"repo/.github/skills/s/AGENTS.md", "s"},
                                           {"repo/.github/workflows/AGENTS.md", "w"},
                                           {"repo/.github/AGENTS.md", "g"}});
        const Scan found = scan(files);
        QCOMPARE(pathsOf(found.launchFolders), ". .github .github/workflows");
        Nodes owners;
        for (const CatalogEntry &entry : found.instructionFiles)
            owners.push_back(ownerOf(entry.file));
        QCOMPARE(pathsOf(owners), ". . .github .github/workflows");
    }

    void anAgentsOwnFolderIsNoLossBelow()
    {
        QJsonObject tree = {{"repo/AGENTS.md", "A"},
                            {"repo/.gemini/settings.json", R"({"context": {"fileName": "AGENTS.md"}})"}};
        const auto foldersWithLosses = [&] {
            const Files files = test::filesOf(tree);
            return findCausesBelow(scan(files), {.files = files, .agents = {findAgent("gemini")}}, Progress()).size();
        };
        QCOMPARE(foldersWithLosses(), 0U);
        tree["repo/src/a.c"] = "";
        QCOMPARE(foldersWithLosses(), 1U);
    }

    void largeFilesShareALimit()
    {
        const QTemporaryDir folder;
        for (int number = 0; number < 7; ++number) {
            QFile file(folder.filePath(QString::number(number)));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(number < 6 ? 30 << 20 : 100));
        }
        const Source source = Source::onDisk(folder.path());
        const FileView files(source.machine, source.folder, Personal::Included);
        QString whole;
        for (const Node *file : files.root()->children())
            whole += file->content().isWhole() ? 'y' : 'n';
        QCOMPARE(whole, "yyyyyny");
    }

    void aStoppedScanSaysSo()
    {
        Progress progress;
        progress.isStopped = true;
        QVERIFY(!scan(test::filesOf({{"repo/a/AGENTS.md", "a"}}), &progress).isComplete);
    }

    void tracesAPhrase_data()
    {
        QTest::addColumn<QString>("phrase");
        QTest::addColumn<QString>("agent");
        QTest::addColumn<Fate>("fate");
        QTest::newRow("across a line break, in another case") << "NEVER run migrations" << "codex" << Fate::Gets;
        QTest::newRow("past the cut") << "the very end" << "codex" << Fate::Loses;
        QTest::newRow("below the launch folder") << "nested words" << "codex" << Fate::Loses;
        QTest::newRow("loaded by a read") << "nested words" << "claude-code" << Fate::GetsLater;
        QTest::newRow("in a comment that is removed") << "for people" << "claude-code" << Fate::Loses;
        QTest::newRow("in another agent's file") << "never run migrations" << "gemini" << Fate::NeverSees;
        QTest::newRow("in hidden personal text") << "my secret" << "codex" << Fate::NeverSees;
    }
    void tracesAPhrase()
    {
        QFETCH(const QString, phrase);
        QFETCH(const QString, agent);
        const QString root = "Größe: never\r\n  run migrations.\n\n<!-- for people -->\n"
                             + QString("filler\n").repeated(5000) + "the very end\n";
        const Files files = test::filesOf({{"repo/AGENTS.md", root},
                                           {"repo/a/AGENTS.md", "nested words"},
                                           {"repo/a/x.ts", ""},
                                           {"home/.codex/AGENTS.md", "my secret"}});
        QTEST(Tracer(phrase, Reveal()).follow(test::promptOf(files, agent.toStdString(), ".", "a/x.ts")).fate, "fate");
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "tst_files.moc"
