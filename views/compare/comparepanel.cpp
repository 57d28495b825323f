#include "views/compare/comparepanel.h"

#include "models/agents/registry.h"
#include "models/extras/extrawording.h"
#include "models/formats/strings.h"
#include "models/items/difffilesmodel.h"
#include "models/items/session.h"
#include "views/compare/difftable.h"
#include "views/compare/diffview.h"
#include "views/follower.h"
#include "views/label.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QToolButton>
#include <QVBoxLayout>

namespace precedent {
namespace {

constexpr std::size_t NamesInLine = 3;
constexpr std::size_t NamesInToolTip = 40;
constexpr int MinTableRows = 2;
constexpr int MaxTableRows = 12;
/// Its titles and four lines.
constexpr double MinTextInLines = 6.4;
constexpr double CompactTableScale = 0.8;

QToolButton *buttonFor(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setAccessibleName(action->text().remove(u'&'));
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

int indexOf(const Agent *agent)
{
    return static_cast<int>(std::ranges::find(allAgents(), agent) - allAgents().begin());
}

} // namespace

ComparePanel::ComparePanel(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_bar(new QHBoxLayout)
    , m_pickers{new QComboBox, new QComboBox}
    , m_position(new Label(Ink::Muted, 0.95))
    , m_summary(new Label(Ink::Text, 1.08, true))
    , m_files(new DiffFilesModel(this))
    , m_table(new DiffTable(m_files))
    , m_extras(new Label(Ink::Muted, 0.95))
    , m_view(new DiffView)
    , m_lesserControls(new QWidget)
{
    m_position->setObjectName("position");
    m_position->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_position->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // So that the bar stays still.
    m_summary->setObjectName("summary");
    m_extras->setObjectName("extras");
    m_table->setAccessibleName(tr("What each side does with each file"));
    for (Label *label : {m_summary, m_extras}) {
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    createActions();
    createBar();

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(m_bar);
    layout->addWidget(m_summary);
    layout->addWidget(m_table);
    layout->addWidget(m_extras);
    layout->addWidget(m_view, 1);
    onThemeChange(this, [this, layout] {
        layout->setContentsMargins(em(0.6), em(0.4), em(0.6), em(0.4));
        layout->setSpacing(em(0.35));
        fitBar();
        fitTable();
    });

    const auto goToFile = [this](const QModelIndex &index) {
        const Diff *diff = m_view->diff();
        if (const auto row = index.isValid() ? diff->rowOf(diff->files().at(index.row())) : std::nullopt)
            m_view->scrollToRow(*row);
    };
    connect(m_table, &QTreeView::clicked, this, goToFile);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, goToFile);
    connect(m_view, &DiffView::currentChangeMoved, this, &ComparePanel::showPosition);
    followWhileShown(this, session, [this] { refresh(); });
}

void ComparePanel::createActions()
{
    const auto make = [this](const char *name, const QString &text, const QString &label, const QKeySequence &keys,
                             const std::function<void()> &act) {
        auto *action = new QAction(text, this);
        action->setObjectName(name);
        action->setIconText(label);
        action->setShortcut(keys);
        action->setToolTip(tr("%1 (%2)").arg(QString(text).remove(u'&'), keys.toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, this, [this, act] {
            Q_EMIT wanted();
            act();
        });
        return action;
    };
    m_previous = make("previous", tr("&Previous Difference"), tr("↑ Prev"), Qt::SHIFT | Qt::Key_F7,
                      [this] { m_view->step(-1); });
    m_next = make("next", tr("&Next Difference"), tr("↓ Next"), Qt::Key_F7, [this] { m_view->step(1); });
    m_swap = make("swap", tr("S&wap Sides"), "⇄", Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] {
        if (!m_session.comparesBefore())
            m_session.setAgent(m_session.otherAgent());
    });
    m_hideDelimiters = make("hideDelimiters", tr("Hide &Delimiters"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_D, [this] {
        if (m_session.files())
            refresh();
    });
    m_hideDelimiters->setCheckable(true);
    m_hideDelimiters->setChecked(true);
}

void ComparePanel::createBar()
{
    for (std::size_t side = 0; side < 2; ++side) {
        QComboBox *picker = m_pickers[side];
        picker->setObjectName(side == 0 ? "leftAgent" : "rightAgent");
        picker->setAccessibleName(side == 0 ? tr("Agent on the left") : tr("Agent on the right"));
        picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        picker->setMinimumContentsLength(3);
        picker->setMaxVisibleItems(static_cast<int>(allAgents().size()) + 1);
        for (const Agent *agent : allAgents())
            picker->addItem(nameOf(*agent));
        connect(picker, &QComboBox::activated, this, [this, side](int index) { pick(side, index); });
    }
    auto *hide = new QCheckBox(tr("Hide delimiters"));
    hide->setObjectName(m_hideDelimiters->objectName());
    hide->setToolTip(tr("Compare only the files' text, without what each agent writes around it"));
    hide->setChecked(true);
    connect(hide, &QCheckBox::clicked, m_hideDelimiters, &QAction::trigger);
    connect(m_hideDelimiters, &QAction::toggled, hide, &QCheckBox::setChecked);

    auto *sides = new QHBoxLayout;
    sides->addWidget(m_pickers[0], 1);
    sides->addWidget(buttonFor(m_swap));
    sides->addWidget(m_pickers[1], 1);
    auto *lesser = new QHBoxLayout(m_lesserControls);
    lesser->setContentsMargins({});
    lesser->setSpacing(em(0.15));
    lesser->addWidget(hide);
    lesser->addWidget(m_position, 1);
    lesser->addWidget(buttonFor(m_previous));
    lesser->addWidget(buttonFor(m_next));
    m_bar->addLayout(sides);
    m_bar->addWidget(m_lesserControls);
}

void ComparePanel::setCompact(bool compact)
{
    m_isCompact = compact;
    m_lesserControls->setVisible(!compact);
    m_extras->setVisible(!compact && !m_extras->text().isEmpty());
    m_table->setScale(compact ? CompactTableScale : 1);
    fitTable();
}

void ComparePanel::pick(std::size_t side, int index)
{
    if (index >= std::ssize(allAgents()))
        m_session.setComparesBefore(true);
    else if (side == 0)
        m_session.setAgent(allAgents()[index]);
    else
        m_session.setOtherAgent(allAgents()[index]);
}

void ComparePanel::refreshPickers()
{
    const auto count = static_cast<int>(allAgents().size());
    if (!m_session.workspace().hasWhatIf())
        m_pickers[1]->removeItem(count);
    else if (m_pickers[1]->count() == count)
        m_pickers[1]->addItem(tr("Before and after"));
    m_pickers[0]->setCurrentIndex(indexOf(m_session.agent()));
    m_pickers[1]->setCurrentIndex(m_session.comparesBefore() ? count : indexOf(m_session.otherAgent()));
    m_swap->setEnabled(!m_session.comparesBefore());
}

void ComparePanel::refresh()
{
    refreshPickers();
    const Agent *agent = m_session.agent();
    const bool isChange = m_session.comparesBefore();
    const Agent *other = isChange ? agent : m_session.otherAgent();
    const DiffOptions options = {!m_hideDelimiters->isChecked(), m_session.reveal()};
    const auto diff = std::make_shared<const Diff>(isChange ? m_session.promptBefore(agent) : m_session.promptOf(agent),
                                                   m_session.promptOf(other), options);
    m_summary->setText(diff->summary());
    const std::string subject = join({m_session.selection()->path(), agent->info().id, other->info().id}, "\n");
    const bool keepsPlace = std::exchange(m_subject, subject) == subject;
    if (keepsPlace)
        m_table->keepPlaceDuring([&] { m_files->setDiff(diff); });
    else
        m_files->setDiff(diff);
    const QStringList extras = differencesInExtras(*diff, NamesInLine);
    m_extras->setText(extras.join(u'\n'));
    m_extras->setToolTip(extras.isEmpty() ? QString()
                                          : plainToolTip(differencesInExtras(*diff, NamesInToolTip).join(u'\n')));
    m_extras->setVisible(!m_isCompact && !extras.isEmpty());
    fitTable();
    m_view->setDiff(diff, keepsPlace);
    if (m_isCompact && !keepsPlace) // Once the parts have their new heights.
        QMetaObject::invokeMethod(this, &ComparePanel::showFirstDifference, Qt::QueuedConnection);
}

void ComparePanel::showFirstDifference()
{
    m_table->scrollToDifference();
    if (!m_view->currentChange())
        m_view->step(1);
}

/// The lesser controls take a line of their own before they cut the name of an agent.
void ComparePanel::fitBar()
{
    int name = 0;
    for (const Agent *agent : allAgents())
        name = std::max(name, QFontMetrics(uiFont()).horizontalAdvance(nameOf(*agent)));
    const int sides = 2 * (name + em(2.2)) + em(2.5);
    const int lesser = m_lesserControls->sizeHint().width() + em(3.5);
    const bool fits = sides + lesser + em(1.2) <= width();
    m_bar->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_bar->setStretch(0, fits ? sides : 0);
    m_bar->setStretch(1, fits ? lesser : 0);
}

/// The text gets most of the height, and a few lines before the table gets a third row; a long table scrolls.
void ComparePanel::fitTable()
{
    const QRect inside = rect().marginsRemoved(layout()->contentsMargins());
    int left = inside.height() - m_bar->sizeHint().height() - em(MinTextInLines) - 2 * layout()->spacing();
    for (const Label *label : {m_summary, m_extras})
        left -= label->isHidden() ? 0 : label->heightForWidth(inside.width()) + layout()->spacing();
    const int room = std::min(left, height() * (m_isCompact ? 5 : 3) / 10);
    int rows = std::min(m_files->rowCount(), MaxTableRows);
    while (rows > MinTableRows && m_table->heightForRows(rows) > room)
        --rows;
    m_table->setFixedHeight(m_table->heightForRows(rows));
    m_table->setHidden(rows == 0);
}

void ComparePanel::resizeEvent(QResizeEvent * /*event*/)
{
    fitBar();
    fitTable();
}

void ComparePanel::showPosition()
{
    const std::size_t count = m_view->diff()->changes().size();
    const std::optional<std::size_t> current = m_view->currentChange();
    m_position->setText(current ? tr("%L1 of %L2").arg(*current + 1).arg(count) : QString());
    m_previous->setEnabled(count > 0);
    m_next->setEnabled(count > 0);
}

} // namespace precedent
