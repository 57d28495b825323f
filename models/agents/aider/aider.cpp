#include "models/agents/agent.h"
#include "models/agents/aider/options.h"
#include "models/agents/aider/reading.h"
#include "models/agents/rules.h"
#include "models/formats/characters.h"
#include "models/formats/strings.h"

#include <QtGlobal>

#include <algorithm>
#include <array>
#include <unordered_set>
#include <utility>

namespace precedent {
namespace {

using namespace std::string_view_literals;
using aider::Source;
using aider::Word;
using Fence = std::pair<std::string_view, std::string_view>;

constexpr std::array UsualNames = {"AGENTS.md"sv, "CONVENTIONS.md"sv};
constexpr std::array ImageSuffixes = {".png"sv, ".jpg"sv,  ".jpeg"sv, ".gif"sv,
                                      ".bmp"sv, ".tiff"sv, ".webp"sv, ".pdf"sv};
constexpr std::array<Fence, 7> FencesInOrder = {{{"```", "```"},
                                                 {"````", "````"},
                                                 {"<source>", "</source>"},
                                                 {"<code>", "</code>"},
                                                 {"<pre>", "</pre>"},
                                                 {"<codeblock>", "</codeblock>"},
                                                 {"<sourcecode>", "</sourcecode>"}}};

const Reason NotNamed = {
    .id = "not-in-read",
    .status = Status::Unread,
    .brief = QT_TRANSLATE_NOOP("Reason", "not in its read option"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} reads only the files that it is told to."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Add it to read in .aider.conf.yml."),
};
const Reason Missing = {
    .id = "named-but-missing",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::ImportMissing,
    .brief = QT_TRANSLATE_NOOP("Reason", "named, but missing"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} is told to read it, but there is no such file."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Correct the path."),
};
const Reason NotExpanded = {
    .id = "read-not-expanded",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::ImportRefused,
    .brief = QT_TRANSLATE_NOOP("Reason", "taken literally"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} takes this for one file's name: it expands no globs or variables and splits at no comma."),
    .fix = QT_TRANSLATE_NOOP("Reason", "List each file or name their folder, or use /read-only in a load file."),
};
const Reason NotFromHere = {
    .id = "read-from-launch-folder",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "looked up from the launch folder"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "Line {line} of {cause} names it, but {agent} looks that path up from its launch folder."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Launch {agent} in the folder of {cause}, or use an absolute path."),
};
const Reason BehindLink = {
    .id = "in-linked-subfolder",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "behind the link {cause}"),
    .message = QT_TRANSLATE_NOOP("Reason", "When it reads a folder, {agent} does not enter a link such as {cause}."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Add {cause} itself to read."),
};
const Reason Attached = {
    .id = "attached-as-image",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "not sent as text"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "{agent} attaches an image or a PDF separately, if the model takes such input."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Convert it to text to reach every model."),
};
const Reason SendsKeys = {
    .id = "sends-env-file",
    .status = Status::Loaded,
    .brief = QT_TRANSLATE_NOOP("Reason", "sent, keys included"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "{agent} sends this file with any keys in it. Precedent leaves its text out."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Let the option \"read\" name only the instruction files."),
};

Fence chooseFence(const std::vector<Verdict> &verdicts)
{
    std::vector<Fence> free(FencesInOrder.begin(), FencesInOrder.end());
    for (const Verdict &verdict : verdicts) {
        const std::string text = verdict.text.str();
        for (std::size_t at = 0; at < text.size();) {
            const std::string_view line = std::string_view(text).substr(at);
            std::erase_if(free,
                          [line](const Fence &f) { return line.starts_with(f.first) || line.starts_with(f.second); });
            while (at < text.size() && !endsLine(decodeAt(text, at))) {
            }
        }
    }
    return free.empty() ? FencesInOrder.front() : free.front();
}

/// @p folder is a real path.
const RuleListing &listingOf(const Node *folder)
{
    return folder->memo.get([folder] {
        RuleListing listing = walkRules(folder, {.linkedFolders = false});
        std::ranges::sort(listing.entries, {},
                          [](const RuleEntry &entry) { return std::string_view(entry.file->path()); });
        return listing;
    });
}

