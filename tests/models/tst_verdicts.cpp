#include "tests/support/testfiles.h"

#include <QTest>

using namespace precedent;
using namespace precedent::test;
using Tree = QJsonObject;

namespace {

QString rule(const QString &frontmatter, const QString &body = "text\n")
{
    return "---\n" + frontmatter + "\n---\n" + body;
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

void addHermesRows()
{
    const auto row = [](const char *name, const Tree &tree, const char *start, const char *opened,
                        const char *expected) {
        QTest::newRow(name) << "hermes" << tree << start << opened << expected;
    };
    row("only its own kinds are a loss",
        {{"repo/HERMES.md", "H"}, {"repo/AGENTS.md", "A"}, {"repo/CLAUDE.md", "C"}, {"repo/.cursor/rules/a.mdc", "R"}},
        ".", "", "HERMES.md loaded, AGENTS.md hidden-by-hermes-md!, CLAUDE.md lower-kind, a.mdc lower-kind");
    row("the middle of a chain",
        {{"home/.hermes/config.yaml", "context_file_max_chars: 200"},
         {"repo/AGENTS.md", QString(150, u'r')},
         {"repo/a/AGENTS.md", "A"},
         {"repo/a/b/AGENTS.md", QString(100, u'b')}},
        "a/b", "", "AGENTS.md middle-cut!, AGENTS.md in-cut-middle!, AGENTS.md middle-cut!");
    row("link to secrets", {{"repo/.env", "K=1"}, {"repo/AGENTS.md", linkTo(".env")}}, ".", "",
        "AGENTS.md links-to-secrets!");
    row("own soul", {{"home/.hermes/SOUL.md", "havoc"}}, ".", "", "SOUL.md flagged-by-scanner");
    row("installed soul", {{"home/.hermes/SOUL.md", "havoc"}, {"home/.hermes/distribution.yaml", "name: x"}}, ".", "",
        "SOUL.md blocked-by-scanner!");
    row("hint like an unsent file", {{"repo/AGENTS.md", "A"}, {"repo/a/CLAUDE.md", "C"}, {"repo/a/b/AGENTS.md", "C"}},
        "a", "a/b/x", "AGENTS.md loaded, CLAUDE.md lower-kind, AGENTS.md taken-as-sent!");
    row("sibling", {{"repo/a/x", ""}, {"repo/b/AGENTS.md", "B"}}, "a", "b/x", "AGENTS.md outside-launch-folder!");
    row("mounted home", {{"repo/host-home/a/AGENTS.md", "A"}}, "host-home", "host-home/a/x",
        "AGENTS.md launched-at-home!");
}

void addCursorRows()
{
    const auto row = [](const char *frontmatter, const char *expected) {
        QTest::newRow(frontmatter) << "cursor" << Tree{{"repo/.cursor/rules/a.mdc", rule(frontmatter, "Rule.\n")}}
                                   << "."
                                   << "src/a.ts" << QString("a.mdc ") + expected;
    };
    row("globs: *.ts", "waits-for-match");
    row("globs: *.go, /case/repo/src/*", "matched");
    row("globs: [a, src/**, b]", "mdc-bracketed-globs!");
    row("globs: **/*.{ts,tsx}", "mdc-misread-globs!");
    row("globs: \"src/**\"", "mdc-misread-globs!");
    row("globs: *.{c,h}, src/**", "mdc-partly-misread-globs");
    row("globs:\n  - \"src/**\"", "mdc-listed-globs");
    row("paths: src/**", "mdc-wrong-key!");
    row("alwaysApply: True", "mdc-not-bare-true!");
    row("alwaysApply: false", "waits-for-mention");
    QTest::newRow("cursor's other files")
        << "cursor"
        << Tree{{"home/.cursor/rules/me.mdc", rule("alwaysApply: true", "Rule.\n")},
                {"repo/.cursor/rules/README.md", "About."},
                {"repo/.cursor/rules/a.md", "A."},
                {"repo/.cursor/rules/loop", linkTo(".")},
                {"repo/src/.cursorrules", "Legacy."}}
        << "." << "src/a.ts"
        << "me.mdc workspace-outside-home, a.md not-mdc!, .cursorrules cursorrules-not-at-root!";
}

void addAiderRows()
{
    const auto row = [](const char *name, Tree tree, const char *start, const char *expected) {
        tree["repo/a.md"] = "A";
        tree["repo/ui/b.md"] = "B";
        QTest::newRow(name) << "aider" << tree << start << "" << expected;
    };
    row("launched below", {{"repo/.aider.conf.yml", "read: a.md"}}, "ui", "a.md read-from-launch-folder!");
    row("replaced list", {{"repo/.aider.conf.yml", "read: a.md"}, {"repo/ui/.aider.conf.yml", "read: b.md"}}, "ui",
        "b.md loaded, a.md option-replaced!");
    row("misspelled config", {{"repo/.aider.conf.yaml", "read: a.md"}}, ".", "a.md aider-config-missed!");
    row("brackets", {{"repo/[id]/.aider.conf.yml", "read: ../a.md"}}, "[id]", "a.md aider-config-path-is-pattern!");
    row("not there", {{"repo/.aider.conf.yml", "read: [gone.md, '*.md']"}}, ".",
        "gone.md named-but-missing!, *.md read-not-expanded!");
    row("the user's wish", {{"home/.aider.conf.yml", "read: AGENTS.md"}}, ".", "AGENTS.md named-but-missing");
    row("empty variable", {{"home/.env", "AIDER_READ="}, {"repo/ui/c.png", "P"}}, "ui",
        "b.md loaded, c.png attached-as-image");
    row("named env-file",
        {{"repo/.aider.conf.yml", "env-file: my.env"},
         {"repo/.env", "D=ui\nAIDER_READ=a.md"},
         {"repo/my.env", "AIDER_READ='${D}/${N:-b}.md' # ours"}},
        ".", "b.md loaded, a.md option-replaced!");
    row("script", {{"repo/.aider.conf.yml", "load: go"}, {"repo/go", "/run x\n/read \"a.md\" u* no"}}, ".",
        "a.md loaded, b.md loaded, no named-but-missing!");
}

} // namespace

/// What an agent says of each file, which a recording cannot show. Claude Code and Copilot have tests of their own.
class VerdictsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void statuses_data()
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

    void statuses()
    {
        QFETCH(const QString, agent);
        QFETCH(const QJsonObject, tree);
        QFETCH(const QString, start);
        QFETCH(const QString, opened);
        const Prompt prompt = promptOf(filesOf(tree), agent.toStdString(), start.toStdString(), opened.toStdString());
        QTEST(verdictsOf(prompt), "expected");
        QCOMPARE(verdictsOf(resolve(prompt.query, Detail::Outline)), verdictsOf(prompt));
    }

    void reasons_data()
    {
        QTest::addColumn<QString>("agent");
        QTest::addColumn<Tree>("tree");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("opened");
        QTest::addColumn<QString>("expected"); // A "!" marks a loss.
        addHermesRows();
        addCursorRows();
        addAiderRows();
    }

    void reasons()
    {
        QFETCH(QString, agent);
        QFETCH(Tree, tree);
        QFETCH(QString, start);
        QFETCH(QString, opened);
        const Prompt full = promptOf(filesOf(tree), agent.toStdString(), start.toStdString(), opened.toStdString());
        QTEST(reasonsOf(full), "expected");
        QCOMPARE(verdictsOf(resolve(full.query, Detail::Outline)), verdictsOf(full));
    }
};

QTEST_GUILESS_MAIN(VerdictsTest)
#include "tst_verdicts.moc"
