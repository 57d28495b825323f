#include "models/audit/findings.h"

#include "models/audit/groups.h"
#include "models/audit/misnamed.h"
#include "models/audit/summary.h"
#include "models/formats/markdown.h"
#include "models/formats/strings.h"
#include "models/parallel.h"
#include "models/prompt/wording.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>
#include <set>

namespace precedent {
namespace {

constexpr qsizetype MaxHeadings = 100;
constexpr std::size_t MaxQuoteLength = 80;
constexpr std::size_t MaxExplanations = 3;

class FindingWords
{
    Q_DECLARE_TR_FUNCTIONS(FindingWords)
};

/// The bytes of its file that a verdict loses.
std::vector<Range> lostRanges(const Verdict &verdict)
{
    if (!verdict.isSent())
        return {{0, verdict.file->bytes().size()}};
    std::vector<Range> ranges;
    for (const Span &span : verdict.text.spans()) {
        if (span.isCut && span.part == verdict.part && span.end > span.begin)
            ranges.push_back({span.begin, span.end});
    }
    return ranges;
}

QString shownTitle(const Heading &heading)
{
    return printable(heading.title.substr(0, offsetOf(heading.title, MaxQuoteLength, Unit::CodePoints)));
}

QStringList lostHeadings(const Group &group)
{
    QStringList titles;
    for (const Sighting *sighting : group) {
        if (titles.size() >= MaxHeadings)
            break;
        const std::vector<Range> ranges = lostRanges(sighting->verdict);
        auto range = ranges.begin();
        for (const Heading &heading : headings(sighting->verdict.file->bytes())) {
            while (range != ranges.end() && range->end <= heading.offset)
                ++range;
            if (range != ranges.end() && range->begin <= heading.offset && !heading.title.empty()
                && titles.size() < MaxHeadings)
                titles << shownTitle(heading);
        }
    }
    titles.removeDuplicates();
    return titles;
}

/// The heading that is still sent although its section is cut short, or an empty string.
QString headingAboveCut(const Verdict &verdict)
{
    const std::vector<Range> ranges = verdict.status == Status::Cut ? lostRanges(verdict) : std::vector<Range>();
    if (ranges.empty())
        return {};
    const std::vector<Heading> all = headings(verdict.file->bytes());
    const auto next = std::ranges::lower_bound(all, ranges.front().begin, {}, &Heading::offset);
    const bool isAtHeading = next != all.end() && next->offset == ranges.front().begin;
    return next == all.begin() || isAtHeading ? QString() : shownTitle(*std::prev(next));
}

int lineOf(const Sighting &sighting)
{
    const Verdict &verdict = sighting.verdict;
    if (verdict.status == Status::Cut) {
        const std::vector<Range> ranges = lostRanges(verdict);
        return ranges.empty() || sourceOf(verdict.file) != sighting.culprit
                   ? 0
                   : lineAt(verdict.file->bytes(), ranges.front().begin);
    }
    const Node *file = verdict.cause ? verdict.cause : verdict.file;
    if (file->real() != sighting.culprit->real())
        return 0;
    return verdict.line == 0 && verdict.scope && !verdict.cause ? verdict.scope->line : verdict.line;
}

Severity severityOf(const Group &group, const AuditOptions &options)
{
    const Sighting &first = *group.front();
    const Agent *agent = options.agents[first.example.agent];
    const auto isAmong = [agent](const Agents &agents) { return std::ranges::find(agents, agent) != agents.end(); };
    if (first.check == &checks::GetsNothing && (isAmong(options.named) || isAmong(options.team.agents)))
        return Severity::Warning;
    if (first.check == &checks::PersonalFile && !first.verdict.lost)
        return Severity::Note;
    const auto isMereDoubt = [](const Sighting *sighting) {
        return sighting->verdict.assumed && !sighting->verdict.lost && !sighting->verdict.isSent();
    };
    if (std::ranges::all_of(group, isMereDoubt))
        return Severity::Note;
    const bool isCertainLoss = std::ranges::any_of(
        group, [](const Sighting *sighting) { return sighting->verdict.lost && !sighting->verdict.assumed; });
    return isCertainLoss ? first.check->severity : std::max(first.check->severity, Severity::Warning);
}

void addFiles(const Group &group, Finding &finding)
{
    // The file that such a word would name does not exist.
    if (finding.check == &checks::ImportAccidental) {
        finding.files = {finding.path};
        return;
    }
    std::map<const Node *, std::size_t> bytesLost;
    for (const Sighting *sighting : group) {
        const Node *file = sighting->verdict.file;
        const auto [entry, isNew] = bytesLost.try_emplace(file->real());
        if (isNew && (sighting->verdict.lost || !group.front()->verdict.lost))
            finding.files.push_back(file->files().shownPath(file));
        // A config that stops an agent is no text for the model.
        if (sighting->check != &checks::DoesNotStart || file != sighting->culprit)
            entry->second = std::max(entry->second, sighting->verdict.bytesLost());
    }
    for (const auto &entry : bytesLost)
        finding.bytesLost += entry.second;
}

void addAgentsAndFolders(const Group &group, const Survey &survey, Finding &finding)
{
    std::set<std::uint32_t> agents;
    std::vector<PlaceIndex> places;
    for (const Sighting *sighting : group) {
        agents.insert(sighting->example.agent);
        places.insert(places.end(), sighting->places.begin(), sighting->places.end());
    }
    for (const std::uint32_t agent : agents)
        finding.agents.push_back(survey.options.agents[agent]);
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
    for (const PlaceIndex index : places) {
        const Place &place = survey.places[index];
        finding.folderCount += place.folderCount;
        if (!place.isHeir || !std::ranges::binary_search(places, index - 1))
            finding.folders.push_back(place.folder->pathFrom(survey.scan.files->root()));
    }
}

/// What happens to the group's first file. Agents can lose one file for different reasons, so there may be several.
std::vector<Wording> explanationsOf(const Group &group, const Agents &agents)
{
    std::vector<Wording> wordings;
    std::set<const Reason *> reasons;
    std::set<std::uint32_t> speakers;
    for (const Sighting *sighting : group) {
        const Verdict &verdict = sighting->verdict;
        if (verdict.file->real() != group.front()->verdict.file->real() || reasons.contains(verdict.reason)
            || !speakers.insert(sighting->example.agent).second)
            continue;
        reasons.insert(verdict.reason);
        wordings.push_back(wordingOf(verdict, *agents[sighting->example.agent]));
        if (wordings.size() == MaxExplanations)
            break;
    }
    return wordings;
}

/// The files after the first; for accidental imports, the words.
QStringList othersOf(const Group &group, const Finding &finding)
{
    QStringList others;
    if (finding.check == &checks::ImportAccidental) {
        for (const Sighting *sighting : group)
            others << '@' + printable(sighting->verdict.detail.substr(0, MaxQuoteLength));
        others.removeDuplicates();
    } else {
        std::ranges::transform(finding.files, std::back_inserter(others), printable);
    }
    return others.mid(1);
}

QStringList inQuotes(QStringList items)
{
    for (QString &item : items)
        item = FindingWords::tr("“%1”").arg(item);
    return items;
}

void addWords(const Group &group, const Agents &agents, Finding &finding)
{
    QStringList sentences;
    for (const Wording &wording : explanationsOf(group, agents)) {
        sentences << wording.message;
        if (finding.fix.isEmpty())
            finding.fix = wording.fix;
    }
    sentences.removeDuplicates();
    // A reason speaks of its file as "it", which a reader takes for the finding's path.
    const Sighting &first = *group.front();
    const bool isAccidental = first.check == &checks::ImportAccidental;
    if (first.verdict.file->real() != first.culprit->real() && first.check != &checks::FlattenedLink && !isAccidental)
        sentences.first() = FindingWords::tr("%1: %2", "a file, and a sentence about it")
                                .arg(shownPath(first.verdict), sentences.first());
    if (const QString section = headingAboveCut(first.verdict); !section.isEmpty())
        sentences << FindingWords::tr("The cut begins under “%1”.").arg(section);
    if (const QStringList others = othersOf(group, finding); !others.isEmpty())
        sentences
            << FindingWords::tr("It also affects %1.").arg(shortList(isAccidental ? inQuotes(others) : others, 3));
    if (!finding.headings.isEmpty())
        sentences << FindingWords::tr("Headings lost: %1.").arg(shortList(inQuotes(finding.headings), 8));
    finding.message = joinSentences(sentences);
}

Finding findingOf(const Group &group, const Survey &survey)
{
    const Sighting &first = *group.front();
    const Verdict &verdict = first.verdict;
    const AuditOptions &options = survey.options;
    const Node *shown = first.check == &checks::FlattenedLink ? first.culprit : verdict.file;
    Finding finding = {
        .check = first.check,
        .severity = severityOf(group, options),
        .path = survey.scan.files->shownPath(first.culprit),
        .line = lineOf(first),
        .coversWholeRepository = survey.scan.files->root() == survey.scan.files->repository(),
        .headings = first.check == &checks::LimitCuts ? lostHeadings(group) : QStringList(),
        .isAssumed = std::ranges::all_of(group, [](const Sighting *sighting) { return sighting->verdict.assumed; }),
        .acceptedBecause = options.team.reasonToAccept(first.check, first.culprit),
        .example = {options.agents[first.example.agent], survey.places[first.example.place].folder->path(),
                    shown->path()},
        .trouble = verdict.reason->trouble,
        .reasonId = verdict.reason->id,
        .cause = verdict.cause ? verdict.cause->path() : std::string(),
    };
    addFiles(group, finding);
    addAgentsAndFolders(group, survey, finding);
    addWords(group, options.agents, finding);
    return finding;
}

} // namespace

void dropExplained(std::vector<Sighting> &sightings)
{
    std::set<std::pair<const Node *, std::uint32_t>> cut;
    std::set<const Node *> replaced;
    for (const Sighting &sighting : sightings) {
        if (sighting.check == &checks::LimitCuts)
            cut.emplace(sighting.culprit, sighting.example.agent);
        else if (sighting.check == &checks::NeighboursDiffer || sighting.check == &checks::FlattenedLink)
            replaced.insert(sighting.verdict.file);
    }
    std::erase_if(sightings, [&](const Sighting &sighting) {
        const Node *file = sighting.verdict.file;
        if (sighting.check == &checks::NearLimit && cut.contains({sighting.culprit, sighting.example.agent}))
            return true;
        if (sighting.check == &checks::AgentsMdOff)
            return replaced.contains(file);
        // Beside an AGENTS.md, a CLAUDE.md is for Claude Code, and other agents lose nothing by passing it over.
        if (sighting.check == &checks::Hidden && file->name() == "CLAUDE.md" && file->parent()->findFile("AGENTS.md"))
            return true;
        // Some agents take a page called agents.md for instructions, but nobody wrote it for them.
        return !sighting.verdict.importer && isDocumentation(file);
    });
}

void addFindings(const Survey &survey, const std::vector<Sighting> &sightings, Audit &audit)
{
    const std::vector<Group> groups = groupsOf(sightings, survey.options.team);
    std::vector<Finding> findings(groups.size());
    parallelFor(groups.size(),
                [&](std::size_t index, std::size_t) { findings[index] = findingOf(groups[index], survey); });
    for (Finding &finding : findings)
        (finding.acceptedBecause.isEmpty() ? audit.findings : audit.accepted).push_back(std::move(finding));
}

} // namespace precedent
