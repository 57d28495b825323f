#pragma once

#include "models/whatif/experiments.h"

#include <QElapsedTimer>
#include <QObject>

class QUndoStack;

namespace precedent {

class Session;

/// The what-if of the open repository, with its history. It is a child of the main window:
/// `window.findChild<WhatIfController *>()`.
///
/// Paths are relative to the opened folder, or absolute. What returns a string returns why it did nothing, or else an
/// empty one.
class WhatIfController : public QObject
{
    Q_OBJECT

public:
    using Step = std::function<QString(Scenario &)>;
    /// What a script such as a tour does is no work of the user's, and may be lost without a question.
    enum class By : bool { User, Script };

    explicit WhatIfController(Session &session, QObject *parent = nullptr);

    Session &session() const { return m_session; }
    QUndoStack *undoStack() const { return m_undoStack; }
    const WhatIf &whatIf() const { return m_whatIf; }
    /// The files as they are now, to look at or to try steps on. A repository must be open.
    Scenario scenario() const;
    /// The same without the changes so far, to build a what-if for replace().
    Scenario freshScenario() const;
    /// The selected folder, or that of the selected file.
    Site site() const;

    /// Takes a step that can be undone. @p title names it in the menu.
    QString apply(const QString &title, const Step &step, By by = By::User);
    /// Why apply() would do nothing.
    QString whyNot(const Step &step) const;
    /// Makes the experiment at site().
    QString applyExperiment(std::string_view id, By by = By::User);
    /// As a step that writes the file, but a run of keystrokes becomes one. @p startsStep ends the run before it.
    QString type(std::string_view path, std::string bytes, bool startsStep);
    /// Replaces all changes and forgets the history. The result does not count as unsaved work.
    void replace(WhatIf whatIf);
    /// Drops all changes and closes the editor. It can be undone.
    void reset();

    /// Opens the editor on a file, or says there why it cannot. A script leaves the focus where it is.
    void openEditor(std::string_view path, By by = By::User);
    void closeEditor();

    bool hasUnsavedWork() const;
    void markSaved();

Q_SIGNALS:
    void changed();
    void saved();
    /// @p path is absolute, or empty to close the editor.
    void editorRequested(const std::string &path, bool takesFocus);

private:
    class Command;

    QString take(const Step &step, WhatIf &result) const;
    void set(WhatIf whatIf);
    void followAssumptions();

    Session &m_session;
    QUndoStack *m_undoStack;
    WhatIf m_whatIf;
    WhatIf m_saved;
    Assumptions m_ownAssumptions; ///< The user's, which the what-if covers.
    bool m_isSetting = false;
    QElapsedTimer m_sinceTyping;
};

} // namespace precedent
