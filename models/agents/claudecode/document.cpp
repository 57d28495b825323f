#include "models/agents/claudecode/document.h"

#include "models/agents/claudecode/scanner.h"
#include "models/formats/frontmatter.h"
#include "models/formats/strings.h"
#include "models/limits.h"
#include "models/prompt/imports.h"

#include <algorithm>

namespace precedent::claude {
namespace {

Text withoutComments(const Text &body, const std::vector<Range> &comments)
{
    if (comments.empty())
        return body;
    std::vector<Edit> edits;
    edits.reserve(comments.size());
    for (const Range &comment : comments)
        edits.push_back({.range = comment});
    return body.withLf().edited(edits);
}

std::vector<Target> targetsOf(const Node *file, const std::vector<Mention> &mentions, int linesBefore)
{
    std::vector<Target> targets;
    const auto locate = [file](std::string_view path) { return file->files().expand(path, file->real()->parent()); };
    for (const Mention &mention : mentions) {
        if (mention.path.size() > MaxPathBytes || targets.size() > MaxImports)
            continue;
        const int line = linesBefore + mention.line;
        const Node *written = locate(mention.path);
        const std::string bare = mention.path.substr(0, mention.path.find_last_not_of(".,;:!?)]}\"'") + 1);
        const bool isFound = mention.isImport && written->isFile();
        if (!isFound && locate(bare)->isFile())
            targets.push_back({locate(bare), line, true});
        else if (isFound || (mention.isImport && looksLikePath(bare) && !isOneOf(mention.path.back(), "*_`")))
            targets.push_back({written, line});
    }
    return targets;
}

Document read(const Node *file)
{
    const std::string whole = Text::of(file).str();
    const std::optional<Frontmatter> frontmatter = findFrontmatter(whole, Fences::ClaudeCode);
    const Range body = frontmatter ? frontmatter->body : Range{0, whole.size()};
    const Scan found = scan(body.of(whole));
    const int linesBefore = lineAt(whole, body.begin) - 1;
    Document document = {.body = withoutComments(Text::of(file).slice(body), found.comments),
                         .imports = targetsOf(file, found.mentions, linesBefore),
                         .nulLine = found.nulLine > 0 ? linesBefore + found.nulLine : 0,
                         .isScanned = !found.isTooComplex};
    document.trimmedBody = trimmed(document.body.str(), Space::JavaScript);
    return document;
}

} // namespace

const Document &documentOf(const Node *file)
{
    return file->memo.get([file] { return read(file); });
}

} // namespace precedent::claude
