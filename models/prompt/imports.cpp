#include "models/prompt/imports.h"

#include "models/formats/strings.h"
#include "models/limits.h"
#include "models/prompt/spancursor.h"

#include <algorithm>
#include <array>
#include <utility>

namespace precedent {
namespace {

/// Imports that multiply also multiply the tokens that are left alone, and the spans of a badly encoded file.
constexpr std::size_t MaxTokens = 25 * MaxImports;
constexpr std::size_t MaxSpans = 100 * MaxImports;

constexpr auto DocumentSuffixes =
    std::to_array<std::string_view>({"md", "mdc", "mdx", "markdown", "txt", "rst", "adoc"});
constexpr auto OtherSuffixes = std::to_array<std::string_view>(
    {"json", "jsonc", "yaml", "yml", "toml", "xml", "ini", "cfg", "csv", "html", "css", "sql", "proto", "sh",
     "js",   "jsx",   "mjs",  "ts",  "tsx",  "py",  "rb",  "rs",  "go",  "java", "kt",  "c",   "h",     "cpp"});

} // namespace

bool looksLikePath(std::string_view token)
{
    if (token.starts_with("./") || token.starts_with("../") || token.starts_with("~/"))
        return true;
    if (contains(token, "://"))
        return false;
    token = token.substr(0, token.find('#'));
    token = token.substr(0, token.find_last_not_of(".,;:!?)]}>*_'\"") + 1);
    const std::size_t dot = token.rfind('.');
    if (dot == std::string_view::npos || dot == 0 || contains(token, "("))
        return false;
    const auto isSuffix = [&](std::string_view suffix) { return equalsIgnoringCase(token.substr(dot + 1), suffix); };
    // "@/lib/api.ts" is the usual alias for a project's sources.
    return std::ranges::any_of(DocumentSuffixes, isSuffix)
           || (!token.starts_with('/') && std::ranges::any_of(OtherSuffixes, isSuffix));
}

std::string foldedPath(std::string_view path, std::string_view base)
{
    const std::string whole = path.starts_with('/') ? std::string(path) : concat(base, "/", path);
    const bool isAbsolute = whole.starts_with('/');
    std::vector<std::string_view> names;
    for (const std::string_view name : split(whole, '/')) {
        if (name == ".." && !names.empty() && names.back() != "..")
            names.pop_back();
        else if (!name.empty() && name != "." && (name != ".." || !isAbsolute))
            names.push_back(name);
    }
    return !isAbsolute && names.empty() ? "." : concat(isAbsolute ? "/" : "", join(names, "/"));
}

const Node *importTarget(const Node *folder, std::string_view path)
{
    constexpr int MaxMissingNames = 12;
    if (std::ranges::count(path, '/') < MaxMissingNames)
        return folder->at(path);
    const std::string folded = foldedPath(path);
    const Node *node = folded.starts_with('/') ? folder->at("/") : folder;
    int missing = 0;
    for (const std::string_view name : split(folded, '/')) {
        node = node->at(name);
        if (!node->exists() && ++missing == MaxMissingNames)
            break;
    }
    return node;
}

void numberLines(std::vector<ImportToken> &tokens, std::string_view text, int firstLine)
{
    std::size_t counted = 0;
    int line = firstLine;
    for (ImportToken &token : tokens) {
        line += static_cast<int>(std::ranges::count(Range{counted, token.range.begin}.of(text), '\n'));
        counted = token.range.begin;
        token.line = line;
    }
}

Expansion ImportExpander::expand(const Node *file)
{
    const ImportSource &source = sourceOf(file, 0);
    if (source.tokens.empty())
        return {.text = source.text};
    m_tokensMet = 0;
    write(file, 0);
    const bool isGivenUp = isPastLimit(m_result, m_tokensMet);
    Expansion result = std::exchange(m_result, {});
    return isGivenUp ? Expansion{.isPastLimit = true} : std::move(result);
}

void ImportExpander::write(const Node *file, std::uint32_t part)
{
    const int depth = static_cast<int>(m_branch.size());
    const ImportSource &source = sourceOf(file, depth);
    SpanCursor cursor(source.text.spans());
    const auto copy = [&](Span span) {
        span.part = part;
        m_result.text.append(std::move(span));
    };
    m_branch.push_back(file);
    std::size_t done = 0;
    for (const ImportToken &token : source.tokens) {
        ++m_tokensMet;
        if (isPastLimit(m_result, m_tokensMet))
            break;
        if (token.range.begin < done)
            continue;
        ImportStep step = decide(token, file, depth + 1);
        if (step.file)
            m_result.imports.push_back({step.file, file, token.line, depth + 1, step.failure, std::move(step.detail)});
        const bool isFollowed = step.file && !step.failure;
        if (!isFollowed && step.before.empty())
            continue;
        done = token.range.end;
        cursor.advance(step.keepsToken ? done : token.range.begin, copy);
        cursor.advance(done, [](const Span &) {});
        writeFrame(step.before, file, part);
        if (isFollowed)
            write(step.file, static_cast<std::uint32_t>(m_result.imports.size()));
        writeFrame(step.after, file, part);
    }
    cursor.advance(std::string::npos, copy);
    m_branch.pop_back();
}

void ImportExpander::writeFrame(const Text &frame, const Node *importer, std::uint32_t part)
{
    for (Span span : frame.spans()) {
        span.file = span.file ? span.file : importer;
        span.part = part;
        m_result.text.append(std::move(span));
    }
}

bool isPastLimit(const Expansion &expansion, std::size_t tokensMet)
{
    return expansion.imports.size() > MaxImports || expansion.text.size() > MaxPromptBytes || tokensMet > MaxTokens
           || expansion.text.spans().size() > MaxSpans;
}

} // namespace precedent
