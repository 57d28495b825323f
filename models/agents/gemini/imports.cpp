#include "models/agents/gemini/imports.h"

#include "models/formats/strings.h"
#include "models/limits.h"
#include "models/prompt/builder.h"

#include <QByteArray>

#include <algorithm>
#include <unordered_set>

namespace precedent::gemini {
namespace {

constexpr int MaxDepth = 5;
constexpr std::size_t MaxNameBytes = 255;
constexpr std::size_t None = std::string_view::npos;
constexpr std::string_view Blanks = " \t\n\r";

const Reason Accidental = {
    .id = "import-accidental",
    .status = Status::Dropped,
    .trouble = Trouble::ImportAccidental,
    .brief = QT_TRANSLATE_NOOP("Reason", "taken for an import"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} takes @{detail} on line {line} of {cause} for an import, and sends an error in its place."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Put the word in backticks."),
};

Range backtickRun(std::string_view text, std::size_t from)
{
    const std::size_t begin = std::min(text.find('`', from), text.size());
    return {begin, std::min(text.find_first_not_of('`', begin), text.size())};
}

/// The matches of (`+)([\s\S]*?)\1 from left to right, without the backtracking.
class CodeSpans
{
public:
    explicit CodeSpans(std::string_view text)
        : m_text(text)
    {
        for (Range run = backtickRun(text, 0); !run.empty(); run = backtickRun(text, run.end)) {
            while (!m_peaks.empty() && m_peaks.back().size() <= run.size())
                m_peaks.pop_back();
            m_peaks.push_back(run);
        }
    }

    /// Offsets must not decrease from one call to the next.
    bool holds(std::size_t offset)
    {
        while (m_span.end <= offset)
            m_span = next();
        return m_span.begin <= offset;
    }

private:
    Range next()
    {
        const Range opening = backtickRun(m_text, m_span.end);
        while (m_peak < m_peaks.size() && m_peaks[m_peak].begin < opening.end)
            ++m_peak;
        // The group gives up backticks until a later run can repeat it, or the rest of its own run can.
        const std::size_t count = std::min(opening.size(), m_peak < m_peaks.size() ? m_peaks[m_peak].size() : 0);
        const std::size_t half = opening.size() / 2;
        if (count <= half)
            return half == 0 ? Range{None, None} : Range{opening.begin, opening.begin + 2 * half};
        Range closing = backtickRun(m_text, opening.end);
        while (closing.size() < count)
            closing = backtickRun(m_text, closing.end);
        return {opening.begin, closing.begin + count};
    }

    std::string_view m_text;
    std::vector<Range> m_peaks; ///< The runs that are longer than all after them.
    std::size_t m_peak = 0;
    Range m_span;
};

const ImportSource &scanned(const Node *file)
{
    return file->memo.get([file] {
        const Text &text = Text::of(file);
        return ImportSource{text, contains(file->bytes(), "@") ? scanImports(text.str()) : std::vector<ImportToken>()};
    });
}

bool isAllowed(std::string_view path, const Node *target, const Node *area)
{
    const bool isUrl = path.starts_with("file://") || path.starts_with("http://") || path.starts_with("https://");
    // The test, unlike the read, decodes "%2e" and the like. A path that cannot be resolved fails it.
    if (contains(path, "%"))
        target = importTarget(area, QByteArray::fromPercentEncoding(target->path().c_str()).toStdString());
    return !isUrl && path.find('\0') == None && target->fault() != Fault::Loop
           && area->real()->contains(target->real());
}

/// What Node.js says when it cannot read the target, or nothing if it can.
std::string readError(const ImportToken &token, const Node *importer, const Node *target)
{
    if (target->isFolder())
        return "EISDIR: illegal operation on a directory, read";
    if (target->exists())
        return target->content().fault == Fault::None
                   ? ""
                   : concat("EACCES: permission denied, open '", target->path(), "'");
    const std::string path = foldedPath(token.path, importer->parent()->path());
    const Node *firstMissing = target;
    while (!firstMissing->parent()->exists())
        firstMissing = firstMissing->parent();
    const bool isBelowFile = target->fault() == Fault::NotAFolder;
    const bool isTooLong = path.size() >= MaxPathBytes || (!isBelowFile && firstMissing->name().size() > MaxNameBytes);
    const std::string_view error = isTooLong     ? "ENAMETOOLONG: name too long"
                                   : isBelowFile ? "ENOTDIR: not a directory"
                                                 : "ENOENT: no such file or directory";
    return concat(error, ", access '", path, "'");
}

/// Why the target's text does not go in, or null if it does.
const Reason *whyFails(const ImportToken &token, const Node *target, const Node *area)
{
    const bool isInside = isAllowed(token.path, target, area);
    if (isInside && target->isFile())
        return whyUnusable(target);
    if (!target->isFile() && !looksLikePath(token.path))
        return &Accidental;
    if (target->fault() == Fault::Loop)
        return &reasons::LinkLoop;
    if (!isInside)
        return &reasons::ImportOutside;
    return target->exists() ? &reasons::NotAFile : &reasons::ImportMissing;
}

class TreeExpander final : public ImportExpander
{
public:
    explicit TreeExpander(const Node *area)
        : m_area(area)
    {
    }

private:
    const ImportSource &sourceOf(const Node *file, int) override { return scanned(file); }

