#include "models/tours/repositorytour.h"

#include "models/audit/summary.h"
#include "models/parallel.h"
#include "models/prompt/wording.h"

#include <QCoreApplication>

#include <map>

namespace precedent {
namespace {

constexpr std::size_t MaxFolders = 3;
constexpr std::size_t MaxFindings = 3;

class RepositoryTour
{
    Q_DECLARE_TR_FUNCTIONS(RepositoryTour)
};

/// The bytes that one agent gets of each file, by whichever link.
using Portions = std::map<const Node *, std::size_t>;

/// How far two agents have drifted apart in a folder.
struct Rift {
    const Node *folder = nullptr;
    const Agent *left = nullptr;
    const Agent *right = nullptr;
    std::size_t bytes = 0;
};

Prompt promptAt(const Node *folder, const Agent *agent, const Scene &scene, Detail detail = Detail::Full)
{
    return resolve(queryFor(agent, folder, Launch::InSelection, scene.assumptions), detail);
}

Portions portionsOf(const Prompt &prompt)
{
    Portions portions;
    for (const Verdict &verdict : prompt.verdicts) {
        if (verdict.isSent())
            portions[verdict.file->real()] = verdict.file->content().size - verdict.bytesLost();
    }
    return portions;
}

std::size_t bytesOnlyIn(const Portions &mine, const Portions &theirs)
{
    std::size_t bytes = 0;
    for (const auto &[file, size] : mine) {
        const auto other = theirs.find(file);
        bytes += size - std::min(size, other == theirs.end() ? 0 : other->second);
    }
    return bytes;
}

std::size_t distance(const Portions &left, const Portions &right)
{
    return bytesOnlyIn(left, right) + bytesOnlyIn(right, left);
}

/// Only what a folder adds to its parent's difference counts, or one cause at the root would fill the tour.
Rift widestRiftIn(const Node *folder, const Scene &scene)
{
    std::vector<Portions> here;
    std::vector<Portions> above;
    for (const Agent *agent : scene.columns) {
        here.push_back(portionsOf(promptAt(folder, agent, scene, Detail::Outline)));
        above.push_back(folder == folder->files().root()
                            ? Portions()
                            : portionsOf(promptAt(folder->parent(), agent, scene, Detail::Outline)));
    }
    Rift widest;
    for (std::size_t left = 0; left < here.size(); ++left) {
        for (std::size_t right = left + 1; right < here.size(); ++right) {
            const std::size_t now = distance(here[left], here[right]);
            const std::size_t added = now - std::min(now, distance(above[left], above[right]));
            // An agent that gets nothing differs from all, which the first step has already said.
            if (added > widest.bytes && !here[left].empty() && !here[right].empty())
                widest = {folder, scene.columns[left], scene.columns[right], added};
        }
    }
    return widest;
}

std::vector<Rift> widestRifts(const Scan &scan, const Scene &scene, const Progress *progress)
{
    std::vector<Rift> rifts(scan.launchFolders.size());
    parallelFor(rifts.size(), [&](std::size_t index, std::size_t /*worker*/) {
        if (!progress || !progress->isStopped)
            rifts[index] = widestRiftIn(scan.launchFolders[index], scene);
    });
    std::erase_if(rifts, [](const Rift &rift) { return rift.bytes == 0; });
    std::ranges::stable_sort(rifts, std::greater(), &Rift::bytes);
    rifts.resize(std::min(rifts.size(), MaxFolders));
    return rifts;
}

TourStep stepAt(std::string selection, const Scene &usual)
{
    return {.scene = {.columns = usual.columns,
                      .selection = std::move(selection),
                      .agent = usual.agent,
                      .assumptions = usual.assumptions}};
}

TourStep rootStep(const Node *root, const Scene &usual)
{
    TourStep step = stepAt(".", usual);
    Agents served = usual.columns;
    std::erase_if(served, [&](const Agent *agent) { return portionsOf(promptAt(root, agent, usual)).empty(); });
    if (!served.empty() && std::ranges::count(served, usual.agent) == 0)
        step.scene.agent = served.front();
    step.caption = RepositoryTour::tr("This is a clean clone of %1. At its root, there are instructions for %n "
                                      "agent(s). Each badge counts the files that an agent gets.",
                                      nullptr, static_cast<int>(served.size()))
                       .arg(shownFolder(root));
    return step;
}

TourStep riftStep(const Rift &rift, const Scene &usual)
{
    TourStep step = stepAt(rift.folder->path(), usual);
    step.scene.agent = rift.left;
    step.scene.otherAgent = rift.right;
    step.tab = TourStep::Tab::Compare;
    step.caption =
        RepositoryTour::tr("In %1, %2 and %3 get different instructions. The table says which files, and why.")
            .arg(shownFolder(rift.folder), nameOf(*rift.left), nameOf(*rift.right));
    return step;
}

TourStep findingStep(const Finding &finding, const Scene &usual)
{
    TourStep step = stepAt(finding.example.selection, usual);
    if (finding.example.agent)
        step.scene.agent = finding.example.agent;
    step.file = finding.example.file;
    step.caption = RepositoryTour::tr("%1: %2. %3", "where a finding is, its title, and its message")
                       .arg(locationOf(finding), titleOf(*finding.check), finding.message);
    return step;
}

TourStep lastStep(const Audit &result, const Scene &usual)
{
    TourStep step = stepAt(".", usual);
    step.tab = TourStep::Tab::Findings;
    step.caption = result.findings.empty()
                       ? RepositoryTour::tr("The audit finds nothing wrong for these agents.")
                       : RepositoryTour::tr("Findings lists all that the audit found, each with its fix: %1.")
                             .arg(countsOf(result));
    return step;
}

} // namespace

Tour repositoryTour(const Files &clone, const Scene &usual, Progress *progress)
{
    const Scan scanned = scan(clone, progress);
    const Audit result = audit(
        scanned, {.agents = usual.columns, .assumptions = usual.assumptions, .team = readTeamConfig(*clone)}, progress);
    Tour tour = pendingRepositoryTour(usual);
    tour.steps = {rootStep(clone->root(), usual)};
    for (const Rift &rift : widestRifts(scanned, usual, progress))
        tour.steps.push_back(riftStep(rift, usual));

    std::vector<Finding> worst = result.findings;
    std::erase_if(worst, [](const Finding &finding) { return finding.severity == Severity::Note; });
    std::ranges::stable_sort(worst, [](const Finding &a, const Finding &b) {
        return a.severity != b.severity ? a.severity < b.severity : a.bytesLost > b.bytesLost;
    });
    for (std::size_t index = 0; index < std::min(worst.size(), MaxFindings); ++index)
        tour.steps.push_back(findingStep(worst[index], usual));
    tour.steps.push_back(lastStep(result, usual));
    return tour;
}

Tour pendingRepositoryTour(const Scene &usual)
{
    TourStep step = stepAt(".", usual);
    step.caption = RepositoryTour::tr("Looking for the places that are worth a visit…");
    return {RepositoryTour::tr("This repository"), {step}};
}

} // namespace precedent
