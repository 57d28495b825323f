#pragma once

#include "models/prompt/glyph.h"

#include <QColor>
#include <QFont>

#include <functional>

class QObject;

// The look of the window. Ask for colours and sizes while painting, and keep none: the scheme and the zoom change
// at run time. Whatever must be kept, set in onThemeChange().
namespace precedent {

/// Colours by meaning. Every ink for text is readable on Base, on Panel, on Selection and on its own soft tint.
enum class Ink : std::uint8_t {
    Base,
    Panel, ///< Toolbars, headers, the filler of a diff.
    Border,
    Selection,
    Text,
    Muted,
    Accent, ///< Sent; also links and the current choice.
    AccentSoft,
    Good,
    GoodSoft,
    Loss, ///< A file is lost; a warning.
    LossSoft,
    Cut, ///< A limit cuts; an error.
    CutSoft,
    WhatIf,
    WhatIfSoft,
    OnFill, ///< Text on a shape filled with one of the text inks.
};

enum class Scheme : std::uint8_t { System, Light, Dark };

/// Installs the style and the palette for the whole application.
void applyScheme(Scheme scheme);
bool isDark();
QColor color(Ink ink);
QColor color(Ink ink, bool dark);

/// Scales the application's font, from which all sizes follow.
void setZoom(double factor);
double zoom();
/// The height of a line of ordinary text, times @p lines: the unit for all sizes.
int em(double lines = 1);
QFont codeFont();
/// The application's font with another size or weight.
QFont uiFont(double scale = 1, bool bold = false);

/// Calls @p restyle now, and after each change of scheme or zoom for as long as @p context lives.
void onThemeChange(QObject *context, const std::function<void()> &restyle);

/// The ink of a verdict. Pair it with glyphOf().
Ink inkOf(Status status, bool lost);

/// A tooltip that shows @p text as it is. Qt would take it for HTML.
QString plainToolTip(const QString &text);

} // namespace precedent
