#include "models/agents/gemini/trust.h"

#include "models/agents/gemini/config.h"
#include "models/files/parsedfile.h"

#include <QtGlobal>

namespace precedent::gemini {
namespace {

constexpr std::string_view TrustVariable = "GEMINI_CLI_TRUST_WORKSPACE";
constexpr std::string_view RestrictedVariable = "GEMINI_RESTRICTED_MODE";

const Reason NotTrusted = {
    .id = "gemini-not-trusted",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::SwitchedOff,
    .brief = QT_TRANSLATE_NOOP("Reason", "folder not trusted"),
    .message = QT_TRANSLATE_NOOP("Reason", "Going by {detail}, this folder is not trusted, so {agent} refuses to run a "
                                           "prompt here. An interactive launch sends only the user's own files."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Trust the folder in {agent}."),
};

struct Rule {
    const Node *folder;
    std::size_t keyLength;
    Value level;
};

struct Rules {
    const Node *file = nullptr;
    std::vector<Rule> rules;
    std::optional<ParseError> error;
    int wrongLine = 0;
};

Rules readRules(const FileView &files)
{
    const std::string_view moved = files.variableText("GEMINI_CLI_TRUSTED_FOLDERS_PATH");
    const Node *file = moved.empty() ? userFolderOf(files)->at("trustedFolders.json") : files.root()->at(moved);
    // Someone who has never been asked is taken to say yes. One whose answers a variable leaves behind has no rules.
    if (!file->isFile())
        return {.file = files.home()->findFile(".gemini/trustedFolders.json") ? file : nullptr};
    const Parsed &parsed = asJsonWithComments(file);
    Rules result = {.file = file, .error = parsed.error, .wrongLine = parsed.value.isMap() ? 0 : 1};
    for (const auto &[key, level] : parsed.value.members()) {
        const Node *named = files.root()->at(key);
        const bool coversParent = level.string() == "TRUST_PARENT";
        if (!coversParent && level.string() != "TRUST_FOLDER" && level.string() != "DO_NOT_TRUST")
            result.wrongLine = level.line();
        const Node *folder = coversParent && named->parent() ? named->parent() : named;
        result.rules.push_back({folder->real(), length(named->path(), Unit::Utf16), level});
    }
    return result;
}

bool isTrustedByRules(PromptBuilder &out)
{
    const FileView &files = out.files();
    const Rules &known = files.top()->memo.get([&] { return readRules(files); });
    if (!known.file)
        return true;
    if (known.error)
        out.refuse(known.file, *known.error);
    else if (known.wrongLine > 0)
        out.refuse(reasons::ConfigWrongValue, known.file, known.wrongLine, std::string(known.file->name()));
    const Rule *winner = nullptr;
    for (const Rule &rule : known.rules) {
        if (rule.folder->contains(out.start()) && (!winner || rule.keyLength > winner->keyLength))
            winner = &rule;
    }
    if (winner)
        out.addSetting(files.shownPath(winner->folder), winner->level, known.file);
    if (out.prompt().refusal || (winner && winner->level.string() != "DO_NOT_TRUST"))
        return true;
    out.refuse(NotTrusted, known.file, winner ? winner->level.line() : 0, files.shownPath(known.file));
    out.prompt().refusal->assumed = true;
    return false;
}

} // namespace

Trust decideTrust(PromptBuilder &out, bool isEnabled)
{
    const std::optional<bool> assumed = out.assumptions().trusted;
    if (assumed)
        return {*assumed, true};
    const std::string_view said = out.files().variableText(TrustVariable);
    const bool isRestricted = out.files().variableText(RestrictedVariable) == "true";
    if (isRestricted || said == "false") {
        const std::string_view variable = isRestricted ? RestrictedVariable : TrustVariable;
        out.addVariable(variable);
        out.refuse(NotTrusted, nullptr, 0, std::string(variable));
        return {false, false};
    }
    if (said == "true")
        out.addVariable(TrustVariable);
    if (said == "true" || !isEnabled)
        return {true, false};
    return {isTrustedByRules(out), true};
}

} // namespace precedent::gemini
