#include "views/help/aboutdialog.h"

#include "views/help/manualview.h"
#include "views/label.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScreen>

namespace precedent {

AboutDialog::AboutDialog(QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("About Precedent"));
    auto *icon = new QLabel;
    icon->setPixmap(windowIcon().pixmap(QSize(em(4.5), em(4.5)), devicePixelRatioF()));
    auto *name = new Label(Ink::Text, 1.6, true);
    name->setText("Precedent " PRECEDENT_VERSION);
    name->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *purpose = new Label;
    purpose->setText(tr("Shows which instructions each coding agent gets in each folder of a repository."));
    purpose->setWordWrap(true);
    auto *qt = new Label(Ink::Muted);
    qt->setText(tr("Running on Qt %1.").arg(qVersion()));
    auto *licences = new ManualView;
    licences->setFrameShape(QFrame::StyledPanel);
    licences->showPage("licences.md");
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setIcon({}); // Qt's is black, also in the dark scheme.
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *layout = new QGridLayout(this);
    layout->addWidget(icon, 0, 0, 3, 1);
    layout->addWidget(name, 0, 1);
    layout->addWidget(purpose, 1, 1);
    layout->addWidget(qt, 2, 1);
    layout->addWidget(licences, 3, 0, 1, 2);
    layout->addWidget(buttons, 4, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(3, 1);
    resize(QSize(em(48), em(42)).boundedTo(screen()->availableSize()));
}

} // namespace precedent
