#include "models/prompt/reasons.h"

#include <QtGlobal>

namespace precedent::reasons {

const Reason Loaded = {
    .id = "loaded",
    .status = Status::Loaded,
    .brief = QT_TRANSLATE_NOOP("Reason", "sent"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} reads it."),
};
const Reason Imported = {
    .id = "imported",
    .status = Status::Loaded,
    .brief = QT_TRANSLATE_NOOP("Reason", "imported by {cause}"),
    .message = QT_TRANSLATE_NOOP("Reason", "{cause} imports it."),
};
const Reason Matched = {
    .id = "matched",
    .status = Status::Loaded,
    .brief = QT_TRANSLATE_NOOP("Reason", "matches {detail}"),
    .message = QT_TRANSLATE_NOOP("Reason", "The file being worked on matches {detail}."),
};
const Reason CutByLimit = {
    .id = "cut-by-limit",
    .status = Status::Cut,
    .lost = true,
    .trouble = Trouble::Limit,
    .brief = QT_TRANSLATE_NOOP("Reason", "cut at the limit"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} cuts it at its limit of {detail}."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Shorten the file, or split it."),
};
const Reason CutWithImporter = {
    .id = "cut-with-importer",
    .status = Status::Cut,
    .lost = true,
    .trouble = Trouble::Limit,
    .brief = QT_TRANSLATE_NOOP("Reason", "cut with {cause}"),
    .message = QT_TRANSLATE_NOOP("Reason", "It is imported into {cause}, which {agent} cuts at its limit."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Shorten this file or {cause}."),
};
const Reason SameText = {
    .id = "same-text",
    .status = Status::Duplicate,
    .brief = QT_TRANSLATE_NOOP("Reason", "same text as {cause}"),
    .message = QT_TRANSLATE_NOOP("Reason", "The same text is sent as {cause}."),
};
const Reason SameFile = {
    .id = "same-file",
    .status = Status::Duplicate,
    .brief = QT_TRANSLATE_NOOP("Reason", "sent as {cause}"),
    .message = QT_TRANSLATE_NOOP("Reason", "This file is sent as {cause}."),
};
const Reason Offered = {
    .id = "offered",
    .status = Status::Offered,
    .brief = QT_TRANSLATE_NOOP("Reason", "offered to the model"),
    .message = QT_TRANSLATE_NOOP("Reason", "The model is told of it and may ask for its text."),
};
const Reason WaitsForMatch = {
    .id = "waits-for-match",
    .status = Status::Later,
    .brief = QT_TRANSLATE_NOOP("Reason", "waits for {detail}"),
    .message = QT_TRANSLATE_NOOP("Reason", "It loads when {agent} works on a file that matches {detail}."),
};
const Reason WaitsForMention = {
    .id = "waits-for-mention",
    .status = Status::Later,
    .brief = QT_TRANSLATE_NOOP("Reason", "waits for a mention"),
    .message = QT_TRANSLATE_NOOP("Reason", "It loads only when the user mentions it."),
};
const Reason WaitsForRead = {
    .id = "waits-for-read",
    .status = Status::Later,
    .brief = QT_TRANSLATE_NOOP("Reason", "waits for a file there"),
    .message = QT_TRANSLATE_NOOP("Reason", "It loads when {agent} reads a file in or below its folder."),
};
const Reason Blank = {
    .id = "blank",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "empty"),
    .message = QT_TRANSLATE_NOOP("Reason", "It holds no text that {agent} would send."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Write something in it, or delete it."),
};
const Reason BrokenLink = {
    .id = "broken-link",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::BrokenLink,
    .brief = QT_TRANSLATE_NOOP("Reason", "broken link"),
    .message = QT_TRANSLATE_NOOP("Reason", "It is a link to {detail}, which does not exist."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Point the link at an existing file."),
};
const Reason LinkLoop = {
    .id = "link-loop",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::BrokenLink,
    .brief = QT_TRANSLATE_NOOP("Reason", "link loop"),
    .message = QT_TRANSLATE_NOOP("Reason", "It is a link that never reaches a file."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Point the link at an existing file."),
};
const Reason NotAFile = {
    .id = "not-a-file",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Unusable,
    .brief = QT_TRANSLATE_NOOP("Reason", "not a regular file"),
    .message = QT_TRANSLATE_NOOP("Reason", "It is a folder, a pipe or a device, not a regular file."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Replace it with a file."),
};
const Reason Unreadable = {
    .id = "unreadable",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Unusable,
    .brief = QT_TRANSLATE_NOOP("Reason", "cannot be read"),
    .message = QT_TRANSLATE_NOOP("Reason", "This user cannot read it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Check its permissions."),
};
const Reason NotUtf8 = {
    .id = "not-utf8",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Encoding,
    .brief = QT_TRANSLATE_NOOP("Reason", "not valid UTF-8"),
    .message = QT_TRANSLATE_NOOP("Reason", "It is not valid UTF-8, so {agent} leaves it out."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Save it as UTF-8."),
};
const Reason FileTooLarge = {
    .id = "file-too-large",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Unusable,
    .brief = QT_TRANSLATE_NOOP("Reason", "too large to show"),
    .message = QT_TRANSLATE_NOOP("Reason", "It is past Precedent's limit of 32 MiB for a file, or of 128 MiB for all "
                                           "large files, so it is left out here. {agent} may still try to send it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Shorten the file."),
};
const Reason PromptTooLarge = {
    .id = "prompt-too-large",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Unusable,
    .brief = QT_TRANSLATE_NOOP("Reason", "too large to show"),
    .message = QT_TRANSLATE_NOOP("Reason", "It takes the prompt past Precedent's limit of 64 MiB or 10,000 imports, so "
                                           "it is left out here. {agent} may still try to send it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Shorten the files, or import less."),
};
const Reason HiddenByOverride = {
    .id = "hidden-by-override",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OverrideHides,
    .brief = QT_TRANSLATE_NOOP("Reason", "override beside it"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} reads {cause} in its place."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Merge the two files, or delete or rename {cause}."),
};
const Reason HiddenByEmpty = {
    .id = "hidden-by-empty",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::EmptyHides,
    .brief = QT_TRANSLATE_NOOP("Reason", "an empty file hides it"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} takes {cause} in its place, although that file is empty."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Delete {cause}."),
};
const Reason HiddenByNeighbour = {
    .id = "hidden-by-neighbour",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Hidden,
    .brief = QT_TRANSLATE_NOOP("Reason", "{cause} comes first"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} takes one file from a folder, and {cause} comes first."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Move its text into {cause}."),
};
const Reason AboveRoot = {
    .id = "above-root",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "above the project root"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} looks no higher than {cause}."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Copy or link its text into {cause}."),
};
const Reason BelowStart = {
    .id = "below-start",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "below the launch folder"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} loads nothing from below the folder in which it is launched."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Launch it in this file's folder, or move the text up."),
};
const Reason SwitchedOff = {
    .id = "switched-off",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::SwitchedOff,
    .brief = QT_TRANSLATE_NOOP("Reason", "{detail} turns it off"),
    .message = QT_TRANSLATE_NOOP("Reason", "The setting {detail} in {cause} turns it off."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Change {detail} in {cause}."),
};
const Reason SwitchedOffByVariable = {
    .id = "switched-off-by-variable",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::SwitchedOff,
    .brief = QT_TRANSLATE_NOOP("Reason", "{detail} turns it off"),
    .message = QT_TRANSLATE_NOOP("Reason", "The environment variable {detail} turns it off."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Unset {detail}."),
};
const Reason MovedByVariable = {
    .id = "moved-by-variable",
    .status = Status::Dropped,
    .trouble = Trouble::SwitchedOff,
    .brief = QT_TRANSLATE_NOOP("Reason", "{detail} points elsewhere"),
    .message = QT_TRANSLATE_NOOP("Reason", "The environment variable {detail} sends {agent} to another folder."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Move the file there, or unset {detail}."),
};
const Reason Untrusted = {
    .id = "untrusted",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::SwitchedOff,
    .brief = QT_TRANSLATE_NOOP("Reason", "folder not trusted"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} reads no project files in a folder that is not trusted."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Trust the folder in {agent}."),
};
const Reason DoesNotStart = {
    .id = "does-not-start",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::BadConfig,
    .brief = QT_TRANSLATE_NOOP("Reason", "the agent does not start"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} does not start, because of {detail}."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Correct {detail}."),
};
const Reason ImportMissing = {
    .id = "import-missing",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::ImportMissing,
    .brief = QT_TRANSLATE_NOOP("Reason", "imported, but missing"),
    .message = QT_TRANSLATE_NOOP("Reason", "Line {line} of {cause} imports it, but there is no such file."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Correct the path. If it is not meant as an import, put it in backticks."),
};
const Reason ImportCircular = {
    .id = "import-circular",
    .status = Status::Duplicate,
    .trouble = Trouble::ImportCircular,
    .brief = QT_TRANSLATE_NOOP("Reason", "circular import"),
    .message = QT_TRANSLATE_NOOP("Reason", "Line {line} of {cause} imports it again while it is still being imported."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Remove that import."),
};
const Reason ImportTooDeep = {
    .id = "import-too-deep",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::ImportTooDeep,
    .brief = QT_TRANSLATE_NOOP("Reason", "imported too deep"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "Line {line} of {cause} imports it, but {agent} follows imports only {detail} levels deep."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Import it from a file nearer the top."),
};
const Reason ImportOutside = {
    .id = "import-outside",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::ImportRefused,
    .brief = QT_TRANSLATE_NOOP("Reason", "imported from outside"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "Line {line} of {cause} imports it from outside the area that {agent} allows."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Copy the file into the project, and import it by a relative path."),
};
const Reason OtherAgents = {
    .id = "not-read",
    .status = Status::Unread,
    .brief = QT_TRANSLATE_NOOP("Reason", "never read"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} does not read a file of this name in this place."),
    .fix = QT_TRANSLATE_NOOP("Reason", "To share its text, put it in a file that {agent} reads."),
};
const Reason NearMiss = {
    .id = "near-miss",
    .status = Status::Unread,
    .brief = QT_TRANSLATE_NOOP("Reason", "never read"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "Its name or place is close to that of an instruction file, but {agent} does not read it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Rename or move it."),
};
const Reason ConfigInvalid = {
    .id = "config-invalid",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::BadConfig,
    .brief = QT_TRANSLATE_NOOP("Reason", "malformed"),
    .message = QT_TRANSLATE_NOOP("Reason", "{cause} is malformed at line {line}: {detail}"),
    .fix = QT_TRANSLATE_NOOP("Reason", "Correct {cause}."),
};
const Reason ConfigWrongValue = {
    .id = "config-wrong-value",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::BadConfig,
    .brief = QT_TRANSLATE_NOOP("Reason", "wrong value"),
    .message = QT_TRANSLATE_NOOP("Reason", "Line {line} of {cause} gives {detail} a value that {agent} rejects."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Correct {detail} in {cause}."),
};
const Reason ConfigUntrusted = {
    .id = "config-untrusted",
    .status = Status::Dropped,
    .trouble = Trouble::SwitchedOff,
    .brief = QT_TRANSLATE_NOOP("Reason", "folder not trusted"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} applies {cause} only in a trusted folder."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Trust the folder in {agent}."),
};
const Reason ConfigNotRead = {
    .id = "config-not-read",
    .status = Status::Dropped,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "not read from here"),
    .message = QT_TRANSLATE_NOOP("Reason", "Launched here, {agent} does not read {cause}."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Repeat the setting in a file that it reads from here."),
};
const Reason ConfigNotForProjects = {
    .id = "config-not-for-projects",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "not a project setting"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} ignores this key in a project's settings."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Set it in your user settings."),
};
const Reason ConfigOverridden = {
    .id = "config-overridden",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "{cause} overrides it"),
    .message = QT_TRANSLATE_NOOP("Reason", "The value in {cause} replaces it."),
};
const Reason BadVariable = {
    .id = "bad-variable",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::BadConfig,
    .brief = QT_TRANSLATE_NOOP("Reason", "wrong value"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} rejects the value of the environment variable {detail}."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Correct or unset {detail}."),
};

} // namespace precedent::reasons
