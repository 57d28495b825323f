#include "models/audit/checks.h"

#include <QtGlobal>

#include <algorithm>
#include <array>

namespace precedent {
namespace checks {

using enum Severity;
using Per = Check::Per;

const Check LimitCuts = {"limit-cuts-text", Error, QT_TRANSLATE_NOOP("Check", "A limit cuts or drops text"),
                         Per::FileAndAgent};
const Check NearLimit = {"near-limit", Note, QT_TRANSLATE_NOOP("Check", "Over 75% of a limit is used")};
const Check OverrideHides = {"override-hides-file", Warning,
                             QT_TRANSLATE_NOOP("Check", "An override hides its neighbour")};
const Check EmptyHides = {"empty-hides-file", Error, QT_TRANSLATE_NOOP("Check", "An empty file hides another")};
const Check Hidden = {"preferred-hides-file", Warning,
                      QT_TRANSLATE_NOOP("Check", "A preferred name hides another file")};
const Check OverrideCommitted = {"override-committed", Note,
                                 QT_TRANSLATE_NOOP("Check", "A personal override is committed")};
const Check GetsNothing = {"agent-gets-nothing", Note, QT_TRANSLATE_NOOP("Check", "An agent gets no instructions"),
                           Per::Agent};
const Check AgentsMdOff = {"agents-md-off", Error,
                           QT_TRANSLATE_NOOP("Check", "An agent's own file switches AGENTS.md off")};
const Check PersonalFile = {"personal-file", Warning,
                            QT_TRANSLATE_NOOP("Check", "A personal file changes what you get")};
const Check ImportMissing = {"import-missing", Error, QT_TRANSLATE_NOOP("Check", "An imported file is missing"),
                             Per::Import};
const Check ImportCircular = {"import-circular", Warning, QT_TRANSLATE_NOOP("Check", "An import is circular"),
                              Per::Import};
const Check ImportTooDeep = {"import-too-deep", Error, QT_TRANSLATE_NOOP("Check", "An import is too deep"),
                             Per::Import};
const Check ImportNeedsApproval = {"import-needs-approval", Note,
                                   QT_TRANSLATE_NOOP("Check", "Imports need approval from subfolders"), Per::Agent};
const Check ImportAccidental = {"import-accidental", Warning,
                                QT_TRANSLATE_NOOP("Check", "An @word is taken for an import")};
const Check ImportRefused = {"import-refused", Warning,
                             QT_TRANSLATE_NOOP("Check", "An agent does not follow an import"), Per::Import};
const Check RuleNeverFires = {"rule-never-fires", Error, QT_TRANSLATE_NOOP("Check", "A rule can never fire")};
const Check GlobMisread = {"glob-misread", Error, QT_TRANSLATE_NOOP("Check", "An agent misreads the globs of a rule")};
const Check GlobMatchesNothing = {"glob-matches-nothing", Warning,
                                  QT_TRANSLATE_NOOP("Check", "The globs of a rule match no file")};
const Check Misnamed = {"misnamed-file", Warning, QT_TRANSLATE_NOOP("Check", "A file has the wrong name or place")};
const Check BrokenLink = {"broken-link", Error, QT_TRANSLATE_NOOP("Check", "A link is broken")};
const Check FlattenedLink = {"flattened-link", Error, QT_TRANSLATE_NOOP("Check", "A link became a plain file")};
const Check Encoding = {"bad-encoding", Error, QT_TRANSLATE_NOOP("Check", "A file is not UTF-8")};
const Check InvisibleCharacters = {"invisible-characters", Warning,
                                   QT_TRANSLATE_NOOP("Check", "A file holds invisible characters")};
const Check Unusable = {"unusable-file", Error, QT_TRANSLATE_NOOP("Check", "A file or folder cannot be read")};
const Check NeighboursDiffer = {"agents-claude-differ", Warning,
                                QT_TRANSLATE_NOOP("Check", "AGENTS.md and CLAUDE.md give different text")};
const Check SentTwice = {"sent-twice", Note, QT_TRANSLATE_NOOP("Check", "The same text is sent twice")};
const Check Blocked = {"file-blocked", Error, QT_TRANSLATE_NOOP("Check", "An agent's scanner blocks a file")};
const Check DoesNotStart = {"agent-does-not-start", Error, QT_TRANSLATE_NOOP("Check", "A config stops an agent"),
                            Per::FileAndAgent};
const Check ConfigVoid = {"config-void", Warning, QT_TRANSLATE_NOOP("Check", "An agent ignores a faulty config")};
const Check SettingIgnored = {"setting-ignored", Note, QT_TRANSLATE_NOOP("Check", "A setting has no effect")};
const Check SwitchedOff = {"switched-off", Note, QT_TRANSLATE_NOOP("Check", "A setting turns instructions off")};
const Check OutOfReach = {"out-of-reach", Note, QT_TRANSLATE_NOOP("Check", "A file lies where an agent does not look"),
                          Per::Agent};
const Check OutsideFile = {"outside-file", Warning,
                           QT_TRANSLATE_NOOP("Check", "A file comes from outside the repository"), Per::Import};

} // namespace checks

std::span<const Check *const> allChecks()
{
    using namespace checks;
    static constexpr std::array All = {
        &LimitCuts,         &NearLimit,     &OverrideHides,       &EmptyHides,       &Hidden,
        &OverrideCommitted, &GetsNothing,   &AgentsMdOff,         &PersonalFile,     &ImportMissing,
        &ImportCircular,    &ImportTooDeep, &ImportNeedsApproval, &ImportAccidental, &ImportRefused,
        &RuleNeverFires,    &GlobMisread,   &GlobMatchesNothing,  &Misnamed,         &BrokenLink,
        &FlattenedLink,     &Encoding,      &InvisibleCharacters, &Unusable,         &NeighboursDiffer,
        &SentTwice,         &Blocked,       &DoesNotStart,        &ConfigVoid,       &SettingIgnored,
        &SwitchedOff,       &OutOfReach,    &OutsideFile};
    return All;
}

const Check *findCheck(std::string_view id)
{
    const auto found = std::ranges::find(allChecks(), id, &Check::id);
    return found == allChecks().end() ? nullptr : *found;
}

const Check &checkFor(Trouble trouble)
{
    switch (trouble) {
    case Trouble::Limit:
        return checks::LimitCuts;
    case Trouble::OverrideHides:
        return checks::OverrideHides;
    case Trouble::EmptyHides:
        return checks::EmptyHides;
    case Trouble::Hidden:
        return checks::Hidden;
    case Trouble::AgentsMdOff:
        return checks::AgentsMdOff;
    case Trouble::SwitchedOff:
        return checks::SwitchedOff;
    case Trouble::ImportMissing:
        return checks::ImportMissing;
    case Trouble::ImportCircular:
        return checks::ImportCircular;
    case Trouble::ImportTooDeep:
        return checks::ImportTooDeep;
    case Trouble::ImportNeedsApproval:
        return checks::ImportNeedsApproval;
    case Trouble::ImportAccidental:
        return checks::ImportAccidental;
    case Trouble::ImportRefused:
        return checks::ImportRefused;
    case Trouble::RuleNeverFires:
        return checks::RuleNeverFires;
    case Trouble::GlobMisread:
        return checks::GlobMisread;
    case Trouble::BrokenLink:
        return checks::BrokenLink;
    case Trouble::Encoding:
        return checks::Encoding;
    case Trouble::Unusable:
        return checks::Unusable;
    case Trouble::Blocked:
        return checks::Blocked;
    case Trouble::BadConfig:
        return checks::ConfigVoid;
    case Trouble::OutOfReach:
    case Trouble::None:
        break;
    }
    return checks::OutOfReach;
}

const char *idOf(Severity severity)
{
    constexpr std::array Ids = {"error", "warning", "note"};
    return Ids.at(static_cast<std::size_t>(severity));
}

} // namespace precedent
