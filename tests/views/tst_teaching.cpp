#include "app/window/mainwindow.h"
#include "app/window/presenter.h"
#include "app/window/tourguide.h"
#include "models/items/treemodel.h"
#include "models/prompt/gauge.h"
#include "models/prompt/homemask.h"
#include "tests/support/testfiles.h"
#include "views/compare/comparepanel.h"
#include "views/findings/findingspanel.h"
#include "views/prompt/promptpanel.h"
#include "views/prompt/sheetview.h"
#include "views/theme.h"
#include "views/tree/treepanel.h"
#include "views/tree/treeview.h"
#include "views/whatif/whatifcontroller.h"

#include <QLabel>
#include <QMenuBar>
#include <QSettings>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace precedent;

namespace {

QStringList pathsOf(const Prompt &prompt, const std::function<bool(const Verdict &)> &fits)
{
    QStringList paths;
    for (const Verdict &verdict : prompt.verdicts) {
        if (fits(verdict))
            paths << shownPath(verdict.file);
    }
    return paths;
}

QStringList stringsOf(const QJsonValue &list)
{
    return list.toVariant().toStringList();
}

Agents agentsOf(std::initializer_list<std::string_view> ids)
{
    Agents agents;
    for (const std::string_view id : ids)
        agents.push_back(findAgent(id));
    return agents;
}

/// Every badge of the sample, by folder and agent.
std::vector<Badge> sampleBadges(const Source &source)
{
    const auto files = std::make_shared<const FileView>(source.machine, source.folder, Personal::Included);
    CellMaker maker({.files = files, .agents = sevenAgents()});
    std::vector<Badge> badges;
    for (const Node *folder : scan(files).folders) {
        for (const Cell &cell : maker.factsOf(std::string(folder->pathBelow(files->root())), true).cells)
            badges.push_back(cell.badge);
    }
    return badges;
}

} // namespace

class TestTeaching : public QObject
{
    Q_OBJECT

    Session &session() { return m_window->session(); }
    TourGuide &guide() { return *m_window->findChild<TourGuide *>(); }
    WhatIfController &whatIf() { return *m_window->findChild<WhatIfController *>(); }
    QString label(const char *name) { return m_window->findChild<QLabel *>(name)->text(); }
    QString sheet() { return m_window->findChild<SheetView *>()->toPlainText(); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(m_window->focusWidget(), key, modifiers);
    }

    /// What the tree shows for the selection.
    Cell cellOf(const Agent *agent)
    {
        const auto column = std::ranges::find(session().agents(), agent) - session().agents().begin();
        const QModelIndex row = m_window->treePanel()->view()->currentIndex();
        return row.siblingAtColumn(static_cast<int>(column) + 1).data(TreeModel::CellRole).value<Cell>();
    }

    void checkTree(const QString &key, const QJsonValue &value, const Agent *agent)
    {
        const QStringList states = {"cut", "lost", "later", "adds", "inherits", "nothing"};
        const QStringList fates = {"gets", "later", "loses", "never"};
        const auto shown = [&] {
            const Cell cell = cellOf(agent);
            // Until the model has settled, a row shows what it showed before.
            if (!m_window->treePanel()->model()->isSettled()
                || cell.kind != (key == "fate" ? Cell::Kind::Trace : Cell::Kind::Folder))
                return QString();
            return key == "fate" ? fates[int(cell.fate)]
                                 : QString::number(cell.badge.count) + ' ' + states[int(cell.badge.state)];
        };
        QTRY_COMPARE(shown(), value.toString());
    }

    void checkFiles(const QString &key, const QStringList &paths, const Prompt &prompt)
    {
        const QStringList sent = pathsOf(prompt, &Verdict::isSent);
        if (key == "sent")
            QCOMPARE(sent, paths);
        else if (key == "lost")
            QCOMPARE(pathsOf(prompt, &Verdict::lost), paths);
        else if (key == "cut")
            QCOMPARE(pathsOf(prompt, [](const Verdict &v) { return v.status == Status::Cut; }), paths);
        for (const QString &path : paths) {
            QCOMPARE(session().files()->root()->at(path.toStdString())->isFile() || path.startsWith('~'),
                     key != "missing");
            if (key == "alsoSent" || key == "notSent")
                QCOMPARE(sent.contains(path), key == "alsoSent");
        }
    }