/// One launch of Aider.
class Launched
{
public:
    explicit Launched(PromptBuilder &out)
        : m_out(out)
        , m_options(aider::loadOptions(out))
    {
    }

    void resolve()
    {
        m_out.prompt().projectRoot = m_options.root;
        m_out.prompt().userFolder = m_out.files().home();
        for (const Source &source : m_options.read) {
            for (const Word &word : source.words) {
                if (!source.ignored && !m_isFull)
                    read(word, source);
            }
        }
        if (m_options.load)
            runScript(*m_options.load);
        for (const Source &source : m_options.read) {
            for (const Word &word : source.words)
                explainUnsent(word, source);
        }
        if (std::ranges::count_if(m_out.prompt().verdicts, &Verdict::isSent) > 1)
            m_out.note(QT_TRANSLATE_NOOP("Reason", "The order of the files changes from one launch to the next."));
        if (!m_out.wantsText())
            return;
        const Node *folder = m_out.prompt().query.workingFolder();
        m_out.skipAll(folder->chainFrom(m_options.root->contains(folder) ? m_options.root : folder), UsualNames,
                      NotNamed);
        frame();
    }

private:
    /// The file that the author of a setting meant, if that is not where Aider looks.
    const Node *meantBy(const Word &word, const Source &source) const
    {
        const Node *meant = source.file ? aider::locate(word.text, source.file->parent()) : nullptr;
        const bool isOwn = source.file && m_out.files().repository()->contains(source.file);
        return isOwn && meant->exists() && meant != aider::locate(word.text, m_out.start()) ? meant : nullptr;
    }

    void read(const Word &word, const Source &source)
    {
        const Node *entry = aider::locate(word.text, m_out.start());
        if (entry->kind() != EntryKind::Missing)
            add(entry);
        else if (!meantBy(word, source))
            skipMissing(aider::locate(source.shown(word), m_out.start()),
                        word.text.find_first_of("*?$,") == std::string::npos ? Missing : NotExpanded, source.file,
                        word.line);
    }

    void runScript(const Source &source)
    {
        const Word &word = source.words.front();
        const Node *file = m_out.start()->at(word.text);
        if (word.text.empty())
            return;
        if (file->kind() == EntryKind::Missing) {
            skipMissing(m_out.start()->at(source.shown(word)), Missing, source.file, word.line);
            return;
        }
        if (holdsKeys(file) || m_out.skipIfUnusable(file))
            return;
        const auto script = aider::scriptOf(file, m_options.encoding);
        for (const aider::Request &request : script->requests)
            run(request, file);
        if (script->failure)
            skipUnread(file, *script->failure);
    }

    void run(const aider::Request &request, const Node *script)
    {
        const Node *entry = aider::locate(request.path, m_options.root);
        if (entry->kind() != EntryKind::Missing) {
            add(entry);
            return;
        }
        bool isFound = false;
        for (const GlobWalk &walk : request.walks) {
            const GlobMatches &matches = walk.from(m_options.root);
            for (const Node *file : matches.files)
                add(file);
            if (matches.isPastLimit)
                giveUp(script);
            isFound = isFound || !matches.files.empty();
        }
        if (!isFound)
            skipMissing(entry, Missing, script, request.line);
    }

    /// Whether a verdict on @p entry is the first, and within Precedent's limits.
    bool isNew(const Node *entry)
    {
        if (m_isFull || !m_seen.insert(entry).second)
            return false;
        m_bytes += entry->content().bytes.size();
        if (m_seen.size() > MaxImports || m_bytes > MaxPromptBytes)
            giveUp(entry->parent() ? entry->parent() : entry);
        return !m_isFull;
    }

    void giveUp(const Node *place)
    {
        if (!std::exchange(m_isFull, true))
            skipUnread(place, aider::TooManyFiles);
    }

