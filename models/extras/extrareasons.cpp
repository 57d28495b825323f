#include "models/extras/table.h"

#include <QtGlobal>

namespace precedent::extras {

const Reason PickedUp = {
    .id = "picked-up",
    .status = Status::Loaded,
    .brief = QT_TRANSLATE_NOOP("Reason", "picked up"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} picks it up."),
};
const Reason WaitsOnTrust = {
    .id = "waits-on-trust",
    .status = Status::Dropped,
    .lost = true,
    .brief = QT_TRANSLATE_NOOP("Reason", "waits on trust"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} picks it up only in a trusted folder."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Trust the folder in {agent}."),
};
const Reason WaitsOnTrustedDirs = {
    .id = "waits-on-trust",
    .status = Status::Dropped,
    .lost = true,
    .brief = QT_TRANSLATE_NOOP("Reason", "waits on trust"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "{agent} picks it up only if skills.trusted_project_dirs lists the repository."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Add the repository to that list in config.yaml."),
};
const Reason VoidFile = {
    .id = "void-file",
    .status = Status::Dropped,
    .lost = true,
    .brief = QT_TRANSLATE_NOOP("Reason", "{detail} voids its file"),
    .message = QT_TRANSLATE_NOOP("Reason", "{detail} has the wrong type, so {agent} ignores all of {cause}."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Correct {detail} in {cause}."),
};
const Reason WaitsOnApproval = {
    .id = "waits-on-approval",
    .status = Status::Dropped,
    .lost = true,
    .brief = QT_TRANSLATE_NOOP("Reason", "waits on approval"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} asks before it uses a server from {file}."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Approve the server in {agent}."),
};
const Reason Rejected = {
    .id = "rejected",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "turned down in {cause}"),
    .message = QT_TRANSLATE_NOOP("Reason", "disabledMcpjsonServers in {cause} lists it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Take it off that list."),
};
const Reason FileHidden = {
    .id = "file-hidden",
    .status = Status::Dropped,
    .lost = true,
    .brief = QT_TRANSLATE_NOOP("Reason", "{cause} hides its file"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} reads {cause}, and then nothing of {file}."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Move the entry to {cause}."),
};
const Reason NeedsSetting = {
    .id = "needs-setting",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "needs {detail}"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} picks it up only if the setting {detail} is on."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Turn on {detail}."),
};
const Reason NoFrontmatter = {
    .id = "no-frontmatter",
    .status = Status::Dropped,
    .lost = true,
    .brief = QT_TRANSLATE_NOOP("Reason", "no frontmatter"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} skips a SKILL.md that has no frontmatter."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Begin the file with a name and a description between two lines of ---."),
};
const Reason LacksKey = {
    .id = "lacks-key",
    .status = Status::Dropped,
    .lost = true,
    .brief = NeedsSetting.brief,
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} does not list a skill whose frontmatter has no {detail}."),
    .fix = NoFrontmatter.fix,
};
const Reason BomHidesFrontmatter = {
    .id = "bom-hides-frontmatter",
    .status = Status::Dropped,
    .lost = true,
    .brief = QT_TRANSLATE_NOOP("Reason", "begins with a BOM"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "{agent} finds no frontmatter after a byte order mark, and so skips the skill."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Save it as UTF-8 without a byte order mark."),
};
const Reason InvalidFrontmatter = {
    .id = "invalid-frontmatter",
    .status = Status::Dropped,
    .lost = true,
    .brief = QT_TRANSLATE_NOOP("Reason", "frontmatter is not YAML"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} skips a skill whose frontmatter is not valid YAML."),
    .fix = QT_TRANSLATE_NOOP("Reason",
                             "Give each key once, and put quotes around a value that holds a colon or a bracket."),
};
const Reason ValueTooLong = {
    .id = "value-too-long",
    .status = Status::Dropped,
    .lost = true,
    .brief = QT_TRANSLATE_NOOP("Reason", "{detail} is too long"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} skips a skill whose {detail} is this long."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Keep the name within 64 characters, and the description within 1,024."),
};
const Reason OddName = {
    .id = "odd-name",
    .status = Status::Dropped,
    .lost = true,
    .brief = QT_TRANSLATE_NOOP("Reason", "name is not allowed"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} skips a skill whose name has a character that it does not allow."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Use only ASCII letters, digits and hyphens in the name."),
};
const Reason TooMany = {
    .id = "too-many",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "too large to list"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "{file} holds more than Precedent looks through, so this list is incomplete."),
};
const Reason LosesClash = {
    .id = "loses-clash",
    .status = Status::Dropped,
    .lost = true,
    .brief = QT_TRANSLATE_NOOP("Reason", "loses to {cause}"),
    .message = QT_TRANSLATE_NOOP("Reason", "{cause} has the same name, and {agent} takes that one."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Rename or remove one of the two."),
};
const Reason Merged = {
    .id = "merged",
    .status = Status::Duplicate,
    .brief = QT_TRANSLATE_NOOP("Reason", "merged under {cause}"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} merges it key by key with the entry in {cause}, which wins where both have a key."),
};
const Reason FoundTwice = {
    .id = "found-twice",
    .status = Status::Duplicate,
    .brief = QT_TRANSLATE_NOOP("Reason", "the same file as {cause}"),
    .message = QT_TRANSLATE_NOOP("Reason", "This file is already picked up as {cause}."),
};
const Reason SharesName = {
    .id = "shares-name",
    .status = Status::Loaded,
    .brief = QT_TRANSLATE_NOOP("Reason", "listed beside {cause}"),
    .message = QT_TRANSLATE_NOOP("Reason", "{cause} has the same name, and {agent} lists both."),
};
const Reason ClashByChance = {
    .id = "clash-by-chance",
    .status = Status::Loaded,
    .brief = QT_TRANSLATE_NOOP("Reason", "clashes; chance decides"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "{cause} has the same name. {agent} keeps whichever it finishes reading last."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Rename or remove one of the two."),
};
const Reason ClashNotDocumented = {
    .id = "clash-not-documented",
    .status = Status::Loaded,
    .brief = QT_TRANSLATE_NOOP("Reason", "clashes; winner not documented"),
    .message = QT_TRANSLATE_NOOP("Reason", "{cause} has the same name. Which of them {agent} takes is not documented."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Rename or remove one of the two."),
};

} // namespace precedent::extras
