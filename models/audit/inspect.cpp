#include "models/audit/inspect.h"

#include "models/audit/flaws.h"
#include "models/files/personal.h"
#include "models/formats/strings.h"
#include "models/prompt/settle.h"

#include <QtGlobal>

#include <algorithm>

namespace precedent {
namespace {

constexpr std::size_t NearPercent = 75;
constexpr std::size_t MaxPointerBytes = 1024;

const Reason NearSharedLimit = {
    .id = "near-shared-limit",
    .status = Status::Loaded,
    .message = QT_TRANSLATE_NOOP(
        "Reason", "With this file, the instructions fill {detail}% of what {agent} allows for all of them together."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Shorten {cause}, the largest of them, before you add more."),
};
const Reason NearFileLimit = {
    .id = "near-file-limit",
    .status = Status::Loaded,
    .message = QT_TRANSLATE_NOOP("Reason", "It fills {detail}% of what {agent} allows for one file."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Shorten or split it before you add more."),
};
const Reason CopySent = {
    .id = "copy-sent",
    .status = Status::Loaded,
    .message = QT_TRANSLATE_NOOP("Reason", "It has the same text as {cause}, and {agent} sends both."),
    .fix = QT_TRANSLATE_NOOP("Reason",
                             "Keep the text in one file. If another agent needs the second name, make that a link."),
};
const Reason SentAgain = {
    .id = "sent-again",
    .status = Status::Loaded,
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} reaches it a second time, through {cause}, and sends it again."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Remove the import or the link, unless another agent needs it."),
};
const Reason LinksOutside = {
    .id = "links-outside",
    .status = Status::Dropped,
    .message = QT_TRANSLATE_NOOP(
        "Reason",
        "It links to a file that is no part of the repository, so the text differs from one machine to the next."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Commit the text, or remove the link."),
};
const Reason NamesOutside = {
    .id = "names-outside",
    .status = Status::Dropped,
    .message = QT_TRANSLATE_NOOP(
        "Reason",
        "It pulls in a file that is no part of the repository, so the text differs from one machine to the next."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Commit the text, or name that file in your own user files instead."),
};
const Reason PersonalText = {
    .id = "personal-text",
    .status = Status::Loaded,
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} sends it for you, but a clean clone does not have it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "If the team needs this text, commit it."),
};
const Reason PersonalSetting = {
    .id = "personal-setting",
    .status = Status::Loaded,
    .message = QT_TRANSLATE_NOOP(
        "Reason", "It sets {detail} for you, which changes what {agent} sends. A clean clone does not have it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "If the team needs this setting, put it in the project's settings."),
};

bool isReported(const Verdict &verdict)
{
    const Trouble trouble = verdict.reason->trouble;
    return verdict.lost || (verdict.isSent() && trouble != Trouble::None) || trouble == Trouble::ImportCircular
           || trouble == Trouble::ImportAccidental || trouble == Trouble::GlobMisread;
}

/// Stubs such as "@AGENTS.md" are alike everywhere, but each stands for other text.
bool isPointer(const Node *file)
{
    return file->content().size <= MaxPointerBytes
           && (contains(file->bytes(), "@") || contains(file->bytes(), "AGENTS.md"));
}

/// What is over 75% never reads as 75, and what has room left never as 100.
std::string percentOf(std::size_t used, std::optional<std::size_t> limit)
{
    const std::size_t whole = limit.value_or(used);
    return std::to_string(std::max(used * 100 / whole, NearPercent + 1));
}

const Node *culpritOf(const Verdict &verdict)
{
    switch (verdict.reason->trouble) {
    case Trouble::BrokenLink:
    case Trouble::OutOfReach:
        return verdict.file;
    case Trouble::Encoding:
    case Trouble::Blocked:
    case Trouble::RuleNeverFires:
    case Trouble::GlobMisread:
        return sourceOf(verdict.file);
    default:
        return !verdict.cause                      ? verdict.file
               : verdict.cause == verdict.importer ? sourceOf(verdict.cause)
                                                   : verdict.cause;
    }
}

Verdict verdictOf(const Setting &setting, const Reason &reason)
{
    Verdict verdict = {.file = setting.file, .line = setting.line};
    verdict
        .because(reason, setting.cause ? setting.cause : setting.file,
                 setting.detail.empty() ? setting.key : setting.detail)
        .lost = false;
    return verdict;
}

class Inspector
{
public:
    Inspector(const Prompt &prompt, Launched at, Sightings &seen)
        : m_prompt(prompt)
        , m_at(at)
        , m_seen(seen)
    {
    }

    void run()
    {
        for (const Verdict &verdict : m_prompt.verdicts)
            inspectVerdict(verdict);
        inspectConfigs();
        findNearLimits();
        findRepeats();
    }

private:
    void add(const Check &check, const Node *culprit, const Verdict &verdict)
    {
        // Even a clean clone has folders around it, and their names must stay out of a report.
        if (m_prompt.files->repository()->contains(culprit))
            m_seen.add(check, culprit, verdict, m_at);
    }

    void add(const Check &check, const Node *file, const Reason &reason, const Node *cause, std::string detail = {})
    {
        add(check, file, Verdict{.file = file}.because(reason, cause, std::move(detail)));
    }

    void inspectVerdict(const Verdict &verdict)
    {
        if (!verdict.importer)
            m_top = verdict.file;
        if (!verdict.file->isFile() && verdict.reason->trouble != Trouble::ImportAccidental
            && isPersonal(verdict.file)) {
            addOutside(verdict);
            return;
        }
        if (isReported(verdict))
            addTrouble(verdict);
        else if (verdict.scope && (verdict.status == Status::Later || verdict.status == Status::Offered))
            m_seen.addOnce(checks::GlobMatchesNothing, sourceOf(verdict.file), verdict, m_at);
        if (verdict.status < Status::Dropped || verdict.reason->trouble == Trouble::Blocked) {
            for (const Flaw &flaw : flawsOf(verdict.file))
                add(*flaw.check, flaw.culprit, flaw.verdict);
        }
    }

    void addTrouble(const Verdict &verdict)
    {
        const Trouble trouble = verdict.reason->trouble;
        if (verdict.reason == &reasons::DoesNotStart)
            add(checks::DoesNotStart, culpritOf(verdict), verdict);
        else if (trouble == Trouble::Limit)
            add(checks::LimitCuts, whereLimitStrikes(verdict), verdict);
        else if (trouble == Trouble::Unusable && verdict.cause && verdict.cause->isLink() && !verdict.cause->exists())
            add(checks::BrokenLink, verdict.cause, verdict);
        else if (trouble != Trouble::AgentsMdOff || !awaitsApproval(verdict.file))
            add(checkFor(trouble), culpritOf(verdict), verdict);
    }

    /// All that one shared limit takes from a prompt has one cause: the first file that it strikes.
    const Node *whereLimitStrikes(const Verdict &verdict)
    {
        const Node *file = sourceOf(verdict.importer                           ? m_top
                                    : verdict.cause && verdict.cause->isFile() ? verdict.cause
                                                                               : verdict.file);
        if (!m_firstStruck || m_firstStruck->reason != verdict.reason || !m_prompt.limit.shared
            || m_prompt.limit.perFile) {
            m_firstStruck = &verdict;
            m_struckFile = file;
        }
        return m_struckFile;
    }

    bool awaitsApproval(const Node *file) const
    {
        return std::ranges::any_of(m_prompt.verdicts, [file](const Verdict &other) {
            return other.reason->trouble == Trouble::ImportNeedsApproval && other.file->real() == file->real();
        });
    }

    /// A clean clone has no such file, whatever this machine has. The finding names only what refers to it.
    void addOutside(const Verdict &verdict)
    {
        const Node *referrer = verdict.importer ? verdict.importer : verdict.cause;
        if (verdict.file->isLink() && m_prompt.files->repository()->contains(verdict.file))
            add(checks::OutsideFile, verdict.file, LinksOutside, nullptr);
        else if (referrer && referrer->isFile() && (verdict.lost || verdict.importer))
            add(checks::OutsideFile, sourceOf(referrer),
                Verdict{.file = sourceOf(referrer), .line = verdict.line}.because(NamesOutside));
    }

    void inspectConfigs()
    {
        const std::optional<Verdict> &refusal = m_prompt.refusal;
        if (refusal && refusal->file)
            add(checks::DoesNotStart, refusal->file, *refusal);
        for (const Setting &setting : m_prompt.settings) {
            // Where there is nothing to fix, the setting is merely explained.
            if (!setting.ignored || !setting.file || *setting.ignored->fix == 0
                || (refusal && refusal->file == setting.file))
                continue;
            const bool isVoid = setting.ignored->trouble == Trouble::BadConfig;
            add(isVoid ? checks::ConfigVoid : checks::SettingIgnored, setting.file,
                verdictOf(setting, *setting.ignored));
        }
    }

    void findNearLimits()
    {
        const Limit &limit = m_prompt.limit;
        const auto isNear = [](std::size_t used, std::optional<std::size_t> allowed) {
            return allowed && used <= *allowed && used * 100 > *allowed * NearPercent;
        };
        std::size_t total = 0;
        const Node *crossing = nullptr;
        std::pair<std::size_t, const Node *> largest;
        for (const Verdict &verdict : m_prompt.verdicts) {
            if (!verdict.charge || !verdict.isSent())
                continue;
            const std::size_t used = verdict.charge->used;
            total += used;
            if (used > largest.first)
                largest = {used, verdict.file};
            if (!crossing && isNear(total, limit.shared))
                crossing = verdict.file;
            if (!verdict.lost && isNear(used, limit.perFile) && limit.perFile != limit.shared)
                add(checks::NearLimit, sourceOf(verdict.file), NearFileLimit, nullptr, percentOf(used, limit.perFile));
        }
        if (crossing && !m_firstStruck)
            add(checks::NearLimit, sourceOf(crossing), NearSharedLimit, largest.second, percentOf(total, limit.shared));
    }

    void findRepeats()
    {
        thread_local std::vector<std::pair<std::size_t, const Verdict *>> sent;
        sent.clear();
        for (const Verdict &verdict : m_prompt.verdicts) {
            if (verdict.isSent() && verdict.bytesSent > 0)
                sent.emplace_back(fingerprint(verdict.file), &verdict);
        }
        std::ranges::sort(sent);
        for (std::size_t index = 1; index < sent.size(); ++index) {
            if (sent[index].first != 0 && sent[index].first == sent[index - 1].first
                && !isPointer(sent[index].second->file))
                addRepeat(*sent[index - 1].second, *sent[index].second);
        }
    }

    void addRepeat(const Verdict &first, const Verdict &second)
    {
        const Node *one = sourceOf(first.file);
        const Node *other = sourceOf(second.file);
        if (one != other) {
            // Agents differ in which comes first, but it is one cause.
            if (other->path() < one->path())
                std::swap(one, other);
            add(checks::SentTwice, other, CopySent, one);
            return;
        }
        const Verdict &detour = second.importer || second.file != one ? second : first;
        add(checks::SentTwice, one, SentAgain, detour.importer ? detour.importer : detour.file);
    }

    const Prompt &m_prompt;
    Launched m_at;
    Sightings &m_seen;
    const Node *m_top = nullptr; ///< The file at the head of the current imports.
    const Verdict *m_firstStruck = nullptr;
    const Node *m_struckFile = nullptr;
};

} // namespace

void inspect(const Prompt &prompt, Launched at, Sightings &seen)
{
    Inspector(prompt, at, seen).run();
}

void inspectPersonal(const Prompt &prompt, Launched at, Sightings &seen)
{
    const auto isOwn = [](const Node *file) { return file && file->isFile() && isPersonal(file); };
    for (const Verdict &verdict : prompt.verdicts) {
        if (verdict.isSent() && !verdict.importer && isOwn(verdict.file))
            seen.add(checks::PersonalFile, verdict.file, Verdict{.file = verdict.file}.because(PersonalText), at);
        else if (verdict.lost && !verdict.importer && isOwn(verdict.cause) && !isPersonal(verdict.file))
            seen.add(checks::PersonalFile, verdict.cause, verdict, at);
    }
    for (const Setting &setting : prompt.settings) {
        if (!setting.ignored && isOwn(setting.file))
            seen.add(checks::PersonalFile, setting.file,
                     verdictOf({.key = setting.key, .file = setting.file, .line = setting.line}, PersonalSetting), at);
    }
}

} // namespace precedent
