#include "views/highlighting.h"

#include "views/theme.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>

#include <utility>

namespace precedent {
namespace {

namespace Syntax = KSyntaxHighlighting;

constexpr qsizetype MaxHighlightedLength = 1500;

Syntax::Repository &repository()
{
    static Syntax::Repository instance;
    return instance;
}

Syntax::Theme currentTheme()
{
    return repository().defaultTheme(isDark() ? Syntax::Repository::DarkTheme : Syntax::Repository::LightTheme);
}

Syntax::Definition definitionFor(const QString &fileName)
{
    const bool isProse = fileName.endsWith(".md") || fileName.endsWith(".mdc") || fileName.endsWith(".txt");
    const Syntax::Definition named = isProse ? Syntax::Definition() : repository().definitionForFileName(fileName);
    return named.isValid() ? named : repository().definitionForName("Markdown");
}

/// The library's themes have colours that are too faint, and reds that would pass for a cut. So its styles are drawn
/// in our inks.
Ink inkFor(Syntax::Theme::TextStyle style)
{
    switch (style) {
    case Syntax::Theme::Normal:
    case Syntax::Theme::Operator:
    case Syntax::Theme::Error:
        return Ink::Text;
    case Syntax::Theme::Comment:
    case Syntax::Theme::Documentation:
    case Syntax::Theme::RegionMarker:
        return Ink::Muted;
    case Syntax::Theme::String:
    case Syntax::Theme::VerbatimString:
    case Syntax::Theme::SpecialString:
    case Syntax::Theme::Information:
    case Syntax::Theme::Char:
        return Ink::Good;
    default:
        return Ink::Accent;
    }
}

QTextCharFormat charFormatOf(const Syntax::Format &format, const Syntax::Theme &theme)
{
    QTextCharFormat result;
    result.setForeground(color(inkFor(format.textStyle())));
    if (format.isBold(theme) || format.name().startsWith("Header"))
        result.setFontWeight(QFont::Bold);
    if (format.isItalic(theme))
        result.setFontItalic(true);
    return result;
}

class DocumentHighlighter final : public Syntax::SyntaxHighlighter
{
public:
    using SyntaxHighlighter::SyntaxHighlighter;

protected:
    void highlightBlock(const QString &text) override
    {
        if (text.size() <= MaxHighlightedLength)
            SyntaxHighlighter::highlightBlock(text);
    }
    void applyFormat(int offset, int length, const Syntax::Format &format) override
    {
        setFormat(offset, length, charFormatOf(format, theme()));
    }
};

} // namespace

class LineHighlighter::Engine final : public Syntax::AbstractHighlighter
{
public:
    QList<QTextLayout::FormatRange> next(const QString &line)
    {
        if (line.size() <= MaxHighlightedLength)
            state = highlightLine(line, state);
        return std::exchange(m_formats, {});
    }

    Syntax::State state;

protected:
    void applyFormat(int offset, int length, const Syntax::Format &format) override
    {
        if (length > 0)
            m_formats.append({offset, length, charFormatOf(format, theme())});
    }

private:
    QList<QTextLayout::FormatRange> m_formats;
};

LineHighlighter::LineHighlighter()
    : m_engine(std::make_unique<Engine>())
{
}

LineHighlighter::~LineHighlighter() = default;

void LineHighlighter::restart(const QString &fileName, bool isInFence)
{
    m_engine->setDefinition(definitionFor(fileName));
    m_engine->setTheme(currentTheme());
    m_engine->state = {};
    if (isInFence)
        m_engine->next("```");
}

QList<QTextLayout::FormatRange> LineHighlighter::next(const QString &line)
{
    return m_engine->next(line);
}

QSyntaxHighlighter *highlightDocument(QTextDocument *document, const QString &fileName)
{
    auto *highlighter = new DocumentHighlighter(document);
    highlighter->setDefinition(definitionFor(fileName));
    onThemeChange(highlighter, [highlighter] {
        highlighter->setTheme(currentTheme());
        highlighter->rehighlight();
    });
    return highlighter;
}

} // namespace precedent
