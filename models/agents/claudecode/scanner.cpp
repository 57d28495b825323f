#include "models/agents/claudecode/scanner.h"

#include "models/agents/claudecode/markup.h"
#include "models/formats/strings.h"

#include <algorithm>
#include <memory>
#include <set>

namespace precedent::claude {
namespace {

constexpr std::size_t None = std::string_view::npos;
constexpr std::string_view CommentOpen = "<!--";
constexpr std::string_view CommentClose = "-->";
/// Each such character can cost cmark two nodes, of some 150 bytes each.
constexpr std::ptrdiff_t MaxMarkupCharacters = 600'000;
/// For each line, cmark goes through every open list.
constexpr std::size_t MaxDepthTimesLines = 20'000'000;

/// Up to white space or a backslash, where "\ " is part of the word.
std::string_view wordAt(std::string_view run, std::size_t begin)
{
    std::size_t end = begin;
    while (end < run.size()) {
        std::size_t next = end;
        if (run.substr(end).starts_with("\\ "))
            next += 2;
        else if (run[end] == '\\' || run.substr(end).starts_with(EscapeMark)
                 || isSpace(decodeAt(run, next), Space::JavaScript))
            break;
        end = next;
    }
    return Range{begin, end}.of(run);
}

/// Empty if the word cannot be a path.
std::string pathOf(std::string_view word)
{
    std::string path = replaceAll(replaceAll(word.substr(0, word.find('#')), "\\ ", " "), InertMark, "");
    const std::size_t bare = path.find_last_not_of(".,;:!?)]}") + 1;
    if (endsWithIgnoringCase(std::string_view(path).substr(0, bare), ".md"))
        path.resize(bare);
    const bool beginsWell =
        !path.empty() && path != "/" && (path.starts_with("~/") || isAsciiAlnum(path[0]) || isOneOf(path[0], "./_-"));
    return beginsWell ? path : std::string();
}

/// Calls @p take with each part of @p html that is outside a complete comment.
template <typename Take>
void forEachOutsideComments(std::string_view html, Take take)
{
    std::size_t done = 0;
    for (std::size_t open = html.find(CommentOpen); open != None; open = html.find(CommentOpen, done)) {
        const std::size_t close = html.find(CommentClose, open + CommentOpen.size());
        if (close == None)
            break;
        take(Range{done, open});
        done = close + CommentClose.size();
    }
    take(Range{done, html.size()});
}

bool isCommentBlock(std::string_view html)
{
    return html.substr(skipSpace(html, 0, Space::JavaScript)).starts_with(CommentOpen) && contains(html, CommentClose);
}

bool isTooComplex(std::string_view text)
{
    if (std::ranges::count_if(text, [](char c) { return isOneOf(c, "*_[]<>`-+\\\n"); }) > MaxMarkupCharacters)
        return true;
    const std::vector<std::string_view> all = lines(text);
    return std::ranges::any_of(all, [&](std::string_view line) {
        const std::string_view markers = line.substr(0, line.find_first_not_of(" \t>*+-.)0123456789"));
        const auto depth = static_cast<std::size_t>(std::ranges::count_if(markers, isAsciiSpace));
        return depth * all.size() > MaxDepthTimesLines;
    });
}

class Scanner
{
public:
    explicit Scanner(std::string_view text)
        : m_text(text)
        , m_lines(lineStarts(text))
        , m_markup(text)
    {
    }

    Scan run() &&
    {
        const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(m_markup.document()),
                                                                           cmark_iter_free);
        while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
            cmark_node *node = cmark_iter_get_node(walk.get());
            if (cmark_iter_get_event_type(walk.get()) != CMARK_EVENT_ENTER)
                continue;
            if (cmark_node_get_type(node) == CMARK_NODE_IMAGE)
                cmark_iter_reset(walk.get(), node, CMARK_EVENT_EXIT);
            else
                visit(node);
        }
        return std::move(m_scan);
    }

private:
    void visit(cmark_node *node)
    {
        switch (cmark_node_get_type(node)) {
        case CMARK_NODE_PARAGRAPH:
            if (isItemText(node))
                scanItem(node);
            [[fallthrough]];
        case CMARK_NODE_HEADING:
            enterBlock(node);
            break;
        case CMARK_NODE_HTML_BLOCK:
            scanHtml(node);
            break;
        case CMARK_NODE_TEXT:
            scanText(cmark_node_get_literal(node));
            break;
        default:
            break;
        }
    }

    void enterBlock(cmark_node *block)
    {
        m_line = cmark_node_get_start_line(block);
        m_cursor = m_markup.startOfLine(m_line);
    }

    /// A list item's text is scanned as it is written, before its inline markup is looked at.
    void scanItem(cmark_node *paragraph)
    {
        enterBlock(paragraph);
        scanRun(Range{m_cursor, std::max(m_cursor, m_markup.startOfLine(cmark_node_get_end_line(paragraph) + 1))}.of(
            m_markup.text()));
    }

