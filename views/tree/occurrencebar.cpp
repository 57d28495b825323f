#include "views/tree/occurrencebar.h"

#include "models/items/session.h"
#include "models/items/treemodel.h"
#include "views/elidedpath.h"
#include "views/label.h"
#include "views/menuitems.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

#include <span>

namespace precedent {
namespace {

constexpr std::size_t MaxListedFiles = 25;

std::span<const Occurrences::File> listedFiles(const TreeModel &model)
{
    const std::optional<Occurrences> &found = model.occurrences();
    return found ? std::span(found->files).first(std::min(found->files.size(), MaxListedFiles))
                 : std::span<const Occurrences::File>();
}

} // namespace

OccurrenceBar::OccurrenceBar(Session &session, const TreeModel &model, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_model(model)
    , m_summary(new Label(Ink::Text, 0.92, true))
    , m_first(new QToolButton)
    , m_all(new QToolButton)
{
    m_summary->setObjectName("occurrences");
    m_first->setObjectName("firstOccurrence");
    m_all->setObjectName("allOccurrences");
    m_all->setText(tr("All ▾"));
    m_all->setPopupMode(QToolButton::InstantPopup);
    m_all->setMenu(new QMenu(m_all));
    // A long path must not widen the tree.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget *widget : std::initializer_list<QWidget *>{m_summary, m_first, m_all})
        layout->addWidget(widget);
    layout->addStretch();

    connect(m_first, &QToolButton::clicked, this, [this] {
        const Occurrences::File file = listedFiles(m_model).front();
        m_session.show(nullptr, file.folder, file.path);
    });
    connect(m_all->menu(), &QMenu::aboutToShow, this, &OccurrenceBar::fillMenu);
    connect(&model, &TreeModel::occurrencesChanged, this, &OccurrenceBar::refresh);
    onThemeChange(this, [this, layout] {
        layout->setSpacing(em(0.4));
        for (QToolButton *button : {m_first, m_all}) {
            button->setFont(uiFont(0.92));
            button->setFixedHeight(em(1.5));
        }
        // With or without buttons, so that the tree stays still while the user types.
        m_summary->setMinimumHeight(em(1.5));
        refresh();
    });
}

void OccurrenceBar::refresh()
{
    const std::optional<Occurrences> &found = m_model.occurrences();
    const std::size_t count = listedFiles(m_model).size();
    const QString summary = found ? summaryOf(*found) : tr("Searching…");
    m_summary->setText(count > 0 ? QString(Mark) + u' ' + summary : summary);
    m_summary->setInk(count > 0 ? Ink::Accent : found ? Ink::Loss : Ink::Muted);
    m_summary->setWordWrap(count == 0);
    static_cast<QBoxLayout *>(layout())->setStretchFactor(m_summary, count == 0 ? 1 : 0);
    m_first->setVisible(count > 0);
    m_all->setVisible(count > 1);
    nameFirstFile();
    setHidden(m_session.trace().isEmpty());
}

void OccurrenceBar::nameFirstFile()
{
    QStringList names;
    for (const Occurrences::File &file : listedFiles(m_model))
        names << file.name;
    const QString name = names.value(0);
    const int taken = m_summary->sizeHint().width() + (names.size() > 1 ? m_all->sizeHint().width() : 0) + em(2.5);
    m_first->setText(menuText(elidedPath(name, names, m_first->fontMetrics(), width() - taken)));
    m_first->setToolTip(plainToolTip(tr("Go to %1").arg(name)));
}

void OccurrenceBar::fillMenu()
{
    QMenu *menu = m_all->menu();
    menu->clear();
    for (const Occurrences::File &file : listedFiles(m_model))
        menu->addAction(menuText(file.name), this, [this, file] { m_session.show(nullptr, file.folder, file.path); });
    if (const std::optional<Occurrences> &found = m_model.occurrences(); found && found->files.size() > MaxListedFiles)
        menu->addAction(tr("The marks in the tree lead to the other files."))->setEnabled(false);
}

void OccurrenceBar::resizeEvent(QResizeEvent * /*event*/)
{
    nameFirstFile();
}

} // namespace precedent
