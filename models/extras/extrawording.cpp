#include "models/extras/extrawording.h"

#include "models/agents/agent.h"
#include "models/prompt/diff.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>

namespace precedent {
namespace {

class ExtraWords
{
    Q_DECLARE_TR_FUNCTIONS(ExtraWords)
};

QString countOf(ExtraKind kind, int count)
{
    if (kind == ExtraKind::Skill)
        return count == 0 ? ExtraWords::tr("no skills") : ExtraWords::tr("%n skill(s)", nullptr, count);
    if (kind == ExtraKind::Hook)
        return count == 0 ? ExtraWords::tr("no hooks") : ExtraWords::tr("%n hook file(s)", nullptr, count);
    return count == 0 ? ExtraWords::tr("no MCP servers") : ExtraWords::tr("%n MCP server(s)", nullptr, count);
}

QString listOnlyIn(const Extras &mine, const Extras &theirs, std::size_t mostNames)
{
    QStringList groups;
    for (const ExtraKind kind : ExtraKinds) {
        const std::vector<const Extra *> only = onlyIn(mine, theirs, kind);
        QStringList names;
        for (const Extra *extra : std::span(only).first(std::min(only.size(), mostNames)))
            names << (kind == ExtraKind::Hook ? originOf(*extra) : printable(extra->name));
        if (only.size() > mostNames)
            names << "…";
        if (!only.empty())
            groups << ExtraWords::tr("%1 (%2)").arg(countOf(kind, static_cast<int>(only.size())), listOf(names));
    }
    return listOf(groups);
}

} // namespace

QString nameOf(ExtraKind kind)
{
    const std::array names = {ExtraWords::tr("Skills"), ExtraWords::tr("Hooks"), ExtraWords::tr("MCP servers")};
    return names.at(static_cast<std::size_t>(kind));
}

QString originOf(const Extra &extra)
{
    return shownPath(extra.verdict.file);
}

QString summaryOf(const Extras &extras)
{
    const QString agent = nameOf(*extras.agent);
    if (!extras.isSupported)
        return ExtraWords::tr("%1 does not support skills, hooks or MCP.").arg(agent);
    QStringList counts;
    for (const ExtraKind kind : ExtraKinds)
        counts << countOf(kind, static_cast<int>(std::ranges::count_if(extras.of(kind).items, &Extra::isInForce)));
    return ExtraWords::tr("What %1 picks up here: %2.").arg(agent, listOf(counts));
}

QStringList differencesInExtras(const Diff &diff, std::size_t mostNames)
{
    const std::array both = {extrasOf(diff.prompt(0)), extrasOf(diff.prompt(1))};
    const std::array changes = {ExtraWords::tr("Gone for %1: %2."), ExtraWords::tr("New for %1: %2.")};
    QStringList sentences;
    for (std::size_t side = 0; side < 2; ++side) {
        const QString list = listOnlyIn(both[side], both[1 - side], mostNames);
        const QString pattern = diff.isBeforeAndAfter() ? changes[side] : ExtraWords::tr("Only for %1: %2.");
        if (!list.isEmpty())
            sentences << pattern.arg(nameOf(*both[side].agent), list);
    }
    return sentences;
}

} // namespace precedent
