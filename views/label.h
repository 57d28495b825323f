#pragma once

#include "views/theme.h"

#include <QLabel>

namespace precedent {

/// A label that never takes its text for HTML, and keeps its ink and its relative size when the theme or zoom changes.
class Label : public QLabel
{
public:
    explicit Label(Ink ink = Ink::Text, double scale = 1, bool bold = false, QWidget *parent = nullptr);

    void setInk(Ink ink);

private:
    void restyle();

    Ink m_ink;
    double m_scale;
    bool m_bold;
};

} // namespace precedent
