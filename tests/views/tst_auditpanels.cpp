#include "app/window/mainwindow.h"
#include "models/files/overlay.h"
#include "models/items/auditor.h"
#include "models/items/filesmodel.h"
#include "models/items/session.h"
#include "tests/support/testfiles.h"
#include "views/errorstrip.h"
#include "views/files/filespanel.h"
#include "views/findings/findingspanel.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QScrollBar>
#include <QSettings>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

using namespace precedent;

namespace {

/// For Codex: an error in "big", and a warning in each of "p10" to "p39".
QJsonObject troubledTree()
{
    QJsonObject tree = {{"repo/AGENTS.md", "Root"},
                        {"repo/big/AGENTS.md", QJsonObject{{"repeat", "Line\n"}, {"times", 7000}}}};
    for (int index = 10; index < 40; ++index) {
        tree[QString("repo/p%1/AGENTS.md").arg(index)] = "Hidden";
        tree[QString("repo/p%1/AGENTS.override.md").arg(index)] = "Override";
    }
    return tree;
}

/// A session with one panel on show.
template <typename Panel, typename View>
struct Bench {
    explicit Bench(const QJsonObject &tree)
    {
        session.setAgents({findAgent("codex")});
        panel.resize(800, 600);
        window.resize(panel.size());
        window.show();
        session.workspace().open(test::sourceOf(tree));
    }

    bool waitForAudit() { return QSignalSpy(&auditor, &Auditor::changed).wait(); }

    bool addFile(const std::string &path, const std::string &text)
    {
        session.workspace().setWhatIf([=](Overlay &overlay) { overlay.setFile("/case/repo/" + path, text); });
        return waitForAudit();
    }

    void doubleClick(const QModelIndex &index)
    {
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
        QTest::mouseDClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
    }

    std::string selection() const { return session.files()->shownPath(session.selection()); }
    QModelIndex index(int row, int column = 0) const { return view->model()->index(row, column); }

    Session session;
    Auditor &auditor = Auditor::of(session);
    QWidget window;
    Panel panel{session, &window};
    View *view = panel.template findChild<View *>();
    QAbstractItemModelTester tester{view->model()};
};

using FindingsBench = Bench<FindingsPanel, QListView>;
using FilesBench = Bench<FilesPanel, QTableView>;

} // namespace

class TestAuditPanels : public QObject
{
    Q_OBJECT

