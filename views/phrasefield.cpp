#include "views/phrasefield.h"

#include "models/items/session.h"

namespace precedent {

PhraseField::PhraseField(Session &session, QWidget *parent)
    : QLineEdit(parent)
{
    connect(this, &QLineEdit::textChanged, this, [this, &session] { m_mayBePersonal = session.revealsAny(); });
    // Unlike clear(), setText() leaves nothing for Undo to bring back.
    connect(&session, &Session::personalTextHidden, this, [this] { setText(m_mayBePersonal ? QString() : text()); });
}

} // namespace precedent
