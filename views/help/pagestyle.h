#pragma once

#include <QList>
#include <QTextCursor>
#include <QTextFormat>

namespace precedent {

/// A stretch of text in one format, or an image.
struct TextRun {
    QTextCursor cursor; ///< Selects it.
    QTextCharFormat format;
};

/// A copy, so that formats may be changed while going through it.
QList<TextRun> textRuns(QTextDocument &document);

/// Gives a page that was read from Markdown the theme's colours and spacing, and its headings the anchors that a git
/// host gives them. Qt applies no style sheet to Markdown.
void stylePage(QTextDocument &document);

} // namespace precedent
