#include "models/audit/coverage.h"

#include "models/audit/flaws.h"
#include "models/parallel.h"
#include "models/prompt/settle.h"

#include <algorithm>

namespace precedent {
namespace {

const Reason NeedsItsName = {
    .id = "needs-its-name",
    .status = Status::Unread,
    .message =
        QT_TRANSLATE_NOOP("Reason", "{agent} gets no instructions here: it reads neither this file nor any other."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Add {detail}, as a link to this file or with the text that {agent} needs."),
};
const Reason NeedsGeminiSetting = {
    .id = "needs-gemini-setting",
    .status = Status::Unread,
    .message = NeedsItsName.message,
    .fix = QT_TRANSLATE_NOOP(
        "Reason",
        "Add a GEMINI.md with the line @{detail}, or list that name under context.fileName in .gemini/settings.json."),
};
const Reason NeedsAiderSetting = {
    .id = "needs-aider-setting",
    .status = Status::Unread,
    .message = NeedsItsName.message,
    .fix = QT_TRANSLATE_NOOP("Reason", "Add the line \"read: {file}\" to .aider.conf.yml."),
};
const Reason NestedNeedsGeminiMd = {
    .id = "nested-needs-gemini-md",
    .status = Status::Unread,
    .message = QT_TRANSLATE_NOOP("Reason",
                                 "{agent} gets instructions from elsewhere, but never reads this folder's AGENTS.md."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Put a GEMINI.md with the line @AGENTS.md beside each."),
};
const Reason NestedNeedsSetting = {
    .id = "nested-needs-setting",
    .status = Status::Unread,
    .message = NestedNeedsGeminiMd.message,
    .fix = QT_TRANSLATE_NOOP("Reason", "Name the file in the settings that {agent} reads in that folder."),
};
const Reason OtherText = {
    .id = "other-text",
    .status = Status::Dropped,
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} gets {cause} in its place, while other agents get this file. The two hold different text."),
    .fix = QT_TRANSLATE_NOOP(
        "Reason",
        "Keep the shared text in AGENTS.md. Make {cause} a link to it, or begin that with the line @AGENTS.md."),
};
const Reason MatchesNoFile = {
    .id = "matches-no-file",
    .status = Status::Later,
    .trouble = Trouble::RuleNeverFires,
    .message =
        QT_TRANSLATE_NOOP("Reason", "As {agent} reads them, its globs ({detail}) match no file in the repository."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Correct the globs, or delete the rule if its files are gone."),
};

/// The file that best stands for a folder's instructions, or null if it has none.
const Node *mainFileOf(const Node *folder)
{
    const Node *best = nullptr;
    const auto rank = [folder](const Node *file) {
        return std::pair(file->name() != "AGENTS.md", file->parent() != folder);
    };
    for (const CatalogEntry &entry : instructionFilesOf(folder)) {
        if (!entry.isNearMiss && fingerprint(entry.file) != 0 && (!best || rank(entry.file) < rank(best)))
            best = entry.file;
    }
    return best;
}

Verdict verdictForNothing(const Agent *agent, const Node *file)
{
    const std::string_view id = agent->info().id;
    if (id == "gemini")
        return Verdict{.file = file}.because(NeedsGeminiSetting, nullptr, file->pathFrom(ownerOf(file)));
    const Reason &reason = id == "aider" ? NeedsAiderSetting : NeedsItsName;
    const Node *folder = agent->info().takesWorkspace ? file->files().root() : ownerOf(file);
    return Verdict{.file = file}.because(reason, nullptr, file->files().shownPath(folder->at("AGENTS.md")));
}

bool overlooks(const Prompt &prompt, const Node *file)
{
    const auto isItOrNeighbour = [file](const Verdict &verdict) {
        return verdict.file->real() == file->real() || (verdict.isSent() && file->parent()->contains(verdict.file));
    };
    const auto isCopy = [file](const Verdict &verdict) {
        return verdict.isSent() && fingerprint(verdict.file) == fingerprint(file);
    };
    return std::ranges::none_of(prompt.verdicts, isItOrNeighbour) && fingerprint(file) != 0
           && std::ranges::none_of(prompt.verdicts, isCopy);
}

/// For each of the scan's folders, the index that follows the last folder below it.
std::vector<std::size_t> endsOf(const Nodes &folders)
{
    std::vector<std::size_t> ends(folders.size());
    for (std::size_t index = folders.size(); index-- > 0;) {
        std::size_t end = index + 1;
        while (end < folders.size() && folders[end]->depth() > folders[index]->depth())
            end = ends[end];
        ends[index] = end;
    }
    return ends;
}

bool matchesIn(const Scope &scope, const Node *folder)
{
    const Listing &listing = folder->listing();
    std::string path = folder->path() + '/';
    const std::size_t size = path.size();
    return std::ranges::any_of(listing.entries(), [&](const Listing::Entry &entry) {
        path.resize(size);
        return entry.kind != EntryKind::Folder && scope.matches(path.append(listing.name(entry)))
               && folder->child(entry)->kind() != EntryKind::Missing;
    });
}

bool matchesSomeFile(const Scope &scope, const Survey &survey, const std::vector<std::size_t> &ends)
{
    const Nodes &folders = survey.scan.folders;
    // Level by level: a pattern that begins with a globstar reaches every folder, and mostly has a match near the top.
    std::vector<std::size_t> queue = {0};
    for (std::size_t next = 0; next < queue.size() && !survey.isStopped(); ++next) {
        const std::size_t index = queue[next];
        if (!scope.reaches(folders[index]->path()))
            continue;
        if (matchesIn(scope, folders[index]))
            return true;
        for (std::size_t child = index + 1; child < ends[index]; child = ends[child])
            queue.push_back(child);
    }
    return false;
}

} // namespace

Receipt receiptOf(const Prompt &prompt, const Place &place)
{
    const auto hasTextOf = [&](const Node *file) {
        return std::ranges::any_of(prompt.verdicts, [file](const Verdict &verdict) {
            return verdict.status <= Status::Duplicate && verdict.file->real() == file->real();
        });
    };
    Receipt receipt = {prompt.refusal || std::ranges::any_of(prompt.verdicts, [](const Verdict &verdict) {
                           return verdict.status < Status::Dropped || verdict.lost;
                       })};
    const Node *agents = place.isHeir ? nullptr : place.folder->findFile("AGENTS.md");
    receipt.overlooksAgentsMd = agents && receipt.hasAnything && !prompt.refusal && overlooks(prompt, agents);
    if (const Node *claude = agents ? place.folder->findFile("CLAUDE.md") : nullptr) {
        receipt.hasAgentsMd = hasTextOf(agents);
        receipt.hasClaudeMd = hasTextOf(claude);
    }
    return receipt;
}

void findEmptyHanded(const Survey &survey, const Receipts &receipts, Sightings &seen)
{
    const Places &places = survey.places;
    const auto first =
        std::ranges::find_if(places, [](const Place &place) { return mainFileOf(place.folder) != nullptr; });
    if (first == places.end())
        return;
    const Node *file = mainFileOf(first->folder);
    const auto begin = static_cast<PlaceIndex>(first - places.begin());
    const Agents &agents = survey.options.agents;
    for (std::uint32_t agent = 0; agent < agents.size(); ++agent) {
        const auto hasNothing = [&](PlaceIndex place) { return !receipts[place * agents.size() + agent].hasAnything; };
        if (!hasNothing(begin))
            continue;
        const Verdict verdict = verdictForNothing(agents[agent], file);
        for (PlaceIndex place = begin; place < places.size(); ++place) {
            if (hasNothing(place))
                seen.add(checks::GetsNothing, file, verdict, {agent, place});
        }
    }
}

void findOverlooked(const Survey &survey, const Receipts &receipts, Sightings &seen)
{
    const Agents &agents = survey.options.agents;
    for (PlaceIndex place = 0; place < survey.places.size(); ++place) {
        for (std::uint32_t agent = 0; agent < agents.size(); ++agent) {
            if (!receipts[place * agents.size() + agent].overlooksAgentsMd)
                continue;
            const Node *file = survey.places[place].folder->at("AGENTS.md");
            Verdict verdict = {.file = file};
            verdict.because(agents[agent]->info().id == "gemini" ? NestedNeedsGeminiMd : NestedNeedsSetting).lost =
                true;
            survey.addFromHereDown(seen, checks::OutOfReach, file, verdict, {agent, place});
        }
    }
}

void findDifferingNeighbours(const Survey &survey, const Receipts &receipts, Sightings &seen)
{
    const std::size_t count = survey.options.agents.size();
    for (PlaceIndex place = 0; place < survey.places.size(); ++place) {
        const std::span<const Receipt> here = std::span(receipts).subspan(place * count, count);
        if (std::ranges::none_of(here, &Receipt::hasAgentsMd))
            continue;
        const Node *agents = survey.places[place].folder->at("AGENTS.md");
        const Node *claude = survey.places[place].folder->at("CLAUDE.md");
        for (std::uint32_t agent = 0; agent < count; ++agent) {
            if (!here[agent].hasClaudeMd || here[agent].hasAgentsMd || fingerprint(agents) == 0
                || fingerprint(agents) == fingerprint(claude) || isFlattenedLink(claude) || isFlattenedLink(agents))
                continue;
            Verdict verdict = {.file = agents};
            verdict.because(OtherText, claude).lost = true;
            survey.addFromHereDown(seen, checks::NeighboursDiffer, claude, verdict, {agent, place});
        }
    }
}

void keepUnmatchedRules(const Survey &survey, std::vector<Sighting> &sightings)
{
    std::vector<Sighting *> rules;
    for (Sighting &sighting : sightings) {
        if (sighting.check == &checks::GlobMatchesNothing)
            rules.push_back(&sighting);
    }
    if (rules.empty())
        return;
    const std::vector<std::size_t> ends = endsOf(survey.scan.folders);
    parallelFor(rules.size(), [&](std::size_t index, std::size_t) {
        Sighting &rule = *rules[index];
        const Scope &scope = *rule.verdict.scope;
        // A rule above the opened folder may be for files that the scan does not cover.
        if (!survey.scan.files->root()->contains(rule.verdict.file) || matchesSomeFile(scope, survey, ends)) {
            rule.check = nullptr;
            return;
        }
        rule.verdict.because(MatchesNoFile, nullptr, scope.patterns).lost = true;
        rule.verdict.line = scope.line;
        rule.places = {rule.example.place};
    });
    std::erase_if(sightings, [](const Sighting &sighting) { return !sighting.check; });
}

} // namespace precedent