    ImportStep decide(const ImportToken &token, const Node *importer, int depth) override
    {
        if (depth > MaxDepth && !looksLikePath(token.path) && !importer->parent()->findFile(token.path))
            return {};
        const Node *target = importTarget(importer->parent(), token.path);
        if (depth > MaxDepth)
            return {target, &reasons::ImportTooDeep, std::to_string(MaxDepth)};
        ImportStep step = {target, whyFails(token, target, m_area)};
        if (step.failure == &Accidental)
            step.detail = token.path;
        if (step.failure) {
            const std::string error =
                isAllowed(token.path, target, m_area) ? readError(token, importer, target) : "Path traversal attempt";
            if (!error.empty())
                step.before = concat("<!-- Import failed: ", token.path, " - ", error, " -->");
        } else if (std::find(branch().begin() + 1, branch().end(), target) != branch().end()) {
            step.failure = &reasons::ImportCircular;
            step.before = concat("<!-- File already processed: ", token.path, " -->");
        } else {
            step.before = concat("<!-- Imported from: ", token.path, " -->\n");
            step.after = concat("\n<!-- End of import from: ", token.path, " -->");
        }
        return step;
    }

    const Node *m_area;
};

Text flatEntry(const Node *file, const std::string &label)
{
    Text text = Text::quoting(file, concat("--- File: ", label, " ---\n"));
    return text << Text::of(file).trimmed(Space::JavaScript)
                << Text::quoting(file, concat("\n--- End of File: ", label, " ---"));
}

/// A loop and not a recursion, since this format has no depth limit.
Expansion expandFlat(const Node *top, const Node *area)
{
    struct Pending {
        const ImportToken *token;
        const Node *importer;
        int depth;
    };
    std::vector<Pending> pending;
    std::size_t tokensMet = 0;
    const auto addTokensOf = [&](const Node *file, int depth) {
        tokensMet += scanned(file).tokens.size();
        for (const ImportToken &token : scanned(file).tokens)
            pending.push_back({&token, file, depth});
    };
    Expansion result = {flatEntry(top, top->parent()->path())};
    std::unordered_set<const Node *> met;
    for (addTokensOf(top, 1); !pending.empty();) {
        const auto [token, importer, depth] = pending.back();
        pending.pop_back();
        const Node *target = importTarget(importer->parent(), token->path);
        if (!met.insert(target).second)
            continue;
        const Reason *failure = whyFails(*token, target, area);
        if (failure != &Accidental)
            result.imports.push_back({target, importer, token->line, depth, failure});
        if (!failure) {
            result.text << "\n\n" << flatEntry(target, target->path()).afterParts(result.imports.size());
            addTokensOf(target, depth + 1);
        }
        if (met.size() > MaxImports || isPastLimit(result, tokensMet))
            return {.isPastLimit = true};
    }
    return result;
}

Text withSingleBlankLines(const Text &text)
{
    const std::string sent = text.str();
    std::vector<Edit> edits;
    for (std::size_t at = sent.find("\n\n\n"); at != None; at = sent.find("\n\n\n", edits.back().range.end))
        edits.push_back({.range = {at + 2, std::min(sent.find_first_not_of('\n', at), sent.size())}});
    return text.edited(edits);
}

Expansion compute(const Node *file, const ImportStyle &style)
{
    Expansion result = style.isFlat ? expandFlat(file, style.area) : TreeExpander(style.area).expand(file);
    result.text = result.text.trimmed(Space::JavaScript);
    if (style.isSystem)
        result.text = withSingleBlankLines(result.text);
    return result;
}

} // namespace

std::vector<ImportToken> scanImports(std::string_view text)
{
    std::vector<ImportToken> tokens;
    CodeSpans code(text);
    for (std::size_t at = text.find('@'); at != None; at = text.find('@', at + 1)) {
        if ((at > 0 && !isOneOf(text[at - 1], Blanks)) || at + 1 == text.size())
            continue;
        if ((!isAsciiLetter(text[at + 1]) && !isOneOf(text[at + 1], "./")) || code.holds(at))
            continue;
        const std::size_t end = std::min(text.find_first_of(Blanks, at), text.size());
        tokens.push_back({{at, end}, std::string(Range{at + 1, end}.of(text))});
    }
    numberLines(tokens, text);
    return tokens;
}

Expansion expand(const Node *file, const ImportStyle &style)
{
    // Nearly every launch asks for a file in the same style, so the first answer is kept with the style that it is for.
    struct Known {
        ImportStyle style;
        Expansion expansion;
    };
    const Known &known = file->memo.get([&] { return Known{style, compute(file, style)}; });
    return known.style == style ? known.expansion : compute(file, style);
}

} // namespace precedent::gemini
