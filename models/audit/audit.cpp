#include "models/audit/audit.h"

#include "models/audit/coverage.h"
#include "models/audit/findings.h"
#include "models/audit/inspect.h"
#include "models/audit/misnamed.h"
#include "models/audit/reach.h"
#include "models/formats/strings.h"
#include "models/limits.h"
#include "models/parallel.h"

#include <algorithm>
#include <set>

namespace precedent {
namespace {

const Reason UnreadableFolder = {
    .id = "unreadable-folder",
    .status = Status::Dropped,
    .trouble = Trouble::Unusable,
    .message = QT_TRANSLATE_NOOP("Reason", "This user cannot list the folder, so nothing in it was audited."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Check its permissions."),
};
const Reason PathTooLong = {
    .id = "path-too-long",
    .status = Status::Dropped,
    .trouble = Trouble::Unusable,
    .message = QT_TRANSLATE_NOOP(
        "Reason", "The folder's path is past Precedent's limit of 4,096 bytes, so nothing in it was audited."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Shorten the names, or nest the folders less deeply."),
};

/// What is kept of the prompts, which are many and are thrown away at once.
struct Harvest {
    Sightings seen;
    ReachTable reach;
    Receipts receipts;
    std::set<std::string> addedNames;
};

Prompt promptAt(const Survey &survey, const Agent *agent, const Node *folder)
{
    return resolve(queryFor(agent, folder, Launch::InSelection, survey.options.assumptions), Detail::Outline);
}

/// Launches every agent in a place and in its heir.
void visit(const Survey &survey, PlaceIndex place, Harvest &harvest, Receipts &receipts)
{
    const Agents &agents = survey.options.agents;
    const auto take = [&](const Prompt &prompt, Launched at) {
        if (!survey.scan.files->hidesPersonal()) {
            inspectPersonal(prompt, at, harvest.seen);
            return;
        }
        inspect(prompt, at, harvest.seen);
        receipts[at.place * agents.size() + at.agent] = receiptOf(prompt, survey.places[at.place]);
        if (survey.options.wantsFiles)
            harvest.reach.add(prompt, at, survey.places[at.place].folderCount);
    };
    for (std::uint32_t agent = 0; agent < agents.size() && !survey.isStopped(); ++agent) {
        const Prompt prompt = promptAt(survey, agents[agent], survey.places[place].folder);
        harvest.addedNames.insert(prompt.addedNames.begin(), prompt.addedNames.end());
        take(prompt, {agent, place});
        if (!survey.hasHeir(place))
            continue;
        // An editor starts at the root wherever the user works, so a plain folder simply inherits.
        if (agents[agent]->info().takesWorkspace)
            take(prompt, {agent, place + 1});
        else
            take(promptAt(survey, agents[agent], survey.places[place + 1].folder), {agent, place + 1});
    }
}

Harvest visitAll(const Survey &survey)
{
    const std::size_t agentCount = survey.options.agents.size();
    std::vector<Harvest> harvests(workerCount(), {.reach = ReachTable(agentCount)});
    Receipts receipts(survey.places.size() * agentCount);
    parallelFor(survey.places.size(), [&](std::size_t place, std::size_t worker) {
        if (!survey.places[place].isHeir)
            visit(survey, static_cast<PlaceIndex>(place), harvests[worker], receipts);
    });
    Harvest &all = harvests.front();
    for (Harvest &other : std::span(harvests).subspan(1)) {
        all.seen.merge(std::move(other.seen));
        all.reach.merge(other.reach);
        all.addedNames.merge(other.addedNames);
    }
    all.receipts = std::move(receipts);
    return std::move(all);
}

/// Chooses the survey's places and visits them. Settings can add file names, and so places; mostly the root's do.
Harvest gather(Survey &survey)
{
    std::set<std::string> names;
    for (const Agent *agent : survey.options.agents) {
        const Prompt prompt = promptAt(survey, agent, survey.scan.files->root());
        names.insert(prompt.addedNames.begin(), prompt.addedNames.end());
    }
    Nodes folders = launchFoldersWith(survey.scan, {names.begin(), names.end()});
    while (true) {
        survey.places = placesOf(survey.scan, folders);
        Harvest harvest = visitAll(survey);
        if (survey.isStopped() || std::ranges::includes(names, harvest.addedNames))
            return harvest;
        names.merge(harvest.addedNames);
        Nodes more = launchFoldersWith(survey.scan, {names.begin(), names.end()});
        if (more == folders)
            return harvest;
        folders = std::move(more);
    }
}

void findUnreadableFolders(const Survey &survey, Sightings &seen)
{
    for (const Node *folder : survey.scan.unreadableFolders) {
        const Reason &reason = folder->path().size() < MaxPathBytes ? UnreadableFolder : PathTooLong;
        for (std::uint32_t agent = 0; agent < survey.options.agents.size(); ++agent)
            seen.add(checks::Unusable, folder, Verdict{.file = folder}.because(reason), {agent, 0});
    }
}

/// A loss is the fault of a personal file only if a clean clone does not have it too.
void addPersonalFindings(Survey survey, const std::vector<Sighting> &clean, Audit &audit)
{
    std::set<std::pair<std::string_view, std::uint32_t>> lostAnyway;
    for (const Sighting &sighting : clean) {
        if (sighting.verdict.lost && sighting.verdict.status != Status::Cut
            && sighting.check->severity != Severity::Note)
            lostAnyway.emplace(sighting.verdict.file->path(), sighting.example.agent);
    }
    std::vector<Sighting> sightings = gather(survey).seen.sorted();
    std::erase_if(sightings, [&](const Sighting &sighting) {
        return lostAnyway.contains({sighting.verdict.file->path(), sighting.example.agent});
    });
    addFindings(survey, sightings, audit);
}

} // namespace

std::string Finding::identity() const
{
    const bool isPerAgent = check->per == Check::Per::Agent || check->per == Check::Per::FileAndAgent;
    return join({check->id, path, isPerAgent ? example.agent->info().id : "",
                 check->per == Check::Per::Import ? files.front() : "",
                 check->per == Check::Per::Agent ? reasonId : ""},
                "\n");
}

int Audit::count(Severity severity) const
{
    return static_cast<int>(std::ranges::count(findings, severity, &Finding::severity));
}

Audit audit(const Scan &scan, const AuditOptions &options, Progress *progress)
{
    Survey survey = {scan, options, progress};
    if (!scan.isComplete)
        return {};
    Harvest harvest = gather(survey);
    findEmptyHanded(survey, harvest.receipts, harvest.seen);
    findOverlooked(survey, harvest.receipts, harvest.seen);
    findDifferingNeighbours(survey, harvest.receipts, harvest.seen);
    findMisnamed(survey, harvest.seen);
    findUnreadableFolders(survey, harvest.seen);
    std::vector<Sighting> sightings = std::move(harvest.seen).sorted();
    keepUnmatchedRules(survey, sightings);
    dropExplained(sightings);
    if (survey.isStopped())
        return {};

    Audit result = {.agents = options.agents, .folderCount = scan.folders.size()};
    result.instructionFileCount = std::ranges::count(scan.instructionFiles, false, &CatalogEntry::isNearMiss);
    addFindings(survey, sightings, result);
    if (options.personal && options.personal->isComplete && !options.personal->files->hidesPersonal())
        addPersonalFindings({*options.personal, options, progress}, sightings, result);
    for (std::vector<Finding> *findings : {&result.findings, &result.accepted}) {
        std::ranges::stable_sort(*findings, {}, [](const Finding &finding) {
            return std::tuple(finding.severity, std::string_view(finding.path), finding.line,
                              std::string_view(finding.check->id));
        });
    }
    if (options.wantsFiles)
        result.files = harvest.reach.rows(scan, options.agents, survey.places);
    return survey.isStopped() ? Audit() : std::move(result);
}

} // namespace precedent
