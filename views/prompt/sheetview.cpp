#include "views/prompt/sheetview.h"

#include "views/theme.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

#include <span>

namespace precedent {
namespace {

using Kind = SheetRow::Kind;
using Formats = QList<QTextLayout::FormatRange>;

/// Rows other than text begin with a space in a larger font: a plain text document has no other way to be given height.
bool isTall(const SheetRow &row)
{
    return row.kind != Kind::Text;
}

double heightOf(Kind kind)
{
    return kind == Kind::Header ? 2.15 : kind == Kind::Divider ? 2 : 1.3;
}

bool isActive(const SheetRow *row)
{
    return row && (row->hidden || !row->foldKey.empty());
}

Ink accentOf(const SheetRow &row)
{
    return row.status == Status::Loaded && !row.hidden
               ? Ink::Accent
               : inkOf(row.status == Status::Loaded ? Status::Unread : row.status, row.lost);
}

Ink textInkOf(const SheetRow &row)
{
    switch (row.kind) {
    case Kind::Header:
        return row.status <= Status::Loaded ? Ink::Text : Ink::Muted;
    case Kind::CutMark:
        return Ink::Cut;
    case Kind::Note:
        return row.lost ? accentOf(row) : Ink::Muted;
    case Kind::More:
    case Kind::Divider:
        return Ink::Accent;
    default:
        return Ink::Muted;
    }
}

QTextCharFormat formatIn(const QFont &font, Ink ink)
{
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(color(ink));
    return format;
}

Formats chromeFormats(const SheetRow &row)
{
    const bool isBold = row.kind == Kind::Header || row.kind == Kind::Divider || row.kind == Kind::CutMark;
    QFont spacer = uiFont(heightOf(row.kind));
    spacer.setLetterSpacing(QFont::PercentageSpacing, row.kind == Kind::Header ? 60 : 1);
    return {{0, 1, formatIn(spacer, Ink::Text)},
            {1, static_cast<int>(row.text.size()),
             formatIn(uiFont(row.kind == Kind::Header ? 1 : 0.94, isBold), textInkOf(row))}};
}

void addMarks(Formats &formats, const SheetRow &row, const QString &search)
{
    const int shift = isTall(row) ? 1 : 0;
    for (const SheetRow::Mark &mark : row.marks) {
        QTextCharFormat format;
        format.setForeground(color(mark.kind == SheetRow::Mark::Kind::Cut ? Ink::Cut : Ink::Muted));
        format.setFontStrikeOut(mark.kind != SheetRow::Mark::Kind::Frame);
        formats.append({mark.start + shift, mark.length, format});
    }
    QTextCharFormat found;
    found.setBackground(color(Ink::WhatIfSoft));
    found.setFontUnderline(true);
    for (qsizetype at = 0; !search.isEmpty() && (at = row.text.indexOf(search, at, Qt::CaseInsensitive)) >= 0;
         at += search.size())
        formats.append({static_cast<int>(at) + shift, static_cast<int>(search.size()), found});
}

/// How far the text from row @p first on has moved, going by the nearest place where its next rows still stand
/// together.
int shiftOf(const SheetRows &before, const SheetRows &after, int first)
{
    constexpr std::ptrdiff_t RowsCompared = 3;
    const std::ptrdiff_t count = std::min(RowsCompared, std::ssize(before) - first);
    const auto standsAt = [&](int row) {
        return row >= 0 && row + count <= std::ssize(after)
               && std::ranges::equal(std::span(before).subspan(first, count), std::span(after).subspan(row, count), {},
                                     &SheetRow::text, &SheetRow::text);
    };
    for (int distance = 0; first > 0 && count > 0 && distance <= std::max<std::ptrdiff_t>(first, std::ssize(after));
         ++distance) {
        if (standsAt(first + distance))
            return distance;
        if (standsAt(first - distance))
            return -distance;
    }
    return 0;
}

} // namespace

SheetView::SheetView(QWidget *parent)
    : QPlainTextEdit(parent)
{
    setAccessibleName(tr("The prompt, file by file"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFrameShape(NoFrame);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &SheetView::formatVisibleRows);
    connect(this, &QPlainTextEdit::updateRequest, this, &SheetView::formatVisibleRows);
    onThemeChange(this, [this] {
        setFont(codeFont());
        setTabStopDistance(fontMetrics().horizontalAdvance("    "));
        document()->setDocumentMargin(em(0.6));
        reformat();
    });
}

void SheetView::setRows(SheetRows rows, QStringList fileNames, bool keepsPlace)
{
    const int shift = keepsPlace ? shiftOf(m_rows, rows, firstVisibleBlock().blockNumber()) : 0;
    const int first = firstVisibleBlock().blockNumber() + shift;
    const int current = std::max(0, textCursor().blockNumber() + shift);
    m_rows = std::move(rows);
    m_fileNames = std::move(fileNames);
    m_isFormatted.clear();
    QString text;
    for (const SheetRow &row : m_rows)
        text += (isTall(row) ? " " : "") + row.text + '\n';
    text.chop(1);
    setPlainText(text);
    reformat();
    if (keepsPlace) {
        const int last = blockCount() - 1;
        setTextCursor(QTextCursor(document()->findBlockByNumber(std::min(current, last))));
        verticalScrollBar()->setValue(document()->findBlockByNumber(std::min(first, last)).firstLineNumber());
    }
}

void SheetView::setSearch(const QString &text)
{
    m_search = text;
}

void SheetView::reformat()
{
    m_isFormatted.assign(m_rows.size(), false);
    m_nextHighlighted = -1;
    formatVisibleRows();
}

Formats SheetView::syntaxOf(int index)
{
    const SheetRow &row = m_rows[index];
    if (row.status == Status::Dropped)
        return {};
    if (index != m_nextHighlighted)
        m_highlighter.restart(m_fileNames.value(row.verdict), row.isInFence);
    m_nextHighlighted = index + 1;
    return m_highlighter.next(row.text);
}

void SheetView::formatVisibleRows()
{
    if (m_isFormatting)
        return;
    const QScopedValueRollback formatting(m_isFormatting, true);
    QTextBlock block = firstVisibleBlock();
    for (int left = viewport()->height() / fontMetrics().height() + 2; left > 0 && block.isValid();
         --left, block = block.next()) {
        const int index = block.blockNumber();
        if (index >= std::ssize(m_isFormatted) || m_isFormatted[index])
            continue;
        m_isFormatted[index] = true;
        Formats formats = isTall(m_rows[index]) ? chromeFormats(m_rows[index]) : syntaxOf(index);
        addMarks(formats, m_rows[index], m_search);
        block.layout()->setFormats(formats);
        document()->markContentsDirty(block.position(), block.length());
    }
}

const SheetRow *SheetView::currentRow() const
{
    const int index = textCursor().blockNumber();
    return index < std::ssize(m_rows) ? &m_rows[index] : nullptr;
}

const SheetRow *SheetView::rowAt(QPoint position) const
{
    const QTextBlock block = cursorForPosition(position).block();
    const bool isOnBlock = position.y() <= blockBoundingGeometry(block).translated(contentOffset()).bottom();
    return isOnBlock && block.blockNumber() < std::ssize(m_rows) ? &m_rows[block.blockNumber()] : nullptr;
}

void SheetView::showRow(int row, int context)
{
    setTextCursor(QTextCursor(document()->findBlockByNumber(row)));
    verticalScrollBar()->setValue(document()->findBlockByNumber(std::max(0, row - context)).firstLineNumber());
    ensureCursorVisible(); // In large type, the rows before it may fill the view.
}

void SheetView::paintBehind(QPainter &painter, const QTextBlock &block, const QRectF &rect) const
{
    const SheetRow &row = m_rows[block.blockNumber()];
    if (!isTall(row) || block.layout()->lineCount() == 0)
        return;
    const QTextLine first = block.layout()->lineAt(0);
    const QTextLine last = block.layout()->lineAt(block.layout()->lineCount() - 1);
    const qreal left = document()->documentMargin() - em(0.3);
    const qreal right = viewport()->width() - left;
    const qreal baseline = rect.top() + first.ascent();
    const qreal textEnd = last.x() + last.naturalTextWidth() + em(0.6);
    if (row.kind == Kind::CutMark || row.kind == Kind::Divider) {
        const qreal y = rect.top() + last.y() + last.ascent() - em(0.3);
        painter.fillRect(QRectF(textEnd, y, std::max(0.0, right - textEnd), 1), color(textInkOf(row)));
    }
    if (row.kind != Kind::Header)
        return;
    const qreal lastBaseline = rect.top() + last.y() + last.ascent();
    const QRectF band(QPointF(left, baseline - em(1.1)), QPointF(right, lastBaseline + em(0.45)));
    painter.fillRect(band, color(row.lost && row.status != Status::Cut ? Ink::LossSoft : Ink::Panel));
    painter.fillRect(QRectF(band.topLeft(), QSizeF(em(0.22), band.height())), color(accentOf(row)));
    painter.setFont(uiFont(0.92));
    painter.setPen(color(row.lost ? accentOf(row) : Ink::Muted));
    const QString aside =
        painter.fontMetrics().elidedText(row.aside, Qt::ElideRight, static_cast<int>(right - textEnd) - em(0.5));
    painter.drawText(QPointF(right - em(0.5) - painter.fontMetrics().horizontalAdvance(aside), lastBaseline), aside);
}

void SheetView::paintEvent(QPaintEvent *event)
{
    {
        QPainter painter(viewport());
        for (QTextBlock block = firstVisibleBlock(); block.isValid() && block.blockNumber() < std::ssize(m_rows);
             block = block.next()) {
            const QRectF rect = blockBoundingGeometry(block).translated(contentOffset());
            if (rect.top() > viewport()->height())
                break;
            paintBehind(painter, block, rect);
        }
    }
    QPlainTextEdit::paintEvent(event);
}

void SheetView::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    formatVisibleRows();
}

void SheetView::mouseMoveEvent(QMouseEvent *event)
{
    QPlainTextEdit::mouseMoveEvent(event);
    viewport()->setCursor(isActive(rowAt(event->pos())) ? Qt::PointingHandCursor : Qt::IBeamCursor);
}

void SheetView::mouseReleaseEvent(QMouseEvent *event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    const SheetRow *row = rowAt(event->pos());
    if (event->button() == Qt::LeftButton && isActive(row) && !textCursor().hasSelection())
        Q_EMIT rowActivated(SheetRow(*row));
}

void SheetView::keyPressEvent(QKeyEvent *event)
{
    const bool activates =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (activates && isActive(currentRow()))
        Q_EMIT rowActivated(SheetRow(*currentRow()));
    else
        QPlainTextEdit::keyPressEvent(event);
}

bool SheetView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const SheetRow *row = rowAt(help->pos());
    QToolTip::showText(help->globalPos(), plainToolTip(row ? row->aside : QString()), viewport());
    return true;
}

} // namespace precedent
