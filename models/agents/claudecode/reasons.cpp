#include "models/agents/claudecode/reasons.h"

#include <QtGlobal>

namespace precedent::claude {

const Reason AgentsMdOff = {
    .id = "agents-md-off",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::AgentsMdOff,
    .brief = QT_TRANSLATE_NOOP("Reason", "{cause} switches it off"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} reads AGENTS.md only where it finds no file of its own, and it finds {cause}."),
    .fix = QT_TRANSLATE_NOOP("Reason",
                             "Give each AGENTS.md a CLAUDE.md beside it: a link to it, or a file that begins with "
                             "@AGENTS.md. Or set Project instructions to claude-md-and-agents-md in /config."),
};
const Reason Excluded = {
    .id = "excluded",
    .status = Status::Dropped,
    .trouble = Trouble::SwitchedOff,
    .brief = QT_TRANSLATE_NOOP("Reason", "claudeMdExcludes matches it"),
    .message = QT_TRANSLATE_NOOP("Reason", "The pattern {detail} of claudeMdExcludes in {cause} matches it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Narrow the pattern in {cause}."),
};
const Reason Denied = {
    .id = "read-denied",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::SwitchedOff,
    .brief = QT_TRANSLATE_NOOP("Reason", "{detail} is denied"),
    .message = QT_TRANSLATE_NOOP("Reason", "The rule {detail} of permissions.deny in {cause} matches it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Narrow the rule in {cause}."),
};
const Reason OpenedDenied = {
    .id = "opened-file-denied",
    .status = Status::Dropped,
    .trouble = Trouble::SwitchedOff,
    .brief = QT_TRANSLATE_NOOP("Reason", "{detail} is denied"),
    .message = QT_TRANSLATE_NOOP(
        "Reason",
        "The rule {detail} of permissions.deny in {cause} keeps {agent} from reading the file that would bring it in."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Narrow the rule in {cause}."),
};
const Reason InMainCheckout = {
    .id = "in-main-checkout",
    .status = Status::Dropped,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "in the main checkout"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "Launched in the worktree {cause}, {agent} passes over the checkout around it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Put the file in the worktree."),
};
const Reason InWorktreeTop = {
    .id = "top-of-worktree",
    .status = Status::Dropped,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "at the top of a worktree"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "When it reads a file under .claude/worktrees, {agent} passes over the top of that worktree."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Launch it in the worktree."),
};
const Reason BesideStart = {
    .id = "beside-start",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "outside the launch folder"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} attaches nothing when it reads a file outside the folder in which it is launched."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Launch it higher up."),
};
const Reason IsOpened = {
    .id = "is-opened",
    .status = Status::Duplicate,
    .brief = QT_TRANSLATE_NOOP("Reason", "the file being read"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} is reading this very file, so it does not attach it as well."),
};
const Reason OverFourMiB = {
    .id = "over-4-mib",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Limit,
    .brief = QT_TRANSLATE_NOOP("Reason", "over 4 MiB"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} silently leaves out a file of more than 4 MiB."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Split the file."),
};
const Reason NulInImport = {
    .id = "nul-in-import",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Encoding,
    .brief = QT_TRANSLATE_NOOP("Reason", "NUL in an import"),
    .message = QT_TRANSLATE_NOOP("Reason",
                                 "The import on line {line} holds a NUL byte, so {agent} leaves out the whole file."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Remove the NUL byte."),
};
const Reason CutLater = {
    .id = "cut-on-read",
    .status = Status::Cut,
    .lost = true,
    .trouble = Trouble::Limit,
    .brief = QT_TRANSLATE_NOOP("Reason", "cut at 150,000 characters"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} attaches only the first 150,000 characters of a file that it loads on a read."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Shorten the file, or split it."),
};
const Reason Previewed = {
    .id = "only-previewed",
    .status = Status::Cut,
    .lost = true,
    .trouble = Trouble::Limit,
    .brief = QT_TRANSLATE_NOOP("Reason", "over 100,000 characters"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} attaches only a short preview of a nested AGENTS.md, or of its "
                                           "import, that is over 100,000 characters."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Shorten the file, or split it."),
};
const Reason MemoryCut = {
    .id = "memory-cut",
    .status = Status::Cut,
    .lost = true,
    .trouble = Trouble::Limit,
    .brief = QT_TRANSLATE_NOOP("Reason", "past the limit for memory"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} sends at most 200 lines and 25,000 characters of MEMORY.md."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Keep the index short, and move detail into other files."),
};
const Reason NeedsApproval = {
    .id = "import-needs-approval",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::ImportNeedsApproval,
    .brief = QT_TRANSLATE_NOOP("Reason", "import needs approval"),
    .message = QT_TRANSLATE_NOOP("Reason", "Line {line} of {cause} imports it from outside the launch folder, and "
                                           "external imports are not approved for this project."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Approve external imports when {agent} asks, launch it higher up, or link to "
                                       "the file instead of importing it."),
};
const Reason OutsideOnRead = {
    .id = "import-outside-on-read",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::ImportRefused,
    .brief = QT_TRANSLATE_NOOP("Reason", "imported from outside"),
    .message = QT_TRANSLATE_NOOP("Reason", "Line {line} of {cause} imports it from outside the launch folder. On a "
                                           "read, {agent} follows no such import, even with approval."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Launch it higher up, or copy the file."),
};
const Reason WrongType = {
    .id = "import-wrong-type",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::ImportRefused,
    .brief = QT_TRANSLATE_NOOP("Reason", "type is not imported"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "Line {line} of {cause} imports it, but {agent} does not import files with this extension."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Rename it to end in .md, or import a link to it that does."),
};
const Reason TouchesPunctuation = {
    .id = "import-touches-punctuation",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::ImportRefused,
    .brief = QT_TRANSLATE_NOOP("Reason", "punctuation touches the import"),
    .message = QT_TRANSLATE_NOOP("Reason", "Line {line} of {cause} names it, but a bracket, a quote or punctuation "
                                           "touches the import, so {agent} misses it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Put white space on both sides of the import."),
};
const Reason LinkNeedsApproval = {
    .id = "link-needs-approval",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::ImportNeedsApproval,
    .brief = QT_TRANSLATE_NOOP("Reason", "linked from outside"),
    .message = QT_TRANSLATE_NOOP("Reason", "The rule {detail} leads here, outside the launch folder, and external "
                                           "imports are not approved for this project."),
    .fix = QT_TRANSLATE_NOOP("Reason",
                             "Approve external imports when {agent} asks, launch it higher up, or copy the rule."),
};
const Reason OutsideRule = {
    .id = "rule-outside",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::RuleNeverFires,
    .brief = QT_TRANSLATE_NOOP("Reason", "linked from outside"),
    .message = QT_TRANSLATE_NOOP("Reason", "It lies outside the launch folder and is reached through a link or an "
                                           "import. {agent} never loads such a rule on a read."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Copy it into the rules folder."),
};
const Reason WrongSuffix = {
    .id = "rule-wrong-suffix",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::RuleNeverFires,
    .brief = QT_TRANSLATE_NOOP("Reason", "does not end in .md"),
    .message = QT_TRANSLATE_NOOP(
        "Reason",
        "{agent} takes a rule only if its name, and that of the file it links to, has an extension that it reads."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Rename it to end in .md, in lower case."),
};
const Reason NeverMatches = {
    .id = "paths-never-match",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::GlobMisread,
    .brief = QT_TRANSLATE_NOOP("Reason", "its paths never match"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} reads paths as lines of a .gitignore, and read so, {detail} matches no file."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Write each pattern from the project's folder, without ./, ../ or extglobs."),
};
const Reason BrokenYaml = {
    .id = "paths-unparsed",
    .status = Status::Loaded,
    .trouble = Trouble::GlobMisread,
    .brief = QT_TRANSLATE_NOOP("Reason", "always sent: broken YAML"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "Its frontmatter is not valid YAML, so {agent} ignores paths and always sends it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Put each pattern in quotes, as an item of a list."),
};
const Reason WrongKey = {
    .id = "paths-wrong-key",
    .status = Status::Loaded,
    .trouble = Trouble::GlobMisread,
    .brief = QT_TRANSLATE_NOOP("Reason", "always sent: {detail} is ignored"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} ignores the key {detail}, and so always sends this rule."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Rename the key to paths."),
};
const Reason NotScanned = {
    .id = "not-scanned",
    .status = Status::Loaded,
    .trouble = Trouble::Unusable,
    .brief = QT_TRANSLATE_NOOP("Reason", "imports not followed"),
    .message = QT_TRANSLATE_NOOP(
        "Reason",
        "It has more Markdown markup than Precedent parses, so its imports and comments are not worked out here."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Shorten the file."),
};
const Reason SettingUnknown = {
    .id = "setting-unknown-value",
    .status = Status::Dropped,
    .trouble = Trouble::BadConfig,
    .brief = QT_TRANSLATE_NOOP("Reason", "unknown value"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} does not know this value, and uses its default."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Choose the value in /config."),
};
const Reason RelativeExclude = {
    .id = "exclude-not-absolute",
    .status = Status::Dropped,
    .trouble = Trouble::GlobMisread,
    .brief = QT_TRANSLATE_NOOP("Reason", "matches nothing"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "{agent} matches this pattern against absolute paths, so it excludes nothing."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Begin it with **/."),
};
const Reason RelativeMemory = {
    .id = "memory-folder-not-absolute",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "not an absolute path"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} ignores this folder, since its path is relative."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Begin it with / or ~/."),
};

} // namespace precedent::claude
