#include "models/files/jsontree.h"
#include "models/files/personal.h"
#include "models/items/session.h"
#include "models/items/sheet.h"
#include "models/items/treemodel.h"
#include "models/prompt/gauge.h"
#include "tests/support/testfiles.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QTest>

using namespace precedent;

namespace {

const QStringList Names = {"AGENTS.md",
                           "AGENTS.md",
                           "CLAUDE.md",
                           "GEMINI.md",
                           "AGENTS.override.md",
                           "CLAUDE.local.md",
                           ".claude/rules/a.md",
                           ".cursor/rules/a.mdc",
                           ".github/copilot-instructions.md",
                           ".github/instructions/a.instructions.md",
                           ".agents/rules/a.md",
                           "note.md",
                           ".hermes.md"};
const QStringList Lines = {
    "- Run the tests.\n", "Größe zählt: 日本語 🙂\r\n", "@note.md\n", "@../AGENTS.md\n", "@./missing.md\n",
    "@[note](note.md)\n", "<!-- for people -->\n",      "\n\n\n",     "a < b & c\n",     "## Heading\n"};
const QStringList Headers = {"",
                             "",
                             "",
                             "\xEF\xBB\xBF",
                             "---\nalwaysApply: true\ntrigger: always_on\n---\n",
                             "---\nglobs: a/**\npaths: a/**\napplyTo: a/**\n---\n",
                             "---\nglobs: b/*.ts\npaths: b/*.ts\n---\n"};
const QString Secret = "PRIVATEWORD";

QJsonValue randomText(QRandomGenerator &random, const QString &path)
{
    const auto pick = [&](const QStringList &from) { return from[random.bounded(static_cast<int>(from.size()))]; };
    if (random.bounded(12) == 0)
        return random.bounded(2) == 0 ? QJsonValue("") : QJsonObject{{"symlink", "AGENTS.md"}};
    const bool isPersonal = path.startsWith("home") || path.endsWith(".local.md");
    QJsonArray parts = {pick(Headers) + "# " + (isPersonal ? Secret : path) + '\n'};
    for (int count = random.bounded(4); count > 0; --count)
        parts << pick(Lines);
    if (random.bounded(15) == 0)
        parts << QJsonObject{{"base64", "6SDwn5gK"}};
    if (random.bounded(5) == 0)
        parts << QJsonObject{{"repeat", "Keep é small.\n"}, {"times", random.bounded(800, 2400)}};
    return parts;
}

QJsonObject randomTree(quint32 seed)
{
    QRandomGenerator random(seed);
    QJsonObject tree = {{"repo/.gitignore", "CLAUDE.local.md\n"}, {"repo/.aider.conf.yml", "read: AGENTS.md\n"}};
    for (const QString folder : {"repo", "repo/a", "repo/a/b", "repo/a/b/c", "repo/b", "repo/plain/a"}) {
        tree[folder + "/main.ts"] = "";
        for (const QString &name : Names) {
            if (random.bounded(4) == 0)
                tree[folder + '/' + name] = randomText(random, folder + '/' + name);
        }
    }
    for (const QString name : {"home/.codex/AGENTS.md", "home/.claude/CLAUDE.md", "home/.gemini/GEMINI.md"})
        tree[name] = randomText(random, name);
    return tree;
}

void addSeeds(int count)
{
    QTest::addColumn<quint32>("seed");
    for (int seed = 1; seed <= count; ++seed)
        QTest::addRow("%d", seed) << static_cast<quint32>(seed);
}

/// Every agent in every folder, in both launch modes, until a check fails.
void forEachPrompt(const std::function<void(const Prompt &)> &check)
{
    QFETCH(const quint32, seed);
    const Files files = test::filesOf(randomTree(seed));
    for (const char *folder : {".", "a", "a/b/c", "b/main.ts", "plain/a"}) {
        for (const Agent *agent : allAgents()) {
            for (const Launch launch : {Launch::InSelection, Launch::AtRoot}) {
                check(resolve(queryFor(agent, files->root()->at(folder), launch)));
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(printable(agent->info().id) + " in " + folder));
            }
        }
    }
}

void checkSpans(const Text &text)
{
    std::string joined;
    for (const Span &span : text.spans()) {
        joined += span.isCut ? "" : span.text;
        if (span.kind == Span::Kind::Source)
            QVERIFY(span.text == span.file->bytes().substr(span.begin, span.end - span.begin));
    }
    QVERIFY(joined == text.str());
    QCOMPARE(joined.size(), text.size());
    QVERIFY(isUtf8(joined));
}

} // namespace

class PropertiesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void spansJoinToTheText_data() { addSeeds(25); }
    void spansJoinToTheText()
    {
        forEachPrompt([](const Prompt &prompt) {
            checkSpans(prompt.atStart);
            checkSpans(prompt.onOpen);
            for (const Verdict &verdict : prompt.verdicts)
                checkSpans(verdict.text);
        });
    }

    void keptAndStruckPartsMakeUpACutFile()
    {
        int cutFiles = 0;
        for (quint32 seed = 1; seed <= 60; ++seed) {
            const Files files = test::filesOf(randomTree(seed));
            for (const Verdict &verdict : test::promptOf(files, "codex", "a/b/c").verdicts) {
                if (verdict.status != Status::Cut)
                    continue;
                ++cutFiles;
                std::size_t next = 0;
                for (const Span &span : verdict.text.spans()) {
                    QCOMPARE(span.begin, next);
                    QCOMPARE(span.isCut, span.begin >= verdict.bytesSent);
                    next = span.end;
                }
                QCOMPARE(next, verdict.file->bytes().size());
                QCOMPARE(verdict.bytesSent + verdict.bytesCut, next);
            }
        }
        QVERIFY(cutFiles > 3);
    }

    void aCutTakesExactlyItsRange_data() { addSeeds(25); }
    void aCutTakesExactlyItsRange()
    {
        QFETCH(const quint32, seed);
        QRandomGenerator random(seed);
        const Files files =
            test::filesOf({{"repo/a.md", QJsonArray{"one\r\n<two>\r", QJsonObject{{"base64", "6SDwn5gK"}}, "three"}}});
        const Text whole = Text::of(files->root()->at("a.md")).withLf().xmlEscaped();
        const std::size_t begin = random.bounded(static_cast<int>(whole.size()));
        const Range range = {begin, begin + random.bounded(static_cast<int>(whole.size() - begin) + 1)};
        const Text cut = whole.cut(range, "[cut]");
        std::string keptAndStruck;
        for (const Span &span : cut.spans())
            keptAndStruck += span.kind == Span::Kind::Frame ? "" : span.text;
        QVERIFY(keptAndStruck == whole.str());
        QVERIFY(cut.str() == whole.str().replace(range.begin, range.size(), "[cut]"));
    }

    void theGaugeAgreesWithTheVerdicts_data() { addSeeds(25); }
    void theGaugeAgreesWithTheVerdicts()
    {
        forEachPrompt([](const Prompt &prompt) {
            const Gauge gauge = gaugeOf(prompt);
            std::size_t sent = 0;
            for (const Verdict &verdict : prompt.verdicts) {
                sent += verdict.bytesSent;
                QVERIFY(verdict.bytesSent + verdict.bytesCut <= verdict.file->content().size);
                QCOMPARE(verdict.status == Status::Cut, verdict.isSent() && verdict.bytesCut > 0);
            }
            QCOMPARE(gauge.bytesSent, sent);
            QVERIFY(gauge.used <= gauge.limit.shared.value_or(gauge.used));
            for (const Gauge::Segment &segment : gauge.segments) {
                const Verdict &verdict = prompt.verdicts.at(segment.verdict);
                QVERIFY(segment.used == 0 || verdict.isSent());
                QVERIFY(segment.over == 0 || verdict.status != Status::Loaded
                        || std::ranges::any_of(verdict.text.spans(), &Span::isCut));
            }
            const bool isCut = std::ranges::count(prompt.verdicts, Status::Cut, &Verdict::status) > 0;
            QVERIFY(!isCut || gauge.isOver());
        });
    }

    void personalTextStaysOffTheSheet_data() { addSeeds(12); }
    void personalTextStaysOffTheSheet()
    {
        forEachPrompt([](const Prompt &prompt) {
            for (const bool exact : {false, true}) {
                for (const SheetRow &row : sheetOf(prompt, {.showsExactText = exact, .search = exact ? "" : Secret}))
                    QVERIFY2(!(row.text + row.aside).contains(Secret), qPrintable(row.text));
            }
        });
    }

    void aBadgeEqualsADirectResolve_data() { addSeeds(12); }
    void aBadgeEqualsADirectResolve()
    {
        QFETCH(const quint32, seed);
        const Launch launch = seed % 2 == 0 ? Launch::InSelection : Launch::AtRoot;
        Session session;
        session.setAgents(allAgents());
        session.setLaunch(launch);
        TreeModel model(session);
        session.workspace().open(test::sourceOf(randomTree(seed)));
        for (const char *path : {"", "a", "a/b", "a/b/c", "b", "plain", "plain/a"}) {
            const QModelIndex row = model.indexOf(path);
            QVERIFY(QTest::qWaitFor([&] { return row.siblingAtColumn(1).data(TreeModel::CellRole).isValid(); }));
            for (int column = 1; column < model.columnCount(); ++column) {
                // A view of its own, so that nothing remembered from another folder can take part.
                const Files fresh = test::filesOf(randomTree(seed));
                const Node *folder = fresh->root()->at(path);
                const auto tally = [&](const Node *at) {
                    return tallyOf(resolve(queryFor(model.agentAt(column), at, launch)));
                };
                const Badge direct =
                    badgeOf(tally(folder), folder == fresh->root() ? Tally() : tally(folder->parent()));
                QVERIFY2(row.siblingAtColumn(column).data(TreeModel::CellRole).value<Cell>().badge == direct,
                         qPrintable(printable(model.agentAt(column)->info().id) + " in " + path));
            }
        }
    }
};

QTEST_GUILESS_MAIN(PropertiesTest)
#include "tst_properties.moc"
