#include "models/agents/gemini/imports.h"
#include "models/files/globwalk.h"
#include "tests/support/testfiles.h"

#include <QRegularExpression>
#include <QTest>

using namespace precedent;
using namespace precedent::test;

namespace {

QJsonObject linkTo(const QString &target)
{
    return {{"symlink", target}};
}

QString rule(const QString &frontmatter, const QString &body = "text\n")
{
    return "---\n" + frontmatter + "\n---\n" + body;
}

const Verdict &verdictOf(const Prompt &prompt, std::string_view name)
{
    const auto found =
        std::ranges::find(prompt.verdicts, name, [](const Verdict &verdict) { return verdict.file->name(); });
    return prompt.verdicts.at(static_cast<std::size_t>(found - prompt.verdicts.begin()));
}

void row(const char *name, const QString &agent, const QJsonObject &tree, const QString &expected,
         const QString &start = ".", const QString &opened = {})
{
    QTest::addRow("%s: %s", qPrintable(agent), name) << agent << tree << start << opened << expected;
}

void addGeminiRows()
{
    const QString names = R"({"context": {"fileName": "AGENTS.md"}})";
    row("AGENTS.md is no loss", "gemini", {{"repo/AGENTS.md", "a"}}, "");
    row("names in a parent's settings", "gemini",
        {{"repo/.gemini/settings.json", names}, {"repo/AGENTS.md", "a"}, {"repo/ui/x", ""}},
        "AGENTS.md: dropped (lost)", "ui");
    row("the old key", "gemini",
        {{"repo/.gemini/settings.json", R"({"contextFileName": "AGENTS.md"})"}, {"repo/AGENTS.md", "a"}},
        "AGENTS.md: dropped (lost)");
    row("the user's names are replaced", "gemini",
        {{"home/.gemini/settings.json", names},
         {"repo/.gemini/settings.json", R"({"context": {"fileName": "B.md"}})"},
         {"repo/AGENTS.md", "a"}},
        "AGENTS.md: dropped (lost)");
    row("words and paths", "gemini", {{"repo/GEMINI.md", "@alice @gone.md @a.md"}, {"repo/a.md", "@a.md"}},
        "GEMINI.md: loaded, alice: dropped, gone.md: dropped (lost), a.md: loaded, a.md: duplicate");
    row("flat imports leave words alone", "gemini",
        {{"repo/.gemini/settings.json", R"({"context": {"importFormat": "flat"}})"},
         {"repo/GEMINI.md", "@alice @gone.md @a.md"},
         {"repo/a.md", "a"}},
        "GEMINI.md: loaded, a.md: loaded, gone.md: dropped (lost)");
    row("a refused read", "gemini",
        {{"repo/.geminiignore", "*.log"}, {"repo/ui/GEMINI.md", "a"}, {"repo/ui/a.log", ""}}, "ui/GEMINI.md: dropped",
        ".", "ui/a.log");
    row("a full result", "gemini",
        {{"repo/ui/GEMINI.md", "a"}, {"repo/ui/a.ts", (QString(99, 'x') + '\n').repeated(700)}},
        "ui/GEMINI.md: dropped (lost)", ".", "ui/a.ts");
    row("imports that multiply", "gemini",
        {{"repo/GEMINI.md", QString("@a.md ").repeated(200)},
         {"repo/a.md", QString("@b.md ").repeated(200)},
         {"repo/b.md", "b"}},
        "GEMINI.md: dropped (lost)");
}

void addAntigravityRows()
{
    row("triggers", "antigravity",
        {{"repo/.agents/rules/README.md", "about"},
         {"repo/.agents/rules/a.md", rule("trigger: alwaysOn")},
         {"repo/.agents/rules/b.md", rule("trigger: manual")},
         {"repo/.agents/rules/c.md", rule("trigger: glob\nglobs: '*.ts'")},
         {"repo/.agents/rules/d.md", rule("trigger: glob\nglobs: *.ts")},
         {"repo/.agents/rules/e.mdc", rule("trigger: always_on")},
         {"repo/.agents/rules/f.png", "image"}},
        ".agents/rules/README.md: dropped, .agents/rules/a.md: dropped (lost), .agents/rules/b.md: dropped, "
        ".agents/rules/c.md: later, .agents/rules/d.md: dropped (lost), .agents/rules/e.mdc: dropped (lost)");
    row("plain references", "antigravity",
        {{"repo/GEMINI.md", "@a.md @a.ts @alice `@[x](b.md)` @[y](gone.md)"}, {"repo/a.md", "a"}, {"repo/a.ts", "t"}},
        "GEMINI.md: loaded, a.md: dropped (lost), gone.md: dropped (lost)");
    row("a manifest that inherits itself", "antigravity",
        {{"repo/.agents/rules.json",
          R"({"inherits": [{"path": ".agents/rules.json"}], "entries": [{"path": "gone"}], "exclude": ["a"]})"},
         {"repo/.agents/rules/a.md", rule("trigger: always_on")}},
        ".agents/rules/a.md: dropped, gone: dropped (lost)");
    row("below the launch folder", "antigravity", {{"repo/ui/AGENTS.md", "a"}, {"repo/ui/a.ts", ""}},
        "ui/AGENTS.md: dropped (lost)", ".", "ui/a.ts");
    row("the budget", "antigravity",
        {{"repo/AGENTS.md", QString(21000, 'a')},
         {"repo/GEMINI.md", QString(22000, 'g')},
         {"repo/ui/AGENTS.md", QString(20000, 'u')}},
        "AGENTS.md: loaded, GEMINI.md: offered (lost), ui/AGENTS.md: loaded", "ui");
}

void addOpencodeRows()
{
    row("a fallback beside the winner", "opencode", {{"repo/AGENTS.md", "a"}, {"repo/CLAUDE.md", "c"}},
        "AGENTS.md: loaded, CLAUDE.md: dropped");
    row("a fallback alone in its folder", "opencode", {{"repo/AGENTS.md", "a"}, {"repo/ui/CLAUDE.md", "c"}},
        "AGENTS.md: loaded, ui/CLAUDE.md: dropped (lost)", "ui");
    row("an empty winner", "opencode", {{"repo/AGENTS.md", ""}, {"repo/CLAUDE.md", "c"}},
        "AGENTS.md: dropped, CLAUDE.md: dropped (lost)");
    row("an entry written from its config file", "opencode",
        {{"repo/.opencode/opencode.json", R"({"instructions": ["a.md"]})"}, {"repo/.opencode/a.md", "a"}},
        ".opencode/a.md: dropped (lost)");
    row("a wildcard in an absolute folder", "opencode",
        {{"repo/opencode.json", "{\"instructions\": [\"/case/repo/*/a.md\"]}"}, {"repo/ui/a.md", "a"}},
        "ui/a.md: dropped (lost)");
    row("a pattern that is too complex", "opencode", {{"repo/opencode.json", R"({"instructions": ["{1..99999}.md"]})"}},
        "opencode.json: dropped (lost)");
}

} // namespace

class GeminiAntigravityOpencodeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void verdicts_data()
    {
        QTest::addColumn<QString>("agent");
        QTest::addColumn<QJsonObject>("tree");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("opened");
        QTest::addColumn<QString>("expected");
        addGeminiRows();
        addAntigravityRows();
        addOpencodeRows();
    }

    void verdicts()
    {
        QFETCH(const QString, agent);
        QFETCH(const QJsonObject, tree);
        QFETCH(const QString, start);
        QFETCH(const QString, opened);
        const Prompt prompt = promptOf(filesOf(tree), agent.toStdString(), start.toStdString(), opened.toStdString());
        QTEST(verdictsOf(prompt), "expected");
        QCOMPARE(verdictsOf(resolve(prompt.query, Detail::Outline)), verdictsOf(prompt));
    }

    void tellsPathsFromWords()
    {
        for (const char *path : {"./x", "../x", "~/x", "AGENTS.md", "docs/a.md,", "package.json", "a.md#top"})
            QVERIFY2(looksLikePath(path), path);
        for (const char *word : {"alice", "alice.", "types/node", "pytest.fixture", "/lib/api.ts", "https://a.io/b.md"})
            QVERIFY2(!looksLikePath(word), word);
    }

    void geminiFindsCodeAsItsRegexDoes()
    {
        const QRegularExpression code(R"((`+)([\s\S]*?)\1)");
        for (unsigned bits = 1; bits < 1U << 14; ++bits) {
            QString text;
            for (unsigned rest = bits; rest > 1; rest /= 2)
                text += rest % 2 == 0 ? "`" : " @a ";
            QString masked = text;
            for (const QRegularExpressionMatch &match : code.globalMatch(text))
                masked.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), '-'));
            const std::vector<ImportToken> tokens = gemini::scanImports(text.toStdString());
            QVERIFY2(std::ssize(tokens) == masked.count('@'), qPrintable(text));
            for (const ImportToken &token : tokens)
                QVERIFY2(masked[static_cast<qsizetype>(token.range.begin)] == '@', qPrintable(text));
        }
    }

    void importsKnowTheirPlaceAndBytes()
    {
        const Prompt prompt = promptOf(filesOf({{"repo/AGENTS.md", "@[a](a.md)"},
                                                {"repo/a.md", rule("title: a", "\n@[b](b.md)")},
                                                {"repo/b.md", "three"}}),
                                       "antigravity");
        const Verdict &inner = verdictOf(prompt, "b.md");
        QCOMPARE(inner.importer->name(), "a.md");
        QCOMPARE(inner.line, 5);
        QCOMPARE(inner.depth, 2);
        QCOMPARE(inner.bytesSent, 5U);
        QVERIFY(inner.assumed);
        QCOMPARE(inner.text.str(), "\nthree");
    }

    void geminiCutsAResultBetweenCharacters()
    {
        const Prompt prompt = promptOf(filesOf({{"repo/ui/GEMINI.md", QString(30000, u'€')}, {"repo/ui/a.ts", "x"}}),
                                       "gemini", ".", "ui/a.ts");
        const Verdict &verdict = verdictOf(prompt, "GEMINI.md");
        QCOMPARE(verdict.status, Status::Cut);
        QCOMPARE(verdict.bytesSent + verdict.bytesCut, 90000U);
        QVERIFY(prompt.onOpen.size() > 65300 && prompt.onOpen.size() < 65536);
        QVERIFY(prompt.onOpen.str().ends_with("€"));
        QVERIFY(!prompt.isExact);
    }

    void geminiFollowsTheTrustAssumption()
    {
        Query query = {findAgent("gemini")};
        const Files files = filesOf(
            {{"home/.gemini/trustedFolders.json", "{}"}, {"home/.gemini/GEMINI.md", "u"}, {"repo/GEMINI.md", "p"}});
        query.start = files->root();
        QVERIFY(resolve(query).refusal);
        query.assumptions.trusted = false;
        QCOMPARE(verdictsOf(resolve(query)), "~/.gemini/GEMINI.md: loaded, GEMINI.md: dropped (lost)");
        query.assumptions.trusted = true;
        QCOMPARE(verdictsOf(resolve(query)), "~/.gemini/GEMINI.md: loaded, GEMINI.md: loaded");
    }

    void antigravityCutsAtALine()
    {
        const QString fits = (QString(99, 'x') + '\n').repeated(240);
        const Prompt prompt = promptOf(
            filesOf({{"repo/.agents/rules/a.md", rule("trigger: always_on", fits)}, {"repo/AGENTS.md", 'y' + fits}}),
            "antigravity");
        QCOMPARE(verdictOf(prompt, "a.md").status, Status::Loaded);
        QCOMPARE(verdictOf(prompt, "AGENTS.md").bytesSent, 23901U);
        QCOMPARE(verdictOf(prompt, "AGENTS.md").bytesCut, 100U);
    }

    void opencodeShowsNoSecrets()
    {
        const Prompt prompt =
            promptOf(filesOf({{"repo/opencode.json",
                               "{\"instructions\": [\"https://me:pw@a.test/b.md?key=1\", \"{file:key}\"]}"},
                              {"repo/key", "secret"}}),
                     "opencode");
        QCOMPARE(prompt.settings.size(), 2U);
        QCOMPARE(prompt.settings[0].value, "https://a.test/b.md");
        QCOMPARE(prompt.settings[1].value, "{file:key}");
        QVERIFY(!prompt.isExact);
    }

    void globWalkEndsOnLinkLoops()
    {
        const Files files = filesOf({{"repo/a/x.md", "x"}, {"repo/a/up", linkTo("..")}, {"repo/b", linkTo("a")}});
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
        QCOMPARE(found("**/*.md", LinkedFolders::Follow), "a/x.md b/x.md");
        QCOMPARE(found("/case/*/{a,a}/**", LinkedFolders::Skip), "a/x.md");
    }
};

QTEST_GUILESS_MAIN(GeminiAntigravityOpencodeTest)
#include "tst_geminiantigravityopencode.moc"
