#include "views/whatif/whatifdialogs.h"

#include "models/files/saving.h"
#include "models/items/session.h"
#include "models/whatif/patch.h"
#include "views/label.h"
#include "views/whatif/whatifcontroller.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

namespace precedent {

WhatIfDialogs::WhatIfDialogs(WhatIfController &controller, QWidget *window)
    : m_controller(controller)
    , m_window(window)
{
}

std::string WhatIfDialogs::askAndApply(const QString &title, const QString &question, const std::string &folder,
                                       const QStringList &names, const NamedStep &step,
                                       const std::string &oldPath) const
{
    QDialog dialog(m_window);
    dialog.setWindowTitle(title);
    auto *label = new Label;
    label->setText(question);
    auto *name = new QLineEdit(names.value(0));
    name->setAccessibleName(question);
    name->selectAll();
    auto *choices = new QListWidget;
    choices->setAccessibleName(tr("Usual names"));
    choices->addItems(names);
    choices->setCurrentRow(0);
    auto *objection = new Label(Ink::Muted);
    objection->setWordWrap(true);
    objection->setAlignment(Qt::AlignTop);
    objection->setMinimumSize(em(26), em(2.2));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *layout = new QVBoxLayout(&dialog);
    for (QWidget *widget : std::initializer_list<QWidget *>{label, name, choices, objection, buttons})
        layout->addWidget(widget);
    choices->setVisible(names.size() > 1);

    const auto path = [&] { return folder + '/' + name->text().toStdString(); };
    const auto namedStep = [&](Scenario &scenario) { return step(scenario, path()); };
    const auto check = [&] {
        // A rename begins with the old name, which is no mistake yet.
        const bool isUnset = name->text().isEmpty() || path() == oldPath;
        objection->setText(isUnset ? QString() : m_controller.whyNot(namedStep));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!isUnset && objection->text().isEmpty());
    };
    QObject::connect(name, &QLineEdit::textChanged, &dialog, check);
    QObject::connect(choices, &QListWidget::currentTextChanged, name, &QLineEdit::setText);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    check();
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString why = m_controller.apply(title, namedStep);
    tell(why);
    return why.isEmpty() ? path() : std::string();
}

void WhatIfDialogs::addFile(const std::string &folder) const
{
    const Scenario scenario = m_controller.scenario();
    QStringList names;
    for (const std::string_view name : usualPaths()) {
        if (scenario.at(folder)->at(name)->kind() == EntryKind::Missing)
            names << printable(name);
    }
    const std::string path =
        askAndApply(tr("Add a File"), tr("Name of the new file in %1:").arg(shownFolder(scenario.at(folder))), folder,
                    names, [](Scenario &trial, const std::string &name) { return trial.add(name, {}); });
    if (!path.empty())
        m_controller.openEditor(path);
}

void WhatIfDialogs::renameFile(const std::string &path) const
{
    const Scenario scenario = m_controller.scenario();
    const Node *file = scenario.at(path);
    const bool wasSelected = m_controller.session().selection()->path() == path;
    const std::string renamed = askAndApply(
        tr("Rename a File"), tr("New name for %1:").arg(shownPath(file)), file->parent()->path(),
        {printable(file->name())},
        [&path](Scenario &trial, const std::string &name) { return trial.rename(path, name); }, path);
    if (wasSelected && !renamed.empty())
        m_controller.session().select(renamed);
}

bool WhatIfDialogs::savePatch() const
{
    // Asked anew after the dialog, during which the disk may change.
    const auto current = [this] { return patchOf(m_controller.scenario()); };
    const auto leftOut = [](const Patch &patch) {
        return patch.leftOut.isEmpty() ? QString()
                                       : tr("Personal files never go into a patch. Left out: %1.")
                                             .arg(QLocale().createSeparatedList(patch.leftOut));
    };
    const auto isUsable = [&](const Patch &patch) {
        if (patch.error.isEmpty() && patch.text.empty())
            tell(tr("No file of the repository differs, so there is no patch to save.") + '\n' + leftOut(patch));
        tell(patch.error);
        return patch.error.isEmpty() && !patch.text.empty();
    };
    if (!isUsable(current()))
        return false;
    const QString path = QFileDialog::getSaveFileName(
        m_window, tr("Save as Patch"), suggestedSavePath("what-if.patch", *m_controller.session().files()),
        tr("Patches (*.patch *.diff)"));
    const Patch patch = current();
    if (path.isEmpty() || !isUsable(patch))
        return false;
    const QString error = saveOutsideRepository(patch.text, path, *m_controller.session().files());
    if (error.isEmpty())
        m_controller.markSaved();
    tell(error.isEmpty() ? leftOut(patch) : error);
    return error.isEmpty();
}

bool WhatIfDialogs::mayDiscard() const
{
    if (!m_controller.hasUnsavedWork())
        return true;
    QMessageBox box(QMessageBox::Question, tr("What if"), tr("The what-if has changes that are not saved."),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box.button(QMessageBox::Save)->setText(tr("&Save as Patch…"));
    box.button(QMessageBox::Discard)->setText(tr("&Discard"));
    box.setDefaultButton(QMessageBox::Cancel);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && savePatch());
}

void WhatIfDialogs::tell(const QString &message) const
{
    if (message.isEmpty())
        return;
    QMessageBox box(QMessageBox::Information, tr("What if"), message.trimmed(), QMessageBox::Ok, m_window);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace precedent
