#include "views/whatif/whatifcontroller.h"

#include "models/files/personal.h"
#include "models/items/session.h"

#include <QScopedValueRollback>
#include <QUndoStack>

namespace precedent {
namespace {

constexpr int MaxUndoSteps = 200;
/// After this long without a keystroke, the next one begins a step of its own.
constexpr int TypingPauseMs = 1500;

} // namespace

class WhatIfController::Command : public QUndoCommand
{
public:
    Command(WhatIfController &controller, const QString &title, WhatIf after, std::string typedIn = {},
            bool continues = false)
        : QUndoCommand(title)
        , m_controller(controller)
        , m_before(controller.m_whatIf)
        , m_after(std::move(after))
        , m_typedIn(std::move(typedIn))
        , m_continues(continues)
    {
    }

    void undo() override { m_controller.set(m_before); }
    void redo() override { m_controller.set(m_after); }
    int id() const override { return m_typedIn.empty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand *other) override
    {
        const auto *next = dynamic_cast<const Command *>(other);
        if (!next || !next->m_continues || next->m_typedIn != m_typedIn)
            return false;
        m_after = next->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    WhatIfController &m_controller;
    WhatIf m_before;
    WhatIf m_after;
    std::string m_typedIn;
    bool m_continues;
};

WhatIfController::WhatIfController(Session &session, QObject *parent)
    : QObject(parent)
    , m_session(session)
    , m_undoStack(new QUndoStack(this))
    , m_ownAssumptions(session.assumptions())
{
    m_undoStack->setUndoLimit(MaxUndoSteps);
    // The workspace and the session drop their parts by themselves.
    connect(&session.workspace(), &Workspace::opening, this, [this] {
        closeEditor();
        m_whatIf = m_saved = {};
        m_ownAssumptions = {};
        m_undoStack->clear();
        Q_EMIT changed();
    });
    connect(&session, &Session::optionsChanged, this, &WhatIfController::followAssumptions);
}

Scenario WhatIfController::scenario() const
{
    return Scenario(*m_session.workspace().filesBefore(), m_whatIf);
}

Scenario WhatIfController::freshScenario() const
{
    return Scenario(*m_session.workspace().filesBefore());
}

Site WhatIfController::site() const
{
    const Node *selection = m_session.selection();
    return {(selection->isFolder() ? selection : selection->parent())->path(), m_session.launch(),
            m_session.assumptions()};
}

QString WhatIfController::take(const Step &step, WhatIf &result) const
{
    if (!m_session.files())
        return tr("No repository is open.");
    Scenario trial = scenario();
    if (QString why = step(trial); !why.isEmpty())
        return why;
    for (const auto &entry : trial.whatIf().changes) {
        const Node *file = m_session.files()->hidesPersonal() ? trial.at(entry.first) : nullptr;
        if (file && !m_whatIf.changes.contains(entry.first) && isPersonal(file))
            return tr("%1 is a personal file, and those are switched off.").arg(shownPath(file));
    }
    result = trial.whatIf();
    return {};
}

QString WhatIfController::whyNot(const Step &step) const
{
    WhatIf result;
    return take(step, result);
}

QString WhatIfController::apply(const QString &title, const Step &step, By by)
{
    WhatIf result;
    if (QString why = take(step, result); !why.isEmpty())
        return why;
    if (by == By::Script && !hasUnsavedWork())
        m_saved = result;
    if (result != m_whatIf)
        m_undoStack->push(new Command(*this, title, std::move(result)));
    return {};
}

QString WhatIfController::applyExperiment(std::string_view id, By by)
{
    const Experiment *experiment = findExperiment(id);
    if (!experiment)
        return tr("There is no experiment %1.").arg(printable(id));
    return apply(titleOf(*experiment), [&](Scenario &scenario) { return experiment->apply(scenario, site()); }, by);
}

QString WhatIfController::type(std::string_view path, std::string bytes, bool startsStep)
{
    WhatIf result;
    if (QString why = take([&](Scenario &scenario) { return scenario.write(path, std::move(bytes)); }, result);
        !why.isEmpty())
        return why;
    const bool continues =
        !startsStep && m_sinceTyping.isValid() && !m_sinceTyping.hasExpired(TypingPauseMs) && !m_undoStack->canRedo();
    if (result != m_whatIf)
        m_undoStack->push(new Command(*this, tr("Typing"), std::move(result), std::string(path), continues));
    m_sinceTyping.start();
    return {};
}

void WhatIfController::replace(WhatIf whatIf)
{
    m_undoStack->clear();
    m_saved = whatIf;
    set(std::move(whatIf));
}

void WhatIfController::reset()
{
    closeEditor();
    if (!m_whatIf.isEmpty())
        m_undoStack->push(new Command(*this, tr("Reset"), {}));
}

void WhatIfController::openEditor(std::string_view path, By by)
{
    if (m_session.files())
        Q_EMIT editorRequested(m_session.files()->root()->at(path)->path(), by == By::User);
}

void WhatIfController::closeEditor()
{
    Q_EMIT editorRequested({}, false);
}

bool WhatIfController::hasUnsavedWork() const
{
    return !m_whatIf.changes.empty() && m_whatIf.changes != m_saved.changes;
}

void WhatIfController::markSaved()
{
    m_saved = m_whatIf;
    Q_EMIT saved();
}

void WhatIfController::set(WhatIf whatIf)
{
    if (whatIf == m_whatIf)
        return;
    const QScopedValueRollback isSetting(m_isSetting, true);
    m_whatIf = std::move(whatIf);
    m_session.setAssumptions(m_whatIf.appliedTo(m_ownAssumptions), m_ownAssumptions);
    if (m_whatIf.isEmpty()) {
        m_session.setComparesBefore(false);
        m_session.workspace().setWhatIf({});
    } else {
        m_session.workspace().setWhatIf([whatIf = m_whatIf](Overlay &overlay) { whatIf.applyTo(overlay); });
    }
    Q_EMIT changed();
}

/// The user has the last word: changing an assumption that the what-if set takes it out of the what-if.
void WhatIfController::followAssumptions()
{
    if (m_isSetting)
        return;
    Assumptions own = m_session.assumptions();
    WhatIf kept = m_whatIf;
    kept.assumesTrust = kept.assumesTrust && own.trusted.value_or(false);
    kept.assumesApproval = kept.assumesApproval && own.importsApproved.value_or(false);
    if (kept.assumesTrust)
        own.trusted = m_ownAssumptions.trusted;
    if (kept.assumesApproval)
        own.importsApproved = m_ownAssumptions.importsApproved;
    m_ownAssumptions = own;
    if (kept != m_whatIf)
        m_undoStack->push(new Command(*this, tr("Change an Assumption"), std::move(kept)));
    else
        m_session.setAssumptions(m_whatIf.appliedTo(own), own);
}

} // namespace precedent
