#include "app/window/mainwindow.h"
#include "views/help/aboutdialog.h"
#include "views/help/manualview.h"
#include "views/help/manualwindow.h"
#include "views/help/pagestyle.h"
#include "views/theme.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDirIterator>
#include <QLabel>
#include <QScrollBar>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBlock>

using namespace precedent;

namespace {

QStringList anchorsOf(const QString &page)
{
    ManualView view;
    view.showPage(page);
    QStringList anchors;
    for (const TextRun &run : textRuns(*view.document()))
        anchors += run.format.anchorNames();
    return anchors;
}

/// Whether a link of the built-in manual leads somewhere. One that leaves it must work on a git host.
bool resolves(const QString &page, const QUrl &link)
{
    const QDir manual(QFileInfo(QFINDTESTDATA("../../resources/manual")).canonicalFilePath());
    const QUrl url = QUrl::fromLocalFile(manual.filePath(page)).resolved(link);
    const QString path = manual.relativeFilePath(url.toLocalFile());
    if (path.startsWith("../"))
        return QFileInfo::exists(url.toLocalFile());
    return QFileInfo(":/manual/" + path).isFile() && (!url.hasFragment() || anchorsOf(path).contains(url.fragment()));
}

TextRun firstRun(const ManualView &view, const std::function<bool(const QTextCharFormat &)> &isWanted)
{
    const QList<TextRun> runs = textRuns(*view.document());
    const auto found = std::ranges::find_if(runs, isWanted, &TextRun::format);
    return found == runs.end() ? TextRun() : *found;
}

} // namespace

class TestHelp : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        QStandardPaths::setTestModeEnabled(true);
        applyScheme(Scheme::Light);
        QVERIFY(QDir(m_folder.path()).mkpath("manual/deep"));
        const QByteArray filler = QByteArray("Words.\n\n").repeated(200);
        write("manual/README.md", "# Start\n\n[on](deep/page.md)\n\n" + filler);
        write("manual/deep/page.md",
              "# Page\n\n![wide](../wide.png)\n\n" + filler + "## The `end`, at last\n\n" + filler);
        write("outside.md", "# Outside\n");
        QImage image(2000, 1000, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(m_folder.filePath("manual/wide.png")));
    }

    void everyLinkResolves_data()
    {
        QTest::addColumn<QString>("page");
        for (QDirIterator pages(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories); pages.hasNext();) {
            const QString page = QDir(":/manual").relativeFilePath(pages.next());
            QTest::newRow(qPrintable(page)) << page;
        }
    }

    void everyLinkResolves()
    {
        QFETCH(QString, page);
        ManualView view;
        view.showPage(page);
        QVERIFY(!view.document()->isEmpty());
        QStringList broken;
        for (const TextRun &run : textRuns(*view.document())) {
            for (const QString &link : {run.format.anchorHref(), run.format.toImageFormat().name()}) {
                if (!link.isEmpty() && QUrl(link).isRelative() && !resolves(page, QUrl(link)))
                    broken << link;
            }
        }
        QCOMPARE(broken.join(' '), "");
    }

    void aBrokenLinkWouldBeNoticed()
    {
        QVERIFY(resolves("agents/codex.md", QUrl("../licences.md#licences")));
        QVERIFY(resolves("audit.md", QUrl("../../CMakeLists.txt")));
        QVERIFY(!resolves("agents/codex.md", QUrl("licences.md")));
        QVERIFY(!resolves("audit.md", QUrl("licences.md#no-such-heading")));
        QVERIFY(!resolves("audit.md", QUrl("../../no-such-file")));
    }

    void followsALinkToAHeadingAndGoesBack()
    {
        const auto view = shown("README.md");
        view->verticalScrollBar()->setValue(1500);
        view->follow(QUrl("deep/page.md#the-end-at-last"));
        QCOMPARE(view->cursorForPosition({em(2), em(0.5)}).block().text(), "The end, at last");
        view->backward();
        QVERIFY(view->toPlainText().startsWith("Start"));
        QCOMPARE(view->verticalScrollBar()->value(), 1500);
    }

    void staysInTheManual()
    {
        const auto view = shown("README.md");
        const QSignalSpy messages(view.get(), &ManualView::message);
        for (const char *link : {"https://example.invalid/page.md", "../outside.md", "missing.md", "wide.png"}) {
            view->follow(QUrl(link));
            QCOMPARE(view->source().fileName(), "README.md");
        }
        QCOMPARE(messages.size(), 4);
        QCOMPARE(QApplication::clipboard()->text(), "https://example.invalid/page.md");
    }

    void fitsImagesToTheWidth()
    {
        const auto view = shown("deep/page.md");
        for (const int width : {500, 900}) {
            view->resize(width, 400);
            const QTextImageFormat image = firstRun(*view, &QTextCharFormat::isImageFormat).format.toImageFormat();
            QVERIFY(image.width() > width - em(5));
            QVERIFY(qAbs(image.width() - 2 * image.height()) <= 2);
            QTRY_COMPARE(view->horizontalScrollBar()->maximum(), 0);
            QCOMPARE(view->viewport()->grab().toImage().pixelColor(width / 2, 150), QColor(Qt::red));
        }
    }

    void followsTheSchemeAndTheZoom()
    {
        const auto view = shown("README.md");
        const qreal height = view->document()->size().height();
        applyScheme(Scheme::Dark);
        setZoom(2);
        const TextRun link = firstRun(*view, [](const auto &format) { return !format.anchorHref().isEmpty(); });
        QCOMPARE(link.format.foreground().color(), color(Ink::Accent, true));
        QVERIFY(view->document()->size().height() > 1.5 * height);
        applyScheme(Scheme::Light);
        setZoom(1);
    }

    void theHelpMenuOpensTheManualAndAbout()
    {
        MainWindow window;
        QAction *manual = window.findChild<QAction *>("manual");
        QCOMPARE(manual->shortcut(), QKeySequence("F1"));
        manual->trigger();
        manual->trigger();
        QCOMPARE(window.findChildren<ManualWindow *>().size(), 1);
        QVERIFY(window.findChild<ManualWindow *>()->isVisible());

        window.findChild<QAction *>("about")->trigger();
        const auto *about = window.findChild<AboutDialog *>();
        QVERIFY(about->findChild<ManualView *>()->toPlainText().contains("libgit2"));
        QVERIFY(std::ranges::any_of(about->findChildren<QLabel *>(),
                                    [](const QLabel *label) { return label->text().contains(PRECEDENT_VERSION); }));
    }

private:
    void write(const QString &path, const QByteArray &text) const
    {
        QFile file(m_folder.filePath(path));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(text);
    }

    std::unique_ptr<ManualView> shown(const QString &page) const
    {
        auto view = std::make_unique<ManualView>(QUrl::fromLocalFile(m_folder.filePath("manual/")));
        view->resize(600, 400);
        view->show();
        view->showPage(page);
        return view;
    }

    QTemporaryDir m_folder;
};

QTEST_MAIN(TestHelp)
#include "tst_help.moc"