    void checkFact(const QString &key, const QJsonValue &value, const Prompt &prompt)
    {
        const QString text = QString::fromStdString(exactTextOf(prompt));
        if (key == "limit") {
            QCOMPARE(prompt.limit.shared.value_or(0), std::size_t(value.toInt()));
        } else if (key == "percentUsed") {
            const auto percent = int(gaugeOf(prompt).used * 100 / prompt.limit.shared.value_or(1));
            QVERIFY2(value[0].toInt() <= percent && percent <= value[1].toInt(), qPrintable(QString::number(percent)));
        } else if (key == "cutsInsideLine") {
            const auto cut = std::ranges::find(prompt.verdicts, Status::Cut, &Verdict::status);
            QVERIFY(cut != prompt.verdicts.end());
            QVERIFY(cut->file->bytes().substr(cut->bytesSent - 1, 2).find('\n') == std::string_view::npos);
        } else if (key == "bytesLostAtLeast") {
            std::size_t lost = 0;
            for (const Verdict &verdict : prompt.verdicts)
                lost += verdict.lost ? verdict.bytesLost() : 0;
            QCOMPARE_GE(lost, std::size_t(value.toInt()));
        } else if (key == "setting") {
            QVERIFY(std::ranges::count(prompt.settings, value.toString().toStdString(), &Setting::key) > 0);
        } else if (key == "shown") {
            QVERIFY(sheet().contains(value.toString()));
        } else if (key == "row") {
            TreeModel *model = m_window->treePanel()->model();
            const TreeView *view = m_window->treePanel()->view();
            QTRY_VERIFY(view->visualRect(model->indexOf(value.toString().toStdString())).isValid());
        } else if (key == "when") {
            const Text &part = value == "start" ? prompt.atStart : prompt.onOpen;
            QVERIFY(QString::fromStdString(part.str()).contains(session().trace()));
            QCOMPARE(text.count(session().trace()), 1);
        } else if (key == "inOrder") {
            QVERIFY(text.contains(value[0].toString()));
            QCOMPARE_LT(text.indexOf(value[0].toString()), text.indexOf(value[1].toString()));
        } else {
            QFAIL(qPrintable("Unknown claim: " + key));
        }
    }

    /// A claim is about the step's agent, selection and assumptions, unless it names others.
    void checkClaim(QJsonObject claim)
    {
        const Agent *agent =
            claim.contains("agent") ? findAgent(claim.take("agent").toString().toStdString()) : session().agent();
        Assumptions assumptions = session().assumptions();
        if (claim.contains("trusted"))
            assumptions.trusted = claim.take("trusted").toBool();
        const Node *selection = session().selection();
        if (claim.contains("selection"))
            selection = session().files()->root()->at(claim.take("selection").toString().toStdString());
        const Prompt prompt = resolve(queryFor(agent, selection, session().launch(), assumptions));
        QVERIFY(!claim.isEmpty());
        for (const QString &key : claim.keys()) {
            if (key == "badge" || key == "fate")
                checkTree(key, claim[key], agent);
            else if (QStringList{"sent", "alsoSent", "notSent", "lost", "cut", "missing"}.contains(key))
                checkFiles(key, stringsOf(claim[key]), prompt);
            else
                checkFact(key, claim[key], prompt);
        }
    }

    void checkStep(const TourStep &step)
    {
        QCOMPARE(label("tourCaption"), step.caption);
        QVERIFY(!m_window->findChild<QLabel *>("error")->isVisible());
        QCOMPARE(session().workspace().hasWhatIf(), !step.changes.isEmpty());
        QCOMPARE(session().comparesBefore(), step.scene.comparesBefore);
        if (step.tab == TourStep::Tab::Prompt) {
            QVERIFY(m_window->promptPanel()->isVisible());
            QCOMPARE(m_window->promptPanel()->findChild<QLabel *>("summary")->text(),
                     summaryOf(session().promptOf(step.scene.agent)));
        } else {
            QVERIFY(m_window->findChild<ComparePanel *>()->isVisible());
        }
        QVERIFY(!step.claims.isEmpty());
        for (const auto claim : step.claims)
            checkClaim(claim.toObject());
    }

