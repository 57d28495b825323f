#include "views/whatif/draftedit.h"

#include "views/highlighting.h"
#include "views/theme.h"

#include <QScopedValueRollback>
#include <QSyntaxHighlighter>

namespace precedent {
namespace {

/// A larger file would take a noticeable time to colour.
constexpr std::size_t MaxHighlightedBytes = std::size_t{256} << 10;

} // namespace

DraftEdit::DraftEdit(QWidget *parent)
    : QPlainTextEdit(parent)
{
    setFrameShape(NoFrame);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    // A drag would arrive as one edit over all that lies between its two ends.
    setAcceptDrops(false);
    connect(this, &QPlainTextEdit::textChanged, this, &DraftEdit::takeEdit);
    onThemeChange(this, [this] {
        setFont(codeFont());
        setTabStopDistance(fontMetrics().horizontalAdvance("    "));
        document()->setDocumentMargin(em(0.6));
    });
}

void DraftEdit::open(Draft draft, const QString &fileName)
{
    const QScopedValueRollback isLoading(m_isLoading, true);
    delete std::exchange(m_highlighter, nullptr);
    m_draft = std::move(draft);
    m_typingAt = -1;
    setPlainText(m_draft.text());
    if (m_draft.bytes().size() <= MaxHighlightedBytes && !fileName.isEmpty())
        m_highlighter = highlightDocument(document(), fileName);
}

void DraftEdit::change(Draft draft)
{
    const QScopedValueRollback isLoading(m_isLoading, true);
    const Draft::Edit edit = m_draft.editTo(draft.text());
    m_draft = std::move(draft);
    m_typingAt = -1;
    if (edit.removed == 0 && edit.added == 0)
        return;
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(edit.position));
    cursor.setPosition(static_cast<int>(edit.position + edit.removed), QTextCursor::KeepAnchor);
    cursor.insertText(m_draft.text().mid(edit.position, edit.added));
    setTextCursor(cursor);
}

void DraftEdit::takeEdit()
{
    if (m_isLoading)
        return;
    // toPlainText() would turn no-break spaces into spaces.
    const QString text = document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
    if (text == m_draft.text())
        return;
    const Draft::Edit edit = m_draft.setText(text, textCursor().position());
    const bool isKeystroke = edit.removed + edit.added <= 2;
    const bool goesOn = edit.position == m_typingAt || edit.position + edit.removed == m_typingAt;
    const bool opensLine = edit.added > 0 && text[edit.position] == '\n';
    // What follows a keystroke that replaced a selection belongs with it.
    m_typingAt = edit.added <= 2 ? edit.position + edit.added : -1;
    Q_EMIT edited(!isKeystroke || !goesOn || opensLine);
}

void DraftEdit::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Undo))
        Q_EMIT undoRequested();
    else if (event->matches(QKeySequence::Redo))
        Q_EMIT redoRequested();
    else if (event->matches(QKeySequence::InsertLineSeparator))
        insertPlainText("\n");
    else
        QPlainTextEdit::keyPressEvent(event);
    // An arrow or Page key at the edge of the text must not travel on to a parent.
    event->accept();
}

} // namespace precedent
