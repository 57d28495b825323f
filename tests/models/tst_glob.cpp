#include "models/files/globwalk.h"
#include "models/files/ignorerules.h"
#include "models/formats/strings.h"
#include "tests/support/testfiles.h"

#include <QFile>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <filesystem>
#include <map>
#include <random>

using namespace precedent;

namespace {

std::string repeated(std::string_view text, std::size_t count)
{
    return join(std::vector(count, text), "");
}

/// Those of the space-separated `paths` for which `question` holds. A lone dot stands for the top folder.
template <typename Question>
QByteArray those(std::string_view paths, Question question)
{
    std::vector<std::string_view> kept = split(paths, ' ');
    std::erase_if(kept, [&](std::string_view path) { return path.empty() || !question(path == "." ? "" : path); });
    return QByteArray::fromStdString(join(kept, " "));
}

/// Makes gitignore files and paths from few enough pieces that they often meet.
class RandomTree
{
public:
    explicit RandomTree(unsigned seed)
        : m_random(seed)
    {
    }

    std::string gitignore()
    {
        std::string text(pick({"", "", "", "\xEF\xBB\xBF"}));
        for (std::size_t count = 1 + below(8); count > 0; --count) {
            text += pick({"", "", "", "", "!", "!", "/", "!/", "#", "\\!", "\\#", " "});
            for (std::size_t names = 1 + below(2) * below(3); names > 0; --names)
                text.append(namePattern()).append(names > 1 ? "/" : "");
            text += pick({"\n", "\n", "\n", "\n", "/\n", "/\n", "\r\n", "  \n", "\\ \n", "\\\n", "/ \n"});
        }
        return text;
    }

    std::string path()
    {
        std::vector<std::string_view> names(1 + below(4));
        for (std::string_view &name : names)
            name = pick(
                {"a", "a", "b", "b", "ab", "A", "a.c", "b.c", ".c", "é", "1", "a b", "a ", "!a", "#a", "[", "]", "-"});
        return join(names, "/");
    }

private:
    std::size_t below(std::size_t bound) { return m_random() % bound; }
    std::string_view pick(std::initializer_list<std::string_view> choices)
    {
        return choices.begin()[below(choices.size())];
    }

    std::string namePattern()
    {
        if (below(5) == 0)
            return std::string(pick({"**", "**", "*", "***"}));
        // No "a**": whether that crosses folders depends on the version of git.
        std::string text(
            pick({"a",        "a",    "b",    "ab",    "*",     "?",    "??",   ".",           "é",
                  "[ab]",     "[!a]", "[^b]", "[a-c]", "[b-a]", "[]a]", "[a-]", "[[:upper:]]", "[[:digit:][:punct:]]",
                  "[[:no:]]", "[",    "\\[",  "\\a"}));
        return text.append(pick({"", "", "", "", "*", ".c", "*.c", "?", "b", " b"}));
    }

    std::mt19937 m_random;
};

QByteArray runGit(const QString &folder, const QStringList &arguments, const std::string &input = {})
{
    QProcessEnvironment environment;
    environment.insert("GIT_CONFIG_NOSYSTEM", "1");
    environment.insert("HOME", folder);
    QProcess git;
    git.setProcessEnvironment(environment);
    git.setWorkingDirectory(folder);
    git.start(QStandardPaths::findExecutable("git"), arguments);
    git.write(QByteArray::fromStdString(input));
    git.closeWriteChannel();
    git.waitForFinished(-1);
    return git.readAllStandardOutput();
}

} // namespace

