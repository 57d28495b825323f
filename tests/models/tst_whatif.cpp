#include "models/audit/audit.h"
#include "models/files/saving.h"
#include "models/formats/strings.h"
#include "models/whatif/configedit.h"
#include "models/whatif/draft.h"
#include "models/whatif/fixes.h"
#include "models/whatif/patch.h"
#include "models/whatif/secrets.h"
#include "tests/support/testfiles.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace precedent;

namespace {

QByteArray bytesOf(std::string_view text)
{
    return QByteArrayView(text).toByteArray();
}

Scenario scenarioOf(const QJsonObject &tree)
{
    return Scenario(*test::filesOf(tree));
}

QJsonObject repeated(int lines)
{
    return {{"repeat", "Line\n"}, {"times", lines}};
}

QString described(const Scenario &scenario)
{
    QStringList texts;
    for (const ChangeLine &line : linesOf(scenario.whatIf(), scenario.disk()))
        texts << line.text;
    return texts.join("; ");
}

/// Steps are "write|path|bytes", "rename|from|to", "link|path|target" and "remove|path". Returns the first refusal.
QString take(Scenario &scenario, const QByteArrayList &steps)
{
    for (const QByteArray &step : steps) {
        const QByteArrayList words = step.split('|');
        const std::string path = words[1].toStdString();
        QString why = words[0] == "write"    ? scenario.write(path, words[2].toStdString())
                      : words[0] == "link"   ? scenario.addLink(path, words[2].toStdString())
                      : words[0] == "rename" ? scenario.rename(path, words[2].toStdString())
                                             : scenario.remove(path);
        if (!why.isEmpty())
            return why;
    }
    return {};
}

/// Each file's path and bytes, and each link's target.
QByteArray listed(const Node *folder)
{
    QByteArray all;
    for (const Node *entry : folder->children()) {
        if (entry->kind() == EntryKind::Folder)
            all += entry->name() == ".git" ? QByteArray() : listed(entry);
        else
            all += bytesOf(concat(entry->path(), entry->isLink() ? " -> " : " = ",
                                  entry->isLink() ? entry->linkTarget() : entry->bytes(), "|"));
    }
    return all;
}

/// A real repository, whose files are "path|bytes" or "path|->target".
struct Checkout {
    explicit Checkout(const QByteArrayList &entries)
    {
        git({"init", "-q"});
        for (const QByteArray &entry : entries)
            put(entry.split('|')[0], entry.split('|')[1]);
    }

    void put(const QString &name, const QByteArray &bytes) const
    {
        QFile file(folder.filePath(name));
        QDir().mkpath(QFileInfo(file).path());
        if (bytes.startsWith("->"))
            QFile::link(bytes.mid(2), file.fileName());
        else if (file.open(QIODevice::WriteOnly))
            file.write(bytes);
    }

    /// What it complains of, if it fails.
    QByteArray git(const QStringList &arguments, const QByteArray &input = {}) const
    {
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.setEnvironment({"GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL=/dev/null"});
        process.start("git", arguments);
        process.write(input);
        process.closeWriteChannel();
        return process.waitForFinished() && process.exitCode() == 0 ? "" : "failed: " + process.readAllStandardError();
    }

    Files view(const QString &opened = ".") const
    {
        const Source source = Source::onDisk(folder.filePath(opened));
        return std::make_shared<const FileView>(Machine{source.machine.storage, "/nonexistent"}, source.folder,
                                                Personal::Included);
    }

    QTemporaryDir folder;
};

Audit auditOf(const Scenario &scenario, const QString &ids, const Assumptions &assumptions = {})
{
    const FileView &files = scenario.at(".")->files();
    Agents agents;
    for (const QString &id : ids.split(','))
        agents.push_back(findAgent(id.toStdString()));
    return audit(scan(std::make_shared<const FileView>(files.machine(), files.root()->path(), Personal::Hidden)),
                 {.agents = agents, .assumptions = scenario.whatIf().appliedTo(assumptions)});
}

} // namespace

