#include "models/prompt/settle.h"

#include "models/agents/agent.h"
#include "models/files/catalog.h"
#include "models/formats/strings.h"

#include <algorithm>
#include <unordered_set>

namespace precedent {
namespace {

constexpr std::size_t MaxStubBytes = 1024;

/// The files that are sent, in an order that finds one quickly even among thousands of imports.
class SentFiles
{
public:
    explicit SentFiles(const std::vector<Verdict> &verdicts)
    {
        m_files.reserve(verdicts.size());
        for (const Verdict &verdict : verdicts) {
            if (verdict.isSent())
                m_files.push_back({fingerprint(verdict.file), m_files.size(), verdict.file});
        }
        std::ranges::sort(m_files);
    }

    /// The file itself if it is sent, else the first that has its text, else null.
    const Node *twinOf(const Node *file) const
    {
        const std::size_t print = fingerprint(file);
        const Node *twin = nullptr;
        for (const Sent &sent : std::ranges::equal_range(m_files, print, {}, &Sent::print)) {
            if (sent.file == file)
                return file;
            if (!twin && print != 0)
                twin = sent.file;
        }
        return twin;
    }

private:
    struct Sent {
        std::size_t print;
        std::size_t order;
        const Node *file;
        auto operator<=>(const Sent &) const = default;
    };
    std::vector<Sent> m_files;
};

void dropAll(Prompt &prompt)
{
    const Verdict &refusal = *prompt.refusal;
    const std::string culprit = refusal.cause ? prompt.files->shownPath(refusal.cause) : refusal.detail;
    for (Verdict &verdict : prompt.verdicts) {
        if (verdict.status >= Status::Dropped)
            continue;
        const bool wasSent = verdict.isSent();
        verdict = {
            .file = verdict.file, .assumed = refusal.assumed, .importer = verdict.importer, .depth = verdict.depth};
        verdict.because(reasons::DoesNotStart, refusal.cause, culprit).lost = wasSent;
        verdict.line = refusal.line;
    }
    prompt.atStart = {};
    prompt.onOpen = {};
}

void addUnread(Prompt &prompt)
{
    std::unordered_set<const Node *> known;
    for (const Verdict &verdict : prompt.verdicts)
        known.insert(verdict.file);
    const Node *folder = prompt.query.workingFolder();
    const Node *repository = prompt.files->repository();
    for (const Node *level : folder->chainFrom(repository->contains(folder) ? repository : folder)) {
        for (const CatalogEntry &entry : instructionFilesOf(level)) {
            if (!known.insert(entry.file).second)
                continue;
            prompt.verdicts.push_back({.file = entry.file});
            prompt.verdicts.back().because(entry.isNearMiss ? reasons::NearMiss : reasons::OtherAgents);
        }
    }
}

bool onlyImportsKnownFiles(const Node *file, const std::vector<Verdict> &verdicts)
{
    const auto addsNothing = [&](std::string_view raw) {
        const std::string_view line = trimmed(raw, Space::Unicode);
        if (!line.starts_with('@'))
            return line.empty() || line.starts_with('#');
        const Node *target = file->parent()->at(line.substr(1))->real();
        return std::ranges::any_of(verdicts, [&](const Verdict &verdict) { return verdict.file->real() == target; });
    };
    return file->content().size <= MaxStubBytes && contains(file->bytes(), "@")
           && std::ranges::all_of(lines(withoutBom(file->bytes())), addsNothing);
}

bool isNoLoss(const Verdict &verdict, const std::vector<Verdict> &verdicts)
{
    const Node *file = verdict.file;
    return file->content().isWhole() && verdict.reason->trouble != Trouble::BadConfig
           && (fingerprint(file) == 0 || (!verdict.importer && onlyImportsKnownFiles(file, verdicts)));
}

/// Returns false if the verdict says nothing that the file's other verdict does not.
bool reconsider(Verdict &verdict, const SentFiles &sent, const std::vector<Verdict> &verdicts)
{
    const Node *twin = sent.twinOf(verdict.file);
    if (twin == verdict.file && !verdict.importer)
        return false;
    if (twin && verdict.status != Status::Later)
        verdict.because(whyDuplicate(verdict.file, twin), twin);
    else if (verdict.lost && isNoLoss(verdict, verdicts))
        verdict.lost = false;
    return true;
}

void reconsiderUnsent(std::vector<Verdict> &verdicts)
{
    const auto isUnsent = [](const Verdict &verdict) { return verdict.status >= Status::Later; };
    if (std::ranges::none_of(verdicts, isUnsent))
        return;
    const SentFiles sent(verdicts);
    for (Verdict &verdict : verdicts) {
        if (isUnsent(verdict) && !reconsider(verdict, sent, verdicts))
            verdict.reason = nullptr;
    }
    std::erase_if(verdicts, [](const Verdict &verdict) { return !verdict.reason; });
}

void frameApproximately(Prompt &prompt)
{
    for (const Verdict &verdict : prompt.verdicts) {
        if (!verdict.isSent() || verdict.part != 0)
            continue;
        Text &text = verdict.when == When::Start ? prompt.atStart : prompt.onOpen;
        text << concat(text.empty() ? "" : "\n\n", "===== ", verdict.file->path(), " =====\n") << verdict.text;
    }
}

} // namespace

std::size_t fingerprint(const Node *file)
{
    const Content &content = file->content();
    return content.memo.get([&] {
        const std::string_view text = trimmed(withoutBom(content.bytes), Space::Unicode);
        return text.empty() || !content.isWhole() ? 0 : std::hash<std::string_view>()(text) | 1U;
    });
}

const Reason &whyDuplicate(const Node *file, const Node *twin)
{
    return twin->real() == file->real() ? reasons::SameFile : reasons::SameText;
}

void settle(Prompt &prompt, Detail detail)
{
    if (prompt.refusal)
        dropAll(prompt);
    if (detail == Detail::Full)
        addUnread(prompt);
    reconsiderUnsent(prompt.verdicts);
    const bool hasFraming = prompt.query.agent->info().hasExactFraming;
    if (!hasFraming && detail == Detail::Full)
        frameApproximately(prompt);
    prompt.isExact = prompt.isExact && hasFraming && std::ranges::none_of(prompt.verdicts, [](const Verdict &verdict) {
                         return verdict.reason == &reasons::FileTooLarge || verdict.reason == &reasons::PromptTooLarge;
                     });
}

} // namespace precedent