class TestGlob : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void matches_data()
    {
        QTest::addColumn<GlobOptions>("options");
        QTest::addColumn<QByteArray>("pattern");
        QTest::addColumn<QByteArray>("yes");
        QTest::addColumn<QByteArray>("no");
        const auto row = [](const char *name, GlobOptions options, const char *pattern, const char *yes,
                            const char *no) {
            QTest::newRow(name) << options << QByteArray(pattern) << QByteArray(yes) << QByteArray(no);
        };
        row("a star stays in its folder", {}, "*.ts", "a.ts .ts .a.ts", "a/b.ts a.tsx a.TS");
        row("stars around text", {}, "a*b*ba", "abba axbxba abbba", "aba ab");
        row("leading globstar", {}, "**/*.py", "a.py a/b/c.py /abs/a.py", "a.pyc a.py/b");
        row("inner globstars", {}, "**/sub/**/*.py", "sub/a.py p/sub/q/a.py sub/sub/a.py", "a.py subx/a.py");
        row("final globstar", {}, "src/**", "src/a src/a/b", "src a/src/b");
        row("final globstar takes its parent", globs::VsCode, "src/**", "src src/a", "srcx");
        row("a globstar is a whole name", {}, "a**/b", "a/b ax/b", "a/x/b");
        row("three stars in git", globs::Git, "***/a", "a x/y/a", "b");
        row("three stars elsewhere", globs::NodeGlob, "***/a", "x/a", "a x/y/a");
        row("absolute", {}, "/src/**", "/src/a", "src/a");
        row("a final slash", {}, "src/", "", "src src/a");
        row("dot slash is dropped", globs::CopilotCli, "./src/*", "src/a", "a/src/a");
        row("dot slash is kept", globs::VsCode, "./src/*", "", "src/a");
        row("dot files are skipped", {.dotFiles = false}, "**/*.md", "a/b.md", ".a/b.md a/.b.md");
        row("dot files are named", {.dotFiles = false}, "**/.a/**/b", ".a/b x/.a/y/b", ".a/.a/b");
        row("one character", {}, "?", "a é 😀", "ab");
        row("one byte", globs::Git, "??", "ab é", "a");
        row("classes", {}, "[a-cé][!x][^y]", "abc éyx", "dbc axc aby");
        row("bang is a member", globs::ClaudePaths, "[!a]", "! a", "b");
        row("caret is a member", globs::Python, "[^a]", "^ a", "b");
        row("POSIX classes", globs::NodeGlob, "[[:digit:]x]", "1 x", "a :");
        row("unclosed bracket", {}, "[a", "", "[a a");
        row("literal bracket", globs::NodeGlob, "[a/b]", "[a/b]", "a b");
        row("escapes", {}, "\\[id\\]/\\*", "[id]/*", "i/* [id]/a");
        row("no escapes", globs::Python, "\\*", "\\a", "*");
        row("any case", globs::VsCode, "SRC/É[A-C][Б-Г].{js,TS}", "src/ébв.ts Src/ÉBВ.JS", "src/édв.ts");
        row("braces", globs::CopilotCli, "{a,b/{c,d}}.x", "a.x b/c.x b/d.x", "b.x");
        row("no braces", {}, "{a,b}", "{a,b}", "a");
        row("ranges", globs::NodeGlob, "v{1..3}", "v1 v3", "v4");
        row("negation", globs::CopilotCli, "!src/**", "a.ts", "src/a.ts");
        row("no negation", globs::VsCode, "!a", "!a", "b");
        row("one of", globs::NodeGlob, "@(a|b*).md", "a.md bx.md", "ab.md .md");
        row("repeats", globs::NodeGlob, "+(a|bc)?(x)*(y)", "a abca axyy", "x axx b");
        row("none of", globs::Picomatch, "!(a|b).md", "c.md ab.md", "a.md b.md");
        row("no extglobs", globs::CopilotCli, "@(a|b)", "@(a|b)", "a");
    }

    void matches()
    {
        QFETCH(GlobOptions, options);
        QFETCH(QByteArray, pattern);
        QFETCH(QByteArray, yes);
        QFETCH(QByteArray, no);
        const Glob glob(pattern.toStdString(), options);
        QCOMPARE(those((yes + ' ' + no).toStdString(), [&](std::string_view path) { return glob.matches(path); }), yes);
    }

    void folders_data()
    {
        QTest::addColumn<QByteArray>("reached");
        const auto row = [](const char *pattern, const char *reached) {
            QTest::newRow(pattern) << QByteArray(reached);
        };
        row("*", ".");
        row("**", ". a a/b a/b/c x");
        row("**/*.ts", ". a a/b a/b/c x");
        row("a/**", ". a a/b a/b/c");
        row("a/*/*", ". a a/b");
        row("**/b/**/*", ". a a/b a/b/c x");
        row("{a/b,x}/f.md", ". a a/b x");
        row("!a/**", ". a a/b a/b/c x");
    }

    void folders()
    {
        const Glob glob(QTest::currentDataTag(), globs::CopilotCli);
        constexpr std::string_view Folders = ". a a/b a/b/c x";
        QTEST(those(Folders, [&](std::string_view folder) { return glob.canMatchBelow(folder); }), "reached");
    }

    void globWalkEndsOnLinkLoops()
    {
        const Files files =
            test::filesOf({{"repo/a/x.md", "x"}, {"repo/a/up", test::linkTo("..")}, {"repo/b", test::linkTo("a")}});
        const auto found = [&](std::string_view pattern, LinkedFolders links) {
            QStringList paths;
            const GlobWalk walk(pattern, globs::NodeGlob, links);
            for (const Node *file : walk.from(files->root()).files)
                paths << QString::fromStdString(file->pathFrom(files->root()));
            return paths.join(' ');
        };
        QCOMPARE(found("**/x.md", LinkedFolders::Skip), "a/x.md");
        QCOMPARE(found("**/x.md", LinkedFolders::OneLevel), "a/x.md");
        QCOMPARE(found("./**/x.md", LinkedFolders::OneLevel), "a/x.md b/x.md");
        QCOMPARE(found("/case/*/{a,a}/**", LinkedFolders::Skip), "a/x.md");
    }

    void expandsBraces()
    {
        const auto expanded = [](std::string_view pattern, const GlobOptions &options = {}) {
            return join(expandBraces(pattern, options).patterns, " ");
        };
        QCOMPARE(expanded("{a,b}{1,{2,3}}"), "a1 a2 a3 b1 b2 b3");
        QCOMPARE(expanded("x{,a}{b}"), "xb xab");
        QCOMPARE(expanded("{a{b,c}}", globs::NodeGlob), "{ab} {ac}");
        QCOMPARE(expanded("{a,{b,c}"), "{a,b {a,c");
        QCOMPARE(expanded("\\{a,b}"), "\\{a,b}");
        QCOMPARE(expanded("{1..2}"), "1..2");
        QCOMPARE(expanded("{10..06..2}{a..b}", globs::NodeGlob), "10a 10b 08a 08b 06a 06b");
    }

    void splitsPatterns()
    {
        constexpr std::string_view List = " *.{a,b} ,, [,]x,";
        QCOMPARE(join(splitPatterns(List, Commas::All), "|"), "*.{a|b}|[|]x");
        QCOMPARE(join(splitPatterns(List, Commas::OutsideBraces), "|"), "*.{a,b}|[|]x");
        QCOMPARE(join(splitPatterns(List, Commas::OutsideBracesAndBrackets), "|"), "*.{a,b}|[,]x");
    }

    void refusesExplosions()
    {
        QVERIFY(!expandBraces("{1..1000}", globs::NodeGlob).truncated);
        const BraceExpansion expansion = expandBraces(repeated("{a,b}", 60));
        QVERIFY(expansion.truncated);
        QCOMPARE(expansion.patterns.size(), MaxBraceResults);
        for (const std::string &pattern :
             {repeated("{a,b}", 60), std::string("{1..2000000000}"), repeated("{", 999),
              repeated("@(", 999) + repeated(")", 999), repeated("*", MaxPatternBytes + 1)}) {
            const Glob glob("!" + pattern, globs::Picomatch);
            QVERIFY(glob.isTooComplex());
            QVERIFY(!glob.matches("a"));
        }
    }

    // A matcher that backtracks freely would never finish these.
    void doesNotBacktrack()
    {
        QVERIFY(!Glob(repeated("*a", 100) + "*b*").matches(repeated("a", 250)));
        QVERIFY(!Glob(repeated("**/a/", 100) + "b/*").matches(repeated("a/", 250) + "a"));
        QVERIFY(
            !Glob(repeated("+(", 20) + "a|aa" + repeated(")", 20) + "[b]", globs::NodeGlob).matches(repeated("a", 80)));
    }

    void lastLineDecides()
    {
        const IgnoreRules rules("*.log\n!keep.log\nbuild/\n!build/a\n/top\n");
        QCOMPARE(rules.decide("x/a.log", false), std::optional(true));
        QCOMPARE(rules.decide("x/keep.log", false), std::optional(false));
        QCOMPARE(rules.decide("build", false), std::optional<bool>());
        QCOMPARE(rules.decide("x/top", true), std::optional<bool>());
        QCOMPARE(rules.decide("build/a", false), std::optional(false));
        QVERIFY(rules.ignores("build/a", false));
        QVERIFY(IgnoreRules("# nothing\n\n").empty());
    }

    void readsClaudePaths()
    {
        const IgnoreRules rules(std::vector<std::string>{"SRC", "/ui/*", "lib/*.ts", "!*.test.ts", "./x"},
                                globs::ClaudePaths);
        QCOMPARE(those("a/src/b.test.ts lib/A.TS lib/a.test.ts a/lib/a.ts x",
                       [&](auto path) { return rules.ignores(path, false); }),
                 "a/src/b.test.ts lib/A.TS");
        const IgnoreRules anchored("/a/b\n!c");
        QCOMPARE(those(". a a/b/c a/c x", [&](auto folder) { return anchored.canIgnoreBelow(folder); }), ". a a/b/c");
    }

    void agreesWithGit()
    {
#ifndef Q_OS_LINUX
        QSKIP("The names need a file system that minds case and takes any byte.");
#endif
        if (QStandardPaths::findExecutable("git").isEmpty())
            QSKIP("git is not installed.");
        const QTemporaryDir repository;
        const std::filesystem::path top = repository.path().toStdString();
        runGit(repository.path(), {"init", "--quiet"});

        // Each numbered folder has a gitignore file of its own. A path that does not exist is a file to git.
        RandomTree random(1);
        std::map<std::string, std::string> gitignoreFor;
        std::string input;
        for (int number = 0; number < 400; ++number) {
            const std::string folder = std::to_string(number) + '/';
            const std::string text = random.gitignore();
            for (int i = 0; i < 40; ++i) {
                const std::string path = folder + random.path();
                if (i % 8 == 0)
                    std::filesystem::create_directories(top / path);
                gitignoreFor[path] = text;
                input += path + '\0';
            }
            QFile file(top / folder / ".gitignore");
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(QByteArray::fromStdString(text));
        }

        const std::string output = runGit(repository.path(), {"check-ignore", "--stdin", "-z"}, input).toStdString();
        std::vector<std::string_view> ignored = split(output, '\0');
        std::ranges::sort(ignored);
        QVERIFY(ignored.size() > gitignoreFor.size() / 10);
        for (const auto &[path, text] : gitignoreFor) {
            const bool ours = IgnoreRules(text).ignores(path.substr(path.find('/') + 1), is_directory(top / path));
            QVERIFY2(ours == std::ranges::binary_search(ignored, path), concat(path, " under\n", text).c_str());
        }
    }
};

QTEST_GUILESS_MAIN(TestGlob)
#include "tst_glob.moc"
