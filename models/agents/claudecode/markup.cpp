#include "models/agents/claudecode/markup.h"

#include "models/formats/strings.h"
#include "models/formats/unicode.h"

#include <algorithm>

namespace precedent::claude {
namespace {

constexpr std::size_t None = std::string_view::npos;
/// Respelling one line can change the blocks after it. Real files settle in one round.
constexpr int MaxRounds = 3;

bool isTagNameCharacter(char c)
{
    return isAsciiAlnum(c) || c == '-' || c == '_';
}

/// The end of the name of the tag that @p text begins with, or 0.
std::size_t endOfTagName(std::string_view text)
{
    const std::size_t name = text.starts_with("</") ? 2 : 1;
    if (!text.starts_with('<') || name >= text.size() || !isAsciiLetter(text[name]))
        return 0;
    return name
           + static_cast<std::size_t>(std::ranges::find_if_not(text.substr(name), isTagNameCharacter)
                                      - text.substr(name).begin());
}

std::string withInlinesRespelled(std::string_view text)
{
    // cmark skips a BOM, which to the lexer is the first letter of a paragraph.
    std::string result(text.starts_with(Bom) ? InertMark : "");
    result.reserve(text.size());
    bool isInComment = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        isInComment = isInComment && text[at] != '\n' && !text.substr(at).starts_with("-->");
        const char next = at + 1 < text.size() ? text[at + 1] : ' ';
        if (text[at] == '\\' && next > ' ' && next <= '~' && !isAsciiAlnum(next)) {
            result.append(EscapeMark).append(text.substr(at++, 2));
        } else if (text[at] == '&' && (next == '#' || isAsciiLetter(next))) {
            result.append("&").append(InertMark);
        } else if (text[at] == '\0') {
            result += NulMark;
        } else if (!isInComment && text.substr(at).starts_with("<!--") && !text.substr(at).starts_with("<!-->")) {
            isInComment = true;
            result += "<!--";
            at += 3;
        } else if (isInComment && text[at] == '-') {
            // The lexer allows "--" inside a comment.
            result.append(InertMark).append("-").append(InertMark);
        } else if (const std::size_t size = endOfTagName(text.substr(at))) {
            // The lexer allows "_" in the name of a tag.
            result += replaceAll(text.substr(at, size), "_", "-");
            at += size - 1;
        } else {
            result += text[at];
        }
    }
    return result;
}

std::string_view unindented(std::string_view line)
{
    return line.substr(std::min(line.find_first_not_of(' '), line.size()));
}

bool isLoneTag(std::string_view line)
{
    return line.starts_with('<') && line.find('>') == line.size() - 1;
}

bool isUnderline(std::string_view line)
{
    const std::string_view marks = trimmed(line, Space::JavaScript);
    return !marks.empty() && isOneOf(marks[0], "=-") && marks.find_first_not_of(marks[0]) == None;
}

/// Whether the text of an underlined heading can run on into this line.
bool continuesHeading(std::string_view line)
{
    const std::string_view text = unindented(line);
    if (isBlank(text, Space::JavaScript) || line.size() - text.size() > 3 || isOneOf(text[0], "\t>#"))
        return false;
    const std::string_view number = text.substr(std::min(text.find_first_not_of("0123456789"), text.size()));
    const bool isItem = (isOneOf(text[0], "*+-") && text.substr(1).starts_with(' '))
                        || (isAsciiDigit(text[0]) && (number.starts_with(". ") || number.starts_with(") ")));
    return !isItem && !isLoneTag(text) && !text.starts_with("```") && !text.starts_with("~~~");
}

/// Whether this is a top-level HTML block on the line after a paragraph.
bool interruptsParagraph(cmark_node *node)
{
    cmark_node *before = cmark_node_previous(node);
    return cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK && cmark_node_get_type(before) == CMARK_NODE_PARAGRAPH
           && cmark_node_get_type(cmark_node_parent(node)) == CMARK_NODE_DOCUMENT
           && cmark_node_get_end_line(before) + 1 == cmark_node_get_start_line(node);
}

} // namespace

