#include "app/window/mainwindow.h"
#include "models/items/cells.h"
#include "models/items/treemodel.h"
#include "tests/support/testfiles.h"
#include "views/tree/treepanel.h"
#include "views/tree/treeview.h"
#include "views/whatif/draftedit.h"
#include "views/whatif/whatifbanner.h"
#include "views/whatif/whatifcontroller.h"
#include "views/whatif/whatifeditor.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>
#include <QUndoStack>

using namespace precedent;

namespace {

struct Bench {
    explicit Bench(const QJsonObject &tree)
        : Bench(test::sourceOf(tree))
    {
    }
    explicit Bench(const Source &source)
    {
        window.show();
        window.open(source);
        session.setAgents({findAgent("codex"), findAgent("claude-code")});
        session.setAgent(findAgent("codex"));
    }

    QByteArray bytes(std::string_view path) const
    {
        return QByteArray::fromStdString(std::string(session.files()->root()->at(path)->bytes()));
    }
    QString text(const char *label) const { return window.findChild<QLabel *>(label)->text(); }
    void trigger(const char *action) const { window.findChild<QAction *>(action)->trigger(); }

    /// Presses a button of the next message box, and notes that there was one.
    void answer(QMessageBox::StandardButton button)
    {
        QTimer::singleShot(0, &window, [this, button] {
            if (auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget())) {
                ++questions;
                box->button(button)->click();
            }
        });
    }

    MainWindow window;
    Session &session = window.session();
    WhatIfController &controller = *window.findChild<WhatIfController *>();
    WhatIfBanner *banner = window.findChild<WhatIfBanner *>();
    DraftEdit *edit = window.findChild<DraftEdit *>();
    int questions = 0;
};

} // namespace

class TestWhatIfWindow : public QObject
{
    Q_OBJECT

