#pragma once

#include <QList>
#include <QTextLayout>

#include <memory>

class QSyntaxHighlighter;
class QTextDocument;

// All that the views need of KSyntaxHighlighting. For the GUI thread only.
namespace precedent {

/// Highlights lines one at a time, so that a view pays only for those that are on screen.
class LineHighlighter
{
public:
    LineHighlighter();
    ~LineHighlighter();

    /// Starts afresh, as at the top of a file of this name (Markdown, unless the name says otherwise), or inside one
    /// of its fenced code blocks. It takes the colours of the current scheme.
    void restart(const QString &fileName, bool isInFence = false);
    /// The formats of the line that follows the previous one. A very long line gets none.
    QList<QTextLayout::FormatRange> next(const QString &line);

private:
    class Engine;
    std::unique_ptr<Engine> m_engine;
};

/// Keeps an editor's document highlighted as a file of this name. The document owns the result; delete it to stop.
QSyntaxHighlighter *highlightDocument(QTextDocument *document, const QString &fileName);

} // namespace precedent
