#include "models/agents/antigravity/includes.h"

#include "models/formats/characters.h"
#include "models/formats/frontmatter.h"
#include "models/formats/markdown.h"
#include "models/formats/strings.h"
#include "models/prompt/builder.h"

#include <QtGlobal>

#include <algorithm>

namespace precedent::antigravity {
namespace {

/// Our choice: the documents do not say whether includes nest.
constexpr int MaxDepth = 10;
constexpr std::size_t None = std::string_view::npos;

const Reason OnlyReferenced = {
    .id = "antigravity-only-referenced",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::ImportRefused,
    .brief = QT_TRANSLATE_NOOP("Reason", "named, not included"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "Line {line} of {cause} names it with a plain @, for which {agent} sends the path but not the text."),
    .fix = QT_TRANSLATE_NOOP("Reason", "To include its text, write @[label](path)."),
};

/// The `@[label](path)` at @p at, if there is one. Neither part holds a `[`, so no text is searched twice.
std::optional<ImportToken> includeAt(std::string_view line, std::size_t at)
{
    const std::size_t close = line.find_first_of("[]", at + 2);
    if (close == None || !line.substr(close).starts_with("]("))
        return {};
    const std::size_t end = line.find_first_of("[)", close);
    if (end == None || line[end] != ')')
        return {};
    const std::string_view path = trimmed(Range{close + 2, end}.of(line), Space::Unicode);
    if (path.empty() || contains(path, "://"))
        return {};
    return ImportToken{{at, end + 1}, std::string(path)};
}

std::optional<ImportToken> referenceAt(std::string_view line, std::size_t at)
{
    if (at > 0 && !isAsciiSpace(line[at - 1]))
        return {};
    std::string_view path = Range{at + 1, std::min(line.find_first_of(" \t\r`", at), line.size())}.of(line);
    path = path.substr(0, path.find_last_not_of(".,;:!?)") + 1);
    if (!looksLikePath(path))
        return {};
    return ImportToken{{at, at + 1 + path.size()}, std::string(path)};
}

void scanLine(std::string_view line, std::size_t offset, std::vector<ImportToken> &tokens)
{
    std::size_t openTicks = 0;
    for (std::size_t at = line.find_first_of("@`"); at != None;) {
        std::size_t next = at + 1;
        if (line[at] == '`') {
            next = std::min(line.find_first_not_of('`', at), line.size());
            if (openTicks == 0 || openTicks == next - at)
                openTicks = next - at - openTicks;
        } else if (openTicks == 0) {
            if (auto token = line.substr(at).starts_with("@[") ? includeAt(line, at) : referenceAt(line, at)) {
                next = token->range.end;
                token->range = {offset + at, offset + next};
                tokens.push_back(std::move(*token));
            }
        }
        at = line.find_first_of("@`", next);
    }
}

struct Scanned {
    ImportSource source;
    std::string text;
};

Scanned scan(const Node *file, bool dropsFrontmatter)
{
    const std::string whole = Text::of(file).str();
    const auto frontmatter = dropsFrontmatter ? findFrontmatter(whole, Fences::Plain) : std::nullopt;
    const Range body = frontmatter ? frontmatter->body : Range{0, whole.size()};
    Scanned scanned = {{Text::of(file).slice(body), scanIncludes(body.of(whole))}};
    if (!scanned.source.tokens.empty())
        scanned.text = body.of(whole);
    numberLines(scanned.source.tokens, scanned.text, lineAt(whole, body.begin));
    return scanned;
}

class Expander final : public ImportExpander
{
public:
    explicit Expander(bool isRule)
        : m_isRule(isRule)
    {
    }

private:
    const Scanned &scanned(const Node *file, int depth) const
    {
        if (depth == 0 && !m_isRule)
            return file->memo.get([file] { return scan(file, false); });
        return file->memo.get([file] { return scan(file, true); });
    }

    const ImportSource &sourceOf(const Node *file, int depth) override { return scanned(file, depth).source; }

    static const Node *targetOf(std::string_view path, const Node *folder)
    {
        return path.starts_with("~/") ? importTarget(folder->files().home(), path.substr(2))
                                      : importTarget(folder, path);
    }

    static ImportStep refer(const ImportToken &token, const Node *importer)
    {
        const Node *target = targetOf(token.path, importer->parent());
        if (!target->exists()) // The launch folder is tried next, and that is usually the root.
            target = targetOf(token.path, importer->files().repository());
        if (!target->exists())
            return {};
        // Pointing the model at a source file is what a reference is for.
        const bool isProse = target->isFile() && endsWithIgnoringCase(target->name(), ".md");
        return {.file = isProse ? target : nullptr, .failure = &OnlyReferenced, .before = concat("@", target->path())};
    }

    ImportStep decide(const ImportToken &token, const Node *importer, int depth) override
    {
        if (scanned(importer, depth - 1).text[token.range.begin + 1] != '[')
            return refer(token, importer);
        const Node *target = targetOf(token.path, importer->parent());
        if (target->fault() == Fault::Missing || target->fault() == Fault::NotAFolder)
            return {target, &reasons::ImportMissing};
        if (std::ranges::find(branch(), target->real(), &Node::real) != branch().end())
            return {target, &reasons::ImportCircular};
        if (depth > MaxDepth)
            return {target, &reasons::ImportTooDeep, std::to_string(MaxDepth)};
        return {target, whyUnusable(target)};
    }

    bool m_isRule;
};

Body readBody(const Node *file, bool isRule)
{
    Body body = {Expander(isRule).expand(file)};
    Text &text = body.expansion.text;
    const std::string head = text.slice({0, MaxBytesPerFile + 1}).str();
    if (head.size() <= MaxBytesPerFile) {
        body.isBlank = isBlank(withoutBom(head), Space::Unicode);
        return body;
    }
    const std::size_t lineEnd = head.rfind('\n', MaxBytesPerFile - 1);
    const std::size_t kept = lineEnd == None ? characterStart(head, MaxBytesPerFile) : lineEnd + 1;
    body.bytesOver = text.size() - kept;
    text = text.cut({kept, text.size()});
    return body;
}

} // namespace

std::vector<ImportToken> scanIncludes(std::string_view text)
{
    std::vector<ImportToken> tokens;
    if (!contains(text, "@"))
        return tokens;
    FenceTracker fences;
    for (const std::string_view line : lines(text)) {
        if (!fences.isCode(line))
            scanLine(line, offsetIn(text, line), tokens);
    }
    numberLines(tokens, text);
    return tokens;
}

const Body &bodyOf(const Node *file, bool isRule)
{
    if (isRule)
        return file->memo.get([file] { return readBody(file, true); });
    return file->memo.get([file] { return readBody(file, false); });
}

} // namespace precedent::antigravity