    QTemporaryDir m_settings;

private Q_SLOTS:
    void initTestCase() { QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_settings.path()); }

    void typingChangesThePromptAndUndoesByLines()
    {
        const QByteArray original = "\xEF\xBB\xBFOne\xC2\xA0\xFF\r\nTwo\n";
        Bench bench({{"repo/AGENTS.md", QJsonObject{{"base64", QString(original.toBase64())}}}});
        QVERIFY(!bench.banner->isVisible());
        bench.trigger("editFile");
        QTest::keyClick(bench.edit, Qt::Key_End, Qt::ControlModifier);
        QTest::keyClicks(bench.edit, "Three");
        QTest::keyClick(bench.edit, Qt::Key_Return, Qt::ShiftModifier);
        QTest::keyClicks(bench.edit, "Four");
        QCOMPARE(bench.bytes("AGENTS.md"), original + "Three\r\nFour");
        QVERIFY(exactTextOf(bench.session.promptOf(bench.session.agent())).find("Four") != std::string::npos);
        QVERIFY(bench.banner->isVisible());
        QCOMPARE(bench.text("whatIfChanges"), "AGENTS.md is edited");

        QTest::keySequence(bench.edit, QKeySequence::Undo);
        QCOMPARE(bench.bytes("AGENTS.md"), original + "Three");
        QVERIFY(bench.edit->toPlainText().endsWith("Three"));
        QTest::keySequence(bench.edit, QKeySequence::Undo);
        QVERIFY(!bench.banner->isVisible() && !bench.session.workspace().hasWhatIf());
        QTest::keySequence(bench.edit, QKeySequence::Redo);
        bench.trigger("resetWhatIf");
        QCOMPARE(bench.bytes("AGENTS.md"), original);
        QVERIFY(!bench.edit->isVisible());
        bench.controller.undoStack()->undo();
        QCOMPARE(bench.bytes("AGENTS.md"), original + "Three");
    }

    void badgesFollowTypingInAScrolledTree()
    {
        QJsonObject tree = {{"repo/AGENTS.md", "Root"}, {"repo/z/AGENTS.md", ""}};
        for (int index = 0; index < 100; ++index)
            tree[QString("repo/p%1/main.c").arg(index)] = "";
        Bench bench(tree);
        TreeModel *model = bench.window.treePanel()->model();
        const auto settle = [&] {
            QTest::qWait(50);
            return QTest::qWaitFor([&] { return model->isSettled(); });
        };
        bench.session.select("z");
        bench.controller.openEditor("z/AGENTS.md");
        QTest::keyClicks(bench.edit, " ");
        QVERIFY(settle() && settle());
        QTest::keyClicks(bench.edit, "x");
        QVERIFY(settle());
        // Asked once only, since asking would set the work off, which is the view's job.
        QCOMPARE(model->indexOf("z").siblingAtColumn(1).data(TreeModel::CellRole).value<Cell>().badge.count, 2);
    }

    void anAssumptionComesAndGoesWithItsExperiment()
    {
        Bench bench({{"repo/AGENTS.md", "Root"}});
        bench.session.setAssumptions({.trusted = false});
        bench.trigger("raise-codex-limit");
        QVERIFY(bench.text("whatIfChanges").endsWith("the folder is assumed to be trusted"));
        QCOMPARE(bench.session.assumptions().trusted, std::optional(true));
        bench.controller.undoStack()->undo();
        QCOMPARE(bench.session.assumptions().trusted, std::optional(false));
        bench.controller.undoStack()->redo();
        bench.session.setAssumptions({});
        QCOMPARE(bench.text("whatIfChanges"), ".codex/config.toml is added");
    }

    void anAssumptionAloneShowsAsAChange()
    {
        Bench bench({{"repo/a/CLAUDE.md", "@../notes.md"}, {"repo/notes.md", "Notes"}});
        bench.session.select("a");
        bench.trigger("approve-imports");
        QCOMPARE(bench.session.agent(), findAgent("claude-code"));
        QVERIFY(test::verdictsOf(bench.session.promptOf(bench.session.agent())).contains("notes.md: loaded"));
        QVERIFY(test::verdictsOf(bench.session.promptBefore(bench.session.agent())).contains("notes.md: dropped"));
        TreeModel *model = bench.window.treePanel()->model();
        QTRY_VERIFY(model->indexOf("a").siblingAtColumn(2).data(TreeModel::CellRole).value<Cell>().isChanged);
        bench.trigger("beforeAndAfter");
        QVERIFY(bench.session.comparesBefore());
        QCOMPARE(bench.window.tabs()->tabText(bench.window.tabs()->currentIndex()), "Compare");
    }

    void privateTextStaysHidden()
    {
        Bench bench({{"home/.codex/AGENTS.md", "Private"},
                     {"repo/.env", "KEY=hush"},
                     {"repo/.mcp.json", R"({"env": {"KEY": "hush"}})"}});
        bench.controller.openEditor("/case/home/.codex/AGENTS.md");
        QCOMPARE(bench.edit->toPlainText(), "");
        bench.window.findChild<WhatIfEditor *>()->findChild<QPushButton *>()->click();
        QCOMPARE(bench.edit->toPlainText(), "Private");
        bench.session.setReveal({});
        QCOMPARE(bench.edit->toPlainText(), "");

        bench.session.setReveal(Reveal::all());
        bench.controller.openEditor(".env");
        QCOMPARE(bench.edit->toPlainText(), "");
        QVERIFY(bench.text("editorMessage").contains("never shown"));
        bench.controller.openEditor(".mcp.json");
        QTest::keyClicks(bench.edit, "\"");
        bench.controller.closeEditor();
        bench.controller.openEditor(".mcp.json");
        QCOMPARE(bench.edit->toPlainText(), R"("{"env": {"KEY": █}})");
        QCOMPARE(bench.bytes(".mcp.json"), R"("{"env": {"KEY": "hush"}})");
    }

    void tooMuchTextIsRefused()
    {
        Bench bench({{"repo/AGENTS.md", "Root"}});
        bench.controller.openEditor("AGENTS.md");
        bench.edit->insertPlainText(QString(999, 'x').append('\n').repeated(1100));
        QVERIFY(!bench.session.workspace().hasWhatIf());
        QTRY_COMPARE(bench.edit->toPlainText(), "Root");
    }

    void theContextMenuActsOnTheSelection()
    {
        Bench bench({{"repo/AGENTS.md", "Root"}, {"repo/AGENTS.override.md", "Override"}});
        bench.session.select("AGENTS.override.md");
        bench.controller.openEditor("AGENTS.override.md");
        const auto choose = [&](Qt::Key key) {
            Q_EMIT bench.window.treePanel()->view()->customContextMenuRequested({});
            QTest::keyClick(QApplication::activePopupWidget(), key);
        };
        choose(Qt::Key_P);
        QCOMPARE(bench.text("whatIfChanges"), "AGENTS.override.md is emptied");
        QCOMPARE(bench.edit->toPlainText(), "");
        choose(Qt::Key_M);
        QCOMPARE(test::verdictsOf(bench.session.promptOf(bench.session.agent())), "AGENTS.md: loaded");
        QVERIFY(!bench.edit->isVisible());
    }

    void aFindingCanBeTried()
    {
        Bench bench({{"repo/AGENTS.md", "Root"}, {"repo/AGENTS.override.md", ""}});
        bench.session.setAgents({findAgent("codex")});
        bench.window.tabs()->setCurrentIndex(2);
        auto *list = bench.window.tabs()->currentWidget()->findChild<QListView *>();
        QTRY_COMPARE(list->model()->rowCount(), 1);
        list->setCurrentIndex(list->model()->index(0, 0));
        bench.window.findChild<QPushButton *>("tryFix")->click();
        QCOMPARE(bench.text("whatIfChanges"), "AGENTS.override.md is removed");
        QTRY_COMPARE(list->model()->rowCount(), 0);
    }

    void leavingAsksOnlyAboutTheUsersWork()
    {
        Bench bench({{"repo/AGENTS.md", "Root"}});
        QCOMPARE(bench.controller.applyExperiment("add-override", WhatIfController::By::Script), "");
        QVERIFY(!bench.controller.hasUnsavedWork());
        bench.controller.replace(bench.controller.freshScenario().whatIf());
        QVERIFY(!bench.banner->isVisible());

        bench.trigger("add-override");
        bench.answer(QMessageBox::Cancel);
        QVERIFY(!bench.window.close());
        bench.answer(QMessageBox::Cancel);
        QVERIFY(!bench.window.open(Source::sample()));
        QVERIFY(bench.banner->isVisible());
        bench.answer(QMessageBox::Discard);
        QVERIFY(bench.window.open(Source::sample()));
        QCOMPARE(bench.questions, 3);
        QVERIFY(!bench.banner->isVisible() && !bench.controller.undoStack()->canUndo());
    }

    void aFileIsAddedAndRenamedByName()
    {
        Bench bench({{"repo/AGENTS.md", "Root"}});
        const auto enter = [&](const char *command, const QString &name) {
            QTimer::singleShot(0, &bench.window, [name] {
                auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
                QTest::keyClicks(dialog->findChild<QLineEdit *>(), name);
                QTest::keyClick(dialog, Qt::Key_Return);
                if (dialog->isVisible())
                    dialog->reject();
            });
            bench.trigger(command);
        };
        enter("addFile", "AGENTS.md");
        QVERIFY(!bench.banner->isVisible());
        enter("addFile", "a/AGENT.md");
        QTest::keyClicks(bench.edit, "New");
        bench.session.select("a/AGENT.md");
        enter("renameFile", "AGENTS.md");
        QCOMPARE(bench.text("whatIfChanges"), "a/AGENTS.md is added");
        QCOMPARE(bench.bytes("a/AGENTS.md"), "New");
        QCOMPARE(bench.session.selection()->path(), "/case/repo/a/AGENTS.md");
    }

    void aSecretThatIsGoneFromTheDiskStaysHidden()
    {
        Bench bench({{"repo/AGENTS.md", "Root"}});
        WhatIf whatIf;
        whatIf.changes["/case/repo/.codex/config.toml"].bytes = "env = { KEY = 'hush' }";
        bench.controller.replace(whatIf);
        bench.controller.openEditor(".codex/config.toml");
        QTest::keyClicks(bench.edit, "[");
        bench.controller.closeEditor();
        bench.controller.openEditor(".codex/config.toml");
        QCOMPARE(bench.edit->toPlainText(), "[env = { KEY = █ }");
    }

    void aChangeOnDiskKeepsTheWhatIf()
    {
        const QTemporaryDir folder;
        const auto put = [&](const QByteArray &bytes) {
            QFile file(folder.filePath("AGENTS.md"));
            return file.open(QIODevice::WriteOnly) && file.write(bytes) > 0;
        };
        QVERIFY(put("Old"));
        Source source = Source::onDisk(folder.path());
        source.machine = {source.machine.storage, "/nonexistent"};
        Bench bench(source);
        bench.controller.openEditor("AGENTS.md");
        QVERIFY(put("New"));
        bench.session.workspace().reload();
        QTest::keyClick(bench.edit, Qt::Key_End);
        QTest::keyClicks(bench.edit, "er");
        QVERIFY(put("Other"));
        bench.session.workspace().reload();
        QCOMPARE(bench.bytes("AGENTS.md"), "Newer\nOther");
        QCOMPARE(bench.edit->toPlainText(), "Newer\nOther");
    }
};

QTEST_MAIN(TestWhatIfWindow)
#include "tst_whatifwindow.moc"
