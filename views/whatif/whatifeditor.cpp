#include "views/whatif/whatifeditor.h"

#include "models/items/session.h"
#include "models/whatif/secrets.h"
#include "views/label.h"
#include "views/whatif/draftedit.h"
#include "views/whatif/whatifcontroller.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>
#include <QUndoStack>

namespace precedent {

WhatIfEditor::WhatIfEditor(WhatIfController &controller, QWidget *parent)
    : QWidget(parent)
    , m_controller(controller)
    , m_title(new Label(Ink::WhatIf, 1, true))
    , m_size(new Label(Ink::Muted))
    , m_note(new Label(Ink::Muted))
    , m_edit(new DraftEdit)
    , m_cover(new QWidget)
    , m_message(new Label(Ink::Text))
    , m_reveal(new QPushButton(tr("Reveal personal text")))
{
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_message->setObjectName("editorMessage");
    m_message->setAlignment(Qt::AlignCenter);
    for (Label *label : {m_note, m_message})
        label->setWordWrap(true);
    m_edit->setAccessibleName(tr("The file's text in the what-if"));
    auto *close = new QToolButton;
    close->setText(tr("Close"));
    close->setToolTip(tr("Close the editor and keep the changes (Esc)"));

    auto *header = new QHBoxLayout;
    header->addWidget(m_title, 1);
    header->addWidget(m_size);
    header->addWidget(close);
    auto *top = new QVBoxLayout;
    top->addLayout(header);
    top->addWidget(m_note);
    auto *cover = new QVBoxLayout(m_cover);
    cover->addStretch();
    cover->addWidget(m_message);
    cover->addWidget(m_reveal, 0, Qt::AlignCenter);
    cover->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_edit, 1);
    layout->addWidget(m_cover, 1);
    onThemeChange(this, [header, top] {
        header->setSpacing(em(0.6));
        top->setContentsMargins(em(0.6), em(0.25), em(0.4), em(0.25));
    });
    for (QWidget *widget : std::initializer_list<QWidget *>{this, m_edit, m_reveal, close})
        widget->installEventFilter(this);
    hide();

    Session &session = controller.session();
    connect(close, &QToolButton::clicked, &controller, &WhatIfController::closeEditor);
    connect(m_reveal, &QPushButton::clicked, this, [this, &session] {
        const Scenario scenario = m_controller.scenario();
        const Node *file = scenario.at(m_path);
        const Node *origin = scenario.originOf(file);
        session.setReveal(session.reveal().with(file).with(origin ? origin : file));
        m_edit->setFocus();
    });
    connect(m_edit, &DraftEdit::edited, this, &WhatIfEditor::takeEdit);
    connect(m_edit, &DraftEdit::undoRequested, controller.undoStack(), &QUndoStack::undo);
    connect(m_edit, &DraftEdit::redoRequested, controller.undoStack(), &QUndoStack::redo);
    connect(&controller, &WhatIfController::editorRequested, this, &WhatIfEditor::open);
    connect(&session.workspace(), &Workspace::filesChanged, this, &WhatIfEditor::followFiles);
    connect(&session, &Session::optionsChanged, this, &WhatIfEditor::refresh);
}

void WhatIfEditor::open(const std::string &path, bool takesFocus)
{
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    if (std::exchange(m_path, path) != path)
        showInstead({});
    refresh();
    const bool wasHidden = isHidden();
    setVisible(!path.empty());
    if (path.empty() && !wasHidden)
        Q_EMIT closed(hadFocus);
    if (!path.empty() && wasHidden)
        Q_EMIT opened();
    if (takesFocus)
        (m_hasText ? m_edit : m_reveal->isVisibleTo(this) ? m_reveal : static_cast<QWidget *>(this))->setFocus();
}

/// The editor goes along with a rename, and closes with its file.
void WhatIfEditor::followFiles()
{
    if (m_path.empty())
        return;
    if (m_controller.scenario().at(m_path)->kind() != EntryKind::Missing) {
        refresh();
        return;
    }
    const auto &changes = m_controller.whatIf().changes;
    const auto renamed =
        std::ranges::find_if(changes, [this](const auto &entry) { return entry.second.renamedFrom == m_path; });
    open(renamed == changes.end() ? "" : renamed->first, false);
}

