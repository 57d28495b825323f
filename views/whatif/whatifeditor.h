#pragma once

#include <QWidget>

#include <map>
#include <set>

class QPushButton;

namespace precedent {

class DraftEdit;
class Label;
class Node;
class WhatIfController;

/// The pane in which one file is edited. It shows itself when the controller asks for it.
class WhatIfEditor : public QWidget
{
    Q_OBJECT

public:
    explicit WhatIfEditor(WhatIfController &controller, QWidget *parent = nullptr);

Q_SIGNALS:
    void opened();
    void closed(bool hadFocus);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void open(const std::string &path, bool takesFocus);
    void followFiles();
    void refresh();
    std::vector<std::string> secretsOf(const Node *file, const Node *origin);
    void showInstead(const QString &message, bool canReveal = false);
    void showNote(const QString &note);
    void takeEdit(bool startsStep);

    WhatIfController &m_controller;
    std::string m_path; ///< Empty while it is closed.
    bool m_hasText = false;
    std::map<std::string, std::set<std::string>> m_secrets; ///< By the path on disk.

    Label *m_title;
    Label *m_size;
    Label *m_note;
    DraftEdit *m_edit;
    QWidget *m_cover;
    Label *m_message;
    QPushButton *m_reveal;
};

} // namespace precedent
