#include "models/agents/aider/configfile.h"

#include "models/files/parsedfile.h"
#include "models/formats/strings.h"
#include "models/prompt/builder.h"

#include <QtGlobal>

#include <algorithm>
#include <map>

namespace precedent::aider {
namespace {

constexpr std::string_view ListKeys = "alias api-key file lint-cmd read set-env";
constexpr std::string_view SingleKeys =
    "aiderignore analytics-log analytics-posthog-host analytics-posthog-project-api-key anthropic-api-key apply "
    "assistant-output-color cache-keepalive-pings chat-history-file chat-language chat-mode code-theme commit-language "
    "commit-prompt completion-menu-bg-color completion-menu-color completion-menu-current-bg-color "
    "completion-menu-current-color config edit-format editor editor-edit-format editor-model encoding env-file "
    "input-history-file line-endings list-models llm-history-file load map-multiplier-no-files map-refresh map-tokens "
    "max-chat-history-tokens message message-file model model-metadata-file model-settings-file models msg "
    "notifications-command openai-api-base openai-api-deployment-id openai-api-key openai-api-type openai-api-version "
    "openai-organization-id reasoning-effort shell-completions test-cmd thinking-tokens timeout tool-error-color "
    "tool-output-color tool-warning-color user-input-color voice-format voice-input-device voice-language weak-model";
constexpr std::string_view SwitchKeys =
    "3 35-turbo 35turbo 4 4-turbo 4o analytics-disable apply-clipboard-edits architect commit dark-mode deepseek "
    "disable-playwright exit haiku help install-main-branch just-check-update light-mode lint mini o1-mini o1-preview "
    "opus show-diffs show-prompts show-repo-map skip-sanity-check-repo sonnet subtree-only test update upgrade verbose "
    "version vim yes-always";
/// Each also has a "no-" form.
constexpr std::string_view TwoWayKeys =
    "add-gitignore-files analytics attribute-author attribute-co-authored-by attribute-commit-message-author "
    "attribute-commit-message-committer attribute-committer auto-accept-architect auto-commits auto-lint auto-test "
    "browser cache-prompts check-model-accepts-settings check-update copy-paste detect-urls dirty-commits dry-run "
    "fancy-input git git-commit-verify gitignore gui multiline notifications pretty restore-chat-history "
    "show-model-warnings show-release-notes stream suggest-shell-commands verify-ssl watch-files";

const Reason NotReadable = {
    .id = "config-unusable",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::BadConfig,
    .brief = QT_TRANSLATE_NOOP("Reason", "cannot be read"),
    .message = QT_TRANSLATE_NOOP("Reason", "{cause} is not a file that can be read."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Replace it with a file, or delete it."),
};
const Reason NotAMapping = {
    .id = "config-not-a-mapping",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::BadConfig,
    .brief = QT_TRANSLATE_NOOP("Reason", "holds no settings"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{cause} is empty, holds only comments or is not a YAML mapping, and {agent} stops at that."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Put a setting in {cause}, or delete it."),
};
const Reason UnknownKey = {
    .id = "config-unknown-key",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::BadConfig,
    .brief = QT_TRANSLATE_NOOP("Reason", "unknown key"),
    .message = QT_TRANSLATE_NOOP("Reason", "Line {line} of {cause} has a key that {agent} does not know."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Correct or remove line {line} of {cause}."),
};

enum class Takes : std::uint8_t { List, Single, Switch };
using Keys = std::map<std::string, Takes, std::less<>>;

const Keys &knownKeys()
{
    static const Keys keys = [] {
        Keys all;
        const auto add = [&](std::string_view names, Takes takes, std::string_view prefix = {}) {
            for (const std::string_view name : split(names, ' '))
                all[concat(prefix, name)] = takes;
        };
        add(ListKeys, Takes::List);
        add(SingleKeys, Takes::Single);
        add(SwitchKeys, Takes::Switch);
        add(TwoWayKeys, Takes::Switch);
        add(TwoWayKeys, Takes::Switch, "no-");
        return all;
    }();
    return keys;
}

/// The key itself if it is known, and else all that it abbreviates.
std::vector<const Keys::value_type *> keysFor(std::string_view key)
{
    std::vector<const Keys::value_type *> found;
    for (auto at = knownKeys().lower_bound(key); at != knownKeys().end() && at->first.starts_with(key); ++at) {
        found.push_back(&*at);
        if (at->first == key)
            break;
    }
    return found;
}

/// An unknown argument with a space in it passes for the name of a file to edit.
bool passesForFiles(const Member &member)
{
    const auto hasSpace = [](const Value &value) { return contains(argumentOf(value), " "); };
    return contains(member.key, " ")
           || (member.value.isList() ? std::ranges::all_of(member.value.items(), hasSpace) : hasSpace(member.value));
}

bool accepts(Takes takes, const Value &value)
{
    if (takes != Takes::Switch)
        return takes == Takes::List || !value.isList();
    const std::vector<std::string_view> words = split("true false yes no on off 1 0", ' ');
    return std::ranges::find(words, lowerAscii(argumentOf(value))) != words.end();
}

ConfigFile readOptions(const Value &document)
{
    ConfigFile config;
    const auto reject = [&](const Reason &fault, const Member &member, std::string key) {
        if (!config.fault)
            config = {.fault = &fault, .line = member.value.line(), .detail = std::move(key)};
    };
    std::vector<Member> options;
    for (const Member &member : document.members()) {
        const auto keys = keysFor(member.key);
        if (member.key == "yes")
            reject(UnknownKey, member, {});
        if (member.value.isNull() || (keys.empty() && passesForFiles(member)))
            continue;
        if (keys.size() != 1)
            reject(UnknownKey, member, {});
        // An abbreviated switch is passed on with its value, which a switch does not take.
        else if (const auto &[key, takes] = *keys.front();
                 !accepts(takes, member.value) || (takes == Takes::Switch && key != member.key))
            reject(reasons::ConfigWrongValue, member, key);
        else
            options.push_back({key, member.value});
    }
    config.options = Value::fromMembers(std::move(options));
    return config;
}

ConfigFile readConfig(const Node *file)
{
    const Parsed &parsed = asYaml(file);
    if (parsed.error) {
        return {.fault = &reasons::ConfigInvalid,
                .line = std::max(parsed.error->line, 1),
                .detail = parsed.error->message,
                .isPastLimit = parsed.error->pastLimit};
    }
    return parsed.value.isMap() ? readOptions(parsed.value) : ConfigFile{.fault = &NotAMapping, .line = 1};
}

} // namespace

const ConfigFile &configFileOf(const Node *file)
{
    static const ConfigFile unusable = {.fault = &NotReadable};
    if (!file->isFile() || file->content().fault != Fault::None)
        return unusable;
    return file->content().memo.get([file] { return readConfig(file); });
}

std::string argumentOf(const Value &value)
{
    switch (value.type()) {
    case Value::Type::Null:
        return "None";
    case Value::Type::Bool:
        return value.boolean() ? "True" : "False";
    case Value::Type::Integer:
        return std::to_string(value.integer());
    case Value::Type::List:
        return "[...]";
    case Value::Type::Map: // Python spells it out, and no file has that name.
        return value.members().empty() ? "{}" : "{...: ...}";
    default:
        return value.text();
    }
}

} // namespace precedent::aider
