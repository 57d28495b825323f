#include "models/agents/copilot/importscanner.h"
#include "models/agents/rules.h"
#include "models/agents/vscode/linkscanner.h"
#include "models/prompt/badge.h"
#include "tests/support/testfiles.h"

#include <QTest>

using namespace precedent;

namespace {

QString rule(const QString &header)
{
    return "---\n" + header + "\n---\nText.\n";
}

QString pathsOf(const std::vector<ImportToken> &tokens)
{
    QStringList paths;
    for (const ImportToken &token : tokens)
        paths << QString::number(token.line) + ':' + QString::fromStdString(token.path);
    return paths.join(' ');
}

void row(const char *name, const char *agent, const QJsonObject &tree, const char *start, const char *opened,
         const char *expected)
{
    QTest::addRow("%s: %s", agent, name) << QByteArray(agent) << tree << QByteArray(start) << QByteArray(opened)
                                         << QString(expected);
}

const QString Rule = "repo/.github/instructions/a.instructions.md";
const QString EditorSettings = "repo/.vscode/settings.json";

void addCliRows()
{
    const char *cli = "copilot-cli";
    row("a scoped rule waits", cli, {{Rule, rule("applyTo: '*.ts'")}}, ".", "", "a.instructions.md listed-until-match");
    row("a matching rule has one verdict", cli, {{Rule, rule("applyTo: '*.ts'")}, {"repo/s/x.ts", ""}}, ".", "s/x.ts",
        "a.instructions.md matched");
    row("a leading slash", cli, {{Rule, rule("applyTo: /src/**")}}, ".", "", "a.instructions.md rule-never-matches!");
    row("an unquoted list", cli, {{Rule, rule("applyTo:\n  - **/*.ts")}}, ".", "",
        "a.instructions.md rule-patterns-lost");
    row("braces that multiply", cli,
        {{Rule, rule("applyTo: '" + (QString("{a,b}").repeated(9) + ',').repeated(3000) + "'")}}, ".", "",
        "a.instructions.md pattern-too-complex!");
    row("an exclusion is no loss", cli, {{Rule, rule("excludeAgent: cloud-agent")}}, ".", "",
        "a.instructions.md exclude-agent");
    row("a wrong suffix, but not a README", cli,
        {{"repo/.github/instructions/a.md", "a"}, {"repo/.github/instructions/README.md", "b"}}, ".", "",
        "a.md not-instructions-suffix!");
    row("rules of a middle folder", cli,
        {{"repo/m/.github/instructions/a.instructions.md", "a"},
         {"repo/m/.claude/rules/b.md", "b"},
         {"repo/m/s/x", ""}},
        "m/s", "", "a.instructions.md rule-in-middle-folder!, b.md rule-in-middle-folder");
    row("a linked subfolder", cli,
        {{"repo/.github/instructions/l", test::linkTo("../../x")}, {"repo/x/a.instructions.md", "a"}}, ".", "",
        "a.instructions.md rule-in-linked-folder!");
    row("words that are no paths", cli,
        {{"repo/AGENTS.md", "@alice @types/node @gone.md @Makefile"}, {"repo/Makefile", "m"}}, ".", "",
        "AGENTS.md loaded, gone.md import-missing!, Makefile import-bare-name!");
    row("a cycle", cli, {{"repo/AGENTS.md", "@a.md @a.md"}, {"repo/a.md", "@AGENTS.md"}}, ".", "",
        "AGENTS.md loaded, a.md imported, AGENTS.md import-circular, a.md import-repeated");
    row("GEMINI.md imports nothing", cli, {{"repo/GEMINI.md", "@a.md"}, {"repo/a.md", "a"}}, ".", "",
        "GEMINI.md loaded, a.md import-not-expanded");
    row("Claude's own place", cli, {{"repo/.claude/CLAUDE.md", "a"}}, ".", "", "CLAUDE.md dot-claude-not-read");
}

void addGitHubRows()
{
    const char *github = "copilot-github";
    row("one name at the root", github, {{"repo/AGENTS.md", "a"}, {"repo/CLAUDE.md", "b"}}, ".", "",
        "AGENTS.md loaded, CLAUDE.md alternative-name");
    row("no applyTo", github, {{Rule, rule("paths: '**'")}}, ".", "", "a.instructions.md rule-without-apply-to!");
    row("a link out", github, {{"repo/AGENTS.md", test::linkTo("../home/a.md")}, {"home/a.md", "a"}}, ".", "",
        "AGENTS.md not-in-repository!");
    row("a nested .github", github, {{"repo/s/.github/copilot-instructions.md", "a"}}, ".", "s/x",
        "copilot-instructions.md github-folder-not-at-root!");
}

void addEditorRows()
{
    const char *editor = "vscode";
    const QString nesting = R"({"chat.useNestedAgentsMdFiles": true, "search.exclude": {"out": true}})";
    const QString links = R"({"chat.includeReferencedInstructions": true})";
    row("nesting is off", editor, {{"repo/s/AGENTS.md", "a"}}, ".", "s/x", "AGENTS.md nesting-off!");
    row("the search has exclusions", editor,
        {{EditorSettings, nesting},
         {"repo/out/AGENTS.md", "a"},
         {"repo/node_modules/AGENTS.md", "b"},
         {"repo/s/agents.md", "c"}},
        ".", "out/x", "agents.md nested-listed, AGENTS.md nested-not-searched");
    row("a list", editor, {{Rule, rule("applyTo: ['*.ts']")}}, ".", "", "a.instructions.md apply-to-is-list!");
    row("a manual rule", editor, {{Rule, "a"}}, ".", "", "a.instructions.md listed-without-pattern");
    row("a leading dot", editor, {{Rule, rule("applyTo: ./src/**")}}, ".", "src/x",
        "a.instructions.md rule-misses-absolute-path!");
    row("a linked rule is sent whatever its pattern", editor,
        {{EditorSettings, links},
         {"repo/.github/copilot-instructions.md",
          "[a](instructions/a.instructions.md) [b](gone.md) [c](../../home/c.md)"},
         {Rule, rule("applyTo: '*.ts'") + "#file:../../d.md [back](../copilot-instructions.md)"},
         {"repo/d.md", "d"},
         {"home/c.md", "c"}},
        ".", "",
        "copilot-instructions.md loaded, a.instructions.md linked, gone.md link-target-missing!, c.md import-outside!, "
        "d.md linked");
    row("locations may be globs or files", editor,
        {{EditorSettings, "{\"chat.instructionsFilesLocations\": {\"p/*/ai\": \"true\", \"c.instructions.md\": true, "
                          "\".github/instructions\": false}}"},
         {"repo/p/q/ai/b.instructions.md", rule("applyTo: '**'")},
         {"repo/c.instructions.md", "c"},
         {Rule, "a"}},
        ".", "", "b.instructions.md loaded, c.instructions.md listed-without-pattern, a.instructions.md switched-off!");
    row("a subfolder is open", editor, {{"repo/AGENTS.md", "a"}, {Rule, "b"}, {"repo/s/x", ""}}, "s", "",
        "AGENTS.md above-workspace!, a.instructions.md above-workspace!");
}

} // namespace

class CopilotTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void explains_data()
    {
        QTest::addColumn<QByteArray>("agent");
        QTest::addColumn<QJsonObject>("tree");
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<QByteArray>("opened");
        QTest::addColumn<QString>("expected");
        addCliRows();
        addGitHubRows();
        addEditorRows();
    }

    void explains()
    {
        QFETCH(const QByteArray, agent);
        QFETCH(const QJsonObject, tree);
        QFETCH(const QByteArray, start);
        QFETCH(const QByteArray, opened);
        QTEST(test::reasonsOf(test::promptOf(test::filesOf(tree), agent.data(), start.data(), opened.data())),
              "expected");
    }

    void scansImportsAndLinks()
    {
        QCOMPARE(pathsOf(copilot::scanImports("a@b.md (@c.md). `@d.md`\n```\n@e.md\n```\n@f/@g.md")),
                 "1:c.md 5:f/@g.md 5:g.md");
        QCOMPARE(pathsOf(vscode::scanLinks("---\na: [b](c)\n---\n![d](e) [f](g) #file:h i\n  ~~~\n[j](k)")), "4:g 4:h");
    }

    void walksARulesFolderOnce()
    {
        const Files files = test::filesOf({{"repo/r/a/up", test::linkTo("..")},
                                           {"repo/r/a/z", ""},
                                           {"repo/r/.h", ""},
                                           {"repo/r/B", ""},
                                           {"repo/r/l", test::linkTo("../x")},
                                           {"repo/x/y", ""}});
        const auto walked = [folder = files->root()->at("r")](const RuleWalk &walk) {
            QStringList paths;
            for (const RuleEntry &entry : walkRules(folder, walk).entries)
                paths << (entry.isSeen() ? "" : "-") + QString::fromUtf8(entry.file->pathBelow(folder));
            return paths.join(' ');
        };
        QCOMPARE(walked({}), ".h B a/z l/y");
        QCOMPARE(walked({.hiddenEntries = false, .linkedFolders = false}), "-.h B a/z -l/y");
        QCOMPARE(walked({.maxDepth = 0}), ".h B -a/z -l/y");
    }

    void scopeIsBoundToItsBase()
    {
        const Files files = test::filesOf({});
        const auto scope = makeScope({Glob("src/*.ts")}, files->root(), "", 0);
        QVERIFY(scope->matches("/case/repo/src/a.ts"));
        QVERIFY(!scope->matches("/case/repo2/src/a.ts"));
        QVERIFY(scope->reaches("/case"));
        QVERIFY(scope->reaches("/case/repo/src"));
        QVERIFY(!scope->reaches("/case/repo/docs"));
    }

    void chargesImportsToTheirMainFile()
    {
        const QJsonObject large = {{"repeat", "a"}, {"times", 300'000}};
        const Files files = test::filesOf(
            {{"repo/AGENTS.md", "@a.md @b.md"}, {"repo/a.md", large}, {"repo/b.md", QString(300'000, 'b')}});
        const Prompt prompt = test::promptOf(files, "copilot-cli");
        QCOMPARE(test::reasonsOf(prompt), "AGENTS.md loaded, a.md imported, b.md import-bytes!");
        QCOMPARE(prompt.limit.perFile.value_or(0), 524'288U);
        QCOMPARE(prompt.verdicts.front().charge.value_or(Charge()).over, 300'000U);
    }

    void staysExactOnFloodsOfTokensAndMarkup()
    {
        const QString text = QString("@gone.md <").repeated(20'000);
        const Files files = test::filesOf({{"repo/s/AGENTS.md", text}, {"repo/s/x", ""}});
        const Prompt prompt = test::promptOf(files, "copilot-cli", ".", "s/x");
        QVERIFY(prompt.isExact);
        QCOMPARE(prompt.verdicts.front().text.str(), QString("@gone.md &lt;").repeated(20'000).toStdString());
        QCOMPARE(prompt.verdicts.front().bytesSent, 200'000U);
    }

    void untrustedWorkspaceKeepsItsChatSettingsToItself()
    {
        const Files files =
            test::filesOf({{EditorSettings, R"({"chat.useAgentsMdFile": false})"}, {"repo/AGENTS.md", "a"}});
        QCOMPARE(test::reasonsOf(test::promptOf(files, "vscode")), "AGENTS.md switched-off!");
        const Prompt prompt =
            resolve({.agent = findAgent("vscode"), .start = files->root(), .assumptions = {.trusted = false}});
        QCOMPARE(test::reasonsOf(prompt), "AGENTS.md loaded");
        QCOMPARE(prompt.settings.at(0).ignored, &reasons::ConfigUntrusted);
        QCOMPARE(prompt.assumed.size(), 1U);
    }

    void outlineOfNestedFilesGivesTheSameBadge()
    {
        const Files files = test::filesOf({{EditorSettings, R"({"chat.useNestedAgentsMdFiles": true})"},
                                           {"repo/a/AGENTS.md", "1"},
                                           {"repo/a/b/c/AGENTS.md", "2"},
                                           {"repo/a-b/AGENTS.md", "3"},
                                           {"repo/d/x", ""}});
        for (const auto &[folder, waiting] : {std::pair{".", 3U}, {"a", 2U}, {"a/b", 2U}, {"a-b", 1U}, {"d", 0U}}) {
            const Query query = queryFor(findAgent("vscode"), files->root()->at(folder));
            QCOMPARE(tallyOf(resolve(query, Detail::Outline)).waiting.size(), waiting);
            QCOMPARE(tallyOf(resolve(query)).waiting.size(), waiting);
        }
    }
};

QTEST_GUILESS_MAIN(CopilotTest)
#include "tst_copilot.moc"
