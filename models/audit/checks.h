#pragma once

#include "models/prompt/reason.h"

#include <span>
#include <string_view>

namespace precedent {

enum class Severity : std::uint8_t {
    Error, ///< Text is lost by accident, or an agent does not start.
    Warning, ///< It is probably a mistake.
    Note,
};

/// One kind of finding.
struct Check {
    /// What counts as one cause.
    enum class Per : std::uint8_t {
        File, ///< The file responsible.
        FileAndAgent, ///< The same, but each agent has a limit or a syntax of its own.
        Import,
        Agent,
    };

    const char *id; ///< Stable, in kebab-case.
    Severity severity; ///< An error is only a warning if nothing is lost, or if it rests on an assumption.
    const char *title; ///< Marked for translation in the context "Check".
    Per per = Per::File;
};

namespace checks {
extern const Check LimitCuts;
extern const Check NearLimit;
extern const Check OverrideHides;
extern const Check EmptyHides;
extern const Check Hidden;
extern const Check OverrideCommitted;
extern const Check GetsNothing;
extern const Check AgentsMdOff;
extern const Check PersonalFile;
extern const Check ImportMissing;
extern const Check ImportCircular;
extern const Check ImportTooDeep;
extern const Check ImportNeedsApproval;
extern const Check ImportAccidental;
extern const Check ImportRefused;
extern const Check RuleNeverFires;
extern const Check GlobMisread;
extern const Check GlobMatchesNothing;
extern const Check Misnamed;
extern const Check BrokenLink;
extern const Check FlattenedLink;
extern const Check Encoding;
extern const Check InvisibleCharacters;
extern const Check Unusable;
extern const Check NeighboursDiffer;
extern const Check SentTwice;
extern const Check Blocked;
extern const Check DoesNotStart;
extern const Check ConfigVoid;
extern const Check SettingIgnored;
extern const Check SwitchedOff;
extern const Check OutOfReach;
extern const Check OutsideFile;
} // namespace checks

std::span<const Check *const> allChecks();
/// Null if there is none with this id.
const Check *findCheck(std::string_view id);
/// The check that reports the verdicts with this trouble.
const Check &checkFor(Trouble trouble);

/// The id of a severity in JSON and SARIF.
const char *idOf(Severity severity);

} // namespace precedent
