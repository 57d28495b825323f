#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QSortFilterProxyModel;
class QTableView;

namespace precedent {

class AgentHeader;
class Auditor;
class FilesModel;
class Label;
class Session;

/// Every instruction file against every agent, as a table that can be sorted and filtered.
class FilesPanel : public QWidget
{
    Q_OBJECT

public:
    explicit FilesPanel(Session &session, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void setUpTable();
    void layOut();
    void takeAudit();
    void showWhatMatches();
    void sizeColumns();
    void setNarrow(bool narrow);

    Auditor &m_auditor;
    FilesModel *m_model;
    QSortFilterProxyModel *m_sorted;
    bool m_isStale = true; ///< Sorting a new audit waits until the panel is seen.
    bool m_isNarrow = false; ///< The agents' columns have room for a sign only.

    Label *m_summary;
    QLineEdit *m_filter;
    QTableView *m_table;
    AgentHeader *m_header;
    Label *m_empty;
    QLabel *m_legend;
};

} // namespace precedent
