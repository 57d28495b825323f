#pragma once

#include <cstdint>

namespace precedent {

/// What becomes of a file. A verdict takes the first that fits.
enum class Status : std::uint8_t {
    Cut, ///< Sent, but a limit removes part of it.
    Loaded,
    Duplicate, ///< Not sent, but the same text is.
    Offered, ///< The model is told of it and may ask for it.
    Later, ///< It waits for a file below, a matching file or a mention.
    Dropped, ///< The agent knows the name, and a rule, limit or setting removes it.
    Unread, ///< Another agent's file, or a near miss of a name.
};

/// The kind of trouble that a reason is. The audit groups verdicts by it.
enum class Trouble : std::uint8_t {
    None,
    Limit, ///< The agent's limit cuts or drops text.
    OverrideHides,
    EmptyHides,
    Hidden, ///< Another file, of a name that the agent prefers, hides it.
    AgentsMdOff, ///< A file of the agent's own switches AGENTS.md off.
    OutOfReach, ///< It lies where the agent does not look from here.
    SwitchedOff, ///< A setting, a variable or a lack of trust removes it.
    ImportMissing,
    ImportCircular,
    ImportTooDeep,
    ImportNeedsApproval,
    ImportAccidental, ///< An @word that was no import, and that the agent rewrites.
    ImportRefused, ///< Its place, type or spelling is one that the agent does not import.
    RuleNeverFires, ///< Wrong suffix, key or place, or no trigger.
    GlobMisread,
    BrokenLink,
    Encoding,
    Unusable, ///< A folder, a FIFO or a device, unreadable, or past one of Precedent's own limits.
    Blocked, ///< The agent's scanner rejects it.
    BadConfig, ///< A malformed config stops the agent or is void.
};

/// Why a file has its status. The texts are marked for translation in the context "Reason", and may hold {agent},
/// {file}, {cause} (the file responsible), {line} and {detail} (a name, value or number, never a phrase).
struct Reason {
    const char *id; ///< Stable, in kebab-case.
    Status status;
    bool lost = false; ///< Text meant for this agent does not reach it.
    Trouble trouble = Trouble::None;
    const char *brief = ""; ///< A few lower-case words, for a header or a table cell.
    const char *message = ""; ///< A sentence or two that name the file or setting responsible.
    const char *fix = ""; ///< Empty if nothing needs doing.
};

} // namespace precedent
