#pragma once

#include "models/items/findingsmodel.h"

#include <QWidget>

#include <functional>

class QListView;
class QPushButton;

namespace precedent {

class Auditor;
class FindingDetails;
class Label;
class Session;

/// The audit's findings as a list, with the current one in full below it.
class FindingsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit FindingsPanel(Session &session, QWidget *parent = nullptr);

    /// Shows the next finding (1) or the previous one (-1), and wraps around.
    void step(int direction);
    /// "Try this fix" is offered for the findings that pass @p test.
    void setCanTryFix(std::function<bool(const Finding &)> test);

Q_SIGNALS:
    /// A finding is shown in the prompt, which hides this panel. @p text says which, in one line.
    void findingShown(const QString &text);
    void tryFixRequested(const precedent::Finding &finding);

private:
    void layOut();
    void takeAudit();
    void showSummary();
    void showDetails();
    void showInPrompt();
    int currentRow() const;

    Session &m_session;
    Auditor &m_auditor;
    FindingsModel *m_model;
    std::function<bool(const Finding &)> m_canTryFix;
    std::string m_lastShown; ///< An identity. A step begins at the current finding, unless it is this one.

    Label *m_counts;
    Label *m_subject;
    Label *m_configError;
    QPushButton *m_useTeam;
    Label *m_empty;
    QListView *m_list;
    FindingDetails *m_details;
};

} // namespace precedent
