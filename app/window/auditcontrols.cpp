#include "app/window/auditcontrols.h"

#include "app/window/controls.h"
#include "app/window/mainwindow.h"
#include "models/files/saving.h"
#include "models/items/auditor.h"
#include "views/files/filespanel.h"
#include "views/findings/findingspanel.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QStatusBar>
#include <QTabWidget>

namespace precedent {
namespace {

constexpr int MessageMs = 8000;

class AuditControls
{
    Q_DECLARE_TR_FUNCTIONS(AuditControls)

public:
    static void addSteps(MainWindow &window, FindingsPanel *panel)
    {
        QMenu *menu = window.menus().go;
        menu->addSeparator();
        QAction *next = addCommand(menu, "nextFinding", tr("Next Finding"), Qt::Key_F8, [panel] { panel->step(1); });
        QAction *previous = addCommand(menu, "previousFinding", tr("Previous Finding"), Qt::SHIFT | Qt::Key_F8,
                                       [panel] { panel->step(-1); });
        QObject::connect(panel, &FindingsPanel::findingShown, &window,
                         [&window](const QString &text) { window.statusBar()->showMessage(text, MessageMs); });
        follow(window, [&window, panel, next, previous](const Auditor &auditor) {
            const std::size_t count = auditor.audit()->findings.size();
            window.tabs()->setTabText(window.tabs()->indexOf(panel),
                                      count == 0 ? tr("Findings") : tr("Findings (%L1)").arg(count));
            next->setEnabled(count > 0);
            previous->setEnabled(count > 0);
        });
    }

    static void addExport(MainWindow &window)
    {
        auto *menu = new QMenu(tr("&Export Audit"), &window);
        window.menus().file->insertMenu(window.menus().fileEnd, menu);
        const auto add = [&](const char *name, const QString &text, const char *suffix, ReportFormat format) {
            addCommand(menu, name, text, {}, [&window, suffix, format] { exportAs(window, suffix, format); });
        };
        add("exportHtml", tr("&HTML Report…"), "html", ReportFormat::Html);
        add("exportText", tr("&Text…"), "txt", ReportFormat::Text);
        add("exportJson", tr("&JSON…"), "json", ReportFormat::Json);
        add("exportSarif", tr("&SARIF…"), "sarif", ReportFormat::Sarif);
        // A report would pass a what-if off as the repository.
        follow(window, [&window, menu](const Auditor &auditor) {
            menu->setEnabled(auditor.state() == Auditor::State::Ready && !window.session().workspace().hasWhatIf());
        });
    }

    /// Once for each mistake, and not after every audit.
    static void reportConfigErrors(MainWindow &window)
    {
        follow(window, [&window, reported = QString()](const Auditor &auditor) mutable {
            const QString &error = auditor.team().error;
            window.replaceError(std::exchange(reported, error), error);
        });
    }

    static FindingsPanel *addTabs(MainWindow &window)
    {
        auto *findings = new FindingsPanel(window.session());
        window.tabs()->addTab(findings, tr("Findings"));
        window.tabs()->addTab(new FilesPanel(window.session()), tr("Files"));
        return findings;
    }

private:
    /// Calls @p update now and after each audit.
    template <typename Update>
    static void follow(MainWindow &window, Update update)
    {
        const Auditor &auditor = Auditor::of(window.session());
        update(auditor);
        QObject::connect(&auditor, &Auditor::changed, &window, [&auditor, update]() mutable { update(auditor); });
    }

    static void exportAs(MainWindow &window, const QString &suffix, ReportFormat format)
    {
        const QString suggestion = suggestedSavePath("audit." + suffix, *window.session().files());
        const QString fileName = QFileDialog::getSaveFileName(&window, tr("Export Audit"), suggestion, "*." + suffix);
        if (fileName.isEmpty())
            return;
        // In a box, which unlike the strip cannot outlast a second try that succeeds.
        if (const QString error = Auditor::of(window.session()).save(fileName, format); !error.isEmpty()) {
            QMessageBox box(QMessageBox::Warning, tr("Export Audit"), error, QMessageBox::Ok, &window);
            box.setTextFormat(Qt::PlainText);
            box.exec();
        } else {
            window.statusBar()->showMessage(tr("Saved %1").arg(QDir::toNativeSeparators(fileName)), MessageMs);
        }
    }
};

} // namespace

FindingsPanel *addAudit(MainWindow &window)
{
    FindingsPanel *findings = AuditControls::addTabs(window);
    AuditControls::addSteps(window, findings);
    AuditControls::addExport(window);
    AuditControls::reportConfigErrors(window);
    return findings;
}

} // namespace precedent
