#include "models/agents/vscode/reasons.h"

#include <QtGlobal>

namespace precedent::vscode {

const Reason AboveWorkspace = {
    .id = "above-workspace",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "above the open folder"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} looks no higher than {cause}, the folder that is open."),
    .fix =
        QT_TRANSLATE_NOOP("Reason", "Open the repository root, or turn on chat.useCustomizationsInParentRepositories."),
};
const Reason NoParentRepository = {
    .id = "no-parent-repository",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "no trusted repository above"),
    .message = QT_TRANSLATE_NOOP(
        "Reason",
        "Looking upwards from {cause}, {agent} finds no trusted repository with a .git folder below the home folder."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Trust the repository root, or run git init there."),
};
const Reason NestingOff = {
    .id = "nesting-off",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "nested files are off"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} reads no AGENTS.md below the open folder, since chat.useNestedAgentsMdFiles is off."),
    .fix = QT_TRANSLATE_NOOP(
        "Reason", "Turn on chat.useNestedAgentsMdFiles in .vscode/settings.json, or write a rule with applyTo."),
};
const Reason NestedListed = {
    .id = "nested-listed",
    .status = Status::Offered,
    .brief = QT_TRANSLATE_NOOP("Reason", "only its path is sent"),
    .message = QT_TRANSLATE_NOOP("Reason",
                                 "{agent} tells the model where this nested AGENTS.md is, but does not send its text."),
    .fix = QT_TRANSLATE_NOOP("Reason", "To have it sent, write a rule with applyTo."),
};
const Reason NotSearched = {
    .id = "nested-not-searched",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "the search leaves it out"),
    .message = QT_TRANSLATE_NOOP("Reason", "The editor's file search passes over it: files.exclude, search.exclude or "
                                           "git ignores it, or it is in a linked folder."),
};
const Reason NestedGitHubFolder = {
    .id = "github-folder-nested",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "in a nested .github"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} reads no .github folder below the folder that is open."),
    .fix = QT_TRANSLATE_NOOP(
        "Reason", "Make it a rule in the open folder's .github/instructions, with an applyTo for this folder."),
};
const Reason Linked = {
    .id = "linked",
    .status = Status::Loaded,
    .brief = QT_TRANSLATE_NOOP("Reason", "linked from {cause}"),
    .message = QT_TRANSLATE_NOOP("Reason", "Line {line} of {cause} links to it."),
};
const Reason LinksOff = {
    .id = "links-off",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "linked, but links are off"),
    .message = QT_TRANSLATE_NOOP("Reason",
                                 "Line {line} of {cause} links to it, but chat.includeReferencedInstructions is off."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Turn on chat.includeReferencedInstructions to have it attached."),
};
const Reason LinkNotFollowed = {
    .id = "link-not-followed",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "linked, but not followed"),
    .message = QT_TRANSLATE_NOOP(
        "Reason",
        "Line {line} of {cause} links to it, but {agent} follows links only from rules and copilot-instructions.md."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Link to it from .github/copilot-instructions.md."),
};
const Reason LinkMissing = {
    .id = "link-target-missing",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::ImportMissing,
    .brief = QT_TRANSLATE_NOOP("Reason", "linked, but missing"),
    .message = QT_TRANSLATE_NOOP("Reason", "Line {line} of {cause} links to it, but there is no such file."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Correct the link."),
};

} // namespace precedent::vscode
