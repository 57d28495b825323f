#include "views/files/filespanel.h"

#include "models/audit/summary.h"
#include "models/items/auditor.h"
#include "models/items/filesmodel.h"
#include "models/prompt/wording.h"
#include "views/files/reachdelegate.h"
#include "views/label.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QTableView>

namespace precedent {
namespace {

QString legend()
{
    QString html;
    for (int index = 0; index <= static_cast<int>(Reach::Fate::Unread); ++index) {
        const auto fate = static_cast<Reach::Fate>(index);
        html += QString("<b style='color:%1'>%2&#8288;</b>&nbsp;%3&nbsp;&nbsp;&nbsp; ")
                    .arg(color(inkOf(fate)).name(), glyphOf(fate), nameOf(fate).toHtmlEscaped().replace(' ', "&nbsp;"));
    }
    const QString hint = FilesPanel::tr(
        "Numbers count folders. A dashed edge: lost in other folders. Double-click a cell for an example.");
    return QString("<span style='color:%1'>%2<br>%3</span>").arg(color(Ink::Muted).name(), html, hint.toHtmlEscaped());
}

} // namespace

FilesPanel::FilesPanel(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_auditor(Auditor::of(session))
    , m_model(new FilesModel(this))
    , m_sorted(new QSortFilterProxyModel(this))
    , m_summary(new Label(Ink::Text, 1.15, true))
    , m_filter(new QLineEdit)
    , m_table(new QTableView)
    , m_empty(new Label(Ink::Muted, 1.1))
    , m_legend(new QLabel)
{
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(FilesModel::SortRole);
    m_sorted->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_filter->setPlaceholderText(tr("Filter files"));
    m_filter->setAccessibleName(tr("Filter files"));
    m_filter->setClearButtonEnabled(true);
    setUpTable();
    layOut();

    connect(&m_auditor, &Auditor::changed, this, [this] {
        m_isStale = true;
        if (isVisible())
            takeAudit();
    });
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_sorted->setFilterFixedString(text);
        showWhatMatches();
    });
    connect(m_table, &QTableView::activated, this,
            [this](const QModelIndex &index) { m_auditor.show(m_model->exampleOf(m_sorted->mapToSource(index))); });
}

void FilesPanel::setUpTable()
{
    m_table->setAccessibleName(tr("Instruction files"));
    m_table->setModel(m_sorted);
    m_table->setItemDelegate(new ReachDelegate(m_table));
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setShowGrid(false);
    m_table->setTabKeyNavigation(false);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->hide();
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(FilesModel::PathColumn, Qt::AscendingOrder);
    m_table->viewport()->installEventFilter(this);
    setFocusProxy(m_table);
}

void FilesPanel::layOut()
{
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setWordWrap(true);
    m_legend->setTextFormat(Qt::RichText);
    m_legend->setWordWrap(true);
    auto *header = new QHBoxLayout;
    header->addWidget(m_summary, 2);
    header->addWidget(m_filter, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_empty, 1);
    layout->addWidget(m_legend);
    onThemeChange(this, [this, header] {
        header->setContentsMargins(em(0.8), em(0.5), em(0.8), em(0.5));
        m_legend->setContentsMargins(em(0.8), em(0.5), em(0.8), em(0.5));
        m_legend->setFont(uiFont(0.92));
        m_legend->setText(legend());
        m_table->horizontalHeader()->setFont(uiFont(0.88));
        m_table->verticalHeader()->setDefaultSectionSize(em(1.6));
        sizeColumns();
    });
}

void FilesPanel::showEvent(QShowEvent *)
{
    if (m_isStale)
        takeAudit();
}

bool FilesPanel::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        sizeColumns();
    return false;
}

void FilesPanel::takeAudit()
{
    const QModelIndex current = m_table->currentIndex();
    const QVariant path = current.siblingAtColumn(FilesModel::PathColumn).data();
    const QPoint scroll(m_table->horizontalScrollBar()->value(), m_table->verticalScrollBar()->value());

    m_isStale = false;
    m_model->setAudit(m_auditor.audit());
    if (m_sorted->sortColumn() >= m_model->columnCount())
        m_table->sortByColumn(FilesModel::PathColumn, Qt::AscendingOrder);
    showWhatMatches();
    sizeColumns();
    if (current.isValid() && m_sorted->rowCount() > 0) {
        const QModelIndex same =
            m_sorted->match(m_sorted->index(0, FilesModel::PathColumn), Qt::DisplayRole, path, 1, Qt::MatchExactly)
                .value(0);
        m_table->setCurrentIndex(same.siblingAtColumn(std::min(current.column(), m_model->columnCount() - 1)));
    }
    m_table->doItemsLayout();
    m_table->horizontalScrollBar()->setValue(scroll.x());
    m_table->verticalScrollBar()->setValue(scroll.y());
}

void FilesPanel::showWhatMatches()
{
    const int total = m_model->rowCount();
    const int shown = m_sorted->rowCount();
    m_summary->setText(total == 0       ? QString()
                       : shown == total ? tr("%Ln file(s)", nullptr, total)
                                        : tr("%L1 of %Ln file(s)", nullptr, total).arg(shown));
    m_empty->setText(total == 0 ? m_auditor.whyEmpty() : tr("No path holds this text."));
    m_empty->setVisible(shown == 0);
    m_table->setVisible(shown > 0);
    m_legend->setVisible(shown > 0);
}

/// The paths get what the other columns leave.
void FilesPanel::sizeColumns()
{
    const Reach widest = {.fate = Reach::Fate::Cut, .foldersLost = m_auditor.audit()->folderCount};
    const int agentWidth =
        std::max(em(3.6), QFontMetrics(uiFont(0.88, true)).horizontalAdvance(labelOf(widest)) + em(0.7));
    std::uint64_t largest = 0;
    for (const FileRow &file : m_auditor.audit()->files)
        largest = std::max(largest, file.size);
    const int sizeWidth = std::max(em(4.2), QFontMetrics(uiFont()).horizontalAdvance(shownBytes(largest)) + em(0.8));
    int rest = m_table->viewport()->width();
    for (int column = FilesModel::SizeColumn; column < m_sorted->columnCount(); ++column) {
        m_table->setColumnWidth(column, column == FilesModel::SizeColumn ? sizeWidth : agentWidth);
        rest -= m_table->columnWidth(column);
    }
    m_table->setColumnWidth(FilesModel::PathColumn, std::max(rest, em(11)));
}

} // namespace precedent
