#include "tests/support/testwindow.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QTabWidget>

using namespace precedent;
using test::monorepo;

class PersonalTextTest : public QObject
{
    Q_OBJECT

    std::optional<test::ScratchSettings> m_settings;

private Q_SLOTS:
    void init()
    {
        m_settings.emplace();
        applyScheme(Scheme::Light);
    }

    void personalTextStaysHiddenUntilRevealed()
    {
        test::Window window(monorepo());
        QVERIFY(!window.sheet().toPlainText().contains("private habit"));
        window.trigger("copyPrompt");
        QVERIFY(QApplication::clipboard()->text().startsWith(
            "# AGENTS.md instructions for /case/repo\n\n<INSTRUCTIONS>\nMy private habit."));
        window.clickRow("~/.codex/AGENTS.md");
        QVERIFY(window.sheet().toPlainText().contains("private habit"));
        window.trigger("personalFiles");
        QVERIFY(!window.sheet().toPlainText().contains(".codex"));
        QCOMPARE(window.cell("", "codex").badge.count, 1);
    }

    void aPhraseGoesWithThePersonalText_data()
    {
        QTest::addColumn<QByteArray>("action");
        for (const char *action : {"present", "revealPersonal", "personalFiles"})
            QTest::newRow(action) << QByteArray(action);
    }

    void aPhraseGoesWithThePersonalText()
    {
        QFETCH(QByteArray, action);
        test::Window window(monorepo());
        auto *trace = window.findChild<QLineEdit *>("trace");
        auto *find = window.findChild<QLineEdit *>("find");
        window.trigger("revealPersonal");
        window.trigger("findInPrompt");
        QTest::keyClicks(find, "private habit");
        window.trigger("trace");
        QCOMPARE(trace->text(), "private habit");
        window.trigger(action);
        QCOMPARE(window.session().trace(), "");
        for (QLineEdit *field : {trace, find}) {
            field->undo();
            QCOMPARE(field->text(), "");
        }
    }

    void aPhraseFromBeforeTheRevealStays()
    {
        test::Window window(monorepo());
        window.session().setTrace("no floats");
        window.findChild<QLineEdit *>("find")->setText("Root");
        window.trigger("revealPersonal");
        window.trigger("present");
        QCOMPARE(window.session().trace(), "no floats");
        QCOMPARE(window.findChild<QLineEdit *>("find")->text(), "Root");
    }

    void hiddenTextReturnsNeitherFromATabNorFromATour()
    {
        test::Window window(monorepo());
        window.trigger("revealPersonal");
        QVERIFY(window.sheet().find("private habit"));
        window.tabs()->setCurrentIndex(1);
        window.trigger("revealPersonal");
        window.trigger("trace");
        QCOMPARE(window.session().trace(), "");

        window.trigger("revealPersonal");
        window.session().setTrace("private habit");
        window.trigger("tour");
        window.trigger("endTour");
        QCOMPARE(window.windowTitle(), "repo");
        QCOMPARE(window.session().trace(), "");
    }

    void aClickRevealsOnlyItsOwnFile()
    {
        test::Window window(test::sourceOf({{"repo/CLAUDE.md", "The team's."},
                                            {"home/.claude/CLAUDE.md", "My habit. @diary.md"},
                                            {"home/.claude/diary.md", "My diary."}}));
        window.click("", "claude-code");
        window.clickRow("~/.claude/CLAUDE.md");
        QVERIFY(window.sheet().toPlainText().contains("My habit."));
        QVERIFY(!window.sheet().toPlainText().contains("My diary."));
        window.trigger("revealPersonal");
        QVERIFY(window.sheet().toPlainText().contains("My diary."));
        window.trigger("revealPersonal");
        QVERIFY(!window.sheet().toPlainText().contains("My "));
    }
};

QTEST_MAIN(PersonalTextTest)
#include "tst_personaltext.moc"
