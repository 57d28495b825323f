#include "app/window/preferences.h"
#include "models/files/overlay.h"
#include "models/items/auditor.h"
#include "tests/support/testwindow.h"
#include "views/compare/comparepanel.h"
#include "views/compare/diffview.h"
#include "views/errorstrip.h"
#include "views/extras/extraspanel.h"
#include "views/files/filespanel.h"
#include "views/prompt/gaugewidget.h"
#include "views/tree/legend.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QDir>
#include <QDropEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QPainter>
#include <QSaveFile>
#include <QScrollBar>
#include <QTabWidget>
#include <QTableView>

#include <cmath>

using namespace precedent;
using test::monorepo;
using State = Badge::State;

namespace {

void write(const QString &path, const QByteArray &bytes, bool byRename = false)
{
    QDir().mkpath(QFileInfo(path).path());
    QSaveFile renamed(path);
    QFile direct(path);
    QFileDevice &file = byRename ? static_cast<QFileDevice &>(renamed) : direct;
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    QVERIFY(!byRename || renamed.commit());
}

Source isolated(const QString &folder)
{
    Source source = Source::onDisk(folder);
    source.machine = {source.machine.storage, "/nonexistent"};
    return source;
}

double luminance(const QColor &color)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

double contrast(const QColor &one, const QColor &other)
{
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

class WindowTest : public QObject
{
    Q_OBJECT

    std::optional<test::ScratchSettings> m_settings;

private Q_SLOTS:
    void init()
    {
        m_settings.emplace();
        applyScheme(Scheme::Light);
    }

    void badgesAreFilledWhereAStateBegins()
    {
        test::Window window(monorepo());
        QVERIFY((window.cell("", "codex").badge == Badge{2, State::Adds, true}));
        QVERIFY((window.cell("docs", "codex").badge == Badge{2, State::Inherits, false}));
        QVERIFY((window.cell("api", "codex").badge == Badge{3, State::Cut, true}));
        QVERIFY((window.cell("api/v1", "codex").badge == Badge{3, State::Cut, false}));
        QCOMPARE(window.cell("api", "gemini").badge.state, State::Nothing);
        QCOMPARE(window.cell("api/AGENTS.md", "codex").status, Status::Dropped);
        QCOMPARE(window.cell("api/AGENTS.md", "cursor").status, Status::Loaded);
        QCOMPARE(window.indexOf("api", "codex").data(Qt::AccessibleTextRole),
                 "Codex CLI in api gets 3 files: cut by a limit here.");
        QVERIFY(window.indexOf("api", "codex")
                    .data(Qt::ToolTipRole)
                    .toString()
                    .contains("api/AGENTS.override.md in its place"));
        QCOMPARE(window.indexOf("docs").data(TreeModel::CausesBelowRole), 0);
        QCOMPARE(window.indexOf("libs").data(TreeModel::CausesBelowRole), 2);
    }

    void theModelSurvivesEveryChange()
    {
        test::Window window(monorepo());
        const QAbstractItemModelTester tester(&window.model());
        window.tree().unfoldAll();
        QTRY_VERIFY(window.tree().isExpanded(window.indexOf("libs/ui")));
        window.session().workspace().setWhatIf([](Overlay &files) {
            files.remove("/case/repo/api");
            files.setFile("/case/repo/docs/new/AGENTS.md", "New");
        });
        QVERIFY(window.settle());
        QVERIFY(!window.indexOf("api").isValid());
        QVERIFY(window.cell("docs/new", "codex").isChanged);
        QVERIFY(!window.cell("docs", "codex").isChanged);
        window.session().setAgents(allAgents());
        QCOMPARE(window.model().columnCount(), 13);
        QVERIFY(window.tree().isExpanded(window.indexOf("libs/ui")));
        window.session().workspace().setWhatIf({});
        QVERIFY(window.settle());
        QVERIFY(window.indexOf("api").isValid());
    }

    void anIgnoredFolderIsReadWhenOpened()
    {
        test::Window window(monorepo());
        QCOMPARE(window.cell("node_modules", "codex").kind, Cell::Kind::None);
        QVERIFY(window.indexOf("node_modules").data(TreeModel::IsIgnoredRole).toBool());
        window.tree().expand(window.indexOf("node_modules"));
        QCOMPARE(window.cell("node_modules/left-pad", "codex").kind, Cell::Kind::None);
        QCOMPARE(window.cell("node_modules", "codex").kind, Cell::Kind::Folder);
    }

    void filtersFolders()
    {
        test::Window window(monorepo());
        QVERIFY(window.settle());
        auto *filter = window.findChild<QLineEdit *>("filter");
        QTest::keyClicks(filter, "UI");
        QVERIFY(window.settle());
        QVERIFY(!window.indexOf("api").isValid());
        QVERIFY(window.tree().visualRect(window.indexOf("libs/ui")).isValid());
        filter->clear();
        window.trigger("onlyInstructions");
        QVERIFY(window.settle());
        QVERIFY(window.indexOf("api/AGENTS.md").isValid());
        QVERIFY(!window.indexOf("docs").isValid());
    }

    void aClickOnABadgeShowsTheCutFromTheExactByte()
    {
        test::Window window(monorepo());
        window.session().setAgent(findAgent("gemini"));
        window.tabs()->setCurrentIndex(1);
        window.click("api", "codex");
        QCOMPARE(window.tabs()->currentIndex(), 0);
        QCOMPARE(window.label("summary"), "Codex CLI in api: 2 files whole, 1 cut, 1 dropped.");
        QCOMPARE(window.label("evidence"), "✓ recorded from version 0.177.4");
        QCOMPARE(window.struckText(), (QStringList{"integers.", "No floats.", "api/AGENTS.md", "Hidden neighbour."}));
    }

    void theGaugeHasTheFiguresAndJumpsToAFile()
    {
        test::Window window(monorepo());
        window.click("api", "codex");
        auto *gauge = window.findChild<GaugeWidget *>();
        QCOMPARE(gauge->gauge().segments.size(), 2U);
        QCOMPARE(gauge->accessibleName(), "The prompt takes 32,768 of 32,768 bytes. A limit cuts off 21 bytes.");
        window.trigger("showEveryLine");
        QCOMPARE(window.sheet().verticalScrollBar()->value(), 0);
        QTest::mouseClick(gauge, Qt::LeftButton, {}, gauge->segmentRect(1).center().toPoint());
        QCOMPARE(window.sheet().currentRow()->kind, SheetRow::Kind::CutMark);
        QVERIFY(window.sheet().verticalScrollBar()->value() > 2900);
    }

    void foldsAndFinds()
    {
        test::Window window(monorepo());
        QVERIFY(!window.sheet().toPlainText().contains("The end."));
        window.trigger("findInPrompt");
        QTest::keyClicks(window.findChild<QLineEdit *>("find"), "the end");
        QCOMPARE(window.sheet().textCursor().selectedText(), "The end");
        window.findChild<QLineEdit *>("find")->clear();
        window.clickRow("▾ AGENTS.md");
        QVERIFY(!window.sheet().toPlainText().contains("Root rule."));
        window.clickRow("▸ AGENTS.md");
        window.clickRow("more lines");
        QVERIFY(window.sheet().toPlainText().contains("The end."));
    }

    void aStrippedCommentIsStruckThrough()
    {
        test::Window window(test::sourceOf({{"repo/AGENTS.md", "Use tabs.\n\n<!-- Never deploy on Friday. -->\n"}}));
        window.click("", "claude-code");
        QCOMPARE(window.struckText(), QStringList("<!-- Never deploy on Friday. -->"));
        QVERIFY(window.sheet().toPlainText().contains("Claude Code leaves out, from line 3:"));
        window.click("", "codex");
        QVERIFY(window.struckText().isEmpty());
    }

    void aCauseAtTheRootPaintsNoWall()
    {
        test::Window window(
            test::sourceOf({{"repo/AGENTS.md", "Team."}, {"repo/CLAUDE.md", "@AGENTS.md"}, {"repo/a/x", ""}}));
        QTRY_COMPARE(window.cell("a", "claude-code").badge.state, State::Lost);
        QVERIFY(!window.cell("a", "claude-code").badge.beginsHere);
    }

    void anAssumptionCanBeChangedInThePanel()
    {
        test::Window window(monorepo());
        window.click("libs/ui", "claude-code");
        QVERIFY(window.struckText().contains("Shared words."));
        auto *approved = window.findChild<QCheckBox *>("approved");
        QVERIFY(approved->isVisible());
        approved->click();
        QVERIFY(!window.struckText().contains("Shared words."));
        QVERIFY(window.sheet().toPlainText().contains("↳ ▾ shared.md\nShared words."));
    }

    void launchingAtTheRootLosesWhatLiesBelow()
    {
        test::Window window(monorepo());
        window.click("api", "codex");
        window.trigger("launchAtRoot");
        QCOMPARE(window.label("summary"), "Codex CLI in repo, working in api: 2 files whole, 2 dropped.");
        QCOMPARE(window.cell("api", "codex").badge.state, State::Lost);
    }

    void aNameWinsOverTheMarkBesideIt()
    {
        test::Window window(monorepo());
        QVERIFY(window.settle());
        const auto painted = [&](int width) {
            QImage image(width, em(2), QImage::Format_RGB32);
            image.fill(color(Ink::Base));
            QPainter painter(&image);
            QStyleOptionViewItem option;
            option.rect = image.rect();
            window.tree().itemDelegate()->paint(&painter, option, window.indexOf("libs"));
            return image.copy();
        };
        const int tight = QFontMetrics(uiFont()).horizontalAdvance("libs") + em(0.7);
        const QImage roomy = painted(em(20));
        QCOMPARE(painted(tight), roomy.copy(0, 0, tight, roomy.height()));
    }

    void retracesVisitedFolders()
    {
        test::Window window(monorepo());
        window.click("api");
        window.click("docs/<b>bold");
        QCOMPARE(window.findChild<QLabel *>("summary")->textFormat(), Qt::PlainText);
        window.trigger("back");
        QCOMPARE(window.tree().currentIndex(), window.indexOf("api"));
        window.trigger("forward");
        QVERIFY(window.label("summary").contains("docs/<b>bold"));
    }

    void followsTheDiskWithoutLosingItsPlace()
    {
        const QTemporaryDir folder;
        write(folder.filePath("a/b/AGENTS.md"), "First");
        test::Window window(isolated(folder.path()));
        window.click("a/b", "codex");
        const auto shows = [&](const char *text) { return window.sheet().toPlainText().contains(text); };
        for (const char *text : {"Second", "Third", "Fourth", "Fifth"}) {
            write(folder.filePath("a/b/AGENTS.md"), text, text[0] != 'F');
            QTRY_VERIFY2(shows(text), text);
        }
        write(folder.filePath("a/b/AGENTS.override.md"), "Override");
        QTRY_COMPARE(window.cell("a/b", "codex").badge.state, State::Lost);

        // As a checkout does: the folders go, and others of the same names come.
        QVERIFY(QDir(folder.filePath("a")).removeRecursively());
        write(folder.filePath("a/b/AGENTS.md"), "Branch");
        QTRY_VERIFY(shows("Branch"));
        write(folder.filePath("a/b/AGENTS.md"), "Edited");
        QTRY_VERIFY(shows("Edited"));
        QVERIFY(window.settle());
        QCOMPARE(window.tree().currentIndex().siblingAtColumn(0), window.indexOf("a/b"));
        QVERIFY(window.tree().isExpanded(window.indexOf("a")));
    }

    void followsFoldersThatAreMoved()
    {
        const QTemporaryDir folder;
        write(folder.filePath("repo/a/b/AGENTS.md"), "First");
        test::Window window(isolated(folder.filePath("repo")));
        window.click("a/b", "codex");
        const auto shows = [&](const char *text) { return window.sheet().toPlainText().contains(text); };
        const auto edit = [&](const char *text) {
            write(folder.filePath("repo/a/b/AGENTS.md"), text);
            return QTest::qWaitFor([&] { return shows(text); });
        };
        QVERIFY(edit("Watched"));
        QVERIFY(QDir(folder.path()).rename("repo/a", "repo/old"));
        QVERIFY(edit("Replaced") && edit("Edited") && edit("Again"));

        QVERIFY(QDir(folder.path()).rename("repo", "away"));
        QTRY_VERIFY(window.findChild<ErrorStrip *>()->isVisible());
        QVERIFY(window.label("error").startsWith("There is no folder") && !window.sheet().isVisible());
        QTRY_VERIFY(!window.indexOf("a").isValid());
        QVERIFY(QDir(folder.path()).rename("away", "repo"));
        QTRY_VERIFY(window.sheet().isVisible());
        QVERIFY(!window.findChild<ErrorStrip *>()->isVisible());
        QVERIFY(edit("Back"));
        QTRY_VERIFY(window.tree().isExpanded(window.indexOf("a")));
    }

    void aConfigErrorGoesWithItsCauseAndNoReportEntersTheRepository()
    {
        const QTemporaryDir folder;
        write(folder.filePath(".precedent.toml"), "agents = [");
        test::Window window(isolated(folder.path()));
        QTRY_VERIFY(window.findChild<ErrorStrip *>()->isVisible());
        write(folder.filePath(".precedent.toml"), "agents = ['codex']");
        QTRY_VERIFY(!window.findChild<ErrorStrip *>()->isVisible());
        const QString report = folder.filePath("audit.html");
        QVERIFY(Auditor::of(window.session()).save(report, ReportFormat::Html).contains("never writes"));
        QVERIFY(!QFile::exists(report));
    }

    void thePromptStaysOnItsTextWhenLinesComeAbove()
    {
        const QTemporaryDir folder;
        QByteArray text;
        for (int line = 0; line < 300; ++line)
            text += "Rule " + QByteArray::number(line) + '\n';
        write(folder.filePath("AGENTS.md"), text);
        test::Window window(isolated(folder.path()));
        window.trigger("showEveryLine");
        window.sheet().showRow(100);
        const auto topLine = [&] { return window.sheet().cursorForPosition({20, 15}).block().text(); };
        const QString before = topLine();
        write(folder.filePath("AGENTS.md"), "New\nlines\n" + text, true);
        QTRY_VERIFY(window.sheet().toPlainText().contains("New"));
        QCOMPARE(topLine(), before);
    }

    void theSelectionStaysInSightInASmallerWindow()
    {
        QJsonObject tree;
        for (int folder = 10; folder < 80; ++folder)
            tree[QString("repo/%1/main.ts").arg(folder)] = "";
        test::Window window(test::sourceOf(tree));
        window.click("60");
        window.resize(1280, 600);
        QTRY_VERIFY(window.tree().height() < 600);
        QTRY_VERIFY(window.tree().viewport()->rect().contains(window.tree().visualRect(window.indexOf("60"))));
    }

    void namesKeepTheirRoomBesideAllAgentsInLargeType()
    {
        test::Window window(monorepo());
        window.session().setAgents(realAgents());
        window.treePanel()->setCompact(true);
        const int badges = window.tree().badgesWidth();
        QCOMPARE_GE(window.treePanel()->widthWithin(badges * 2) - badges, em(10));
    }

    void theFilesTabKeepsEveryAgentInSight()
    {
        test::Window window(monorepo());
        window.session().setAgents(realAgents());
        auto *panel = window.findChild<FilesPanel *>();
        window.tabs()->setCurrentWidget(panel);
        const auto *table = panel->findChild<QTableView *>();
        QTRY_COMPARE(table->model()->columnCount(), 13);
        for (const int lines : {70, 30, 70}) {
            panel->setFixedWidth(em(lines));
            QTRY_COMPARE(table->isColumnHidden(1), lines == 30);
            QTRY_COMPARE(table->horizontalHeader()->height() > em(3), lines == 30);
            QTRY_COMPARE(table->horizontalHeader()->length(), table->viewport()->width());
        }
    }

    void theLegendLeavesTheTreeItsRows()
    {
        test::Window window(monorepo());
        const auto *legend = window.findChild<Legend *>();
        int width = em(20);
        while (legend->heightForWidth(width) > em(6))
            ++width;
        const int usual = legend->heightForWidth(width);
        window.session().workspace().setWhatIf([](Overlay &files) { files.remove("/case/repo/api"); });
        QCOMPARE(legend->heightForWidth(width), usual + em(1.6));
        window.treePanel()->setFixedHeight(em(25));
        QTRY_VERIFY(legend->heightForWidth(width) < usual);
    }

    void compareAndSkillsKeepTheirPlace()
    {
        test::Window window(test::sourceOf({{"repo/AGENTS.md", QString("Rule.\n").repeated(200)},
                                            {"repo/.agents/skills/a/SKILL.md", "---\nname: a\ndescription: A\n---"}}));
        window.session().setOtherAgent(findAgent("opencode"));
        auto *compare = window.findChild<ComparePanel *>();
        window.tabs()->setCurrentWidget(compare);
        auto *diff = compare->findChild<DiffView *>();
        auto *files = compare->findChild<QTreeView *>();
        files->setCurrentIndex(files->model()->index(0, 0));
        diff->unfold(diff->diff()->folds().at(0));
        diff->scrollToRow(100);
        const int position = diff->verticalScrollBar()->value();
        QVERIFY(position > 0);
        window.trigger("reload");
        QCOMPARE(diff->verticalScrollBar()->value(), position);
        QCOMPARE(files->currentIndex().data(), "AGENTS.md");

        window.tabs()->setCurrentWidget(window.findChild<ExtrasPanel *>());
        auto *skills = window.tabs()->currentWidget()->findChild<QTreeView *>();
        skills->setCurrentIndex(skills->model()->index(0, 0, skills->model()->index(0, 0)));
        window.trigger("reload");
        QCOMPARE(skills->currentIndex().data(), "a");
    }

    void theKeyboardGoesInReadingOrder()
    {
        test::Window window(monorepo());
        QVERIFY(QTest::qWaitForWindowActive(&window));
        const auto press = [](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            QTest::keyClick(QApplication::focusWidget(), key, modifiers);
            return QApplication::focusWidget();
        };
        QCOMPARE(press(Qt::Key_F, Qt::ControlModifier)->objectName(), "filter");
        QCOMPARE(press(Qt::Key_Down), &window.tree());
        QCOMPARE(press(Qt::Key_Backtab)->objectName(), "trace");
        QCOMPARE(press(Qt::Key_Tab), &window.tree());
        QCOMPARE(press(Qt::Key_Tab), window.tabs()->tabBar());
        for (int step = 0; step < 20 && !window.sheet().hasFocus(); ++step)
            QVERIFY(window.promptPanel()->isAncestorOf(press(Qt::Key_Tab)));
        QVERIFY(window.sheet().hasFocus());
        QCOMPARE(press(Qt::Key_F, Qt::ControlModifier)->objectName(), "find");
    }

    void noShortcutOrMnemonicClashes()
    {
        const test::Window window(monorepo());
        QSet<QKeySequence> shortcuts;
        for (QList<QWidget *> menus = {window.menuBar()}; !menus.isEmpty();) {
            QSet<QKeySequence> mnemonics;
            for (const QAction *action : menus.takeLast()->actions()) {
                const QKeySequence mnemonic = QKeySequence::mnemonic(action->text());
                QVERIFY2(mnemonic.isEmpty() || !mnemonics.contains(mnemonic), qPrintable(action->text()));
                mnemonics << mnemonic;
                for (const QKeySequence &keys : action->shortcuts()) {
                    QVERIFY2(!shortcuts.contains(keys), qPrintable(action->text()));
                    shortcuts << keys;
                }
                if (action->menu())
                    menus << action->menu();
            }
        }
        QVERIFY(shortcuts.contains(QKeySequence("F5")));
    }

    void opensByDropAndSaysWhatItCannotOpen()
    {
        const QTemporaryDir folder;
        test::Window window(monorepo());
        QVERIFY(!window.open(Source::onDisk(folder.filePath("gone"))));
        QVERIFY(window.label("error").startsWith("There is no folder"));
        QCOMPARE(window.windowTitle(), "repo");

        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder.path())});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QApplication::sendEvent(&window, &drop);
        QCOMPARE(recentRepositories().first(), QFileInfo(folder.path()).canonicalFilePath());
    }

    void remembersItsChoices()
    {
        {
            test::Window window(monorepo());
            window.session().setAgents(agentsMdReaders());
            window.session().setLaunch(Launch::AtRoot);
            window.close();
        }
        test::Window window(monorepo());
        QVERIFY(window.session().agents() == agentsMdReaders());
        QCOMPARE(window.session().launch(), Launch::AtRoot);
    }

    void damagedSettingsFallBackToDefaults()
    {
        write(QSettings().fileName(), "\xFF\x01[agents]\n[agents]\ncolumns=@Variant(\\0\\0\ncurrent=nobody\n[window]"
                                      "\nsplitter=7\n[General\nscheme=9\n");
        test::Window window(monorepo());
        QVERIFY(window.session().agents() == sevenAgents());
        QCOMPARE(chosenScheme(), Scheme::System);
        QVERIFY(window.tree().width() > 300);
    }

    void everyInkMeetsWcagAa()
    {
        const std::vector<std::pair<Ink, Ink>> inks = {{Ink::Text, Ink::Panel},        {Ink::Muted, Ink::LossSoft},
                                                       {Ink::Accent, Ink::AccentSoft}, {Ink::Good, Ink::GoodSoft},
                                                       {Ink::Loss, Ink::LossSoft},     {Ink::Cut, Ink::CutSoft},
                                                       {Ink::WhatIf, Ink::WhatIfSoft}};
        for (const bool dark : {false, true}) {
            for (const auto &[ink, tint] : inks) {
                for (const Ink ground : {Ink::Base, Ink::Panel, Ink::Selection, Ink::OnFill, tint}) {
                    const double ratio = contrast(color(ink, dark), color(ground, dark));
                    QVERIFY2(ratio >= 4.5, qPrintable(color(ink, dark).name() + " on " + color(ground, dark).name()));
                }
            }
        }
    }
};

QTEST_MAIN(WindowTest)
#include "tst_window.moc"