class TestWhatIf : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void steps_data()
    {
        QTest::addColumn<QByteArrayList>("steps");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char *name, const QByteArrayList &steps, const QString &outcome) {
            QTest::newRow(name) << steps << outcome;
        };
        row("edit", {"write|AGENTS.md|New"}, "AGENTS.md is edited");
        row("edit back", {"write|AGENTS.md|New", "write|AGENTS.md|Root"}, "");
        row("edit a link", {"write|CLAUDE.md|"}, "AGENTS.md is emptied");
        row("remove a link", {"remove|CLAUDE.md"}, "CLAUDE.md is removed");
        row("add and remove", {"write|a/b/GEMINI.md|x", "remove|a/b/GEMINI.md"}, "");
        row("add and rename", {"write|a.md|x", "rename|a.md|b.md"}, "b.md is added");
        row("rename twice", {"rename|AGENTS.md|a.md", "rename|a.md|b.md"}, "AGENTS.md is renamed to b.md");
        row("rename back", {"rename|AGENTS.md|a.md", "rename|a.md|AGENTS.md"}, "");
        row("rename and remove", {"rename|AGENTS.md|a.md", "remove|a.md"}, "AGENTS.md is removed");
        row("name taken", {"rename|AGENTS.md|CLAUDE.md"}, "CLAUDE.md is already there.");
        row("below a file", {"write|AGENTS.md/a.md|x"}, "AGENTS.md is not a folder.");
        row("env", {"write|GEMINI.md|x"}, "GEMINI.md may hold secrets, so it is never shown or changed.");
        row("ignore file", {"remove|.gitignore"}, ".gitignore belongs to git, and a what-if leaves it alone.");
        row("program", {"write|main.c|x"}, "main.c is neither an instruction file nor an agent's config.");
        row("huge", {"write|big.md|x"},
            "The size of big.md is 1500000 B, and a what-if edits files of up to 1048576 B.");
        row("personal to shared", {"rename|CLAUDE.local.md|b.md"},
            "CLAUDE.local.md is personal, and under that name its text would be the repository's. Remove it instead.");
        row("config to text", {"rename|.mcp.json|b.md"},
            ".mcp.json may hold secrets, which under that name could be shown. Remove it instead.");
    }

    void steps()
    {
        QFETCH(QByteArrayList, steps);
        Scenario scenario = scenarioOf({{"repo/AGENTS.md", "Root"},
                                        {"repo/CLAUDE.md", test::linkTo("AGENTS.md")},
                                        {"repo/CLAUDE.local.md", "Mine"},
                                        {"repo/GEMINI.md", test::linkTo(".env")},
                                        {"repo/.env", "A=1"},
                                        {"repo/.mcp.json", "{}"},
                                        {"repo/.gitignore", "CLAUDE.local.md"},
                                        {"repo/big.md", repeated(300000)}});
        const QString why = take(scenario, steps);
        QTEST(why + described(scenario), "outcome");
    }

    void configEdits_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *name, const QByteArray &before, const QByteArray &after) {
            QTest::newRow(name) << before << after;
        };
        row("toml: empty", "", "max = 9\n");
        row("toml: above tables", "\xEF\xBB\xBF# Hi\r\n[t]\r\nmax = 1",
            "\xEF\xBB\xBFmax = 9\r\n# Hi\r\n[t]\r\nmax = 1");
        row("toml: in place", "a = { max = 1 }\nb = '''\nmax = 2\n'''\n\"max\"\t=  1_0 # c\n",
            "a = { max = 1 }\nb = '''\nmax = 2\n'''\n\"max\"\t=  9 # c\n");
        row("toml: wrong type", "max = [\n 1,\n]\nb = 2\n", "max = 9\nb = 2\n");
        row("toml: schema", "#:schema x\n", "#:schema x\nmax = 9\n");
        row("toml: a table of that name", "[max]\n", "refused");
        row("toml: malformed", "a = \n", "refused");
        row("json: empty", "", "{\n  \"a\": { \"b\": 9 }\n}\n");
        row("json: only a comment", "// Hi", "// Hi\n{\n  \"a\": { \"b\": 9 }\n}\n");
        row("json: one line", "{}", "{ \"a\": { \"b\": 9 } }");
        row("json: comments", "\xEF\xBB\xBF{ /* {\r\n */\r\n\t// \"a\": 1\r\n\t\"z\": 1,\r\n}",
            "\xEF\xBB\xBF{ /* {\r\n */\r\n\t\"a\": { \"b\": 9 },\r\n\t// \"a\": 1\r\n\t\"z\": 1,\r\n}");
        row("json: nested", "{\"a\": {\n}}", "{\"a\": {\n  \"b\": 9\n}}");
        row("json: in place", "{\"z\": {\"a\": \"}\\\"\"}, \"a\": {\"b\": 1, \"b\": [1, {}]/**/}}",
            "{\"z\": {\"a\": \"}\\\"\"}, \"a\": {\"b\": 1, \"b\": 9/**/}}");
        row("json: wrong type", "{\"a\": 1}", "refused");
        row("json: malformed", "{\"a\"", "refused");
    }

    void configEdits()
    {
        QFETCH(QByteArray, before);
        const std::array<std::string_view, 2> keys = {"a", "b"};
        const auto result = QByteArray(QTest::currentDataTag()).startsWith("toml")
                                ? withTomlKey(before.toStdString(), "max", "9")
                                : withJsonKey(before.toStdString(), keys, "9");
        QTEST(bytesOf(result.value_or("refused")), "after");
    }

    void experiments_data()
    {
        QTest::addColumn<QString>("verdicts");
        QTest::addColumn<QString>("changes");
        QTest::newRow("add-override") << "AGENTS.md: loaded, a/AGENTS.override.md: loaded, a/AGENTS.md: dropped (lost)"
                                      << "a/AGENTS.override.md is added";
        QTest::newRow("add-claude-local") << "a/CLAUDE.local.md: loaded" << "a/CLAUDE.local.md is added";
        QTest::newRow("import-agents-md") << "a/CLAUDE.md: loaded, a/AGENTS.md: loaded" << "a/CLAUDE.md is added";
        QTest::newRow("raise-codex-limit") << "AGENTS.md: loaded, a/AGENTS.md: loaded"
                                           << ".codex/config.toml is added; the folder is assumed to be trusted";
        QTest::newRow("opt-in-gemini") << "AGENTS.md: loaded, a/AGENTS.md: loaded"
                                       << "a/.gemini/settings.json is added";
        QTest::newRow("nest-in-vscode") << "a/AGENTS.md: offered" << ".vscode/settings.json is added";
        QTest::newRow("approve-imports") << "notes.md: loaded" << "external imports are assumed to be approved";
    }

    void experiments()
    {
        QFETCH(QString, verdicts);
        const Experiment *experiment = findExperiment(QTest::currentDataTag());
        QJsonObject tree = {{"repo/AGENTS.md", repeated(6000)}, {"repo/a/AGENTS.md", repeated(8000)}};
        if (experiment->id == "approve-imports")
            tree = {{"repo/a/CLAUDE.md", "@../notes.md"}, {"repo/notes.md", "Notes"}};
        Scenario scenario = scenarioOf(tree);
        const auto current = [&] {
            return test::verdictsOf(resolve(queryFor(findAgent(experiment->agent), scenario.at("a"),
                                                     Launch::InSelection, scenario.whatIf().appliedTo({}))));
        };
        QVERIFY2(!current().contains(verdicts), qPrintable(current()));
        QCOMPARE(experiment->apply(scenario, {"a"}), "");
        QVERIFY2(current().contains(verdicts), qPrintable(current()));
        QTEST(described(scenario), "changes");
        // A limit can always be raised once more.
        QCOMPARE(experiment->apply(scenario, {"a"}).isEmpty(), experiment->id == "raise-codex-limit");
    }

    void anExperimentSaysWhyNot()
    {
        const auto whyNot = [](std::string_view id, const QJsonObject &tree) {
            Scenario scenario = scenarioOf(tree);
            return findExperiment(id)->apply(scenario, {});
        };
        QCOMPARE(whyNot("import-agents-md", {}), "There is no AGENTS.md in this folder or above it.");
        QCOMPARE(whyNot("import-agents-md", {{"repo/AGENTS.md", "x"}, {"repo/CLAUDE.md", test::linkTo("AGENTS.md")}}),
                 "CLAUDE.md and AGENTS.md are already one file.");
        QCOMPARE(whyNot("raise-codex-limit", {{"repo/.codex/config.toml", "["}}),
                 ".codex/config.toml is malformed. Correct it first.");
        QCOMPARE(whyNot("approve-imports", {}), "No import needs approval here.");
    }

    void fixes_data()
    {
        QTest::addColumn<QString>("agent");
        QTest::addColumn<QJsonObject>("tree");
        QTest::addColumn<bool>("isDistrusted");
        const auto row = [](const char *reason, const QString &agent, const QJsonObject &tree,
                            bool isDistrusted = false) { QTest::newRow(reason) << agent << tree << isDistrusted; };
        row("budget", "codex", {{"repo/AGENTS.md", repeated(30000)}});
        row("budget-spent", "codex", {{"repo/AGENTS.md", QString(32768, u'r')}, {"repo/a/AGENTS.md", "B"}});
        row("config-untrusted", "codex",
            {{"repo/AGENTS.md", "A"}, {"repo/.codex/config.toml", "project_doc_max_bytes = 65536"}}, true);
        row("near-shared-limit", "codex", {{"repo/AGENTS.md", repeated(6500)}});
        row("hidden-by-empty", "codex", {{"repo/AGENTS.md", "A"}, {"repo/AGENTS.override.md", ""}});
        row("hidden-by-override", "codex", {{"repo/AGENTS.md", "A"}, {"repo/AGENTS.override.md", "B"}});
        row("agents-md-off", "claude-code",
            {{"repo/AGENTS.md", "R"}, {"repo/a/CLAUDE.md", "C"}, {"repo/b/AGENTS.md", "B"}});
        row("other-text", "claude-code,codex", {{"repo/AGENTS.md", "A"}, {"repo/CLAUDE.md", "C"}});
        row("import-needs-approval", "claude-code", {{"repo/a/CLAUDE.md", "@../b.md"}, {"repo/b.md", "B"}});
        row("link-needs-approval", "claude-code",
            {{"repo/a/.claude/rules/b.md", test::linkTo("../../../b.md")}, {"repo/b.md", "B"}});
        row("needs-gemini-setting", "gemini", {{"repo/AGENTS.md", "A"}});
        row("gemini-named-above", "gemini",
            {{"repo/.gemini/settings.json", R"({"context": {"fileName": "AGENTS.md"}})"},
             {"repo/AGENTS.md", "A"},
             {"repo/a/AGENTS.md", "B"}});
        row("nested-needs-gemini-md", "gemini",
            {{"repo/GEMINI.md", "G"}, {"repo/a/AGENTS.md", "A"}, {"repo/b/AGENTS.md", "B"}});
        row("needs-aider-setting", "aider", {{"repo/AGENTS.md", "A"}, {"repo/.aider.conf.yml", "dark-mode: true"}});
        row("nesting-off", "vscode", {{"repo/AGENTS.md", "A"}, {"repo/a/AGENTS.md", "B"}});
        row("wrong-name", "codex", {{"repo/AGENT.md", "A"}});
        row("rule-wrong-suffix", "claude-code", {{"repo/.claude/rules/a.mdc", "A"}});
        row("antigravity-wrong-suffix", "antigravity",
            {{"repo/.agents/rules/a.mdc", "---\ntrigger: always_on\n---\nA"}});
        row("not-instructions-suffix", "copilot-github", {{"repo/.github/instructions/a.md", "A"}});
        row("not-mdc", "cursor",
            {{"repo/.cursor/rules/a.md", "A"},
             {"repo/.cursor/rules/b.md", "B"},
             {"repo/.cursor/rules/c.md", "C"},
             {"repo/.cursor/rules/d.md", "D"}});
        row("mdc-without-frontmatter", "cursor", {{"repo/.cursor/rules/a.mdc", "A"}});
        row("flattened-link", "claude-code", {{"repo/AGENTS.md", "A"}, {"repo/CLAUDE.md", "AGENTS.md"}});
        row("utf16", "codex", {{"repo/AGENTS.md", QJsonObject{{"base64", "//5IAGkACgA="}}}});
    }

    void fixes()
    {
        QFETCH(QString, agent);
        QFETCH(QJsonObject, tree);
        QFETCH(bool, isDistrusted);
        const Assumptions assumptions = isDistrusted ? Assumptions{.trusted = false} : Assumptions();
        const std::string_view reason = QTest::currentDataTag();
        Scenario scenario = scenarioOf(tree);
        const Audit before = auditOf(scenario, agent, assumptions);
        const auto finding = std::ranges::find(before.findings, reason, &Finding::reasonId);
        QVERIFY(finding != before.findings.end());
        QCOMPARE(applyFix(scenario, *finding, scan(scenario.at(".")->files().shared_from_this()), assumptions), "");
        const Audit after = auditOf(scenario, agent, assumptions);
        QCOMPARE(std::ranges::count(after.findings, reason, &Finding::reasonId), 0);
        QCOMPARE(after.count(Severity::Error), 0);
    }

    void gitAppliesThePatch_data()
    {
        QTest::addColumn<QByteArrayList>("files");
        QTest::addColumn<QByteArrayList>("steps");
        const auto row = [](const char *name, const QByteArrayList &files, const QByteArrayList &steps) {
            QTest::newRow(name) << files << steps;
        };
        row("edit", {"a.md|1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n"}, {"write|a.md|0\n2\n3\n4\n5\n6\n7\n8\n9\n11\n"});
        row("crlf",
            {"a.md|\xEF\xBB\xBF"
             "1\r\n2\r\n",
             "b.md|1\r\n"},
            {"write|a.md|\xEF\xBB\xBF"
             "1\r\n3\r\n2\r\n",
             "write|b.md|1\n", "write|c.md|1\r\n"});
        row("no final newline", {"a.md|1\n2", "b.md|1", "c.md|1\n", "d.md|1\r\n2"},
            {"write|a.md|0\n2", "write|b.md|1\n", "write|c.md|1", "write|d.md|1\r\n3", "write|e.md|1"});
        row("empty", {"a.md|1\n", "b.md|", "c.md|", "d.md|"},
            {"write|a.md|", "write|b.md|1\n", "remove|c.md", "rename|d.md|e.md", "write|x/y/f.md|"});
        row("remove", {"a.md|1\n", "b.md|1"}, {"remove|a.md", "remove|b.md"});
        row("rename", {"a.md|1\n", "b.md|2\n"}, {"rename|a.md|x/a.md", "rename|b.md|c.md", "write|c.md|3\n"});
        row("swap", {"a.md|1\n", "b.md|2\n"}, {"rename|a.md|t.md", "rename|b.md|a.md", "rename|t.md|b.md"});
        row("rename and replace", {"a.md|1\n"}, {"rename|a.md|b.md", "write|a.md|2\n"});
        row("links", {"a.md|1\n", "b.md|->a.md", "c.md|->a.md", "d.md|->a.md", "e.md|->gone.md"},
            {"write|b.md|2\n", "remove|c.md", "rename|d.md|f.md", "remove|e.md", "write|e.md|3\n"});
        row("new links", {"a.md|1\n", "b.md|2\n"}, {"link|c.md|a.md", "remove|b.md", "link|b.md|a.md"});
        row("linked folder", {"x/a.md|1\n", "y|->x"}, {"write|y/a.md|2\n", "write|y/b.md|3\n"});
        row("odd names", {"a b.md|1\n", "ü\"\\.md|1\n", "-t\tn\n.md|1\n", "e f.md|"},
            {"write|a b.md|2\n", "rename|ü\"\\.md|x b/ü 2.md", "remove|-t\tn\n.md", "remove|e f.md", "write|g h.md|"});
        row("not text", {QByteArray("a.md|\xFF\xFEH\0\n\0", 11)}, {"write|a.md|H\n"});
        row("lines like a patch", {"a.md|-- a/b\n\\ x\n"}, {"write|a.md|++ b/c\n@@ -1 +1 @@\n"});
    }

    void gitAppliesThePatch()
    {
        QFETCH(QByteArrayList, files);
        QFETCH(QByteArrayList, steps);
        const Checkout checkout(files);
        Scenario scenario(*checkout.view());
        QCOMPARE(take(scenario, steps), "");
        const QByteArray expected = listed(scenario.at("."));
        QVERIFY(listed(checkout.view()->root()) != expected);
        QCOMPARE(checkout.git({"apply"}, bytesOf(patchOf(scenario).text)), "");
        QCOMPARE(listed(checkout.view()->root()), expected);
    }

    void thePatchIsOfTheRepositoryAsItIsNow()
    {
        const Checkout checkout({".gitignore|*.local.md\n", "x/a.md|1\n", "x/b.md|1\n", "x/c.local.md|Private\n"});
        Scenario earlier(*checkout.view("x"));
        QCOMPARE(take(earlier, {"write|a.md|2\n", "rename|b.md|d.md", "write|c.local.md|Private too\n"}), "");
        checkout.put("x/a.md", "Meanwhile\n");
        checkout.put("x/b.md", "Meanwhile\n");
        const Patch patch = patchOf(Scenario(*checkout.view("x"), earlier.whatIf()));
        QCOMPARE(patch.leftOut, QStringList("c.local.md"));
        QVERIFY(!contains(patch.text, "Private") && !contains(patch.text, "local"));
        QCOMPARE(checkout.git({"apply"}, bytesOf(patch.text)), "");
        const Files files = checkout.view("x");
        QCOMPARE(bytesOf(files->root()->at("a.md")->bytes()), "2\nMeanwhile\n");
        QCOMPARE(bytesOf(files->root()->at("d.md")->bytes()), "Meanwhile\n");

        QVERIFY(!suggestedSavePath("a.patch", *files).startsWith(checkout.folder.path()));
        QVERIFY(
            saveOutsideRepository(patch.text, checkout.folder.filePath("a.patch"), *files).contains("never writes"));
        QVERIFY(!QFile::exists(checkout.folder.filePath("a.patch")));
        const QTemporaryDir outside;
        QCOMPARE(saveOutsideRepository(patch.text, outside.filePath("a.patch"), *files), "");
        QCOMPARE(QFileInfo(outside.filePath("a.patch")).size(), std::ssize(patch.text));
    }

    void aChangeOnDiskIsMerged_data()
    {
        QTest::addColumn<QByteArray>("mine");
        QTest::addColumn<QByteArray>("disk");
        QTest::addColumn<QByteArray>("merged");
        const auto row = [](const char *name, const QByteArray &mine, const QByteArray &disk,
                            const QByteArray &merged) { QTest::newRow(name) << mine << disk << merged; };
        row("apart", "mine\n1\n2\n3\n", "1\n2\npulled\n", "mine\n1\n2\npulled\n");
        row("both append", "1\n2\n3\nmine\n", "1\n2\n3\npulled\n", "1\n2\n3\nmine\npulled\n");
        row("the patch was applied", "1\nmine\n3\n", "1\nmine\n3\n", "1\nmine\n3\n");
        row("emptied", "", "1\n2\npulled\n", "");
    }

    void aChangeOnDiskIsMerged()
    {
        QFETCH(QByteArray, mine);
        QFETCH(QByteArray, disk);
        const Checkout checkout({"a.md|1\n2\n3\n"});
        Scenario earlier(*checkout.view());
        QCOMPARE(earlier.write("a.md", mine.toStdString()), "");
        checkout.put("a.md", disk);
        QTEST(bytesOf(Scenario(*checkout.view(), earlier.whatIf()).at("a.md")->bytes()), "merged");
    }

    void aDraftKeepsUntouchedBytes()
    {
        Draft draft("\xEF\xBB\xBF"
                    "a\r\n\n\xC2\xA0\xE2\x82\r😀z");
        QCOMPARE(draft.text(), "a\n\n\u00A0\uFFFD␍😀z");
        draft.setText("b\n" + draft.text(), 2);
        draft.setText(QString(draft.text()).replace("😀", "😁"), 0);
        QCOMPARE(bytesOf(draft.bytes()), "\xEF\xBB\xBF"
                                         "b\r\na\r\n\n\xC2\xA0\xE2\x82\r😁z");
        // Of two line ends in a row, the one at the cursor goes.
        draft.setText(QString(draft.text()).remove(4, 1), 4);
        QCOMPARE(bytesOf(draft.bytes()), "\xEF\xBB\xBF"
                                         "b\r\na\r\n\xC2\xA0\xE2\x82\r😁z");
    }

    void secretsAreMasked_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char *name, const QByteArray &bytes, const QString &shown) {
            QTest::newRow(name) << bytes << shown;
        };
        row("env.json",
            "{\"m\": {\"env\": {\"A\": \"s\\\"1\", \"B\": 77}, \"args\": [\"-k\", \"s2\"], \"type\": \"http\"}, \"n\": "
            "177}",
            "{\"m\": {\"env\": {\"A\": █, \"B\": █}, \"args\": [█, █], \"type\": \"http\"}, \"n\": 177}");
        row("url.json", "{\"url\": \"https://u:p@h/\", // Ours\n// \"A\": \"s\"\n\"on\": true}",
            "{\"url\": █, // Ours\n█\n\"on\": true}");
        row("malformed.json", "{\"A\": \"s1\" \"B\": s2", "{\"A\": █ \"B\": █");
        row("a.toml", "max = 65_536\n[m.x.http_headers]\nA = '''s\n1'''\n[m.y]\nenv = { B = \"s2\" }\n",
            "max = 65_536\n[m.x.http_headers]\nA = █\n[m.y]\nenv = { B = █ }\n");
        row("a.yml", "read: docs/style.md\nopenai-api-key: sk-1#2\nset-env:\n  - A=s3\nb-token: |\n  s4 s5\n",
            "read: docs/style.md\nopenai-api-key: █\nset-env:\n  - █=█\nb-token: |\n  █ █\n");
        row("malformed.yml", "a: [\nurl: https://u:p@h", "a: [\nurl: █:█:█");
        row("a.md", "env: \"text\"", "env: \"text\"");
    }

    void secretsAreMasked()
    {
        QFETCH(QByteArray, bytes);
        Draft draft(bytes.toStdString(), secretsIn(bytes.toStdString(), QTest::currentDataTag()));
        QTEST(draft.text(), "shown");
        draft.setText(" " + draft.text(), 1);
        QCOMPARE(bytesOf(draft.bytes()), QByteArray(" " + bytes));
    }

    void initTestCase() { QLocale::setDefault(QLocale::c()); }
};

QTEST_GUILESS_MAIN(TestWhatIf)
#include "tst_whatif.moc"
