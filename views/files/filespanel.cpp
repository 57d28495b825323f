#include "views/files/filespanel.h"

#include "models/audit/summary.h"
#include "models/items/auditor.h"
#include "models/items/filesmodel.h"
#include "models/prompt/wording.h"
#include "views/files/agentheader.h"
#include "views/files/reachdelegate.h"
#include "views/label.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLineEdit>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QTableView>

#include <utility>

namespace precedent {
namespace {

QString legend(bool hasNumbers)
{
    QString html;
    for (int index = 0; index <= static_cast<int>(Reach::Fate::Unread); ++index) {
        const auto fate = static_cast<Reach::Fate>(index);
        html += QString("<b style='color:%1'>%2&#8288;</b>&nbsp;%3&nbsp;&nbsp;&nbsp; ")
                    .arg(color(inkOf(fate)).name(), glyphOf(fate), nameOf(fate).toHtmlEscaped().replace(' ', "&nbsp;"));
    }
    const QString hint =
        hasNumbers
            ? FilesPanel::tr(
                  "Numbers count folders. A dashed edge: lost in other folders. Double-click a cell for an example.")
            : FilesPanel::tr("A dashed edge: lost in other folders. Hover over a cell for its numbers, or double-click "
                             "it for an example.");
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
    , m_header(new AgentHeader)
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
    m_table->setHorizontalHeader(m_header);
    m_table->setModel(m_sorted);
    m_table->setItemDelegate(new ReachDelegate(m_table));
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setShowGrid(false);
    m_table->setTabKeyNavigation(false);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->hide();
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
        m_legend->setText(legend(!m_isNarrow));
        m_header->setFont(uiFont(0.88));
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

/// The paths get what the other columns leave. So that every agent stays in sight, the sizes go first, and then the
/// numbers in the cells.
void FilesPanel::sizeColumns()
{
    const Reach widest = {.fate = Reach::Fate::Cut, .foldersLost = m_auditor.audit()->folderCount};
    const int agentWidth =
        std::max(em(3.6), QFontMetrics(uiFont(0.88, true)).horizontalAdvance(labelOf(widest)) + em(0.7));
    std::uint64_t largest = 0;
    for (const FileRow &file : m_auditor.audit()->files)
        largest = std::max(largest, file.size);
    const int sizeWidth = std::max(em(4.2), QFontMetrics(uiFont()).horizontalAdvance(shownBytes(largest)) + em(0.8));
    const int agents = m_sorted->columnCount() - FilesModel::FirstAgentColumn;
    const int leastPath = em(10);
    // As if the scroll bar were always there, or a taller header could bring it and undo its own cause.
    const int room = width() - m_table->verticalScrollBar()->sizeHint().width() - leastPath;
    const bool showsSize = agents * agentWidth + sizeWidth <= room;
    setNarrow(agents > 0 && agents * agentWidth > room);
    const int columnWidth = m_isNarrow ? std::clamp(room / agents, em(1.3), ReachDelegate::signWidth()) : agentWidth;
    m_table->setColumnHidden(FilesModel::SizeColumn, !showsSize);
    m_table->setColumnWidth(FilesModel::SizeColumn, sizeWidth);
    for (int column = FilesModel::FirstAgentColumn; column < m_sorted->columnCount(); ++column)
        m_table->setColumnWidth(column, columnWidth);
    const int rest = m_table->viewport()->width() - agents * columnWidth - (showsSize ? sizeWidth : 0);
    m_table->setColumnWidth(FilesModel::PathColumn, std::max(rest, leastPath));
}

void FilesPanel::setNarrow(bool narrow)
{
    if (std::exchange(m_isNarrow, narrow) == narrow)
        return;
    m_legend->setText(legend(!narrow));
    m_header->setUpright(narrow);
}

} // namespace precedent
