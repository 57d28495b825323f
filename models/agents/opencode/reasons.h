#pragma once

#include "models/prompt/reason.h"

#include <QtGlobal>

namespace precedent::opencode {

inline const Reason Listed = {
    .id = "opencode-listed",
    .status = Status::Loaded,
    .brief = QT_TRANSLATE_NOOP("Reason", "listed in {cause}"),
    .message = QT_TRANSLATE_NOOP("Reason", "The instructions list in {cause} names it."),
};
inline const Reason NameLoses = {
    .id = "opencode-name-loses",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Hidden,
    .brief = QT_TRANSLATE_NOOP("Reason", "{cause} hides it"),
    .message = QT_TRANSLATE_NOOP(
        "Reason",
        "{agent} takes files of one name only between the launch folder and the root, and {cause} decides which."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Use one name throughout, or list it under instructions in opencode.json."),
};
inline const Reason GlobalWins = {
    .id = "opencode-global-wins",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "{cause} comes first"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} falls back to it only when {cause} does not exist."),
    .fix = QT_TRANSLATE_NOOP("Reason", "To send both, list it under instructions in opencode.json."),
};
inline const Reason NameFails = {
    .id = "opencode-name-fails",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Unusable,
    .brief = QT_TRANSLATE_NOOP("Reason", "{cause} is a bad link"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "{agent} fails to follow {cause}, and so gives up on every file of that name."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Repair {cause}."),
};
inline const Reason BesideStart = {
    .id = "opencode-beside-start",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "beside the launch folder"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "When it reads a file, {agent} adds only what lies below the launch folder."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Launch higher up, or list it under instructions in opencode.json."),
};
inline const Reason BeingRead = {
    .id = "opencode-being-read",
    .status = Status::Duplicate,
    .brief = QT_TRANSLATE_NOOP("Reason", "the file being read"),
    .message = QT_TRANSLATE_NOOP("Reason", "It is the file being read, so {agent} does not add it a second time."),
};
inline const Reason NotFromConfig = {
    .id = "opencode-not-from-config",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::GlobMisread,
    .brief = QT_TRANSLATE_NOOP("Reason", "not found from the launch folder"),
    .message = QT_TRANSLATE_NOOP("Reason", "Line {line} of {cause} lists it by a relative path, which {agent} looks up "
                                           "from the launch folder and its parents, not from the config file."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Write the path from the repository root, or begin it with ~/."),
};
inline const Reason WildcardInFolder = {
    .id = "opencode-wildcard-in-folder",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::GlobMisread,
    .brief = QT_TRANSLATE_NOOP("Reason", "wildcard in an absolute folder"),
    .message = QT_TRANSLATE_NOOP("Reason", "Line {line} of {cause} lists it by an absolute pattern, in which {agent} "
                                           "takes only the last part for a pattern."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Make the pattern relative, or write one entry for each folder."),
};
inline const Reason ListReplaced = {
    .id = "opencode-list-replaced",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::SwitchedOff,
    .brief = QT_TRANSLATE_NOOP("Reason", "{cause} replaces the list"),
    .message = QT_TRANSLATE_NOOP("Reason", "The instructions list in {cause} replaces the one that names it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Keep one global config file."),
};
inline const Reason SearchTooWide = {
    .id = "opencode-search-too-wide",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Unusable,
    .brief = QT_TRANSLATE_NOOP("Reason", "pattern too wide to follow"),
    .message = QT_TRANSLATE_NOOP("Reason", "The pattern {detail} is too complex or covers more than Precedent's limit "
                                           "of 50,000 folders, so files may be missing here. {agent} still searches."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Begin the pattern with the name of a folder."),
};

// Why an entry of the list adds nothing here.
inline const Reason Remote = {
    .id = "opencode-remote",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "remote, not shown"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} downloads it and sends it last. Precedent uses no network, so its text is not shown."),
};
inline const Reason NoMatch = {
    .id = "opencode-no-match",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "matches no file"),
    .message = QT_TRANSLATE_NOOP("Reason", "Launched here, {agent} finds no file for this entry."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Check the path. A folder needs a pattern such as docs/*.md."),
};

} // namespace precedent::opencode
