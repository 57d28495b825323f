#include "models/prompt/diff.h"
#include "models/prompt/json.h"
#include "tests/support/testfiles.h"

#include <QRandomGenerator>
#include <QTest>

using namespace precedent;
using namespace precedent::test;

namespace {

/// "[left|right]" for a heading, "=text" for an equal row, "left|right" for one that differs; "~" is no text.
QString rowsOf(const DiffRows &rows)
{
    QStringList shown;
    for (const DiffRow &row : rows) {
        const QString both = (row.sides[0] ? row.text(0) : "~") + '|' + (row.sides[1] ? row.text(1) : "~");
        if (row.kind == DiffRow::Kind::Heading)
            shown << '[' + both + ']';
        else
            shown << (row.differs ? both : '=' + row.text(row.sides[0] ? 0 : 1));
    }
    return shown.join(' ');
}

QString tableOf(const Diff &diff)
{
    QStringList rows;
    for (const DiffFile &file : diff.files())
        rows << diff.pathOf(file) + ": " + diff.cellOf(file, 0).text + " | " + diff.cellOf(file, 1).text;
    return rows.join('\n');
}

QString sideOf(const DiffRows &rows, std::size_t side)
{
    QString text;
    for (const DiffRow &row : rows) {
        if (row.sides[side])
            text += (row.continues ? "" : "\n") + row.text(side);
    }
    return text.mid(1);
}

} // namespace

