#include "models/agents/claudecode/config.h"
#include "models/formats/strings.h"

#include <algorithm>
#include <array>

namespace precedent::claude {
namespace {

struct KnownKey {
    std::string_view name;
    bool (Value::*isValid)() const;
};

constexpr KnownKey KnownKeys[] = {
    {"claudeMdExcludes", &Value::isStringList},
    {"autoMemoryEnabled", &Value::isBool},
    {"autoMemoryDirectory", &Value::isString},
    {"permissions", &Value::isMap},
    {"enabledPlugins", &Value::isMap},
    {"pluginConfigs", &Value::isMap},
    {"statusLine", &Value::isMap},
    {"env", &Value::isMap},
    {"model", &Value::isString},
    {"outputStyle", &Value::isString},
    {"cleanupPeriodDays", &Value::isNumber},
    {"disableAllHooks", &Value::isBool},
    {"includeCoAuthoredBy", &Value::isBool},
    {"enableAllProjectMcpServers", &Value::isBool},
};

constexpr std::array<std::string_view, 7> PermissionModes = {
    "acceptEdits", "auto", "bypassPermissions", "default", "dontAsk", "manual", "plan"};

IgnoreRules rulesOf(std::string_view pattern)
{
    return IgnoreRules(std::vector{std::string(pattern)}, globs::ClaudePaths);
}

std::optional<Denial> denialFrom(const Value &rule)
{
    constexpr std::string_view Opening = "Read(";
    std::string_view pattern = rule.string();
    if (pattern == "Read" || pattern == "Read(*)")
        return Denial{rule};
    if (!pattern.starts_with(Opening) || !pattern.ends_with(')'))
        return std::nullopt;
    pattern = Range{Opening.size(), pattern.size() - 1}.of(pattern);
    const bool isException = pattern.starts_with('!');
    pattern.remove_prefix(isException ? 1 : 0);
    Denial::Base base = pattern.starts_with('/') ? Denial::Base::Settings : Denial::Base::Start;
    if (pattern.starts_with("//") || pattern.starts_with("~/")) {
        base = pattern.starts_with('~') ? Denial::Base::Home : Denial::Base::Top;
        pattern.remove_prefix(1);
    } else if (pattern.starts_with("./")) {
        pattern.remove_prefix(2);
    }
    if (pattern.ends_with("/**") && pattern != "/**")
        pattern.remove_suffix(3);
    if (pattern.empty())
        return std::nullopt;
    Denial denial = {rule, base, rulesOf(pattern), isException};
    if (base != Denial::Base::Start && !isException) {
        const std::size_t wildcard = pattern.find_first_of("*?[\\");
        const std::size_t end = wildcard == std::string_view::npos ? pattern.size() : pattern.rfind('/', wildcard);
        denial.plainPath = concat(".", pattern.substr(0, end));
        denial.rest = rulesOf(pattern.substr(end));
    }
    return denial;
}

SettingsFile read(std::string_view bytes)
{
    if (isBlank(bytes, Space::JavaScript))
        return {};
    const Parsed parsed = parseJson(bytes, {.bom = true});
    SettingsFile file = {.value = parsed.value, .error = parsed.error};
    for (const KnownKey &key : KnownKeys) {
        if (file.value.has(key.name) && !(file.value[key.name].*key.isValid)())
            return {.wrongKey = key.name, .wrongLine = file.value[key.name].line()};
    }
    const Value &permissions = file.value["permissions"];
    for (const std::string_view key : {"allow", "ask", "deny"}) {
        if (permissions.has(key) && !permissions[key].isList())
            return {.wrongKey = key, .wrongLine = permissions[key].line()};
    }
    const Value &mode = permissions["defaultMode"];
    if (!mode.isNull() && std::ranges::find(PermissionModes, mode.string()) == PermissionModes.end())
        return {.wrongKey = "defaultMode", .wrongLine = mode.line()};
    for (const Member &plugin : file.value["enabledPlugins"].members()) {
        if (!plugin.value.isBool() && !plugin.value.isStringList())
            return {.wrongKey = "enabledPlugins", .wrongLine = plugin.value.line()};
    }
    for (const Value &pattern : file.value["claudeMdExcludes"].items())
        file.excludes.push_back({pattern, Glob(pattern.string(), globs::Picomatch)});
    for (const Value &rule : permissions["deny"].items()) {
        if (std::optional<Denial> denial = denialFrom(rule))
            file.denials.push_back(std::move(*denial));
    }
    return file;
}

} // namespace

const SettingsFile &settingsIn(const Node *file)
{
    const Content &content = file->content();
    return content.memo.get([&] { return read(content.bytes); });
}

} // namespace precedent::claude
