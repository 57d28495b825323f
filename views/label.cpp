#include "views/label.h"

namespace precedent {

Label::Label(Ink ink, double scale, bool bold, QWidget *parent)
    : QLabel(parent)
    , m_ink(ink)
    , m_scale(scale)
    , m_bold(bold)
{
    setTextFormat(Qt::PlainText);
    onThemeChange(this, [this] { restyle(); });
}

void Label::setInk(Ink ink)
{
    m_ink = ink;
    restyle();
}

void Label::restyle()
{
    QPalette inked;
    inked.setColor(QPalette::WindowText, color(m_ink));
    setPalette(inked);
    setFont(uiFont(m_scale, m_bold));
}

} // namespace precedent
