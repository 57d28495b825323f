#pragma once

#include <QWidget>

class QCheckBox;

namespace precedent {

class ExtrasModel;
class Label;
class Session;
class VerdictTable;

/// The skills, hooks and MCP servers of the session's agent, for the selection.
class ExtrasPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ExtrasPanel(Session &session, QWidget *parent = nullptr);

private:
    void refresh();
    void explain(const QModelIndex &index);

    Session &m_session;
    ExtrasModel *m_model;
    Label *m_summary;
    QCheckBox *m_trust;
    VerdictTable *m_table;
    Label *m_explanation;
    Label *m_notes;
};

} // namespace precedent
