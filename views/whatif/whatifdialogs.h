#pragma once

#include <QCoreApplication>

#include <functional>
#include <string>

class QWidget;

namespace precedent {

class Scenario;
class WhatIfController;

/// The what-if's commands that ask something first. Paths are absolute.
class WhatIfDialogs
{
    Q_DECLARE_TR_FUNCTIONS(WhatIfDialogs)

public:
    WhatIfDialogs(WhatIfController &controller, QWidget *window);

    void addFile(const std::string &folder) const;
    void renameFile(const std::string &path) const;
    /// Returns whether the user has a patch of all that a patch can hold.
    bool savePatch() const;
    /// Asks what is to become of unsaved work, if there is any. Returns whether it may go.
    bool mayDiscard() const;
    void tell(const QString &message) const;

private:
    using NamedStep = std::function<QString(Scenario &, const std::string &path)>;

    /// Offers @p names, and takes the step with the one that is chosen. Returns its path, or an empty one.
    std::string askAndApply(const QString &title, const QString &question, const std::string &folder,
                            const QStringList &names, const NamedStep &step, const std::string &oldPath = {}) const;

    WhatIfController &m_controller;
    QWidget *m_window;
};

} // namespace precedent
