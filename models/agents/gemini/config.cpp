#include "models/agents/gemini/config.h"

#include "models/agents/gemini/trust.h"
#include "models/files/git.h"
#include "models/files/parsedfile.h"
#include "models/formats/strings.h"
#include "models/prompt/imports.h"

#include <QtGlobal>

#include <algorithm>
#include <array>
#include <set>
#include <unordered_set>

namespace precedent::gemini {
namespace {

constexpr std::string_view HomeVariable = "GEMINI_CLI_HOME";
constexpr std::string_view NamesKey = "context.fileName";
constexpr std::string_view MarkersKey = "context.memoryBoundaryMarkers";
constexpr std::string_view IncludeKey = "context.includeDirectories";
constexpr std::string_view FormatKey = "context.importFormat";
constexpr std::string_view GitIgnoreKey = "context.fileFiltering.respectGitIgnore";
constexpr std::string_view GeminiIgnoreKey = "context.fileFiltering.respectGeminiIgnore";
constexpr std::string_view TrustKey = "security.folderTrust.enabled";
constexpr std::string_view OldNamesKey = "contextFileName";
constexpr std::array Keys = {NamesKey, MarkersKey, IncludeKey, FormatKey, GitIgnoreKey, GeminiIgnoreKey, TrustKey};
constexpr auto IdleKeys =
    std::to_array<std::string_view>({"context.loadMemoryFromIncludeDirectories", "context.discoveryMaxDirs"});

const Reason KeyIsIdle = {
    .id = "gemini-key-idle",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "no effect"),
    .message = QT_TRANSLATE_NOOP("Reason", "This key does not change what {agent} loads at launch."),
};
const Reason KeyIsOld = {
    .id = "gemini-key-old",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::BadConfig,
    .brief = QT_TRANSLATE_NOOP("Reason", "contextFileName is ignored"),
    .message = QT_TRANSLATE_NOOP("Reason", "{cause} uses the old key contextFileName, which {agent} ignores."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Move the value to context.fileName."),
};
const Reason NamedAbove = {
    .id = "gemini-named-above",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "{cause} is not read from here"),
    .message = QT_TRANSLATE_NOOP(
        "Reason",
        "{cause} lists its name, but {agent} reads project settings only in the folder where it is launched."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Import it from a GEMINI.md beside it, which works from every folder."),
};
const Reason NameReplaced = {
    .id = "gemini-name-replaced",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::SwitchedOff,
    .brief = QT_TRANSLATE_NOOP("Reason", "{cause} replaces the names"),
    .message = QT_TRANSLATE_NOOP("Reason", "context.fileName in {cause} replaces the list that holds its name."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Add its name to the list in {cause}."),
};
const Reason LoopCrashes = {
    .id = "gemini-loop-crashes",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::BadConfig,
    .brief = QT_TRANSLATE_NOOP("Reason", "link loop"),
    .message = QT_TRANSLATE_NOOP("Reason",
                                 "{cause} is a link that never reaches a file. Launched beside it, {agent} crashes."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Point the link at an existing file."),
};
const Reason IncludeMissing = {
    .id = "gemini-include-missing",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::BadConfig,
    .brief = QT_TRANSLATE_NOOP("Reason", "no such folder"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "Line {line} of {cause} lists an include directory that is not a folder when seen from here."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Correct context.includeDirectories in {cause}."),
};

/// Settings files, and what they add up to.
struct Stack {
    Nodes layers; ///< The weakest first.
    Options options;
    std::vector<Setting> settings;
    std::vector<MissedName> missedNames;
    const Node *wrongNames = nullptr; ///< The file whose context.fileName crashes the program.
    bool isTrustEnabled = true;
};

const Value &valueIn(const Node *file, std::string_view key)
{
    const Value *value = &asJsonWithComments(file).value;
    for (const std::string_view name : split(key, '.'))
        value = &(*value)[name];
    return *value;
}

/// With $VAR, ${VAR} and ${VAR:-default} filled in.
std::string withVariables(std::string_view text, const FileView &files)
{
    std::string result;
    const std::size_t lastBrace = text.rfind('}');
    std::size_t done = 0;
    for (std::size_t at = text.find('$'); at != std::string_view::npos; at = text.find('$', std::max(at + 1, done))) {
        const bool isBraced =
            text.substr(at).starts_with("${") && lastBrace != std::string_view::npos && lastBrace > at;
        std::size_t end = isBraced ? text.find('}', at) + 1 : at + 1;
        while (!isBraced && end < text.size() && (isAsciiAlnum(text[end]) || text[end] == '_'))
            ++end;
        const std::string_view inside = isBraced ? Range{at + 2, end - 1}.of(text) : Range{at + 1, end}.of(text);
        const std::size_t dash = inside.find(":-");
        const std::string_view otherwise =
            dash == std::string_view::npos ? Range{at, end}.of(text) : inside.substr(dash + 2);
        result.append(Range{done, at}.of(text)).append(files.variable(inside.substr(0, dash)).value_or(otherwise));
        done = end;
    }
    return result.append(text.substr(done));
}

std::vector<std::string> namesIn(const Node *file, std::string_view key)
{
    std::vector<std::string> names;
    std::unordered_set<std::string> seen = {"", "."};
    for (const std::string &written : valueIn(file, key).strings()) {
        std::string name = foldedPath(trimmed(withVariables(written, file->files()), Space::JavaScript));
        // The name is joined to a folder, so a leading slash means nothing.
        name.erase(0, name.find_first_not_of('/'));
        if (seen.insert(name).second)
            names.push_back(std::move(name));
    }
    return names;
}

void addMissed(std::vector<MissedName> &missed, const Node *file, std::string_view key, const Reason &reason,
               const Node *cause)
{
    const int line = valueIn(cause, key).line();
    for (std::string &name : namesIn(file, key)) {
        if (name != DefaultName)
            missed.push_back({std::move(name), &reason, cause, line});
    }
}

const Node *winnerOf(const Nodes &layers, std::string_view key)
{
    const auto found =
        std::find_if(layers.rbegin(), layers.rend(), [&](const Node *file) { return !valueIn(file, key).isNull(); });
    return found == layers.rend() ? nullptr : *found;
}

void report(std::vector<Setting> &settings, const Node *file, std::string_view key, const Reason *ignored,
            const Node *cause = nullptr)
{
    if (const Value &value = valueIn(file, key); !value.isNull())
        settings.push_back({std::string(key), value.display(), file, value.line(), ignored, cause});
}

void reportLayer(Stack &stack, const Node *file, bool isWorkspace)
{
    for (const std::string_view key : Keys) {
        const Node *winner = winnerOf(stack.layers, key);
        if (key == TrustKey && isWorkspace)
            report(stack.settings, file, key, &reasons::ConfigNotForProjects);
        else if (key == IncludeKey || key == TrustKey || winner == file)
            report(stack.settings, file, key, nullptr);
        else
            report(stack.settings, file, key, &reasons::ConfigOverridden, winner);
    }
    for (const std::string_view key : IdleKeys)
        report(stack.settings, file, key, &KeyIsIdle);
    report(stack.settings, file, OldNamesKey, &KeyIsOld);
    addMissed(stack.missedNames, file, OldNamesKey, KeyIsOld, file);
    if (const Node *winner = winnerOf(stack.layers, NamesKey); winner && winner != file)
        addMissed(stack.missedNames, file, NamesKey, NameReplaced, winner);
}

std::vector<std::string> markersIn(const Value &value)
{
    if (!value.isString())
        return value.isList() ? value.strings() : std::vector<std::string>{".git"};
    // A string is taken letter by letter, so the dot of ".git" makes every folder a root.
    std::vector<std::string> letters;
    for (const char letter : std::set<char>(value.string().begin(), value.string().end()))
        letters.emplace_back(1, letter);
    return letters;
}

void readOptions(Stack &stack, const FileView &files)
{
    const auto strongest = [&](std::string_view key) {
        const Node *file = winnerOf(stack.layers, key);
        return file ? valueIn(file, key) : Value();
    };
    Options &options = stack.options;
    if (const Node *file = winnerOf(stack.layers, NamesKey)) {
        const Value &names = valueIn(file, NamesKey);
        options.names = namesIn(file, NamesKey);
        const bool isFalsy = !names.boolean(true) || names.number(1) == 0;
        stack.wrongNames = names.isString() || names.isStringList() || isFalsy ? nullptr : file;
    }
    if (std::ranges::find(options.names, DefaultName) == options.names.end())
        options.names.emplace_back(DefaultName);
    for (const std::string &written : markersIn(strongest(MarkersKey))) {
        const std::string marker = withVariables(written, files);
        if (!marker.starts_with('/') && !contains(marker, ".."))
            options.markers.push_back(marker.empty() ? marker : foldedPath(marker));
    }
    options.isFlat = withVariables(strongest(FormatKey).string(), files) == "flat";
    options.respectsGitIgnore = strongest(GitIgnoreKey).boolean(true);
    options.respectsGeminiIgnore = strongest(GeminiIgnoreKey).boolean(true);
    stack.isTrustEnabled = strongest(TrustKey).boolean(true);
    for (const Node *file : stack.layers) {
        const Value &folders = valueIn(file, IncludeKey);
        for (const Value &item : folders.isString() ? std::vector<Value>(1, folders) : folders.items())
            options.includedFolders.push_back({withVariables(item.string(), files), file, item.line()});
    }
}

Stack stackOf(const FileView &files, const Node *workspaceFile)
{
    const auto moved = [&](std::string_view variable, const Node *usual) {
        const std::string_view path = files.variableText(variable);
        return path.empty() ? usual : files.root()->at(path);
    };
    const Node *system = moved("GEMINI_CLI_SYSTEM_SETTINGS_PATH", files.top()->at("etc/gemini-cli/settings.json"));
    const Node *defaults = moved("GEMINI_CLI_SYSTEM_DEFAULTS_PATH", system->at("../system-defaults.json"));
    Stack stack = {.layers = {defaults, userFolderOf(files)->at("settings.json"), workspaceFile, system}};
    std::erase_if(stack.layers, [](const Node *file) { return !file || !file->exists(); });
    readOptions(stack, files);
    for (const Node *file : stack.layers)
        reportLayer(stack, file, file == workspaceFile);
    return stack;
}

const Node *settingsOf(const Node *folder)
{
    const Node *file = folder->find(".gemini/settings.json");
    return file && file->exists() && file->parent()->real() != userFolderOf(folder->files())->real() ? file : nullptr;
}

void validate(PromptBuilder &out, const Stack &stack)
{
    for (const Node *file : stack.layers) {
        if (asJsonWithComments(file).error)
            out.refuse(file, *asJsonWithComments(file).error);
        else if (!asJsonWithComments(file).value.isMap())
            out.refuse(reasons::ConfigWrongValue, file, 1, std::string(file->name()));
    }
    if (const Node *file = stack.wrongNames)
        out.refuse(reasons::ConfigWrongValue, file, valueIn(file, NamesKey).line(), std::string(NamesKey));
}

/// People expect the settings at the root to hold in every folder below it.
void reportSettingsAbove(PromptBuilder &out, Config &config)
{
    const Node *repository = out.files().repository();
    for (const Node *folder = out.start()->parent(); folder && repository->contains(folder);
         folder = folder->parent()) {
        const Node *file = settingsOf(folder);
        if (!file)
            continue;
        const Stack &unread = file->memo.get([file] {
            Stack stack;
            for (const std::string_view key : Keys)
                report(stack.settings, file, key, &reasons::ConfigNotRead);
            addMissed(stack.missedNames, file, NamesKey, NamedAbove, file);
            return stack;
        });
        std::ranges::copy(unread.settings, std::back_inserter(out.prompt().settings));
        std::ranges::copy(unread.missedNames, std::back_inserter(config.missedNames));
    }
}

/// Only the first name, and only in the launch folder, is looked at without a guard.
void refuseOnLoop(PromptBuilder &out, const Options &options)
{
    const Node *entry = options.names.empty() ? nullptr : findNamed(out.start(), options.names.front());
    if (entry && entry->isLink() && entry->fault() == Fault::Loop)
        out.refuse(LoopCrashes, entry, 0);
}

Nodes workspaceOf(PromptBuilder &out, const Options &options)
{
    Nodes folders = {out.start()};
    for (const auto &[path, file, line] : options.includedFolders) {
        const Node *folder = (path == "~" ? out.files().home() : out.files().expand(path, out.start()))->real();
        if (!folder->isFolder())
            out.refuse(IncludeMissing, file, line);
        else if (std::ranges::find(folders, folder) == folders.end())
            folders.push_back(folder);
    }
    return folders;
}

} // namespace

Nodes settingsFilesOf(const Node *start)
{
    return stackOf(start->files(), settingsOf(start)).layers;
}

Config loadConfig(PromptBuilder &out)
{
    const FileView &files = out.files();
    const Stack &user = files.top()->memo.get([&] { return stackOf(files, nullptr); });
    const Node *own = settingsOf(out.start());
    const Stack &whole = own ? own->memo.get([&] { return stackOf(files, own); }) : user;
    validate(out, whole);
    if (!files.variableText(HomeVariable).empty())
        out.addVariable(HomeVariable);

    const Trust trust = decideTrust(out, user.isTrustEnabled);
    const Stack &stack = trust.isTrusted ? whole : user;
    std::ranges::copy(stack.settings, std::back_inserter(out.prompt().settings));
    if (own && !trust.isTrusted) {
        for (const std::string_view key : Keys)
            report(out.prompt().settings, own, key, &reasons::ConfigUntrusted);
    }
    Config config = {.userFolder = userFolderOf(files),
                     .options = &stack.options,
                     .workspace = workspaceOf(out, stack.options),
                     .missedNames = stack.missedNames,
                     .isTrusted = trust.isTrusted,
                     .restsOnAssumedTrust = trust.isAssumed};
    if (own && !trust.isTrusted)
        addMissed(config.missedNames, own, NamesKey, reasons::Untrusted, own);
    refuseOnLoop(out, stack.options);
    reportSettingsAbove(out, config);
    return config;
}

const Node *userFolderOf(const FileView &files)
{
    return files.top()->memo.get([&] {
        const std::string_view moved = files.variableText(HomeVariable);
        return (moved.empty() ? files.home() : files.root()->at(moved))->at(".gemini");
    });
}

const Node *rootOf(const Node *folder, const std::vector<std::string> &markers)
{
    const Node *root = nearest(folder, [&](const Node *level) {
        return std::ranges::any_of(markers, [&](const std::string &marker) {
            const Node *entry = marker == "." ? level : level->find(marker);
            return entry && entry->exists();
        });
    });
    return root ? root : folder;
}

const Node *findNamed(const Node *folder, std::string_view name)
{
    if (!name.starts_with(".."))
        return folder->find(name);
    const Node *entry = importTarget(folder, name);
    return entry->kind() == EntryKind::Missing ? nullptr : entry;
}

} // namespace precedent::gemini