    void openOwnRepository()
    {
        QVERIFY(m_window->open(test::sourceOf({{"repo/AGENTS.md", "Root"},
                                               {"repo/calm/AGENTS.md", "Calm"},
                                               {"repo/api/AGENTS.md", "The rules of the API"},
                                               {"repo/api/AGENTS.override.md", "Override"}})));
        session().setAgents(agentsOf({"codex", "cursor"}));
        session().setLaunch(Launch::AtRoot);
        session().select("calm");
    }

    QTemporaryDir m_config;
    std::unique_ptr<MainWindow> m_window;

private Q_SLOTS:
    void initTestCase()
    {
        QCoreApplication::setOrganizationName("precedent-test");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_config.path());
        applyScheme(Scheme::Light);
    }

    void init()
    {
        QSettings().clear();
        setZoom(1);
        m_window = std::make_unique<MainWindow>();
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void cleanup() { m_window.reset(); }

    void sampleShowsEveryBadgeAndIsMostlyCalm()
    {
        using State = Badge::State;
        const std::vector<Badge> badges = sampleBadges(Source::sample());
        std::set<std::pair<State, bool>> seen;
        for (const Badge &badge : badges)
            seen.emplace(badge.state, badge.beginsHere);
        const std::set<std::pair<State, bool>> all = {
            {State::Cut, true},   {State::Cut, false},      {State::Lost, true},
            {State::Lost, false}, {State::Later, true},     {State::Later, false},
            {State::Adds, true},  {State::Inherits, false}, {State::Nothing, false}};
        QVERIFY(seen == all);
        const auto troubled = std::ranges::count_if(badges, [](const Badge &b) { return b.state <= State::Lost; });
        QCOMPARE_LT(troubled * 10, std::ssize(badges));
    }

    void sampleOpensOnACutAndAnOverride()
    {
        m_window->openLast();
        QCOMPARE(shownPath(session().selection()), "services/payments");
        checkClaim({{"cut", QJsonArray{"services/payments/AGENTS.override.md"}},
                    {"lost", QJsonArray{"services/payments/AGENTS.override.md", "services/payments/AGENTS.md"}},
                    {"cutsInsideLine", true}});
        checkClaim({{"agent", "claude-code"}, {"alsoSent", QJsonArray{"services/payments/AGENTS.md"}}});
        checkClaim({{"agent", "gemini"}, {"sent", QJsonArray()}});
    }

    void sampleIgnoresTheUsersFilesAndVariables()
    {
        const auto texts = [this] {
            m_window->open(Source::sample());
            QStringList all;
            for (const Agent *agent : allAgents())
                all << QString::fromStdString(exactTextOf(session().promptOf(agent)));
            return all;
        };
        const QStringList before = texts();
        const QTemporaryDir home;
        QVERIFY(QDir(home.path()).mkdir(".claude"));
        for (const char *name : {"AGENTS.md", "CLAUDE.md", "SOUL.md", ".claude/CLAUDE.md"}) {
            QFile file(home.filePath(name));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write("Mine") > 0);
        }
        for (const char *name : {"HOME", "CODEX_HOME", "CLAUDE_CONFIG_DIR", "HERMES_HOME", "AIDER_READ"}) {
            const QByteArray old = qgetenv(name);
            qputenv(name, QFile::encodeName(home.path()));
            const QStringList after = texts();
            old.isNull() ? qunsetenv(name) : qputenv(name, old);
            QCOMPARE(after, before);
        }
    }

    void captionsAreTrue_data()
    {
        QTest::addColumn<int>("number");
        const std::vector<Tour> tours = sampleTours();
        QCOMPARE(tours.size(), 6U);
        for (int number = 1; number <= 6; ++number)
            QTest::newRow(qPrintable(tours[number - 1].title)) << number;
    }

    /// Forwards and then backwards, by the keyboard alone.
    void captionsAreTrue()
    {
        QFETCH(int, number);
        const Tour tour = sampleTours().at(number - 1);
        press(Qt::Key(Qt::Key_0 + number), Qt::AltModifier);
        for (const TourStep &step : tour.steps) {
            checkStep(step);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(step.caption));
            press(number % 2 == 0 ? Qt::Key_Right : Qt::Key_PageDown);
        }
        for (auto step = tour.steps.rbegin(); step != tour.steps.rend(); ++step) {
            checkStep(*step);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(step->caption));
            press(number % 2 == 0 ? Qt::Key_Left : Qt::Key_PageUp);
        }
    }

    void keysWorkFromAnyFocusButATextField()
    {
        guide().startSampleTour(0);
        m_window->findChild<SheetView *>()->setFocus();
        press(Qt::Key_Right);
        QVERIFY(label("tourTitle").endsWith("step 2 of 7"));
        m_window->treePanel()->focusTrace();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_PageDown, Qt::Key_Escape})
            press(key);
        QVERIFY(guide().isTouring());
        QVERIFY(label("tourTitle").endsWith("step 2 of 7"));
        press(Qt::Key_Escape);
        QVERIFY(!guide().isTouring());
    }

    void endingRestoresWhatTheUserHad()
    {
        openOwnRepository();
        guide().startSampleTour(2);
        guide().startSampleTour(5);
        press(Qt::Key_Escape);
        QCOMPARE(session().selection()->path(), "/case/repo/calm");
        QVERIFY(session().agents() == agentsOf({"codex", "cursor"}));
        QCOMPARE(session().launch(), Launch::AtRoot);
        QCOMPARE(session().workspace().personal(), Personal::Included);
        QVERIFY(session().trace().isEmpty() && !session().workspace().hasWhatIf());
        QVERIFY(!m_window->findChild<QLabel *>("tourCaption")->isVisible());
    }

    void aToursChoicesAreNotSaved()
    {
        openOwnRepository();
        guide().startSampleTour(0);
        QVERIFY(m_window->close());
        const QSettings settings;
        QCOMPARE(settings.value("agents/columns").toStringList(), QStringList({"codex", "cursor"}));
        QCOMPARE(settings.value("launch").toString(), "root");
        QVERIFY(settings.value("personalFiles").toBool() && !settings.value("onlyInstructions").toBool());
    }

    void openingARepositoryEndsTheTour()
    {
        guide().startSampleTour(5);
        QVERIFY(m_window->open(test::sourceOf({{"repo/AGENTS.md", "Root"}})));
        QVERIFY(!guide().isTouring() && session().trace().isEmpty());
        QVERIFY(session().agents() == sevenAgents());
        QCOMPARE(session().selection()->path(), "/case/repo");
    }

    void aTourAsksAboutUnsavedWork()
    {
        openOwnRepository();
        QCOMPARE(whatIf().applyExperiment("add-override"), "");
        bool wasAsked = false;
        QMetaObject::invokeMethod(
            this,
            [&] {
                wasAsked = QApplication::activeModalWidget() != nullptr;
                if (wasAsked)
                    QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Escape);
            },
            Qt::QueuedConnection);
        guide().startSampleTour(0);
        QCoreApplication::processEvents();
        QVERIFY(wasAsked && !guide().isTouring() && whatIf().hasUnsavedWork());
        QCOMPARE(session().selection()->path(), "/case/repo/calm");
    }

    void toursTheUsersRepository()
    {
        openOwnRepository();
        press(Qt::Key_0, Qt::AltModifier);
        QTRY_VERIFY(label("tourTitle").endsWith("step 1 of 4"));
        QVERIFY(label("tourCaption").contains("for 2 agent"));
        QCOMPARE(session().selection()->path(), "/case/repo");
        press(Qt::Key_Right);
        QVERIFY(label("tourCaption").startsWith("In api, Codex CLI and Cursor get different"));
        QVERIFY(m_window->findChild<ComparePanel *>()->isVisible());
        press(Qt::Key_Right);
        QVERIFY(label("tourCaption").startsWith("api/AGENTS.override.md"));
        checkClaim({{"lost", QJsonArray{"api/AGENTS.md"}}});
        press(Qt::Key_Right);
        QVERIFY(m_window->findingsPanel()->isVisible());
        press(Qt::Key_Escape);
        QCOMPARE(session().selection()->path(), "/case/repo/calm");
        QCOMPARE(session().launch(), Launch::AtRoot);
    }

    void presentingKeepsItsKeys()
    {
        m_window->openLast();
        press(Qt::Key_F11);
        const double large = zoom();
        QVERIFY(large > 1 && !m_window->menuBar()->isVisible());
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        press(Qt::Key_Plus, Qt::ControlModifier);
        QCOMPARE_GT(zoom(), large);
        press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(zoom(), large);
        press(Qt::Key_Minus, Qt::ControlModifier);
        QCOMPARE_LT(zoom(), large);
        press(Qt::Key_3);
        QCOMPARE(session().agent(), sevenAgents().at(2));
        press(Qt::Key_4, Qt::ControlModifier);
        QTRY_VERIFY(m_window->tabs()->isTabVisible(3));
        QCOMPARE(m_window->tabs()->currentIndex(), 3);
        session().select("infra");
        QTest::keySequence(m_window->focusWidget(), QKeySequence::Back);
        QCOMPARE(shownPath(session().selection()), "services/payments");
        QTest::keySequence(m_window->focusWidget(), QKeySequence::Forward);
        QCOMPARE(shownPath(session().selection()), "infra");
        guide().startSampleTour(0);
        press(Qt::Key_Escape);
        QVERIFY(!guide().isTouring() && !m_window->menuBar()->isVisible());
        press(Qt::Key_Escape);
        QVERIFY(zoom() == 1 && m_window->menuBar()->isVisible() && !m_window->isFullScreen());
    }

    void presentingHidesWhatIsPersonal()
    {
        Source source = test::sourceOf({{"home/CLAUDE.md", "See /case/home/notes."},
                                        {"home/.claude", QJsonObject{{"symlink", "{ROOT}/elsewhere"}}},
                                        {"elsewhere/CLAUDE.md", "Secret"}});
        source.folder = "/case/home";
        QVERIFY(m_window->open(source));
        session().setAgent(findAgent("claude-code"));
        session().setReveal(Reveal::all());
        m_window->findChild<QAction *>("showExactText")->trigger();
        QVERIFY(sheet().contains("Contents of /case/home/") && sheet().contains("Secret"));
        press(Qt::Key_F11);
        QVERIFY(sheet().contains("Contents of ~/"));
        QVERIFY(!sheet().contains("/case/home") && !sheet().contains("Secret"));
        QCOMPARE(m_window->windowTitle(), "~");
        QTRY_COMPARE(m_window->treePanel()->model()->index(0, 0).data().toString(), "~");
        QVERIFY(exactTextOf(session().promptOf(session().agent())).find("/case/home/") != std::string::npos);
        m_window->findChild<Presenter *>()->setPresenting(false);
        QVERIFY(sheet().contains("Contents of /case/home/") && !sheet().contains("Secret"));
    }

    void masksOnlyTheHomeFolder()
    {
        maskHomes({"/home/al", "/"});
        QCOMPARE(printable("/home/al/x (/home/al) in /home/al. /home/alex /home/al.old /mnt/home/al /"),
                 "~/x (~) in ~. /home/alex /home/al.old /mnt/home/al /");
        QCOMPARE(printable("projects/-home-al-shop/memory projects/-home-alex my-home-al"),
                 "projects/~-shop/memory projects/-home-alex my-home-al");
        maskHomes({"/home/rené"});
        QCOMPARE(printable("projects/-home-ren--shop"), "projects/~-shop");
    }
};

QTEST_MAIN(TestTeaching)
#include "tst_teaching.moc"
