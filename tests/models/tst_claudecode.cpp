#include "models/agents/claudecode/scanner.h"
#include "tests/support/testfiles.h"

#include <QTest>

using namespace precedent;
using namespace precedent::test;

namespace {

const QString Scoped = "---\npaths: \"*.ts\"\n---\nTyped.\n";

/// Each verdict as "name reason", with "!" after a loss.
QString reasonsByPathOf(const Prompt &prompt)
{
    QStringList all;
    for (const Verdict &verdict : prompt.verdicts) {
        if (verdict.status != Status::Unread)
            all << QString::fromStdString(prompt.files->shownPath(verdict.file)) + ' ' + verdict.reason->id
                       + (verdict.lost ? "!" : "");
    }
    return all.join(", ");
}

QString ignoredSettingsOf(const Prompt &prompt)
{
    QStringList all;
    for (const Setting &setting : prompt.settings) {
        if (setting.ignored)
            all << setting.ignored->id;
    }
    return all.join(", ");
}

} // namespace

class TestClaudeCode : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void verdicts_data()
    {
        QTest::addColumn<QJsonObject>("tree");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("opened");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QJsonObject &tree, const char *expected, const char *start = ".",
                            const char *opened = "") { QTest::newRow(name) << tree << start << opened << expected; };
        const QJsonObject stub = {
            {"repo/CLAUDE.md", "@AGENTS.md"}, {"repo/AGENTS.md", "Root."}, {"repo/a/AGENTS.md", "A."}};
        row("a stub at the root", stub, "CLAUDE.md loaded, AGENTS.md imported");
        row("a stub from below", stub, "CLAUDE.md loaded, AGENTS.md import-needs-approval!, a/AGENTS.md agents-md-off!",
            "a");
        row("a link", {{"repo/CLAUDE.md", linkTo("AGENTS.md")}, {"repo/AGENTS.md", "A."}},
            "CLAUDE.md loaded, AGENTS.md same-file");
        row("words that are no paths", {{"repo/CLAUDE.md", "@alice @types/node `@a.md`"}}, "CLAUDE.md loaded");
        row("failed imports",
            {{"repo/CLAUDE.md", "@gone.md @a.mdc (@b.md) @c.json, @CLAUDE.md"},
             {"repo/a.mdc", "a"},
             {"repo/b.md", "b"},
             {"repo/c.json", "{}"}},
            "CLAUDE.md loaded, gone.md import-missing!, a.mdc import-wrong-type!, b.md import-touches-punctuation!, "
            "c.json import-touches-punctuation!, CLAUDE.md import-circular");
        const QJsonObject rule = {{"repo/.claude/rules/r.md", Scoped}, {"repo/a.ts", ""}, {"repo/a.py", ""}};
        row("a rule waits", rule, ".claude/rules/r.md waits-for-match", ".", "a.py");
        row("a rule matches", rule, ".claude/rules/r.md matched", ".", "a.ts");
        row("a dead pattern", {{"repo/.claude/rules/r.md", "---\npaths: ./a/**\n---\nA."}},
            ".claude/rules/r.md paths-never-match!");
        row("broken YAML", {{"repo/.claude/rules/r.md", "---\npaths:\n - **/a\n---\nA."}},
            ".claude/rules/r.md paths-unparsed");
        row("Cursor's key", {{"repo/.claude/rules/r.md", "---\nglobs: a\n---\nA."}},
            ".claude/rules/r.md paths-wrong-key");
        row("a wrong suffix and a loop", {{"repo/.claude/rules/r.mdc", "A."}, {"repo/.claude/rules/up", linkTo(".")}},
            ".claude/rules/r.mdc rule-wrong-suffix!");
        row("excluded on purpose",
            {{"repo/CLAUDE.md", "A."}, {"repo/.claude/settings.json", R"({"claudeMdExcludes": ["**"]})"}},
            "CLAUDE.md excluded");
        row("a read beside the start", {{"repo/a/x", ""}, {"repo/b/x", ""}, {"repo/b/CLAUDE.md", "B."}},
            "b/CLAUDE.md beside-start!", "a", "b/x");
        row("a corrupt state file", {{"repo/CLAUDE.md", "A."}, {"home/.claude.json", "{"}},
            "CLAUDE.md does-not-start!");
        row("over 4 MiB", {{"repo/CLAUDE.md", QString((4 << 20) + 1, 'x')}}, "CLAUDE.md over-4-mib!");
        row("too much markup", {{"repo/CLAUDE.md", QString(700'000, '>') + "@a.md"}}, "CLAUDE.md not-scanned");
        row("lists too deep", {{"repo/CLAUDE.md", QString("- ").repeated(5000) + "@a" + QString(5000, u'\n')}},
            "CLAUDE.md not-scanned");
    }

    void verdicts()
    {
        QFETCH(QJsonObject, tree);
        QFETCH(QString, start);
        QFETCH(QString, opened);
        QFETCH(QString, expected);
        QCOMPARE(reasonsByPathOf(promptOf(filesOf(tree), "claude-code", start.toStdString(), opened.toStdString())),
                 expected);
    }

    void approvalIsAssumedOnlyWhereItDecides()
    {
        const Files files = filesOf({{"repo/CLAUDE.md", "@b.md"}, {"repo/b.md", "B."}, {"repo/a/x", ""}});
        QVERIFY(promptOf(files, "claude-code").assumed.empty());
        const Prompt approved = resolve({.agent = findAgent("claude-code"),
                                         .start = files->root()->at("a"),
                                         .assumptions = {.importsApproved = true}});
        QCOMPARE(reasonsByPathOf(approved), "CLAUDE.md loaded, b.md imported");
        QCOMPARE(approved.assumed.size(), 1U);
        QVERIFY(approved.verdicts[1].assumed);
    }

    void ignoredSettingsSayWhy()
    {
        const Files files =
            filesOf({{"home/.claude/settings.json", R"({"claudeMdExcludes": ["CLAUDE.md"]})"},
                     {"repo/a/.claude/settings.json", "{,}"},
                     {"repo/a/.claude/settings.local.json",
                      R"({"pluginConfigs": {"agents-md@builtin": {"options": {"instructionFiles": "x"}}}})"},
                     {"repo/.claude/settings.json", R"({"autoMemoryEnabled": false})"}});
        QCOMPARE(ignoredSettingsOf(promptOf(files, "claude-code", "a")),
                 "exclude-not-absolute, config-invalid, config-not-read, config-not-for-projects");
    }

    void aCutFileIsCharged()
    {
        const Files files = filesOf({{"repo/a/CLAUDE.md", QString(150'010, 'x')}, {"repo/a/x", ""}});
        QVERIFY(!promptOf(files, "claude-code", "a").limit.perFile);
        const Prompt prompt = promptOf(files, "claude-code", ".", "a/x");
        QCOMPARE(reasonsByPathOf(prompt), "a/CLAUDE.md cut-on-read!");
        QCOMPARE(prompt.limit.perFile.value_or(0), 150'000U);
        QCOMPARE(prompt.verdicts[0].charge.value_or(Charge()).over, 10U);
        QCOMPARE(prompt.verdicts[0].bytesCut, 10U);
    }

    void tooManyImportsAreRefused()
    {
        QString text;
        for (int i = 0; i < 11'000; ++i)
            text += QString("@%1.md ").arg(i);
        const Prompt prompt = promptOf(filesOf({{"repo/CLAUDE.md", text}}), "claude-code");
        QVERIFY(!prompt.isExact);
        QCOMPARE(prompt.verdicts.back().reason, &reasons::PromptTooLarge);
    }

    void importsKeepTheirLines()
    {
        QList<int> lines;
        for (const claude::Mention &mention :
             claude::scan("a\r\n     b @x.md\n\n- c\n\t@y.md\n> d\n@z.md @x.md").mentions)
            lines << mention.line;
        QCOMPARE(lines, QList<int>({2, 5, 7}));
    }

    void codexExplainsWhatItsSettingsMiss()
    {
        const Files files = filesOf(
            {{"repo/AGENTS.md", "Root."},
             {"repo/a/x", ""},
             {"home/.codex/config.toml", "project_root_markers = []\nproject_doc_fallback_filenames = ['d/A.md']"}});
        const Prompt prompt = promptOf(files, "codex", "a");
        QCOMPARE(reasonsByPathOf(prompt), "AGENTS.md no-project-root!");
        QCOMPARE(ignoredSettingsOf(prompt), "fallback-with-slash");
    }
};

QTEST_GUILESS_MAIN(TestClaudeCode)
#include "tst_claudecode.moc"
