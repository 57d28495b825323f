#include "models/agents/vscode/linkscanner.h"

#include "models/formats/frontmatter.h"
#include "models/formats/markdown.h"
#include "models/formats/strings.h"
#include "models/limits.h"

namespace precedent::vscode {
namespace {

constexpr std::size_t None = std::string_view::npos;
constexpr std::string_view FileMark = "#file:";

class Scanner
{
public:
    explicit Scanner(std::string_view text)
        : m_text(text)
    {
    }

    void scanLine(std::string_view line)
    {
        while (true) {
            const std::size_t open = line.find('[');
            const std::size_t middle = open == None ? None : line.find("](", open);
            const std::size_t close = middle == None ? None : line.find(')', middle + 3);
            if (close == None)
                break;
            scanMarks(line.substr(0, open));
            if (open == 0 || line[open - 1] != '!')
                add(Range{open, close + 1}.of(line), Range{middle + 2, close}.of(line));
            line.remove_prefix(close + 1);
        }
        scanMarks(line);
    }

    std::vector<ImportToken> tokens;

private:
    void scanMarks(std::string_view text)
    {
        for (std::size_t at = text.find('#'); at != None; at = text.find('#', at + 1)) {
            if (!startsWithIgnoringCase(text.substr(at), FileMark))
                continue;
            const std::size_t begin = at + FileMark.size();
            std::size_t end = begin;
            for (std::size_t next = end; end < text.size(); end = next) {
                if (text[end] == '#' || isSpace(decodeAt(text, next), Space::JavaScript))
                    break;
            }
            add(Range{at, end}.of(text), Range{begin, end}.of(text));
        }
    }

    void add(std::string_view whole, std::string_view path)
    {
        const std::size_t begin = offsetIn(m_text, whole);
        if (!path.empty() && path.size() <= MaxPathBytes)
            tokens.push_back({{begin, begin + whole.size()}, std::string(path)});
    }

    std::string_view m_text;
};

} // namespace

std::vector<ImportToken> scanLinks(std::string_view text)
{
    const std::optional<Frontmatter> frontmatter = findFrontmatter(text, Fences::VsCode);
    Scanner scanner(text);
    FenceTracker fences;
    for (const std::string_view line : lines(frontmatter ? frontmatter->body.of(text) : withoutBom(text))) {
        // A fence counts however far it is indented.
        if (!fences.isCode(line.substr(skipSpace(line, 0, Space::JavaScript))))
            scanner.scanLine(line);
    }
    numberLines(scanner.tokens, text);
    return std::move(scanner.tokens);
}

} // namespace precedent::vscode
