#include "views/theme.h"

#include "views/flatstyle.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontMetrics>
#include <QPalette>
#include <QStyleHints>
#include <QToolTip>

#include <array>

namespace precedent {
namespace {

struct Pair {
    QRgb light;
    QRgb dark;
};

// In the order of Ink.
constexpr std::array<Pair, 17> Colors = {{
    {0xFFFFFF, 0x16191F},
    {0xF3F4F6, 0x21252D},
    {0xD5D9E0, 0x3A404B},
    {0xE2EBFD, 0x22324F},
    {0x1C2128, 0xE6E9EE},
    {0x59616D, 0xA2ABB8},
    {0x1D57D8, 0x7FB0FF},
    {0xE2EBFD, 0x1D2C48},
    {0x15703A, 0x63D08A},
    {0xE4F5E9, 0x17301F},
    {0x9C4708, 0xF0B05A},
    {0xFEF3DC, 0x382A14},
    {0xBE1C1C, 0xFF8E88},
    {0xFDE7E7, 0x3F1E1F},
    {0x7A2FCB, 0xCBA6FF},
    {0xF2E9FD, 0x2F2347},
    {0xFFFFFF, 0x12151A},
}};

double currentZoom = 1;

class Notifier : public QObject
{
    Q_OBJECT

Q_SIGNALS:
    void changed();
};

Notifier &notifier()
{
    static Notifier instance;
    return instance;
}

bool systemIsDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (QGuiApplication::styleHints()->colorScheme() != Qt::ColorScheme::Unknown)
        return QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#endif
    // The platform's palette can be seen only before ours replaces it.
    static const bool wasDark = isDark();
    return wasDark;
}

QPalette paletteFor(bool dark)
{
    const auto ink = [dark](Ink which) { return color(which, dark); };
    QPalette palette(ink(Ink::Base), ink(Ink::Base));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, ink(Ink::Text));
        palette.setColor(QPalette::Disabled, role, ink(Ink::Muted).lighter(dark ? 70 : 150));
    }
    palette.setColor(QPalette::Base, ink(Ink::Base));
    palette.setColor(QPalette::AlternateBase, ink(Ink::Panel));
    palette.setColor(QPalette::ToolTipBase, ink(Ink::Panel));
    palette.setColor(QPalette::Highlight, ink(Ink::Selection));
    palette.setColor(QPalette::PlaceholderText, ink(Ink::Muted));
    palette.setColor(QPalette::Link, ink(Ink::Accent));
    palette.setColor(QPalette::LinkVisited, ink(Ink::Accent));
    palette.setColor(QPalette::Mid, ink(Ink::Border));
    return palette;
}

QFont scaled(QFont font, double factor)
{
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * factor);
    else
        font.setPixelSize(qRound(font.pixelSize() * factor));
    return font;
}

} // namespace

void applyScheme(Scheme scheme)
{
    const bool systemDark = systemIsDark();
    if (!dynamic_cast<FlatStyle *>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    const QPalette palette = paletteFor(scheme == Scheme::System ? systemDark : scheme == Scheme::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    Q_EMIT notifier().changed();
}

bool isDark()
{
    return QApplication::palette().color(QPalette::Base).lightness() < 128;
}

QColor color(Ink ink, bool dark)
{
    const Pair &pair = Colors.at(static_cast<std::size_t>(ink));
    return {dark ? pair.dark : pair.light};
}

QColor color(Ink ink)
{
    return color(ink, isDark());
}

void setZoom(double factor)
{
    constexpr double MinPoints = 10; // Qt's own default of 9 is small for a shared screen.
    static const QFont base = [] {
        const QFont font = QApplication::font();
        return font.pointSizeF() > 0 && font.pointSizeF() < MinPoints ? scaled(font, MinPoints / font.pointSizeF())
                                                                      : font;
    }();
    currentZoom = factor;
    QApplication::setFont(scaled(base, factor));
    QToolTip::setFont(QApplication::font());
    Q_EMIT notifier().changed();
}

double zoom()
{
    return currentZoom;
}

int em(double lines)
{
    return qRound(QFontMetrics(QApplication::font()).height() * lines);
}

QFont codeFont()
{
    QFont font = QApplication::font();
    static const QStringList families = QFontDatabase::systemFont(QFontDatabase::FixedFont).families();
    font.setFamilies(families);
    font.setStyleHint(QFont::Monospace);
    return scaled(font, 0.96);
}

QFont uiFont(double scale, bool bold)
{
    QFont font = scaled(QApplication::font(), scale);
    font.setBold(bold);
    return font;
}

void onThemeChange(QObject *context, const std::function<void()> &restyle)
{
    QObject::connect(&notifier(), &Notifier::changed, context, restyle);
    restyle();
}

Ink inkOf(Status status, bool lost)
{
    if (status == Status::Cut)
        return Ink::Cut;
    return lost ? Ink::Loss : status == Status::Loaded ? Ink::Good : Ink::Muted;
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace precedent

#include "theme.moc"
