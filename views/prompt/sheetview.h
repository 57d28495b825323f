#pragma once

#include "models/items/sheet.h"
#include "views/highlighting.h"

#include <QPlainTextEdit>

namespace precedent {

/// Shows the rows of a sheet, one block each. Only rows that come on screen are highlighted.
class SheetView : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit SheetView(QWidget *parent = nullptr);

    /// @p fileNames, by verdict, choose the highlighting.
    void setRows(SheetRows rows, QStringList fileNames, bool keepsPlace);
    const SheetRows &rows() const { return m_rows; }
    /// The row of the text cursor, or null.
    const SheetRow *currentRow() const;
    /// Puts the cursor on the row, and scrolls so that @p context rows show above it.
    void showRow(int row, int context = 0);
    /// Marks every occurrence that is on screen.
    void setSearch(const QString &text);

Q_SIGNALS:
    void rowActivated(const precedent::SheetRow &row);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    void reformat();
    void formatVisibleRows();
    QList<QTextLayout::FormatRange> syntaxOf(int index);
    void paintBehind(QPainter &painter, const QTextBlock &block, const QRectF &rect) const;
    const SheetRow *rowAt(QPoint position) const;

    SheetRows m_rows;
    QStringList m_fileNames;
    std::vector<bool> m_isFormatted;
    LineHighlighter m_highlighter;
    int m_nextHighlighted = -1;
    bool m_isFormatting = false;
    QString m_search;
};

} // namespace precedent
