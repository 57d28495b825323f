#include "views/prompt/promptpanel.h"

#include "models/formats/strings.h"
#include "models/items/session.h"
#include "models/prompt/json.h"
#include "views/agentbar.h"
#include "views/follower.h"
#include "views/label.h"
#include "views/phrasefield.h"
#include "views/prompt/assumptionbar.h"
#include "views/prompt/gaugewidget.h"
#include "views/prompt/sheetview.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDesktopServices>
#include <QFileInfo>
#include <QKeyEvent>
#include <QMenu>
#include <QShortcut>
#include <QToolButton>

#include <utility>

namespace precedent {

PromptPanel::PromptPanel(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_summary(new Label(Ink::Text, 1.08, true))
    , m_evidence(new Label(Ink::Good, 0.92))
    , m_gauge(new GaugeWidget)
    , m_assumptions(new AssumptionBar(session))
    , m_find(new PhraseField(session))
    , m_sheet(new SheetView)
    , m_buttons(new QWidget)
{
    makeActions();
    makeLayout();
    followWhileShown(this, session, [this] { refresh(); });
    connect(&session, &Session::traceChanged, this, [this] { rewrite(true); });
    // Behind another tab the sheet keeps its old text, of which a selection could still be traced.
    connect(&session, &Session::personalTextHidden, this, [this] {
        if (QTextCursor cursor = m_sheet->textCursor(); cursor.hasSelection()) {
            cursor.clearSelection();
            m_sheet->setTextCursor(cursor);
        }
        if (m_find->text().isEmpty() && !m_find->hasFocus())
            m_find->hide();
    });
    connect(&session, &Session::showRequested, this, &PromptPanel::showFile, Qt::QueuedConnection);
    connect(&session.workspace(), &Workspace::opening, this, [this] { m_options.folds.clear(); });
    connect(&session.workspace(), &Workspace::scanned, this, [this] {
        if (m_prompt && isVisible()
            && filesLoadedBelow(*m_prompt, *m_session.workspace().scan()) != m_options.filesBelow)
            refresh();
    });
    connect(m_gauge, &GaugeWidget::activated, this, &PromptPanel::showVerdict);
    connect(m_sheet, &SheetView::rowActivated, this, &PromptPanel::activate);
    connect(m_sheet, &QWidget::customContextMenuRequested, this, &PromptPanel::showContextMenu);
    connect(m_find, &QLineEdit::textChanged, this, [this] {
        rewrite(false);
        find(false);
    });
    connect(m_find, &QLineEdit::returnPressed, this,
            [this] { find(QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)); });
    new QShortcut(
        QKeySequence::Cancel, m_find, this,
        [this] {
            m_find->clear();
            m_find->hide();
            m_sheet->setFocus();
        },
        Qt::WidgetShortcut);
}

void PromptPanel::makeActions()
{
    const auto add = [this](const char *name, const QString &text, const QKeySequence &keys, auto slot) {
        auto *action = new QAction(text, this);
        action->setObjectName(name);
        action->setShortcut(keys);
        connect(action, &QAction::triggered, this, slot);
        m_actions << action;
        return action;
    };
    m_copyAction = add("copyPrompt", tr("&Copy the Exact Prompt"), QKeySequence("Ctrl+Shift+C"), [this] {
        if (!m_session.files())
            return;
        const std::string text = exactTextOf(m_session.promptOf(m_session.agent()));
        QApplication::clipboard()->setText(exactString(text));
        Q_EMIT message(tr("Copied %1, personal text included.").arg(shownBytes(text.size())));
    });
    m_copyAction->setIconText(tr("Copy"));
    add("openSource", tr("&Open the Source File"), QKeySequence("Ctrl+Shift+O"), &PromptPanel::openCurrentFile);
    add("findInPrompt", tr("&Find in Prompt…"), QKeySequence("Ctrl+Shift+F"), &PromptPanel::openFind);
    const auto addSwitch = [&](const char *name, const QString &text, const QKeySequence &keys,
                               bool SheetOptions::*option) {
        add(name, text, keys, [this, option](bool on) {
            m_options.*option = on;
            resetView();
        })->setCheckable(true);
    };
    addSwitch("showEveryLine", tr("Show Every &Line"), QKeySequence("Ctrl+Shift+L"), &SheetOptions::unfoldsAll);
    addSwitch("showExactText", tr("Show the Exact &Text, with Delimiters"), QKeySequence("Ctrl+Shift+X"),
              &SheetOptions::showsExactText);
}

void PromptPanel::makeLayout()
{
    auto *more = new QToolButton;
    more->setText(tr("View ▾"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    more->menu()->addActions(m_actions.mid(1));
    auto *copy = new QToolButton;
    copy->setDefaultAction(m_copyAction);
    auto *buttons = new QHBoxLayout(m_buttons);
    buttons->setContentsMargins({});
    buttons->addWidget(new AgentBar(m_session), 1);
    buttons->addWidget(more, 0, Qt::AlignTop);
    buttons->addWidget(copy, 0, Qt::AlignTop);

    m_summary->setObjectName("summary");
    m_summary->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_summary->setMinimumWidth(1);
    m_summary->setWordWrap(true);
    m_evidence->setObjectName("evidence");
    m_evidence->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_find->setObjectName("find");
    m_find->setAccessibleName(tr("Find in the prompt"));
    m_find->setPlaceholderText(tr("Find in the prompt: Enter goes to the next, Esc closes"));
    m_find->hide();

    auto *top = new QVBoxLayout;
    top->setContentsMargins(em(0.8), em(0.5), em(0.8), 0);
    top->setSpacing(em(0.2));
    top->addWidget(m_buttons);
    top->addSpacing(em(0.25));
    for (QWidget *widget : std::initializer_list<QWidget *>{m_summary, m_evidence, m_gauge, m_assumptions, m_find})
        top->addWidget(widget);
    auto *body = new QHBoxLayout;
    body->setContentsMargins(em(0.5), 0, em(0.1), 0);
    body->addWidget(m_sheet);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addLayout(body, 1);
}

void PromptPanel::setCompact(bool compact)
{
    m_buttons->setVisible(!compact);
    resetView();
}

void PromptPanel::setBrief(bool brief)
{
    m_isBrief = brief;
    resetView();
}

void PromptPanel::resetView()
{
    m_options.isBrief = m_isBrief || m_buttons->isHidden();
    m_options.folds.clear();
    rewrite(false);
}

void PromptPanel::refresh()
{
    m_prompt = m_session.promptOf(m_session.agent());
    const auto &scan = m_session.workspace().scan();
    m_options.filesBelow = scan ? filesLoadedBelow(*m_prompt, *scan) : Nodes();
    const bool isRecorded = m_prompt->isExact && m_session.agent()->info().evidence == Evidence::Recorded;
    m_summary->setText(summaryOf(*m_prompt));
    m_evidence->setText((isRecorded ? "✓ " : "≈ ") + evidenceOf(*m_prompt));
    m_evidence->setInk(isRecorded ? Ink::Good : Ink::Muted);
    m_gauge->setGauge(gaugeOf(*m_prompt));
    m_assumptions->showFor(*m_prompt);

    const std::string query = concat(m_session.agent()->info().id, ":", m_session.selection()->path());
    const bool isSameQuery = std::exchange(m_shownQuery, query) == query;
    rewrite(isSameQuery);
    if (!isSameQuery && !m_session.selection()->isFolder())
        showFile(m_session.selection()->path());
}

void PromptPanel::rewrite(bool keepsPlace)
{
    if (!m_prompt)
        return;
    m_options.reveal = m_session.reveal();
    m_options.search = m_find->text().isEmpty() ? m_session.trace() : m_find->text();
    QStringList names;
    for (const Verdict &verdict : m_prompt->verdicts)
        names << printable(verdict.file->name());
    m_sheet->setSearch(m_options.search);
    m_sheet->setRows(sheetOf(*m_prompt, m_options), names, keepsPlace);
}

void PromptPanel::showFile(const std::string &path)
{
    if (!m_prompt || !isVisible())
        return;
    const auto &verdicts = m_prompt->verdicts;
    auto found = std::ranges::find_if(verdicts, [&](const Verdict &v) { return v.file->path() == path && v.lost; });
    if (found == verdicts.end())
        found = std::ranges::find_if(verdicts, [&](const Verdict &v) { return v.file->path() == path; });
    if (found != verdicts.end())
        showVerdict(static_cast<int>(found - verdicts.begin()));
}

void PromptPanel::showVerdict(int verdict)
{
    const Verdict &shown = m_prompt->verdicts[verdict];
    Fold &fold = m_options.folds.try_emplace(shown.file->path(), m_options.unfoldsAll ? Fold::Whole : Fold::Preview)
                     .first->second;
    fold = std::max(fold, Fold::Preview);
    if (shown.status == Status::Later || shown.status == Status::Offered)
        m_options.folds[WaitingKey] = Fold::Whole;
    rewrite(true);
    const SheetRows &rows = m_sheet->rows();
    const auto header = std::ranges::find(rows, verdict, &SheetRow::verdict);
    const auto cut = std::find_if(header, rows.end(), [&](const SheetRow &row) {
        return row.verdict == verdict && row.kind == SheetRow::Kind::CutMark;
    });
    constexpr std::ptrdiff_t MaxContext = 9;
    if (cut != rows.end())
        m_sheet->showRow(static_cast<int>(cut - rows.begin()), static_cast<int>(std::min(cut - header, MaxContext)));
    else if (header != rows.end())
        m_sheet->showRow(static_cast<int>(header - rows.begin()));
}

void PromptPanel::activate(const SheetRow &row)
{
    if (!row.foldKey.empty())
        m_options.folds[row.foldKey] = row.hidden ? Fold::Preview : row.nextFold;
    if (row.hidden)
        m_session.setReveal(m_session.reveal().with(*row.hidden));
    else
        rewrite(true);
}

/// With the focus in the prompt, the usual key searches it, and not the folders.
bool PromptPanel::event(QEvent *event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (!isKey || !dynamic_cast<QKeyEvent &>(*event).matches(QKeySequence::Find))
        return QWidget::event(event);
    if (event->type() == QEvent::KeyPress)
        openFind();
    event->accept();
    return true;
}

void PromptPanel::openFind()
{
    m_session.show(nullptr, m_session.selection() ? m_session.selection()->path() : "");
    m_find->show();
    m_find->setFocus();
    m_find->selectAll();
}

void PromptPanel::find(bool backwards)
{
    const QTextDocument::FindFlags flags = backwards ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    if (m_find->text().isEmpty() || m_sheet->find(m_find->text(), flags))
        return;
    m_sheet->moveCursor(backwards ? QTextCursor::End : QTextCursor::Start);
    if (!m_sheet->find(m_find->text(), flags)) {
        m_sheet->moveCursor(QTextCursor::Start);
        Q_EMIT message(tr("Not found in the text that is shown."));
    }
}

QString PromptPanel::selectedPhrase() const
{
    return m_sheet->textCursor().selectedText().simplified();
}

const Node *PromptPanel::currentFile() const
{
    const SheetRow *row = m_sheet->currentRow();
    return m_prompt && row && row->verdict >= 0 ? m_prompt->verdicts[row->verdict].file : nullptr;
}

void PromptPanel::openCurrentFile()
{
    const Node *file = currentFile();
    if (!file || !file->isFile() || m_session.workspace().source().isSample) {
        Q_EMIT message(file ? tr("That file is not on the disk.") : tr("Click in a file of the prompt first."));
        return;
    }
    // The desktop would run a script or a launcher, and a repository can import either. Those get their folder shown.
    const QFileInfo info(QFile::decodeName(file->real()->path().c_str()));
    const bool isProse = QStringList{"md", "mdc", "markdown", "txt", "cursorrules"}.contains(info.suffix().toLower());
    if (!QDesktopServices::openUrl(
            QUrl::fromLocalFile(isProse && !info.isExecutable() ? info.filePath() : info.path())))
        Q_EMIT message(tr("No program is set up to open %1.").arg(shownPath(file)));
}

void PromptPanel::showContextMenu(QPoint position)
{
    if (!m_sheet->textCursor().hasSelection())
        m_sheet->setTextCursor(m_sheet->cursorForPosition(position));
    QMenu *menu = m_sheet->createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Trace This Sentence"), this, [this] { m_session.setTrace(selectedPhrase()); })
        ->setEnabled(!selectedPhrase().isEmpty());
    menu->addSeparator();
    menu->addActions(m_actions);
    Q_EMIT contextMenuOpening(menu, currentFile());
    menu->popup(m_sheet->viewport()->mapToGlobal(position));
}

} // namespace precedent
