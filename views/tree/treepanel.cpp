#include "views/tree/treepanel.h"

#include "models/items/session.h"
#include "models/items/treemodel.h"
#include "views/phrasefield.h"
#include "views/theme.h"
#include "views/tree/legend.h"
#include "views/tree/occurrencebar.h"
#include "views/tree/treeview.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QShortcut>

namespace precedent {
namespace {

/// In a lower panel, as above the what-if editor, the rows need the room.
constexpr double LinesWithFullLegend = 32;

QLineEdit *setUpLine(QLineEdit *line, const char *name, const QString &title, const QString &placeholder, QWidget *next)
{
    line->setObjectName(name);
    line->setAccessibleName(title);
    line->setPlaceholderText(placeholder);
    line->setClearButtonEnabled(true);
    QObject::connect(line, &QLineEdit::returnPressed, next, qOverload<>(&QWidget::setFocus));
    new QShortcut(Qt::Key_Down, line, line, [next] { next->setFocus(); }, Qt::WidgetShortcut);
    new QShortcut(
        QKeySequence::Cancel, line, line,
        [line, next] {
            line->clear();
            next->setFocus();
        },
        Qt::WidgetShortcut);
    return line;
}

} // namespace

TreePanel::TreePanel(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_model(new TreeModel(session, this))
    , m_view(new TreeView(session, *m_model))
    , m_filter(setUpLine(new QLineEdit, "filter", tr("Filter folders"), tr("Filter folders"), m_view))
    , m_onlyInstructions(new QCheckBox(tr("Only folders with instructions")))
    , m_trace(setUpLine(new PhraseField(session), "trace", tr("Trace a sentence"),
                        tr("Trace a sentence: type a phrase to see which agents get it"), m_view))
    , m_legend(new Legend(session))
{
    auto *tools = new QGridLayout;
    tools->addWidget(m_filter, 0, 0);
    tools->addWidget(m_onlyInstructions, 0, 1);
    tools->addWidget(m_trace, 1, 0, 1, 2);
    tools->addWidget(new OccurrenceBar(session, *m_model, this), 2, 0, 1, 2);
    tools->setSpacing(em(0.4));
    tools->setContentsMargins(em(0.6), em(0.45), em(0.6), em(0.45));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(tools);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_legend);

    const auto applyFilter = [this] { m_model->setFilter(m_filter->text(), m_onlyInstructions->isChecked()); };
    connect(m_filter, &QLineEdit::textChanged, this, applyFilter);
    connect(m_onlyInstructions, &QCheckBox::toggled, this, applyFilter);
    connect(&session.workspace(), &Workspace::opening, m_filter, &QLineEdit::clear);
    connect(m_trace, &QLineEdit::textChanged, this,
            [this](const QString &text) { m_session.setTrace(text.trimmed()); });
    connect(&session, &Session::traceChanged, this, [this] {
        if (m_trace->text().trimmed() != m_session.trace())
            m_trace->setText(m_session.trace());
        showTools();
    });
    onThemeChange(this, [this] { fitLegend(); });
}

void TreePanel::focusFilter()
{
    m_filter->show();
    m_filter->setFocus();
    m_filter->selectAll();
}

void TreePanel::focusTrace()
{
    m_trace->show();
    m_trace->setFocus();
    m_trace->selectAll();
}

void TreePanel::setCompact(bool compact)
{
    m_isCompact = compact;
    m_view->setCompact(compact);
    fitLegend();
    showTools();
}

int TreePanel::widthWithin(int windowWidth) const
{
    const int badges = m_view->badgesWidth();
    const bool hasManyColumns = m_model->columnCount() > 9;
    if (!m_isCompact)
        return std::min(badges + em(hasManyColumns ? 13 : 19), windowWidth * 62 / 100);
    // In large type, the prompt needs the room more than a long name does, but not more than a short one.
    const int usual = std::min(std::max(badges + em(14), em(24)), windowWidth * 56 / 100);
    return std::max(usual, std::min(badges + em(10), windowWidth * 66 / 100));
}

void TreePanel::resizeEvent(QResizeEvent * /*event*/)
{
    fitLegend();
}

void TreePanel::fitLegend()
{
    m_legend->setCompact(m_isCompact || height() < em(LinesWithFullLegend));
}

void TreePanel::showTools()
{
    m_filter->setVisible(!m_isCompact || !m_filter->text().isEmpty());
    m_onlyInstructions->setVisible(!m_isCompact);
    m_trace->setVisible(!m_isCompact || m_trace->hasFocus() || !m_session.trace().isEmpty());
}

} // namespace precedent
