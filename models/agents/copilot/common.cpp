#include "models/agents/copilot/common.h"

#include "models/agents/copilot/importscanner.h"
#include "models/agents/rules.h"
#include "models/formats/strings.h"

#include <QtGlobal>

#include <algorithm>
#include <unordered_set>

namespace precedent::copilot {
namespace {

/// Enough to explain what happens; no text hangs on them.
constexpr std::size_t MaxPlainImports = 100;

const Reason PlainImport = {
    .id = "import-not-expanded",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "named, but not imported"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "Line {line} of {cause} names it with an @, which {agent} leaves as plain text in that file."),
    .fix = QT_TRANSLATE_NOOP("Reason", "If {agent} needs it, copy its text into {cause}."),
};

std::vector<Import> findPlainImports(const Node *file)
{
    std::vector<Import> found;
    std::size_t tried = 0;
    for (const ImportToken &token : scanImports(file->bytes())) {
        if (!looksLikePath(token.path))
            continue;
        if (++tried > MaxPlainImports)
            break;
        const Node *target = file->parent()->at(token.path);
        if (target != file && target->isFile() && std::ranges::find(found, target, &Import::file) == found.end())
            found.push_back({.file = target, .line = token.line});
    }
    return found;
}

} // namespace

const Reason WrongSuffix = {
    .id = "not-instructions-suffix",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::RuleNeverFires,
    .brief = QT_TRANSLATE_NOOP("Reason", "not named *.instructions.md"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} takes a file in this folder for a rule only if its name ends in .instructions.md."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Rename it so that it ends in .instructions.md."),
};
const Reason Excluded = {
    .id = "exclude-agent",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "excludeAgent hides it"),
    .message = QT_TRANSLATE_NOOP("Reason", "Its excludeAgent names the cloud agent, which hides it from {agent}."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Remove excludeAgent if {agent} should get this rule."),
};
const Reason PatternTooComplex = {
    .id = "pattern-too-complex",
    .status = Status::Later,
    .lost = true,
    .trouble = Trouble::Unusable,
    .brief = QT_TRANSLATE_NOOP("Reason", "pattern too complex to try"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "The patterns at line {line} are past Precedent's limits of 4,096 bytes and 1,000 alternatives for "
                  "one, or 2,000 for all, so some are not tried here. {agent} may still match them."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Simplify the pattern."),
};

bool isMisnamedRule(const Node *entry)
{
    const std::string name = lowerAscii(entry->name());
    return !name.starts_with("readme") && !name.starts_with('.') && !name.ends_with(".prompt.md")
           && (name.ends_with(".md") || name.ends_with(".mdc") || name.ends_with(".markdown")
               || name.ends_with(".instructions") || name.ends_with(".txt"));
}

bool isCatchAll(std::string_view pattern)
{
    return pattern == "*" || pattern == "**" || pattern == "**/*";
}

void skipOwnFiles(PromptBuilder &out, const Node *folder, const Reason &reason, const Node *cause)
{
    if (!folder->find(".github"))
        return;
    const Nodes &files = folder->memo.get([folder] {
        Nodes found;
        if (const Node *file = folder->findFile(OwnFile))
            found.push_back(file);
        for (const RuleEntry &entry : walkRules(folder->findFolder(OwnRules)).entries) {
            if (entry.file->name().ends_with(RuleSuffix))
                found.push_back(entry.file);
        }
        return found;
    });
    std::unordered_set<const Node *> known;
    for (std::size_t i = 0; !files.empty() && i < out.prompt().verdicts.size(); ++i)
        known.insert(out.prompt().verdicts[i].file);
    for (const Node *file : files) {
        if (!known.contains(file))
            out.skip(file, reason, cause).lost = reason.lost && out.files().repository()->contains(file);
    }
}

void skipPlainImports(PromptBuilder &out, const Node *file)
{
    for (const Import &import : file->memo.get([file] { return findPlainImports(file); })) {
        Verdict &verdict = out.skip(import.file, PlainImport, file);
        verdict.importer = file;
        verdict.depth = 1;
        verdict.line = import.line;
    }
}

} // namespace precedent::copilot
