#pragma once

#include "models/whatif/draft.h"

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace precedent {

/// A highlighted editor over a Draft. It keeps no history of its own, and asks for undo and redo by signals.
class DraftEdit : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit DraftEdit(QWidget *parent = nullptr);

    const Draft &draft() const { return m_draft; }
    /// Shows another file, from its top.
    void open(Draft draft, const QString &fileName);
    /// Shows other bytes of the same file, with the cursor after what differs.
    void change(Draft draft);

Q_SIGNALS:
    /// The user changed the draft. @p startsStep if this does not just go on from the last keystroke.
    void edited(bool startsStep);
    void undoRequested();
    void redoRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void takeEdit();

    Draft m_draft;
    QSyntaxHighlighter *m_highlighter = nullptr;
    qsizetype m_typingAt = -1;
    bool m_isLoading = false;
};

} // namespace precedent
