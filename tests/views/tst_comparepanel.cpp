#include "models/files/overlay.h"
#include "models/items/session.h"
#include "models/items/shortpaths.h"
#include "models/items/verdictroles.h"
#include "tests/support/testfiles.h"
#include "views/compare/comparepanel.h"
#include "views/compare/difftable.h"
#include "views/compare/diffview.h"
#include "views/extras/extraspanel.h"
#include "views/theme.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QTreeView>

using namespace precedent;

namespace {

QString numbered(int first, int last)
{
    QString text;
    for (int line = first; line <= last; ++line)
        text += QString("Line number %1\n").arg(line);
    return text;
}

/// Codex against Claude Code: row 0 is the heading, and rows 21 and 42 differ.
QJsonObject driftedCopies()
{
    return {{"repo/AGENTS.md", numbered(1, 20) + "Use pnpm here\n" + numbered(22, 41)},
            {"repo/CLAUDE.md", numbered(1, 20) + "Use npm here\n" + numbered(22, 41) + "Be brief\n"},
            {"repo/a/AGENTS.md", numbered(100, 300)}};
}

/// A panel on screen, on a repository in memory.
template <typename Panel>
struct Shown {
    explicit Shown(const QJsonObject &tree)
    {
        session.workspace().open(test::sourceOf(tree));
        new QAbstractItemModelTester(find<QTreeView>()->model(), &panel);
        panel.resize(760, 700);
        panel.show();
        QVERIFY(QTest::qWaitForWindowExposed(&panel));
    }

    template <typename Child>
    Child *find(const QString &name = {})
    {
        return panel.template findChild<Child *>(name);
    }
    void click(const char *name)
    {
        auto *button = find<QAbstractButton>(name);
        QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
    }
    void choose(const char *picker, const QString &text)
    {
        auto *box = find<QComboBox>(picker);
        QVERIFY(box->findText(text) >= 0);
        Q_EMIT box->activated(box->findText(text));
    }
    QString label(const char *name) { return find<QLabel>(name)->text(); }
    DiffView &view() { return *find<DiffView>(); }
    const DiffRows &rows() { return view().diff()->rows(); }
    QColor tintOf(std::size_t row, std::size_t side)
    {
        const QRect cell = view().rectOf(row, side);
        return view().viewport()->grab().toImage().pixelColor(cell.right() - 2, cell.center().y());
    }

    Session session;
    Panel panel{session};
};

} // namespace