void WhatIfEditor::refresh()
{
    if (m_path.empty())
        return;
    const Scenario scenario = m_controller.scenario();
    const Node *file = scenario.at(m_path);
    m_title->setText(file->isLink() ? tr("%1 → %2").arg(shownPath(file), shownPath(file->real())) : shownPath(file));
    m_title->setToolTip(plainToolTip(m_title->text()));
    if (const QString why = scenario.whyNotEditable(m_path); !why.isEmpty() || !file->isFile())
        return showInstead(why.isEmpty() ? tr("There is no file %1.").arg(shownPath(file->real())) : why);
    const Node *origin = scenario.originOf(file);
    if (const Reveal &reveal = m_controller.session().reveal(); reveal.hides(file) || (origin && reveal.hides(origin)))
        return showInstead(tr("This file is personal, so its text is hidden."), true);

    m_size->setText(shownBytes(file->bytes().size()));
    if (m_hasText && m_edit->draft().bytes() == file->bytes())
        return;
    const std::vector<std::string> secrets = secretsOf(file, origin);
    if (secrets.size() > Draft::MaxSecrets)
        return showInstead(tr("This file has too many values that may be secret, so it is not shown."));
    Draft draft(std::string(file->bytes()), secrets);
    if (std::exchange(m_hasText, true))
        m_edit->change(std::move(draft));
    else
        m_edit->open(std::move(draft), printable(file->name()));
    showNote({});
    m_edit->show();
    m_cover->hide();
}

/// What was once found stays hidden, so that neither a broken syntax nor a change on disk brings it to light.
std::vector<std::string> WhatIfEditor::secretsOf(const Node *file, const Node *origin)
{
    std::set<std::string> &known = m_secrets[(origin ? origin : file->real())->path()];
    const auto note = [&](const std::vector<std::string> &found) { known.insert(found.begin(), found.end()); };
    for (const std::string_view name : std::set{file->name(), (origin ? origin : file->real())->name()}) {
        note(secretsIn(origin ? origin->bytes() : "", name));
        note(secretsIfWellFormed(file->bytes(), name));
    }
    return {known.begin(), known.end()};
}

void WhatIfEditor::showInstead(const QString &message, bool canReveal)
{
    m_hasText = false;
    m_edit->open(Draft(), {});
    m_size->clear();
    showNote({});
    m_message->setText(message);
    m_reveal->setVisible(canReveal);
    m_cover->show();
    m_edit->hide();
}

void WhatIfEditor::showNote(const QString &note)
{
    m_note->setInk(note.isEmpty() ? Ink::Muted : Ink::Cut);
    m_note->setText(
        note.isEmpty() ? tr("Each %1 hides text that may be secret, and keeps it as it is.").arg(Draft::Mask) : note);
    m_note->setVisible(!note.isEmpty() || m_edit->draft().hasMasks());
}

void WhatIfEditor::takeEdit(bool startsStep)
{
    const QString why = m_controller.type(m_path, m_edit->draft().bytes(), startsStep);
    if (why.isEmpty())
        return showNote({});
    // The document is still in the middle of its change.
    QMetaObject::invokeMethod(
        this,
        [this, why] {
            refresh();
            showNote(why);
        },
        Qt::QueuedConnection);
}

/// Escape closes the editor first, whatever else the window would do with it.
bool WhatIfEditor::eventFilter(QObject *watched, QEvent *event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (!isKey || !dynamic_cast<QKeyEvent &>(*event).matches(QKeySequence::Cancel))
        return QWidget::eventFilter(watched, event);
    if (event->type() == QEvent::KeyPress)
        m_controller.closeEditor();
    event->accept();
    return true;
}

void WhatIfEditor::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), color(Ink::WhatIfSoft));
    painter.fillRect(0, 0, width(), em(0.1), color(Ink::WhatIf));
}

} // namespace precedent
