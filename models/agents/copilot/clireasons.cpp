#include "models/agents/copilot/clireasons.h"

#include <QtGlobal>

namespace precedent::copilot {

const Reason DotClaudeSkipped = {
    .id = "dot-claude-not-read",
    .status = Status::Dropped,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "not read in this folder"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} does not read .claude/CLAUDE.md at the repository root or in the launch folder."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Add a CLAUDE.md that holds @.claude/CLAUDE.md."),
};
const Reason OtherSpelling = {
    .id = "other-spelling",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Hidden,
    .brief = QT_TRANSLATE_NOOP("Reason", "{cause} comes first"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "{agent} takes one spelling of a name from a folder, and here that is {cause}."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Move its text into {cause}."),
};
const Reason InMiddleFolder = {
    .id = "rule-in-middle-folder",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "between the root and the launch folder"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} reads the rules of the repository root and of the launch folder, "
                                           "but never those of {cause}, which lies between them."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Move the rule to the root, or launch {agent} in {cause}."),
};
const Reason Listed = {
    .id = "listed-until-match",
    .status = Status::Offered,
    .brief = QT_TRANSLATE_NOOP("Reason", "waits for {detail}"),
    .message = QT_TRANSLATE_NOOP(
        "Reason",
        "The model is told of it at the start, and gets its text when {agent} reads a file that matches {detail}."),
};
const Reason PointedTo = {
    .id = "pointed-to",
    .status = Status::Offered,
    .brief = QT_TRANSLATE_NOOP("Reason", "only its path is sent"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} tells the model where the AGENTS.md of an extra folder is, but does not send its text."),
    .fix = QT_TRANSLATE_NOOP("Reason", "To have it sent, rename it so that it ends in .instructions.md."),
};
const Reason InExtraFolder = {
    .id = "in-extra-folder",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "not read in an extra folder"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "From a folder in COPILOT_CUSTOM_INSTRUCTIONS_DIRS, {agent} sends only rules."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Rename it so that it ends in .instructions.md."),
};
const Reason LinkLeavesRoot = {
    .id = "link-leaves-root",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "a link out of the project"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "It leads out of {cause}, and {agent} follows such a link only at its launch."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Replace the link with a copy, or launch {agent} in this folder."),
};

} // namespace precedent::copilot