    void scanHtml(cmark_node *block)
    {
        const std::string_view html = cmark_node_get_literal(block);
        if (!isCommentBlock(html))
            return;
        enterBlock(block);
        if (cmark_node_get_type(cmark_node_parent(block)) == CMARK_NODE_DOCUMENT)
            removeComments(m_lines[static_cast<std::size_t>(m_line - 1)]);
        std::string rest;
        forEachOutsideComments(html, [&](Range part) { rest += part.of(html); });
        scanRun(rest);
    }

    void removeComments(std::size_t begin)
    {
        const std::size_t lineEnd = m_text.find('\n', m_text.find(CommentClose, begin));
        const Range block = {begin, std::min(m_text.find_first_not_of('\n', lineEnd), m_text.size())};
        const std::string_view html = block.of(m_text);
        std::vector<Range> comments;
        std::size_t done = None;
        bool isAllComment = true;
        forEachOutsideComments(html, [&](Range part) {
            if (done != None)
                comments.push_back({begin + done, begin + part.begin});
            done = part.end;
            isAllComment = isAllComment && isBlank(part.of(html), Space::JavaScript);
        });
        if (isAllComment)
            comments = {block};
        m_scan.comments.insert(m_scan.comments.end(), comments.begin(), comments.end());
    }

    void scanText(std::string_view text)
    {
        for (std::size_t mark = text.find(EscapeMark); mark != None; mark = text.find(EscapeMark)) {
            scanRun(text.substr(0, mark));
            text.remove_prefix(std::min(text.size(), mark + EscapeMark.size() + 1));
        }
        scanRun(text);
    }

    void scanRun(std::string_view run)
    {
        char32_t before = ' ';
        for (std::size_t at = 0; at < run.size();) {
            const char32_t character = decodeAt(run, at);
            const bool isImport = character == '@' && isSpace(before, Space::JavaScript);
            if (isImport || (character == '@' && (before == '(' || before == '"' || before == '\'' || before == '['))) {
                const std::string_view word = wordAt(run, at);
                add(word, isImport);
                at += word.size();
            }
            before = character;
        }
    }

    void add(std::string_view word, bool isImport)
    {
        std::string path = pathOf(word);
        if (path.empty())
            return;
        seek(word);
        if (contains(path, NulMark))
            m_scan.nulLine = isImport ? m_line : m_scan.nulLine;
        else if (m_known.emplace(path, isImport).second)
            m_scan.mentions.push_back({std::move(path), m_line, isImport});
    }

    /// cmark's inline positions go wrong after an indented line, so the word is looked for from its block's start on.
    void seek(std::string_view word)
    {
        constexpr std::size_t EnoughBytes = 32;
        if (m_isAstray)
            return;
        const std::size_t found = m_markup.text().find(concat("@", word.substr(0, EnoughBytes)), m_cursor);
        m_isAstray = found == None;
        if (m_isAstray)
            return;
        m_cursor = found + 1;
        m_line = m_markup.lineAt(found);
    }

    std::string_view m_text;
    std::vector<std::size_t> m_lines;
    Markup m_markup;
    std::size_t m_cursor = 0;
    int m_line = 1;
    bool m_isAstray = false; ///< A search failed. More of them would take quadratic time, so blocks give the lines.
    std::set<std::pair<std::string, bool>> m_known;
    Scan m_scan;
};

} // namespace

Scan scan(std::string_view body)
{
    if (!contains(body, "@") && !contains(body, CommentOpen))
        return {};
    const std::string text = withLf(body);
    if (isTooComplex(text))
        return {.isTooComplex = true};
    return Scanner(text).run();
}

std::string withLf(std::string_view text)
{
    return replaceAll(replaceAll(text, "\r\n", "\n"), "\r", "\n");
}

bool hasTextExtension(std::string_view name)
{
    constexpr std::string_view Extensions =
        " md txt text rst adoc asciidoc org tex latex json yaml yml toml xml csv html htm css scss sass less js ts tsx "
        "jsx mjs cjs mts cts py pyi pyw rb erb rake go rs java kt kts scala c cpp cc cxx h hpp hxx cs swift sh bash "
        "zsh fish ps1 bat cmd env ini cfg conf config properties sql graphql gql proto vue svelte astro ejs hbs pug "
        "jade php pl pm lua r dart ex exs erl hrl clj cljs cljc edn hs lhs elm ml mli f f90 f95 for cmake make "
        "makefile gradle sbt lock log diff patch ";
    const std::size_t dot = name.rfind('.');
    if (dot == None || dot == 0 || name.ends_with(".md"))
        return true;
    const std::string_view extension = name.substr(dot + 1);
    return !contains(extension, " ") && contains(Extensions, concat(" ", lowerAscii(extension), " "));
}

} // namespace precedent::claude
