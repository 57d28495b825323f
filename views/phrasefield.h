#pragma once

#include <QLineEdit>

namespace precedent {

class Session;

/// A field for words out of a prompt. What is entered while personal text is revealed goes when that text is hidden.
class PhraseField : public QLineEdit
{
public:
    explicit PhraseField(Session &session, QWidget *parent = nullptr);

private:
    bool m_mayBePersonal = false;
};

} // namespace precedent
