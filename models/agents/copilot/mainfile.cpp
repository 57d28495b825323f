#include "models/agents/copilot/mainfile.h"

#include "models/agents/copilot/importscanner.h"
#include "models/files/fileview.h"
#include "models/files/pairmemo.h"
#include "models/files/parsedfile.h"
#include "models/formats/strings.h"
#include "models/prompt/builder.h"

#include <QtGlobal>

#include <algorithm>

namespace precedent::copilot {
namespace {

constexpr int MaxDepth = 8;
constexpr std::size_t MaxFiles = 64;
/// Past this many, a refused token gets no verdict. The text stays exact.
constexpr std::size_t MaxReportedRefusals = 1000;
constexpr std::string_view Tag = "imported_custom_instruction";

const Reason ImportRepeated = {
    .id = "import-repeated",
    .status = Status::Duplicate,
    .brief = QT_TRANSLATE_NOOP("Reason", "already imported"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "Line {line} of {cause} imports it again, and {agent} writes only a marker there."),
};
const Reason ImportNotRelative = {
    .id = "import-not-relative",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::ImportRefused,
    .brief = QT_TRANSLATE_NOOP("Reason", "not a relative path"),
    .message = QT_TRANSLATE_NOOP("Reason",
                                 "Line {line} of {cause} imports it by an absolute or ~/ path, which {agent} refuses."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Copy the file into the project, and import it by a relative path."),
};
const Reason ImportBareName = {
    .id = "import-bare-name",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::ImportRefused,
    .brief = QT_TRANSLATE_NOOP("Reason", "no dot or slash in the path"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "Line {line} of {cause} names it, but {agent} imports only a path that holds a dot or a slash."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Write @./{detail}."),
};
const Reason TooManyImports = {
    .id = "import-count",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Limit,
    .brief = QT_TRANSLATE_NOOP("Reason", "past 64 imports"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "Line {line} of {cause} imports it, but {agent} takes only 64 imports for one instruction file."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Import fewer files, or join some of them."),
};
const Reason ImportsTooLarge = {
    .id = "import-bytes",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Limit,
    .brief = QT_TRANSLATE_NOOP("Reason", "past 512 KiB of imports"),
    .message = QT_TRANSLATE_NOOP("Reason", "Line {line} of {cause} imports it, but it does not fit in the 512 KiB that "
                                           "{agent} imports for one instruction file."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Shorten it, or import less before it."),
};

/// So that an imported file cannot open or close the element around it.
Text withTagsDefused(const Text &text)
{
    const std::string sent = text.str();
    std::vector<Edit> edits;
    for (std::size_t at = sent.find(Tag); at != std::string::npos; at = sent.find(Tag, at + 1)) {
        const std::string_view before = std::string_view(sent).substr(0, at);
        const std::size_t back = before.ends_with("</") ? 2 : 1;
        if (back == 2 || before.ends_with('<'))
            edits.push_back({.range = {at - back, at - back + 1}, .text = "&lt;", .isRewrite = true});
    }
    return text.edited(edits);
}

/// The soft hyphen, zero-width and direction marks, and tags; but not the joiner that emoji need.
bool isInvisible(char32_t c)
{
    return c == 0xAD || c == 0x180E || (c >= 0x200B && c <= 0x200F && c != 0x200D) || (c >= 0x202A && c <= 0x202E)
           || (c >= 0x2060 && c <= 0x2069 && c != 0x2065) || c == 0xFEFF || c == 0xE0001
           || (c >= 0xE0020 && c <= 0xE007F);
}

Text withoutInvisibles(const Text &text)
{
    const std::string sent = text.str();
    if (isAscii(sent))
        return text;
    std::vector<Edit> edits;
    for (std::size_t at = 0, next = 0; at < sent.size(); at = next) {
        if (!isInvisible(decodeAt(sent, next)))
            continue;
        if (edits.empty() || edits.back().range.end != at)
            edits.push_back({.range = {at, at}});
        edits.back().range.end = next;
    }
    return text.edited(edits);
}

/// The real file that the system opens for @p path, or null: every name before a slash must be a folder.
const Node *openedBy(std::string_view path, const Node *folder)
{
    const Node *at = folder->real();
    for (const std::string_view name : split(path, '/')) {
        if (!at || !at->isFolder())
            return nullptr;
        at = name.empty() || name == "." || name == ".." ? at->at(name) : at->find(name);
        at = at ? at->real() : nullptr;
    }
    return at && at->isFile() ? at : nullptr;
}

ImportSource scanned(const Text &text)
{
    return {text, scanImports(text.str())};
}

class Expander final : public ImportExpander
{
public:
    Expander(const Node *file, const Node *bound)
        : m_bound(bound->real())
        , m_met{file->real()}
    {
    }

    std::size_t importedBytes = 0;
    std::size_t refusedBytes = 0;

private:
    const ImportSource &sourceOf(const Node *file, int depth) override
    {
        if (depth == 0)
            return file->memo.get([file] { return scanned(Text::of(file).withoutBom()); });
        return file->memo.get([file] {
            const Text text = withTagsDefused(Text::of(file).withoutBom());
            return scanned(text.slice({0, trimmedRange(text.str(), Space::Unicode).end}));
        });
    }

    ImportStep decide(const ImportToken &token, const Node *importer, int depth) override
    {
        const std::string &path = token.path;
        const bool isRelative = !path.starts_with('/') && !path.starts_with("~/");
        const Node *file = isRelative ? openedBy(path, importer->parent()) : nullptr;
        if (path.find_first_of("./") == std::string::npos)
            return file ? refuse(file, ImportBareName, path) : ImportStep();
        if (!file) {
            if (!looksLikePath(path) || m_refusals >= MaxReportedRefusals)
                return {};
            const Node *named = importer->files().expand(path, importer->parent());
            return named->isFolder() ? ImportStep()
                                     : refuse(named, isRelative ? reasons::ImportMissing : ImportNotRelative);
        }
        if (!m_bound->contains(file))
            return refuse(file, reasons::ImportOutside);
        if (depth > MaxDepth)
            return refuse(file, reasons::ImportTooDeep, std::to_string(MaxDepth));
        if (m_met.size() > MaxFiles)
            return refuse(file, TooManyImports);
        return std::ranges::find(m_met, file) == m_met.end() ? take(file) : repeat(file);
    }

    ImportStep take(const Node *file)
    {
        const Content &content = file->content();
        if (content.fault != Fault::None)
            return refuse(file, reasons::Unreadable);
        if (importedBytes + content.size > MaxImportedBytes) {
            refusedBytes += content.size;
            return refuse(file, ImportsTooLarge);
        }
        if (!holdsUtf8(file))
            return refuse(file, reasons::NotUtf8);
        importedBytes += content.size;
        m_met.push_back(file);
        return {.file = file, .before = opening(file, ">\n"), .after = concat("\n</", Tag, ">"), .keepsToken = true};
    }

    ImportStep repeat(const Node *file)
    {
        const bool isCircular = std::ranges::find(branch(), file, &Node::real) != branch().end();
        ImportStep step = refuse(file, isCircular ? reasons::ImportCircular : ImportRepeated);
        step.before = opening(file, R"( skipped="already-loaded" />)");
        step.keepsToken = true;
        return step;
    }

    ImportStep refuse(const Node *file, const Reason &reason, std::string detail = {})
    {
        if (++m_refusals > MaxReportedRefusals)
            return {};
        return {.file = file, .failure = &reason, .detail = std::move(detail)};
    }

    static std::string opening(const Node *file, std::string_view end)
    {
        return concat("\n\n<", Tag, " source=\"", xmlEscaped(file->path()), "\"", end);
    }

    const Node *m_bound;
    Nodes m_met; ///< Real paths, the main file's first.
    std::size_t m_refusals = 0;
};

MainText expand(const Node *file, const Node *bound)
{
    MainText main = {.expansion = {.text = Text::of(file)}};
    if (bound && contains(file->bytes(), "@")) {
        Expander expander(file, bound);
        main.expansion = expander.expand(file);
        main.importedBytes = expander.importedBytes;
        main.refusedBytes = expander.refusedBytes;
    }
    main.expansion.text = withoutInvisibles(main.expansion.text);
    const std::string sent = main.expansion.text.str();
    main.sizeAndHash = {sent.size(), std::hash<std::string>()(sent)};
    main.isBlank = !main.expansion.isPastLimit && isBlank(sent, Space::Unicode);
    return main;
}

} // namespace

const Text &visibleTextOf(const Node *file)
{
    return file->memo.get([file] { return withoutInvisibles(Text::of(file)); });
}

const MainText &mainTextOf(const Node *file, const Node *bound)
{
    return pairMemo(file, bound).get([=] { return expand(file, bound); });
}

} // namespace precedent::copilot