    void add(const Node *entry)
    {
        const Node *real = entry->exists() ? entry->real() : entry;
        if (!isNew(real))
            return;
        if (!real->isFolder()) {
            send(real);
            return;
        }
        const RuleListing &listing = listingOf(real);
        for (const RuleEntry &inside : listing.entries) {
            if (inside.isSeen())
                add(inside.file);
            else if (!holdsKeys(inside.file) && isNew(inside.file))
                m_out.skip(inside.file, BehindLink, inside.cause);
        }
        if (listing.isPastLimit)
            giveUp(real);
    }

    void send(const Node *file)
    {
        if (std::ranges::any_of(ImageSuffixes, [file](std::string_view end) { return file->name().ends_with(end); })
            && file->isFile()) {
            m_out.skip(file, Attached);
            return;
        }
        if (m_out.skipIfUnusable(file))
            return;
        const aider::Decoded decoded = aider::decode(file, m_options.encoding);
        if (!holdsKeys(file)) {
            decoded.failure ? skipUnread(file, *decoded.failure) : m_out.send(file, decoded.text);
        } else if (!decoded.failure && !m_out.prompt().refusal) {
            m_out.send(file, Text::quoting(file, "…\n")).because(SendsKeys);
            m_out.prompt().isExact = false;
        }
    }

    /// Such a file never gets a verdict that it is dropped, since a dropped file's text is shown.
    bool holdsKeys(const Node *file) const
    {
        const auto isSame = [real = file->real()](const Node *other) { return other->real() == real; };
        return file->name() == ".env" || file->real()->name() == ".env"
               || std::ranges::any_of(m_options.envFiles, isSame);
    }

    Verdict &skipUnread(const Node *file, const Reason &reason)
    {
        m_out.prompt().isExact &= reason.trouble != Trouble::Unusable;
        return m_out.skip(file, reason, nullptr, m_options.shownEncoding);
    }

    void skipMissing(const Node *entry, const Reason &reason, const Node *namer, int line)
    {
        if (!isNew(entry))
            return;
        Verdict &verdict = m_out.skip(entry, reason, namer);
        verdict.importer = namer;
        verdict.depth = namer ? 1 : 0;
        verdict.line = line;
        // A user's own list names files that only some projects have.
        verdict.lost = namer && m_out.files().repository()->contains(namer);
    }

    void explainUnsent(const Word &word, const Source &source)
    {
        const Node *meant = m_isFull ? nullptr : meantBy(word, source);
        if (m_isFull || (!meant && !source.ignored))
            return;
        const Node *entry = meant ? meant : aider::locate(word.text, m_out.start());
        const auto explain = [&](const Node *file) {
            if (!file->isFile() || holdsKeys(file) || !isNew(file->real()))
                return;
            if (source.ignored)
                m_out.skip(file, *source.ignored, source.cause, "read");
            else
                m_out.skip(file, NotFromHere, source.file).line = word.line;
        };
        if (!entry->isFolder()) {
            explain(entry);
        } else if (!entry->real()->contains(m_out.start()) && isNew(entry->real())) {
            for (const RuleEntry &inside : listingOf(entry->real()).entries)
                explain(inside.file);
        }
    }

    void frame()
    {
        const auto [open, close] = chooseFence(m_out.prompt().verdicts);
        for (const Verdict &verdict : m_out.prompt().verdicts) {
            if (verdict.isSent()) {
                m_out.text() << concat("\n", verdict.file->pathFrom(m_options.root), "\n", open, "\n") << verdict.text
                             << concat(close, "\n");
            }
        }
    }

    PromptBuilder &m_out;
    const aider::Options m_options;
    std::unordered_set<const Node *> m_seen;
    std::size_t m_bytes = 0; ///< Of all that is seen, sent or not.
    bool m_isFull = false;
};

class Aider final : public Agent
{
public:
    Aider()
        : Agent({.id = "aider",
                 .name = "Aider",
                 .shortName = "Aider",
                 .evidence = Evidence::Source,
                 .version = "0.86.2",
                 .hasExactFraming = true})
    {
    }

    void resolve(PromptBuilder &out) const override { Launched(out).resolve(); }
};

} // namespace

const Agent *aiderAgent()
{
    static const Aider agent;
    return &agent;
}

} // namespace precedent
