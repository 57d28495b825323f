#include "views/help/pagestyle.h"

#include "views/theme.h"

#include <QHash>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

namespace precedent {
namespace {

bool isCode(const QTextBlock &block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

QString anchorFor(const QString &heading)
{
    QString anchor;
    for (const QChar character : heading.toLower()) {
        if (character.isLetterOrNumber() || character == '-' || character == '_' || character == ' ')
            anchor += character == ' ' ? QChar('-') : character;
    }
    return anchor;
}

void nameHeadings(QTextDocument &document)
{
    QHash<QString, int> uses;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0)
            continue;
        const QString anchor = anchorFor(block.text());
        const int earlier = uses[anchor]++;
        QTextCharFormat format;
        format.setAnchor(true);
        format.setAnchorNames({earlier == 0 ? anchor : anchor + '-' + QString::number(earlier)});
        QTextCursor cursor(block);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(format);
    }
}

void styleBlock(const QTextBlock &block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const auto space = [&format](double above, double below) {
        format.setTopMargin(em(above));
        format.setBottomMargin(em(below));
    };
    if (isCode(block)) {
        space(isCode(block.previous()) ? 0 : 0.6, isCode(block.next()) ? 0 : 0.6);
        format.setBackground(color(Ink::Panel));
        format.setNonBreakableLines(false);
    } else if (format.headingLevel() > 0) {
        space(block.position() == 0 ? 0 : 1.2, 0.5);
    } else if (cursor.currentTable() || block.text().isEmpty()) {
        space(0, 0);
    } else {
        space(block.textList() ? 0.2 : 0.6, block.textList() ? 0.2 : 0.6);
    }
    cursor.setBlockFormat(format);
}

void styleRun(TextRun run)
{
    if (run.format.fontFixedPitch() || isCode(run.cursor.block())) {
        run.format.setFontFamilies(codeFont().families());
        run.format.setFontStyleHint(QFont::Monospace);
        // A size of its own would not follow the zoom.
        run.format.clearProperty(QTextFormat::FontPointSize);
        run.format.clearProperty(QTextFormat::FontPixelSize);
    }
    if (!run.format.anchorHref().isEmpty()) {
        run.format.setForeground(color(Ink::Accent));
        run.format.setFontUnderline(true);
    }
    run.cursor.setCharFormat(run.format);
}

void styleTable(QTextTable &table)
{
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(color(Ink::Border));
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(em(0.3));
    format.setTopMargin(em(0.4));
    format.setBottomMargin(em(0.4));
    table.setFormat(format);
    for (int column = 0; column < table.columns(); ++column) {
        QTextTableCell cell = table.cellAt(0, column);
        QTextCharFormat heading = cell.format();
        heading.setBackground(color(Ink::Panel));
        cell.setFormat(heading);
    }
}

} // namespace

QList<TextRun> textRuns(QTextDocument &document)
{
    QList<TextRun> runs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto each = block.begin(); !each.atEnd(); ++each) {
            const QTextFragment fragment = each.fragment();
            QTextCursor cursor(&document);
            cursor.setPosition(fragment.position());
            cursor.setPosition(fragment.position() + fragment.length(), QTextCursor::KeepAnchor);
            runs.append({cursor, fragment.charFormat()});
        }
    }
    return runs;
}

void stylePage(QTextDocument &document)
{
    document.setDocumentMargin(em(1.2));
    // One edit, so that the page is laid out once.
    QTextCursor edit(&document);
    edit.beginEditBlock();
    nameHeadings(document);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        styleBlock(block);
    for (const TextRun &run : textRuns(document))
        styleRun(run);
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            styleTable(*table);
    }
    edit.endEditBlock();
}

} // namespace precedent