    QTemporaryDir m_settings;

private Q_SLOTS:
    void initTestCase() { QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_settings.path()); }

    void activatingAFindingShowsIt()
    {
        FindingsBench bench(troubledTree());
        QVERIFY(bench.waitForAudit());
        QCOMPARE(bench.view->model()->rowCount(), 31);
        std::string shown;
        connect(&bench.session, &Session::showRequested, [&](const std::string &file) { shown = file; });
        bench.session.setLaunch(Launch::AtRoot);
        bench.session.setAgent(findAgent("cursor"));
        bench.doubleClick(bench.index(2));
        QCOMPARE(bench.selection(), "p11");
        QCOMPARE(shown, "/case/repo/p11/AGENTS.md");
        QCOMPARE(bench.session.agent(), findAgent("codex"));
        QCOMPARE(bench.session.launch(), Launch::InSelection);
        QVERIFY(bench.panel.findChild<QLabel *>("findingMessage")->text().contains("p11/AGENTS.override.md"));
    }

    void stepsBeginAtTheFirstAndWrap()
    {
        FindingsBench bench(troubledTree());
        QVERIFY(bench.waitForAudit());
        for (const auto &[direction, folder] :
             {std::pair(1, "big"), {1, "p10"}, {-1, "big"}, {-1, "p39"}, {1, "big"}}) {
            bench.panel.step(direction);
            QCOMPARE(bench.selection(), folder);
        }
    }

    void findingsKeepTheirPlace()
    {
        FindingsBench bench(troubledTree());
        QVERIFY(bench.waitForAudit());
        bench.view->setCurrentIndex(bench.index(20));
        bench.view->verticalScrollBar()->setValue(300);
        QVERIFY(bench.addFile("AGENTS.override.md", "New"));
        QCOMPARE(bench.view->currentIndex().row(), 21);
        QCOMPARE(bench.view->verticalScrollBar()->value(), 300);
    }

    void theNewestRequestWins()
    {
        FindingsBench bench(troubledTree());
        QVERIFY(bench.waitForAudit());
        bench.session.setAgents(realAgents());
        bench.session.setAgents({findAgent("cursor")});
        QVERIFY(bench.waitForAudit());
        QCOMPARE(bench.auditor.audit()->agents, Agents{findAgent("cursor")});
        QVERIFY(bench.panel.findChild<QLabel *>("emptyState")->isVisible());
        QVERIFY(!bench.view->isVisible());
    }

    void followsAssumptionsAndPersonalFiles()
    {
        FindingsBench bench({{"repo/CLAUDE.md", "@a.md"},
                             {"repo/a.md", "A"},
                             {"repo/src/a.c", ""},
                             {"home/.claude/CLAUDE.md", "Mine"}});
        bench.session.setAgents({findAgent("claude-code")});
        QVERIFY(bench.waitForAudit());
        QCOMPARE(bench.view->model()->rowCount(), 2);
        bench.session.setAssumptions({.importsApproved = true});
        QVERIFY(bench.waitForAudit());
        QCOMPARE(bench.auditor.audit()->findings.size(), 1U);
        QCOMPARE(bench.auditor.audit()->findings.front().check, &checks::PersonalFile);
        bench.session.workspace().setPersonal(Personal::Hidden);
        QVERIFY(bench.waitForAudit());
        QCOMPARE(bench.view->model()->rowCount(), 0);
    }

    void offersAFixOnlyWhereThereIsOne()
    {
        FindingsBench bench(troubledTree());
        QVERIFY(bench.waitForAudit());
        std::string cause;
        connect(&bench.panel, &FindingsPanel::tryFixRequested, [&](const Finding &finding) { cause = finding.cause; });
        bench.panel.setCanTryFix([](const Finding &finding) { return finding.trouble == Trouble::OverrideHides; });
        auto *button = bench.panel.findChild<QPushButton *>("tryFix");
        QVERIFY(!button->isVisible());
        bench.view->setCurrentIndex(bench.index(1));
        QVERIFY(button->isVisible());
        QTest::mouseClick(button, Qt::LeftButton);
        QCOMPARE(cause, "/case/repo/p10/AGENTS.override.md");
    }

    void readsTheTeamsConfig()
    {
        FindingsBench bench({{"repo/AGENTS.md", "A"}, {"repo/.precedent.toml", "\nagents = 1"}});
        QVERIFY(bench.waitForAudit());
        const auto *error = bench.panel.findChild<QLabel *>("configError");
        QVERIFY(error->isVisible() && error->text().startsWith(".precedent.toml:2: "));
        QVERIFY(bench.addFile(".precedent.toml", "agents = ['gemini']"));
        QVERIFY(!error->isVisible());
        QTest::mouseClick(bench.panel.findChild<QPushButton *>("useTeam"), Qt::LeftButton);
        QVERIFY(bench.waitForAudit());
        QCOMPARE(bench.auditor.audit()->count(Severity::Warning), 1);
    }

    void savesAReport()
    {
        FindingsBench bench(troubledTree());
        QVERIFY(bench.waitForAudit());
        const QTemporaryDir folder;
        QCOMPARE(bench.auditor.save(folder.filePath("a.html"), ReportFormat::Html), "");
        QFile file(folder.filePath("a.html"));
        QVERIFY(file.open(QIODevice::ReadOnly) && file.readAll().contains("p39/<wbr>AGENTS.override.md</th>"));
        QVERIFY(bench.auditor.save(folder.filePath("none/a.html"), ReportFormat::Html).contains("cannot be written"));
    }

    void theWindowCountsStepsAndWarns()
    {
        QJsonObject tree = troubledTree();
        tree["repo/.precedent.toml"] = "agents = 1";
        MainWindow window;
        window.session().setAgents({findAgent("codex")});
        window.show();
        QVERIFY(window.open(test::sourceOf(tree)));
        QTRY_COMPARE(window.tabs()->tabText(window.tabs()->indexOf(window.findingsPanel())), "Findings (31)");
        QVERIFY(window.findChild<QLabel *>("status")->text().contains("31 finding"));
        QVERIFY(window.findChild<ErrorStrip *>()->isVisible());

        QVERIFY(QTest::qWaitForWindowActive(&window));
        window.tabs()->setCurrentWidget(window.findingsPanel());
        QTest::keyClick(&window, Qt::Key_F8);
        QCOMPARE(window.session().selection()->name(), "big");
        QCOMPARE(window.tabs()->currentIndex(), 0);
        QTest::keyClick(&window, Qt::Key_F8, Qt::ShiftModifier);
        QCOMPARE(window.session().selection()->name(), "p39");
    }

    void filesSortFilterAndJump()
    {
        FilesBench bench(troubledTree());
        const QAbstractItemModelTester tester(bench.panel.findChild<FilesModel *>());
        QVERIFY(bench.waitForAudit());
        QCOMPARE(bench.view->model()->rowCount(), 62);
        QCOMPARE(bench.index(0).data(), "AGENTS.md");
        QCOMPARE(bench.index(0, 2).data(), "✓ 32");

        const QHeaderView *header = bench.view->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(2) + header->sectionSize(2) / 2, header->height() / 2});
        QCOMPARE(bench.index(0).data(), "big/AGENTS.md");
        QCOMPARE(bench.index(0, 2).data(), "✂ 1");

        QTest::keyClicks(bench.panel.findChild<QLineEdit *>(), "P25");
        QCOMPARE(bench.view->model()->rowCount(), 2);
        bench.doubleClick(bench.index(0, 2));
        QCOMPARE(bench.selection(), "p25");
    }

    void filesKeepTheirPlace()
    {
        FilesBench bench(troubledTree());
        QVERIFY(bench.waitForAudit());
        bench.view->setCurrentIndex(bench.index(40, 2));
        bench.view->verticalScrollBar()->setValue(7);
        QVERIFY(bench.addFile("CLAUDE.md", "New"));
        QCOMPARE(bench.view->currentIndex(), bench.index(41, 2));
        QCOMPARE(bench.view->verticalScrollBar()->value(), 7);
    }
};

QTEST_MAIN(TestAuditPanels)
#include "tst_auditpanels.moc"
