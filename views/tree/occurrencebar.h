#pragma once

#include <QWidget>

class QToolButton;

namespace precedent {

class Label;
class Session;
class TreeModel;

/// Says which files hold the traced phrase, or that none does, and leads to them. It shows only during a trace.
class OccurrenceBar : public QWidget
{
    Q_OBJECT

public:
    /// Stands for the phrase, here and on the folded folders that hold it.
    static constexpr QChar Mark = u'●';

    OccurrenceBar(Session &session, const TreeModel &model, QWidget *parent = nullptr);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh();
    void nameFirstFile();
    void fillMenu();

    Session &m_session;
    const TreeModel &m_model;
    Label *m_summary;
    QToolButton *m_first;
    QToolButton *m_all;
};

} // namespace precedent
