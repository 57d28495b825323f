#pragma once

#include <cmark.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace precedent::claude {

// Noncharacters. cmark resolves escapes and entities and joins the text around them, where Claude Code's lexer
// ends a run at an escape and leaves an entity alone.
/// Stands before each escaped character.
constexpr std::string_view EscapeMark = "\xEF\xB7\x90";
/// Keeps cmark from seeing markup. It is no part of the text.
constexpr std::string_view InertMark = "\xEF\xB7\x91";
/// Stands for NUL, which cmark would replace.
constexpr std::string_view NulMark = "\xEF\xB7\x92";

/// Markdown as Claude Code's lexer reads it. Where that differs from CommonMark, cmark is given a respelled text, in
/// which every line keeps its number.
class Markup
{
public:
    /// The lines of @p text end in LF.
    explicit Markup(std::string_view text);

    cmark_node *document() const { return m_document.get(); }
    /// As respelled.
    std::string_view text() const { return m_text; }
    /// Lines count from 1. Past the last, the end of the text.
    std::size_t startOfLine(int line) const;
    int lineAt(std::size_t offset) const;

private:
    struct Respelling {
        int line;
        std::string_view prefix;
    };

    void parse();
    std::string_view line(int number) const;
    std::vector<Respelling> misreadLines() const;
    void respellItem(int first, int last, std::vector<Respelling> &changes) const;
    int endOfHeadingText(int first) const;

    std::string m_text;
    std::vector<std::size_t> m_lines;
    std::unique_ptr<cmark_node, void (*)(cmark_node *)> m_document;
};

/// Whether this is a paragraph that the lexer keeps as a list item's raw text.
bool isItemText(cmark_node *node);

std::vector<std::size_t> lineStarts(std::string_view text);

} // namespace precedent::claude
