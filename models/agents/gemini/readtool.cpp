#include "models/agents/gemini/readtool.h"

#include "models/files/git.h"
#include "models/files/ignorerules.h"
#include "models/formats/characters.h"
#include "models/formats/strings.h"

#include <QtGlobal>

#include <algorithm>
#include <array>

namespace precedent::gemini {
namespace {

constexpr std::string_view OpeningOnRead = "--- Newly Discovered Project Context ---\n";
constexpr std::string_view ClosingOnRead = "\n--- End Project Context ---";
/// The notice after a result that was cut. It names a file with a random id, so its length is an estimate.
constexpr std::size_t CutNoticeBytes = 200;
constexpr std::size_t MaxResultBytes = 65'536;
constexpr std::size_t MaxReadBytes = std::size_t{20} << 20;
constexpr std::size_t MaxLines = 2000;
constexpr std::size_t MaxLineLength = 2000;
constexpr std::size_t SniffedBytes = 4096;
/// The notice above a text that was shortened, give or take the digits of its line numbers.
constexpr std::size_t ShortenedNoticeBytes = 330;
constexpr std::string_view Gap = "\n\n";
constexpr std::string_view LineNotice = "... [truncated]";
constexpr auto EnvTemplates =
    std::to_array<std::string_view>({".env.example", ".env.sample", ".env.template", ".env.dist"});

const Reason CutWithResult = {
    .id = "gemini-result-cut",
    .status = Status::Cut,
    .lost = true,
    .trouble = Trouble::Limit,
    .brief = QT_TRANSLATE_NOOP("Reason", "cut with the tool result"),
    .message = QT_TRANSLATE_NOOP("Reason", "It follows the text of the file being read in one result, which {agent} "
                                           "cuts at {detail} bytes. The rest is not sent again."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Shorten it, or import it from a file that loads at the start."),
};
const Reason ResultFull = {
    .id = "gemini-result-full",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Limit,
    .brief = QT_TRANSLATE_NOOP("Reason", "the tool result is full"),
    .message = QT_TRANSLATE_NOOP("Reason", "It would follow the text of the file being read, but the {detail} bytes of "
                                           "the result are used up before it. It is not sent again."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Import it from a file that loads at the start."),
};

// None of these three is a loss: the agent cannot work on the opened file either.
const Reason OutsideWorkspace = {
    .id = "gemini-outside-workspace",
    .status = Status::Dropped,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "outside the workspace"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "The file being worked on is outside the launch folder, so {agent} refuses to read it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Launch higher up, or add the folder to context.includeDirectories."),
};
const Reason ReadBlocked = {
    .id = "gemini-read-blocked",
    .status = Status::Dropped,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "the read is refused"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} refuses to read {cause}, so nothing loads with it."),
};
const Reason ReadIgnored = {
    .id = "gemini-read-ignored",
    .status = Status::Dropped,
    .trouble = Trouble::SwitchedOff,
    .brief = QT_TRANSLATE_NOOP("Reason", "{cause} ignores the file"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{cause} ignores the file being worked on, so {agent} refuses to read it and nothing loads with it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Stop ignoring that file, or include it again in .geminiignore."),
};

bool isBlockedName(std::string_view written)
{
    written = written.substr(0, written.find(':'));
    const std::string name = lowerAscii(written.substr(0, written.find_last_not_of(". ") + 1));
    return name == ".git" || name == "node_modules" || name == ".env"
           || (name.starts_with(".env.") && std::ranges::find(EnvTemplates, name) == EnvTemplates.end())
           || (name.starts_with("gha-creds-") && name.ends_with(".json"));
}

/// Unlike git, Gemini CLI ignores letter case and the indent of a line.
const IgnoreRules &rulesOf(const Node *file)
{
    return file->content().memo.get([file] {
        std::vector<std::string> patterns;
        const std::string text = replaceAll(file->bytes(), "\r", "\n");
        for (const std::string_view line : lines(text))
            patterns.emplace_back(line.substr(skipSpace(line, 0, Space::JavaScript)));
        return IgnoreRules(patterns, {.ignoreCase = true});
    });
}

/// The ignore file that makes the tool refuse @p file, or null. Only those from the start folder down count.
const Node *ignorerOf(const Node *file, const Node *start, const Options &options)
{
    if (!start->contains(file))
        return nullptr;
    const bool usesGit = options.respectsGitIgnore && nearestWith(start, ".git");
    const Node *own = options.respectsGeminiIgnore ? start->findFile(".geminiignore") : nullptr;
    std::vector<std::pair<const Node *, const Node *>> layers; // The file and its base, the strongest first.
    if (own)
        layers.emplace_back(own, start);
    if (const Node *exclude = usesGit ? start->findFile(".git/info/exclude") : nullptr)
        layers.emplace_back(exclude, start);
    for (const Node *step : file->chainFrom(start)) {
        for (const auto &[source, base] : std::span(layers).first(step == start ? 0 : layers.size())) {
            const std::optional<bool> isIgnored = rulesOf(source).decide(step->pathBelow(base), step != file);
            if (isIgnored.value_or(false))
                return source;
            if (isIgnored)
                break;
        }
        if (const Node *source = usesGit && step != file ? step->findFile(".gitignore") : nullptr)
            layers.emplace(layers.begin() + (own ? 1 : 0), source, step);
    }
    return nullptr;
}

/// How much of the result the file's own text takes.
std::size_t resultBytesOf(const Node *file)
{
    const std::string_view bytes = withoutBom(file->bytes());
    if (endsWithIgnoringCase(file->name(), ".svg"))
        return bytes.size() > (std::size_t{1} << 20) ? 0 : bytes.size();
    if (bytes.substr(0, SniffedBytes).find('\0') != std::string_view::npos)
        return 0;
    std::size_t total = 0;
    std::size_t begin = 0;
    bool isShortened = false;
    for (std::size_t count = 0; count < MaxLines && begin <= bytes.size(); ++count) {
        const std::size_t end = std::min(bytes.find('\n', begin), bytes.size());
        std::string_view line = Range{begin, end}.of(bytes);
        line.remove_suffix(end < bytes.size() && line.ends_with('\r') ? 1 : 0);
        const std::size_t kept = offsetOf(line, MaxLineLength, Unit::Utf16);
        isShortened = isShortened || kept < line.size();
        total += (count > 0 ? 1 : 0) + kept + (kept < line.size() ? LineNotice.size() : 0);
        begin = end + 1;
    }
    return total + (isShortened || begin <= bytes.size() ? ShortenedNoticeBytes : 0);
}

std::string openingOf(const Node *file)
{
    return concat("--- Context from: ", file->path(), " ---\n");
}

std::string closingOf(const Node *file)
{
    return concat("\n--- End of Context from: ", file->path(), " ---");
}

/// Sends at most @p room bytes of it.
const Verdict &sendHead(PromptBuilder &out, const Attachment &attachment, std::size_t room)
{
    Expansion expansion = attachment.expansion;
    const std::size_t size = expansion.text.size();
    if (room < size) {
        room = characterStart(expansion.text.str(), room);
        expansion.text = expansion.text.cut({room, size});
    }
    Verdict &verdict = room == 0 ? out.skip(attachment.file, ResultFull) : out.send(attachment.file, expansion);
    if (room < size && verdict.reason != &reasons::PromptTooLarge)
        verdict.because(room == 0 ? ResultFull : CutWithResult, nullptr, std::to_string(MaxResultBytes));
    verdict.charge = Charge{expansion.text.size(), size - expansion.text.size()};
    return verdict;
}

} // namespace

Read tryToRead(const Node *file, const Config &config)
{
    const Node *real = file->real();
    const Node *first = nullptr;
    const Node *deepest = nullptr;
    for (const Node *folder : config.workspace) {
        if (!folder->contains(real))
            continue;
        first = first ? first : folder;
        deepest = deepest && deepest->depth() > folder->depth() ? deepest : folder;
    }
    if (!first)
        return {.failure = &OutsideWorkspace};
    if (std::ranges::any_of(split(real->pathBelow(first), '/'), isBlockedName))
        return {.failure = &ReadBlocked, .cause = real->isImagined() ? real->parent() : real};
    const Node *start = config.workspace.front();
    const Node *ignorer = ignorerOf(file, start, *config.options);
    if (!ignorer && real != file)
        ignorer = ignorerOf(real, start, *config.options);
    if (ignorer)
        return {.failure = &ReadIgnored, .cause = ignorer};
    if (!file->isFile())
        return {.failure = &reasons::WaitsForRead};
    if (file->content().fault != Fault::None || file->content().size > MaxReadBytes)
        return {.failure = &ReadBlocked, .cause = file};
    return {deepest};
}

void attach(PromptBuilder &out, const std::vector<Attachment> &attachments)
{
    if (attachments.empty())
        return;
    std::vector<std::size_t> offsets; // Where each file's text begins in the block.
    std::size_t total = OpeningOnRead.size();
    for (const auto &[file, expansion] : attachments) {
        offsets.push_back(total + (offsets.empty() ? 0 : Gap.size()) + openingOf(file).size());
        total = offsets.back() + expansion.text.size() + closingOf(file).size();
    }
    total += ClosingOnRead.size();
    const std::size_t room = MaxResultBytes - std::min(MaxResultBytes, resultBytesOf(out.opened()) + Gap.size());
    std::size_t kept = total > room ? room - std::min(room, CutNoticeBytes) : total;
    out.prompt().limit = {.shared = room};

    Text block;
    for (std::size_t i = 0; i < attachments.size(); ++i) {
        const Verdict &verdict = sendHead(out, attachments[i], kept - std::min(kept, offsets[i]));
        if (verdict.isSent() && verdict.text.size() < attachments[i].expansion.text.size())
            kept = offsets[i] + verdict.text.size();
        if (verdict.isSent() && out.wantsText())
            block << std::string(block.empty() ? OpeningOnRead : Gap) << entryOf(verdict.file, verdict.text);
    }
    if (block.empty())
        return;
    block << std::string(ClosingOnRead);
    out.text() = kept < block.size() ? block.cut({kept, block.size()}) : block;
    if (total > room) {
        out.prompt().isExact = false;
        out.note(QT_TRANSLATE_NOOP("Reason", "The place of the cut is an estimate, good to a few dozen bytes."));
    }
}

Text entryOf(const Node *file, const Text &text)
{
    return Text(openingOf(file)) << text << closingOf(file);
}

} // namespace precedent::gemini