Markup::Markup(std::string_view text)
    : m_text(withInlinesRespelled(text))
    , m_document(nullptr, cmark_node_free)
{
    parse();
    for (int round = 0; round < MaxRounds; ++round) {
        const std::vector<Respelling> changes = misreadLines();
        if (changes.empty())
            break;
        std::string respelled;
        std::size_t done = 0;
        for (const Respelling &change : changes) {
            const std::size_t at = offsetIn(m_text, unindented(line(change.line)));
            respelled.append(m_text, done, at - done).append(change.prefix);
            done = at;
        }
        m_text = respelled.append(m_text, done);
        parse();
    }
}

void Markup::parse()
{
    m_lines = lineStarts(m_text);
    m_document.reset(); // Never two trees at once: one can be large.
    m_document.reset(cmark_parse_document(m_text.data(), m_text.size(), CMARK_OPT_DEFAULT));
}

std::size_t Markup::startOfLine(int line) const
{
    const auto index = static_cast<std::size_t>(std::max(line, 1) - 1);
    return index < m_lines.size() ? m_lines[index] : m_text.size();
}

int Markup::lineAt(std::size_t offset) const
{
    return static_cast<int>(std::ranges::upper_bound(m_lines, offset) - m_lines.begin());
}

std::string_view Markup::line(int number) const
{
    const std::string_view rest = text().substr(startOfLine(number));
    return rest.substr(0, rest.find('\n'));
}

/// The first line from @p first on that is an underline, or that no heading runs on into.
int Markup::endOfHeadingText(int first) const
{
    while (continuesHeading(line(first)) && !isUnderline(line(first)))
        ++first;
    return first;
}

/// In a list item any tag on a line of its own opens an HTML block, and an unindented opening tag ends the list.
void Markup::respellItem(int first, int last, std::vector<Respelling> &changes) const
{
    constexpr std::string_view HtmlToBlankLine = "<div>";
    constexpr std::string_view HtmlForOneLine = "<?x?>";
    constexpr std::string_view TextOutsideList = "# ";
    bool isInHtml = false;
    for (int number = first; number <= last; ++number) {
        const std::string_view text = unindented(line(number));
        if (endOfTagName(line(number)) > 0 && text[1] != '/' && contains(text, ">")) {
            changes.push_back({number, isLoneTag(text) ? HtmlToBlankLine : TextOutsideList});
            return;
        }
        isInHtml = isInHtml || (isLoneTag(text) && endOfTagName(text) > 0);
        if (isInHtml)
            changes.push_back({number, HtmlForOneLine});
    }
}

/// In the order of the text.
std::vector<Markup::Respelling> Markup::misreadLines() const
{
    std::vector<Respelling> changes;
    int headingEnd = 0;
    const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(document()), cmark_iter_free);
    while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk.get());
        const int first = cmark_node_get_start_line(node);
        if (interruptsParagraph(node)) {
            // HTML ends a paragraph only if it is not indented, and no underline makes a heading of both.
            if (headingEnd < first)
                headingEnd = endOfHeadingText(first);
            if (line(first).starts_with(' ') || isUnderline(line(headingEnd)))
                changes.push_back({first, InertMark});
        } else if (cmark_iter_get_event_type(walk.get()) == CMARK_EVENT_ENTER && isItemText(node)) {
            respellItem(first + 1, cmark_node_get_end_line(node), changes);
        }
    }
    return changes;
}

bool isItemText(cmark_node *node)
{
    if (cmark_node_get_type(node) != CMARK_NODE_PARAGRAPH
        || cmark_node_get_type(cmark_node_parent(node)) != CMARK_NODE_ITEM)
        return false;
    // After a nested list the lexer makes ordinary paragraphs again. The look back is bounded to keep the time linear.
    constexpr int MaxBlocksBack = 32;
    for (int back = 0; back < MaxBlocksBack && node; ++back, node = cmark_node_previous(node)) {
        if (cmark_node_get_type(node) == CMARK_NODE_LIST)
            return false;
    }
    return true;
}

std::vector<std::size_t> lineStarts(std::string_view text)
{
    std::vector<std::size_t> starts = {0};
    for (std::size_t at = text.find('\n'); at != None; at = text.find('\n', at + 1))
        starts.push_back(at + 1);
    return starts;
}

} // namespace precedent::claude
