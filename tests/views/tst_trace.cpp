#include "tests/support/testwindow.h"

#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

using namespace precedent;
using test::monorepo;

class TraceTest : public QObject
{
    Q_OBJECT

    std::optional<test::ScratchSettings> m_settings;

private Q_SLOTS:
    void init()
    {
        m_settings.emplace();
        applyScheme(Scheme::Light);
    }

    void tracesASentence()
    {
        test::Window window(monorepo());
        QTest::keyClicks(window.findChild<QLineEdit *>("trace"), "no floats");
        QCOMPARE(window.cell("api", "codex").fate, Fate::Loses);
        QCOMPARE(window.cell("api", "hermes").fate, Fate::Gets);
        QCOMPARE(window.cell("docs", "hermes").fate, Fate::NeverSees);
    }

    void aTraceSaysWhereThePhraseStands()
    {
        test::Window window(monorepo());
        auto *first = window.findChild<QToolButton *>("firstOccurrence");
        const auto trace = [&](const char *phrase) {
            window.session().setTrace(phrase);
            return window.settle() ? window.label("occurrences") : QString();
        };
        QVERIFY(trace("no floats").startsWith("● In 1 file"));
        QCOMPARE(window.indexOf("api").data(TreeModel::OccurrencesBelowRole), 1);
        QCOMPARE(window.indexOf("libs").data(TreeModel::OccurrencesBelowRole), 0);
        QCOMPARE(window.indexOf("libs").data(TreeModel::CausesBelowRole), 0);
        QTRY_COMPARE(first->text(), "api/AGENTS.override.md");

        QVERIFY(trace("shared words").startsWith("● In 1 file"));
        QCOMPARE(first->text(), "shared.md");
        first->click();
        QCOMPARE(shownPath(window.session().selection()), "libs/ui");

        QCOMPARE(trace("private habit"),
                 "No instruction file holds this phrase. Hidden personal text is not searched.");
        QVERIFY(!first->isVisible());
        window.trigger("revealPersonal");
        QVERIFY(trace("private habit").startsWith("● In 1 file"));
        QCOMPARE(trace("nonsense"), "No instruction file holds this phrase.");

        trace("");
        QVERIFY(!window.findChild<QLabel *>("occurrences")->isVisible());
        QCOMPARE(window.indexOf("libs").data(TreeModel::CausesBelowRole), 2);
    }

    void aTraceListsEachFileOnce()
    {
        test::Window window(test::sourceOf({{"repo/a/AGENTS.md", QJsonObject{{"symlink", "CLAUDE.md"}}},
                                            {"repo/a/CLAUDE.md", "Be kind."},
                                            {"repo/r&d/.cursor/rules/tone.mdc", "Be\nkind."}}));
        window.session().setTrace("be kind");
        QVERIFY(window.settle());
        QMenu *menu = window.findChild<QToolButton *>("allOccurrences")->menu();
        Q_EMIT menu->aboutToShow();
        QCOMPARE(menu->actions().size(), 2);
        QCOMPARE(menu->actions().at(0)->text(), "a/CLAUDE.md");
        QCOMPARE(menu->actions().at(1)->text(), "r&&d/.cursor/rules/tone.mdc");
        menu->actions().at(1)->trigger();
        QCOMPARE(shownPath(window.session().selection()), "r&d");
    }

    void filesAgreeWithTheTrace()
    {
        test::Window window(monorepo());
        window.session().setTrace("no floats");
        QCOMPARE(window.cell("AGENTS.md", "codex").kind, Cell::Kind::None);
        for (const char *agent : {"codex", "hermes", "gemini"})
            QVERIFY(window.cell("api/AGENTS.override.md", agent) == window.cell("api", agent));
        QCOMPARE(window.indexOf("AGENTS.md", "codex").data(Qt::ToolTipRole), "The phrase is not found in this file.");
    }
};

QTEST_MAIN(TraceTest)
#include "tst_trace.moc"
