#include "models/prompt/badge.h"

#include <algorithm>

namespace precedent {
namespace {

bool addsTo(const std::vector<Tally::Item> &here, const std::vector<Tally::Item> &parent)
{
    return !std::ranges::includes(parent, here);
}

/// Some losses strike every subfolder at once, such as an import at the root that needs approval from below. None of
/// those folders is to blame.
bool addsLoss(const Tally &here, const Tally &parent)
{
    return std::ranges::any_of(here.losses, [&](const Tally::Item &item) {
        const bool liesAbove =
            parent.folder && item.cause && !here.folder->contains(item.cause) && !here.folder->contains(item.file);
        return !liesAbove && !std::ranges::binary_search(parent.losses, item);
    });
}

bool waitsHere(const Verdict &verdict, const Node *folder)
{
    if (verdict.status != Status::Later && verdict.status != Status::Offered)
        return false;
    return !verdict.scope || verdict.scope->reaches(folder->path());
}

} // namespace

Tally tallyOf(const Prompt &prompt)
{
    Tally tally = {.folder = prompt.query.workingFolder()};
    for (const Verdict &verdict : prompt.verdicts) {
        tally.loaded += verdict.status == Status::Loaded;
        tally.cut += verdict.status == Status::Cut;
        tally.dropped += verdict.status == Status::Dropped;
        if (verdict.isSent())
            tally.sent.push_back({verdict.file});
        if (verdict.lost)
            (verdict.status == Status::Cut ? tally.cuts : tally.losses)
                .push_back({verdict.file, verdict.reason, verdict.cause});
        else if (waitsHere(verdict, prompt.query.workingFolder()))
            tally.waiting.push_back({verdict.file});
    }
    if (prompt.refusal)
        tally.losses.push_back({prompt.refusal->file, prompt.refusal->reason, prompt.refusal->cause});
    for (auto *items : {&tally.sent, &tally.cuts, &tally.losses, &tally.waiting})
        std::ranges::sort(*items);
    return tally;
}

Badge badgeOf(const Tally &here, const Tally &parent)
{
    const int count = here.loaded + here.cut;
    const bool adds = addsTo(here.sent, parent.sent);
    if (!here.cuts.empty())
        return {count, Badge::State::Cut, addsTo(here.cuts, parent.cuts) || addsLoss(here, parent)};
    if (!here.losses.empty())
        return {count, Badge::State::Lost, addsLoss(here, parent)};
    if (!here.waiting.empty())
        return {count, Badge::State::Later, adds};
    if (count == 0)
        return {};
    return {count, adds ? Badge::State::Adds : Badge::State::Inherits, adds};
}

} // namespace precedent