class TestComparePanel : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyScheme(Scheme::Light); }

    void alignsAndTintsRows()
    {
        Shown<ComparePanel> shown(driftedCopies());
        QCOMPARE(shown.rows().at(21).text(0), "Use pnpm here");
        QCOMPARE(shown.rows().at(21).text(1), "Use npm here");
        QCOMPARE(shown.view().rectOf(21, 0).top(), shown.view().rectOf(21, 1).top());
        QCOMPARE(shown.tintOf(20, 0), color(Ink::Base));
        QCOMPARE(shown.tintOf(21, 0), color(Ink::LossSoft));
        QCOMPARE(shown.tintOf(21, 1), color(Ink::AccentSoft));
        QCOMPARE(shown.tintOf(42, 0), color(Ink::Panel));
    }

    void unfoldsOnAClick()
    {
        Shown<ComparePanel> shown(driftedCopies());
        QVERIFY(shown.view().isFolded(5));
        QTest::mouseClick(shown.view().viewport(), Qt::LeftButton, {}, shown.view().rectOf(5, 0).center());
        QVERIFY(!shown.view().isFolded(5));
        QVERIFY(shown.view().isFolded(30));
        QTest::keyClick(&shown.view(), Qt::Key_Return);
        QVERIFY(!shown.view().isFolded(30));
    }

    void stepsThroughTheDifferences()
    {
        Shown<ComparePanel> shown(driftedCopies());
        shown.view().unfold({0, shown.rows().size()});
        QVERIFY(shown.view().rectOf(42, 1).isEmpty());
        shown.click("next");
        QCOMPARE(shown.label("position"), "1 of 2");
        shown.click("next");
        QVERIFY(!shown.view().rectOf(42, 1).isEmpty());
        shown.click("next");
        QCOMPARE(shown.label("position"), "1 of 2");
        shown.click("previous");
        QCOMPARE(shown.label("position"), "2 of 2");
    }

    void swapsAndPicks()
    {
        Shown<ComparePanel> shown(driftedCopies());
        shown.click("swap");
        QCOMPARE(shown.session.agent(), findAgent("claude-code"));
        QCOMPARE(shown.rows().at(21).text(0), "Use npm here");
        shown.choose("leftAgent", "opencode");
        QCOMPARE(shown.label("summary"), "In repo: they get the same text.");
        QVERIFY(!shown.find<QAbstractButton>("next")->isEnabled());
        shown.click("hideDelimiters");
        QVERIFY(shown.rows().at(1).text(0).startsWith("Instructions from:"));
    }

    void goesToAFileFromTheTable()
    {
        QJsonObject tree = driftedCopies();
        tree["repo/a/b/AGENTS.md"] = "the last";
        Shown<ComparePanel> shown(tree);
        shown.session.select("a/b");
        const std::size_t last = shown.rows().size() - 1;
        QVERIFY(shown.view().rectOf(last, 0).isEmpty());
        auto *table = shown.find<QTreeView>();
        const QModelIndex file =
            table->model()->match(table->model()->index(0, 0), Qt::DisplayRole, "a/b/AGENTS.md").value(0);
        QCOMPARE(file.siblingAtColumn(1).data().toString(), "✓ 8 B");
        QVERIFY(file.siblingAtColumn(2).data(VerdictLostRole).toBool());
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(file).center());
        QVERIFY(shown.view().viewport()->rect().contains(shown.view().rectOf(last, 0)));
    }

    void copiesOneSide()
    {
        Shown<ComparePanel> shown(driftedCopies());
        QWidget *viewport = shown.view().viewport();
        QTest::mousePress(viewport, Qt::LeftButton, {}, shown.view().rectOf(20, 1).topLeft() + QPoint(2, 2));
        QTest::mouseMove(viewport, shown.view().rectOf(21, 1).bottomRight() - QPoint(2, 2));
        QTest::mouseRelease(viewport, Qt::LeftButton);
        QTest::keyClick(&shown.view(), Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "Line number 20\nUse npm here");
        QTest::keyClick(&shown.view(), Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(shown.view().selectedText() + '\n', "CLAUDE.md\n" + driftedCopies()["repo/CLAUDE.md"].toString());
    }

    void hidesPersonalTextUntilRevealed()
    {
        Shown<ComparePanel> shown({{"home/.codex/AGENTS.md", "my secret"}});
        QTest::keyClick(&shown.view(), Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(shown.view().selectedText(), "~/.codex/AGENTS.md\n[personal text, hidden]");
        shown.session.setReveal(Reveal::all());
        QCOMPARE(shown.rows().at(1).text(0), "my secret");
    }

    void comparesBeforeAndAfter()
    {
        Shown<ComparePanel> shown({{"repo/AGENTS.md", "old words"}});
        QCOMPARE(shown.find<QComboBox>("rightAgent")->findText("Before and after"), -1);
        shown.session.workspace().setWhatIf([](Overlay &files) { files.setFile("/case/repo/AGENTS.md", "new words"); });
        shown.choose("rightAgent", "Before and after");
        QCOMPARE(shown.rows().at(1).text(0), "old words");
        QCOMPARE(shown.rows().at(1).text(1), "new words");
        shown.session.workspace().setWhatIf({});
        QCOMPARE(shown.find<QComboBox>("rightAgent")->currentText(), "Claude Code");
    }

    void pathsKeepWhatTellsThemApart()
    {
        const QStringList all = {"AGENTS.md",          "src/app/AGENTS.md",       "src/app/runner/AGENTS.md",
                                 "docs/deep/guide.md", "x/a/.cursor/rules/r.mdc", "x/ba/.cursor/rules/r.mdc"};
        QStringList shortest;
        for (const QString &path : all)
            shortest << shortFormsOf(path, all).last();
        QCOMPARE(shortest, (QStringList{"AGENTS.md", "…/app/AGENTS.md", "…/runner/AGENTS.md", "…/guide.md",
                                        "…/a/…/r.mdc", "…/ba/…/r.mdc"}));
    }

    void aSmallPanelKeepsFiguresPathsAndText()
    {
        const QString folder = "repo/sources/application/";
        Shown<ComparePanel> shown({{"repo/AGENTS.md", numbered(1, 1500)},
                                   {"repo/sources/AGENTS.md", "Sources"},
                                   {folder + "AGENTS.md", "Application"},
                                   {folder + "runner/AGENTS.md", numbered(1, 1000)}});
        shown.panel.setCompact(true);
        shown.panel.setFixedSize(em(24), em(20));
        shown.session.select("sources/application/runner");
        auto *table = static_cast<DiffTable *>(shown.find<QTreeView>());
        const QModelIndex cut = table->model()->index(3, 1);
        QTRY_VERIFY(table->viewport()->rect().contains(table->visualRect(cut).center()));
        QVERIFY(cut.data().toString().contains(" of "));
        QCOMPARE_GT(table->columnWidth(1), table->fontMetrics().horizontalAdvance(cut.data().toString()));
        QVERIFY(table->textWithin(cut.siblingAtColumn(0), table->columnWidth(0)).contains("runner/"));
        QTRY_VERIFY(shown.view().height() >= em(6));
    }

    void controlsWrapBeforeTheyAreCut()
    {
        Shown<ComparePanel> shown(driftedCopies());
        const auto *picker = shown.find<QComboBox>("leftAgent");
        const auto *box = shown.find<QCheckBox>();
        const auto isBelow = [&] { return box->mapTo(&shown.panel, QPoint()).y() > picker->geometry().bottom(); };
        shown.panel.setFixedWidth(em(28));
        QTRY_VERIFY(isBelow());
        QCOMPARE_GE(box->width(), box->sizeHint().width());
        QCOMPARE_GE(picker->width(), em(11));
        shown.panel.setFixedWidth(em(70));
        QTRY_VERIFY(!isBelow());
    }

    void restsWhileHidden()
    {
        Shown<ComparePanel> shown(driftedCopies());
        shown.panel.hide();
        shown.session.select("a");
        QVERIFY(shown.label("summary").startsWith("In repo:"));
        shown.panel.show();
        QVERIFY(shown.label("summary").startsWith("In a:"));
    }

    void scrollsToTheEndOfAHugeLine()
    {
        Shown<ComparePanel> shown({{"repo/GEMINI.md", QJsonObject{{"repeat", "words "}, {"times", 900'000}}}});
        shown.choose("leftAgent", "Gemini CLI");
        QTest::keyClick(&shown.view(), Qt::Key_End);
        const QRect last = shown.view().rectOf(shown.rows().size() - 1, 0);
        QVERIFY(!last.isEmpty());
        QVERIFY(last.bottom() < shown.view().viewport()->height());
    }

    void theCommandSelectsItsFolderInTheRepository()
    {
        const QTemporaryDir top;
        const QDir root(top.path());
        QVERIFY(root.mkpath("repo/.git") && root.mkpath("repo/a") && root.mkpath("home/.codex"));
        for (const auto &[path, text] : {std::pair{"repo/.github/copilot-instructions.md", "\x1B[2J at the root"},
                                         std::pair{"home/.codex/AGENTS.md", "my secret"}}) {
            QFile file(root.filePath(path));
            QVERIFY(root.mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly));
            file.write(text);
        }
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("CODEX_HOME", root.filePath("home/.codex"));
        environment.insert("HOME", root.filePath("home"));
        QProcess diff;
        diff.setProcessEnvironment(environment);
        diff.start(PRECEDENT_PROGRAM, {"diff", "--agent", "codex", "--agent", "vscode", root.filePath("repo/a")});
        QVERIFY(diff.waitForFinished());
        const QString report = QString::fromUtf8(diff.readAllStandardOutput());
        QCOMPARE(diff.exitCode(), 0);
        QVERIFY2(report.startsWith("In a: they share nothing;"), qPrintable(report));
        QVERIFY(report.contains("- [personal text, hidden]"));
        QVERIFY(report.contains("+ \\x1B[2J at the root"));
    }

    void strikesThroughLosingExtras()
    {
        Shown<ExtrasPanel> shown({{"repo/.codex/hooks.json", "{\"hooks\": {\"Stop\": [1]}}"},
                                  {"repo/.claude/skills/<b>x/SKILL.md", ""},
                                  {"home/.claude/skills/<b>x/SKILL.md", ""}});
        auto *table = shown.find<QTreeView>();
        const auto entry = [&](int kind, int row) {
            return table->model()->index(row, 0, table->model()->index(kind, 0));
        };
        QVERIFY(entry(1, 0).data(StruckRole).toBool());
        shown.click("trust");
        QVERIFY(!entry(1, 0).data(StruckRole).toBool());

        shown.click("claude-code");
        QTRY_COMPARE(entry(0, 1).data().toString(), "<b>x");
        QVERIFY(!entry(0, 0).data(StruckRole).toBool());
        QVERIFY(entry(0, 1).data(StruckRole).toBool());
        QVERIFY(shown.find<QCheckBox>("trust")->isHidden());
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(entry(0, 1)).center());
        QVERIFY(shown.label("explanation").startsWith("~/.claude/skills/<b>x/SKILL.md has the same name"));

        shown.session.setAgent(findAgent("aider"));
        QCOMPARE(table->model()->rowCount(), 0);
    }
};

QTEST_MAIN(TestComparePanel)
#include "tst_comparepanel.moc"
