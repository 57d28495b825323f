#pragma once

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace precedent {

class Legend;
class Session;
class TreeModel;
class TreeView;

/// The left half of the window: the filter, the traced phrase, the tree and its legend.
class TreePanel : public QWidget
{
    Q_OBJECT

public:
    explicit TreePanel(Session &session, QWidget *parent = nullptr);

    TreeView *view() const { return m_view; }
    TreeModel *model() const { return m_model; }
    QCheckBox *onlyInstructions() const { return m_onlyInstructions; }

    void focusFilter();
    void focusTrace();
    /// For an audience: the filter goes, and the trace line shows only while it holds a phrase or the focus.
    void setCompact(bool compact);
    /// The share of a window that the panel should get.
    int widthWithin(int windowWidth) const;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitLegend();
    void showTools();

    Session &m_session;
    TreeModel *m_model;
    TreeView *m_view;
    QLineEdit *m_filter;
    QCheckBox *m_onlyInstructions;
    QLineEdit *m_trace;
    Legend *m_legend;
    bool m_isCompact = false;
};

} // namespace precedent