class TestCompare : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void comparesContent_data()
    {
        QTest::addColumn<QJsonObject>("tree");
        QTest::addColumn<QString>("agents");
        QTest::addColumn<QString>("summary");
        QTest::addColumn<QString>("rows");
        const QString same = "they get the same text.";
        QTest::newRow("nothing") << QJsonObject{{"repo/a/x", ""}} << "codex claude-code"
                                 << "neither gets any instructions." << "";
        QTest::newRow("a link") << QJsonObject{{"repo/AGENTS.md", "one\n"}, {"repo/CLAUDE.md", linkTo("AGENTS.md")}}
                                << "codex claude-code" << same << "[AGENTS.md|CLAUDE.md → AGENTS.md] =one";
        QTest::newRow("a stub that imports")
            << QJsonObject{{"repo/a/AGENTS.md", "one\n"}, {"repo/a/CLAUDE.md", "@AGENTS.md\n"}} << "codex claude-code"
            << same << "[~|a/CLAUDE.md] =It adds no text of its own. [a/AGENTS.md|a/AGENTS.md] =one";
        QTest::newRow("a copy with other line ends")
            << QJsonObject{{"repo/AGENTS.md", "\uFEFFone\r\ntwo\r\n\r\n"}, {"repo/GEMINI.md", "one\ntwo"}}
            << "codex gemini" << same << "[AGENTS.md|GEMINI.md] =one =two";
        QTest::newRow("an inline import and a separate one")
            << QJsonObject{{"repo/CLAUDE.md", "one\nsee @a/b.md now\ntwo\n"},
                           {"repo/GEMINI.md", linkTo("CLAUDE.md")},
                           {"repo/a/b.md", "bee\n"}}
            << "claude-code gemini" << same
            << "[CLAUDE.md|GEMINI.md → CLAUDE.md] =one =see @a/b.md now =two [a/b.md|a/b.md] =bee";
        QTest::newRow("an import that one side does not follow")
            << QJsonObject{{"repo/AGENTS.md", "one\n@b.md"},
                           {"repo/GEMINI.md", linkTo("AGENTS.md")},
                           {"repo/b.md", "bee"}}
            << "codex gemini" << "they share 1 file; Gemini CLI alone reads 1."
            << "[AGENTS.md|GEMINI.md → AGENTS.md] =one =@b.md [~|b.md] ~|bee";
        QTest::newRow("another order") << QJsonObject{{"repo/AGENTS.md", "one"}, {"repo/a/AGENTS.md", "two"}}
                                       << "codex opencode" << "they get the same text, in another order."
                                       << "[AGENTS.md|AGENTS.md] =one [a/AGENTS.md|a/AGENTS.md] =two";
        QTest::newRow("copies that drifted")
            << QJsonObject{{"repo/AGENTS.md", "Run the tests\nUse pnpm to install\n"},
                           {"repo/CLAUDE.md", "Run the tests\nBe brief\nUse npm to install\n"}}
            << "codex claude-code" << "AGENTS.md differs from CLAUDE.md."
            << "[AGENTS.md|CLAUDE.md] =Run the tests ~|Be brief Use pnpm to install|Use npm to install";
        QTest::newRow("unrelated files") << QJsonObject{{"repo/AGENTS.md", "one"}, {"repo/CLAUDE.md", "two"}}
                                         << "codex claude-code"
                                         << "they share nothing; Codex CLI alone reads 1; Claude Code alone reads 1."
                                         << "[AGENTS.md|~] one|~ [~|CLAUDE.md] ~|two";
        QTest::newRow("a cut") << QJsonObject{{"repo/AGENTS.md", "one\ntwo\nthree\n"},
                                              {"repo/.codex/config.toml", "project_doc_max_bytes = 6"}}
                               << "codex agents-md" << "the text of AGENTS.md differs."
                               << "[AGENTS.md (cut)|AGENTS.md] =one tw|two ~|three";
        QTest::newRow("a refusal")
            << QJsonObject{{"repo/AGENTS.md", "one"}, {"repo/.codex/config.toml", "= ="}} << "codex agents-md"
            << "they share nothing; Codex CLI does not start; AGENTS.md convention alone reads 1."
            << "[~|AGENTS.md] ~|one";
        QTest::newRow("control characters") << QJsonObject{{"repo/AGENTS.md", "a\x1B[2J\tb"}} << "codex agents-md"
                                            << same << "[AGENTS.md|AGENTS.md] =a\\x1B[2J\tb";
    }

    void comparesContent()
    {
        QFETCH(QJsonObject, tree);
        QFETCH(QString, agents);
        QFETCH(QString, summary);
        tree["repo/a/x"] = "";
        const Files files = filesOf(tree, Personal::Hidden);
        const QStringList ids = agents.split(' ');
        const Diff diff(promptOf(files, ids[0].toStdString(), "a"), promptOf(files, ids[1].toStdString(), "a"));
        QTEST(rowsOf(diff.rows()), "rows");
        QCOMPARE(diff.summary(), "In a: " + summary);
        QCOMPARE(diff.changes().empty(), summary.contains("same text") || summary.contains("neither"));
    }

    void listsEachFileOnce()
    {
        const Files files = filesOf({{"repo/AGENTS.md", "one\n"},
                                     {"repo/CLAUDE.md", linkTo("AGENTS.md")},
                                     {"repo/GEMINI.md", "neither reads this"},
                                     {"repo/.claude/rules/plan.md", "plan"},
                                     {"repo/a/AGENTS.override.md", "two\n"}});
        const Diff diff(promptOf(files, "codex", "a"), promptOf(files, "claude-code", "a"));
        QCOMPARE(tableOf(diff), "AGENTS.md: ✓ 4 B | ✓ through the link CLAUDE.md\n"
                                ".claude/rules/plan.md: never read | ✓ 4 B\n"
                                "a/AGENTS.override.md: ✓ 4 B | never read");
        QCOMPARE(diff.rows().at(diff.rowOf(diff.files().at(2)).value_or(0)).text(0), "a/AGENTS.override.md");
    }

    void countsASecondSendingOnce()
    {
        const Files files = filesOf({{"repo/AGENTS.md", "one\n"}, {"repo/CLAUDE.md", "@AGENTS.md\n"}});
        const Diff diff(promptOf(files, "gemini"), promptOf(files, "copilot-cli"));
        QCOMPARE(diff.summary(), "In repo: they share nothing; Copilot CLI alone reads 1.");
        QVERIFY2(tableOf(diff).contains("| ✓ 4 B · sent 2 times"), qPrintable(tableOf(diff)));
    }

    void comparesTwoViews()
    {
        const Files before = filesOf({{"repo/AGENTS.md", "one\ntwo"}, {"repo/a/AGENTS.md", "old"}});
        const Files after = filesOf({{"repo/AGENTS.md", "one\nthree"}, {"repo/a/AGENTS.override.md", "new"}});
        const Diff diff(promptOf(before, "codex", "a"), promptOf(after, "codex", "a"));
        QCOMPARE(rowsOf(diff.rows()),
                 "[AGENTS.md|AGENTS.md] =one two|three [~|a/AGENTS.override.md] ~|new [a/AGENTS.md|~] old|~");
        QCOMPARE(diff.nameOf(0), "Before");
        QVERIFY(tableOf(diff).contains("a/AGENTS.md: ✓ 3 B | does not exist"));
    }

    void showsTheExactTextWithDelimiters()
    {
        const Files files = filesOf({{"repo/AGENTS.md", "one\n"}});
        const Prompt codex = promptOf(files, "codex");
        const Diff diff(codex, promptOf(files, "opencode"), {.showsDelimiters = true});
        QCOMPARE(sideOf(diff.rows(), 0), "AGENTS.md\n" + exactString(exactTextOf(codex)));
        QVERIFY(!diff.changes().empty());
        QVERIFY(diff.summary().endsWith("they get the same text."));
    }

    void masksPersonalText()
    {
        const Files files = filesOf({{"home/.codex/AGENTS.md", "SECRET one"},
                                     {"home/.claude/CLAUDE.md", "SECRET two @SECRET.md"},
                                     {"home/notes.md", "SECRET three"},
                                     {"home/.copilot/instructions/a.instructions.md", "---\napplyTo: SECRET/*\n---\nx"},
                                     {"repo/.gitignore", "mine.md"},
                                     {"repo/mine.md", "SECRET four"},
                                     {"repo/GEMINI.md", "open @mine.md words"},
                                     {"repo/AGENTS.md", linkTo("../home/notes.md")}});
        for (const Agent *left : allAgents()) {
            for (const Agent *right : allAgents()) {
                for (const bool showsDelimiters : {false, true}) {
                    const Diff diff(resolve(queryFor(left, files->root())), resolve(queryFor(right, files->root())),
                                    {showsDelimiters});
                    const QString all = rowsOf(diff.rows()) + tableOf(diff) + diff.summary();
                    QVERIFY2(!all.contains("SECRET"), qPrintable(all));
                }
            }
        }
        const Diff shown(promptOf(files, "codex"), promptOf(files, "gemini"), {.reveal = Reveal::all()});
        QCOMPARE(rowsOf(shown.rows()).count("SECRET"), 3);
    }

    void tellsMaskedTextsApart()
    {
        const auto promptWith = [](const char *text) {
            return promptOf(filesOf({{"home/.codex/AGENTS.md", text}}), "codex");
        };
        QCOMPARE(Diff(promptWith("one"), promptWith("two")).changes().size(), 1U);
        QCOMPARE(Diff(promptWith("one"), promptWith("one")).changes().size(), 0U);
    }

    void foldsEqualRuns()
    {
        DiffRows rows;
        QVERIFY(appendAlignedLines(rows, "1\n2\n3\n4\n5\n6\nx\n7\n8\n9\ny", "1\n2\n3\n4\n5\n6\n7\n8\n9\nz"));
        QCOMPARE(rowsOf(rows), "=1 =2 =3 =4 =5 =6 x|~ =7 =8 =9 y|z");
        QVERIFY(foldsOf(rows) == std::vector<Range>({{0, 4}}));
    }

    void marksWords()
    {
        using Marks = std::vector<Range>;
        const auto marks =
            wordMarksOf({{"é use pnpm here, not yarn", "é use npm here, not bun at all"}, DiffRow::Kind::Line, true});
        QVERIFY(marks[0] == Marks({{6, 10}, {21, 25}}));
        QVERIFY(marks[1] == Marks({{6, 9}, {20, 30}}));
        QVERIFY(wordMarksOf({{"nothing alike", "quite different"}, DiffRow::Kind::Line, true})[0].empty());
    }

    void splitsALongLineAroundItsDifference()
    {
        const std::string half = QString("wörd ").repeated(400'000).toStdString();
        const std::array texts = {half + "old " + half, half + "brand new " + half};
        DiffRows rows;
        QVERIFY(appendAlignedLines(rows, texts[0], texts[1]));
        QCOMPARE(std::ranges::count(rows, true, &DiffRow::differs), 1);
        QCOMPARE(foldsOf(rows).size(), 2U);
        QVERIFY(sideOf(rows, 1).toStdString() == texts[1]);
    }

    void admitsItsLimit()
    {
        const std::string many(1'100'000, '\n');
        DiffRows rows;
        QVERIFY(!appendAlignedLines(rows, many, many));
        QCOMPARE(rows.size(), 1'000'000U);
    }

    void rowsJoinToBothTexts()
    {
        QRandomGenerator random(7);
        const auto randomText = [&] {
            QString text = "start";
            for (int lines = random.bounded(30); lines > 0; --lines)
                text += '\n'
                        + QString("äb%1")
                              .arg(random.bounded(4))
                              .repeated(random.bounded(10) == 0 ? 900 : random.bounded(3));
            return text + "\nend";
        };
        for (int round = 0; round < 200; ++round) {
            const std::array texts = {randomText().toStdString(), randomText().toStdString()};
            DiffRows rows;
            QVERIFY(appendAlignedLines(rows, texts[0], texts[1]));
            QVERIFY(sideOf(rows, 0).toStdString() == texts[0]);
            QVERIFY(sideOf(rows, 1).toStdString() == texts[1]);
        }
    }
};

QTEST_GUILESS_MAIN(TestCompare)
#include "tst_compare.moc"
