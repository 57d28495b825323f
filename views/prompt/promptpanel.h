#pragma once

#include "models/items/sheet.h"

#include <QWidget>

class QAction;
class QLineEdit;
class QMenu;

namespace precedent {

class AssumptionBar;
class GaugeWidget;
class Label;
class Session;
class SheetView;

/// The current agent's prompt at the selection: a summary, the gauge, and the text file by file.
class PromptPanel : public QWidget
{
    Q_OBJECT

public:
    explicit PromptPanel(Session &session, QWidget *parent = nullptr);

    /// What can be done with a prompt, for a menu.
    QList<QAction *> promptActions() const { return m_actions; }
    /// The text that is selected, on one line.
    QString selectedPhrase() const;
    /// For an audience: without the row of buttons, and with little of the files.
    void setCompact(bool compact);
    /// Shows little of the files also when it is not compact, as a tour wants. It forgets the user's folds.
    void setBrief(bool brief);

Q_SIGNALS:
    /// Others may add to the context menu. @p file is null if no file is under the cursor.
    void contextMenuOpening(QMenu *menu, const precedent::Node *file);
    void message(const QString &text);

protected:
    bool event(QEvent *event) override;

private:
    void makeActions();
    void makeLayout();
    void refresh();
    void resetView();
    void rewrite(bool keepsPlace);
    void showFile(const std::string &path);
    void showVerdict(int verdict);
    void activate(const SheetRow &row);
    void openFind();
    void find(bool backwards);
    const Node *currentFile() const;
    void openCurrentFile();
    void showContextMenu(QPoint position);

    Session &m_session;
    std::optional<Prompt> m_prompt;
    SheetOptions m_options;
    std::string m_shownQuery;
    bool m_isBrief = false;

    Label *m_summary;
    Label *m_evidence;
    GaugeWidget *m_gauge;
    AssumptionBar *m_assumptions;
    QLineEdit *m_find;
    SheetView *m_sheet;
    QWidget *m_buttons;
    QList<QAction *> m_actions;
    QAction *m_copyAction = nullptr;
};

} // namespace precedent
