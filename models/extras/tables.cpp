#include "models/agents/agent.h"
#include "models/agents/antigravity/discovery.h"
#include "models/agents/claudecode/config.h"
#include "models/agents/gemini/config.h"
#include "models/agents/gemini/userfiles.h"
#include "models/agents/opencode/config.h"
#include "models/extras/places.h"
#include "models/formats/strings.h"

#include <QtGlobal>

#include <algorithm>
#include <set>

// Where each agent looks, strongest place first.
namespace precedent::extras {
namespace {

using enum Shape;
using Yaml = SkillDemands::Yaml;
constexpr auto in = Places::in;
constexpr auto reversed = Places::reversed;

constexpr const char *NoBuiltIns = QT_TRANSLATE_NOOP("Reason", "Those built into {agent} are not listed.");
constexpr const char *NoPlugins = QT_TRANSLATE_NOOP("Reason", "Those that plugins bring are not listed.");
constexpr const char *NoManaged = QT_TRANSLATE_NOOP("Reason", "Those that an administrator sets are not listed.");

Obstacle offByVariable(std::string_view variable)
{
    return {variable.empty() ? nullptr : &reasons::SwitchedOffByVariable, nullptr, std::string(variable)};
}

Nodes expanded(const Value &paths, const Node *base)
{
    Nodes nodes;
    for (const std::string &path : paths.strings()) {
        if (!path.empty())
            nodes.push_back(base->files().expand(path, base));
    }
    return nodes;
}

/// A server in .mcp.json is approved or turned down by name, in the state file or in any settings file.
std::function<Obstacle(const std::string &)> claudeApproval(const claude::Config &config)
{
    std::set<std::string> approved;
    std::map<std::string, const Node *> rejected;
    bool approvesAll = false;
    const auto read = [&](const Value &value, const Node *file) {
        for (const std::string &name : value["enabledMcpjsonServers"].strings())
            approved.insert(name);
        for (const std::string &name : value["disabledMcpjsonServers"].strings())
            rejected[name] = file;
        approvesAll = value["enableAllProjectMcpServers"].boolean(approvesAll);
    };
    if (config.stateFile)
        read(asJsonWithBom(config.stateFile).value["projects"][config.project->path()], config.stateFile);
    for (const claude::Layer &layer : config.layers)
        read(layer.settings->value, layer.file);
    return [=](const std::string &name) -> Obstacle {
        if (const auto found = rejected.find(name); found != rejected.end())
            return {&Rejected, found->second};
        return {approvesAll || approved.contains(name) ? nullptr : &WaitsOnApproval};
    };
}

std::vector<Place> claudeHooks(const claude::Config &config)
{
    std::vector<Place> places;
    Obstacle allOff;
    for (const claude::Layer &layer : config.layers) {
        if (const Value &off = layer.settings->value["disableAllHooks"]; off.isBool())
            allOff = {off.boolean() ? &reasons::SwitchedOff : nullptr, layer.file, "disableAllHooks"};
    }
    for (auto layer = config.layers.rbegin(); layer != config.layers.rend(); ++layer) {
        const std::string wrongKey(layer->settings->wrongKey);
        // Only the managed settings can turn off their own hooks.
        const bool isExempt = layer->owner == claude::Layer::Owner::Managed && allOff.cause != layer->file;
        const Obstacle off = isExempt ? Obstacle() : allOff;
        const Obstacle obstacle = wrongKey.empty() ? off : Obstacle{&VoidFile, layer->file, wrongKey};
        places.push_back({{layer->file}, HookFile, obstacle, {"hooks"}, asJsonWithBom});
    }
    return places;
}

Table claudeCode(const Places &at)
{
    PromptBuilder scratch(at.prompt.query, Detail::Outline);
    const claude::Config config = claude::loadConfig(scratch);
    const Nodes up = at.upTo(config.gitRoot);
    const Nodes state = config.stateFile ? Nodes{config.stateFile} : Nodes();
    return {
        .skills = {Clash::StrongestWins,
                   {{in(at.user, {"skills"})},
                    {in(up, {".claude/skills"})},
                    {in(at.below(), {".claude/skills"})},
                    {in(at.user, {"commands"}), Commands},
                    {in(up, {".claude/commands"}), Commands}},
                   {QT_TRANSLATE_NOOP("Reason", "Commands count as skills. Managed skills and plugins are not listed."),
                    NoBuiltIns}},
        .hooks = {Clash::AllCount, claudeHooks(config), {NoPlugins}},
        .servers = {Clash::StrongestWins,
                    {{state, Servers, {}, {"projects", config.project->path(), "mcpServers"}, asJsonWithBom},
                     {.paths = in(up, {".mcp.json"}),
                      .shape = Servers,
                      .keys = {"mcpServers"},
                      .parse = asJsonWithBom,
                      .gate = claudeApproval(config)},
                     {state, Servers, {}, {"mcpServers"}, asJsonWithBom}},
                    {QT_TRANSLATE_NOOP("Reason",
                                       "Whether a .mcp.json outside the project's root counts is not documented."),
                     NoPlugins, NoManaged}},
    };
}

Table codex(const Places &at)
{
    const Nodes managed = in(at.system, {"etc/codex/managed_config.toml"});
    Nodes project = in(at.up, {".codex"});
    std::erase_if(project, [&](const Node *folder) { return folder->real() == at.prompt.userFolder->real(); });
    const Nodes personal = at.user + in(at.system, {"etc/codex"});
    return {
        .skills = {Clash::AllCount,
                   {{in(at.up, {".agents/skills"}) + in(project, {"skills"}), SkillTree},
                    {in(at.home, {".agents/skills"}) + in(at.user, {"skills", "skills/.system"}), SkillTree},
                    {in(at.system, {"etc/codex/skills"}), SkillTree}},
                   {NoPlugins},
                   {.needsFrontmatter = true,
                    .allowsBom = false,
                    .yaml = Yaml::UniqueKeys,
                    .keys = {"description"},
                    .allowsEmptyKeys = false,
                    .maxLengths = {{"name", 64}}}},
        .hooks = {Clash::AllCount,
                  {{managed, HookFile, {}, {"hooks"}, asToml},
                   {in(project, {"hooks.json"}), HookFile, at.trust(), {"hooks"}},
                   {in(project, {"config.toml"}), HookFile, at.trust(), {"hooks"}, asToml},
                   {in(personal, {"hooks.json"}), HookFile, {}, {"hooks"}},
                   {in(personal, {"config.toml"}), HookFile, {}, {"hooks"}, asToml}},
                  {QT_TRANSLATE_NOOP("Reason", "A hook that is not managed runs only after you have reviewed it."),
                   NoPlugins}},
        .servers = {Clash::Merge,
                    {{managed, Servers, {}, {"mcp_servers"}, asToml},
                     {in(project, {"config.toml"}), Servers, at.trust(), {"mcp_servers"}, asToml},
                     {in(personal, {"config.toml"}), Servers, {}, {"mcp_servers"}, asToml}},
                    {NoPlugins}},
    };
}

Table cursor(const Places &at)
{
    const Places::Names skills = {".agents/skills", ".cursor/skills", ".claude/skills", ".codex/skills"};
    const Nodes hooks = in(at.system, {"etc/cursor/hooks.json"}) + in(at.start + at.home, {".cursor/hooks.json"})
                        + in(at.start, {".claude/settings.local.json", ".claude/settings.json"})
                        + in(at.home, {".claude/settings.json"});
    return {
        .skills = {Clash::NotDocumented,
                   {{in(at.below(), {".agents/skills", ".cursor/skills"}) + in(at.start + at.home, skills), SkillTree}},
                   {NoPlugins, NoBuiltIns}},
        .hooks = {Clash::AllCount,
                  {{hooks, HookFile, {}, {"hooks"}}},
                  {QT_TRANSLATE_NOOP("Reason", "A team's hooks are not on disk, and are not listed."), NoPlugins}},
        .servers = {Clash::NotDocumented,
                    {{in(at.start + at.home, {".cursor/mcp.json"}), Servers, {}, {"mcpServers"}}},
                    {NoPlugins}},
    };
}

Table geminiCli(const Places &at)
{
    const Nodes extensions = gemini::enabledExtensions(at.start.front());
    const Nodes layers = reversed(gemini::settingsFilesOf(at.start.front()));
    const Nodes project = at.start.front()->at(".gemini")->real() == at.prompt.userFolder->real() ? Nodes() : at.start;
    const Obstacle trust = Places::trustIf(at.prompt.isTrusted);
    return {
        .skills = {Clash::StrongestWins,
                   {{in(project, {".agents/skills", ".gemini/skills"}), FlatSkillTree, trust},
                    {in({at.prompt.userFolder->parent()}, {".agents/skills", ".gemini/skills"}), FlatSkillTree},
                    {in(reversed(extensions), {"skills"}), FlatSkillTree}},
                   {NoBuiltIns},
                   {.needsFrontmatter = true, .keys = {"name", "description"}}},
        .hooks = {Clash::AllCount,
                  {{layers, HookFile, trust, {"hooks"}},
                   {in(extensions, {"hooks/hooks.json"}), HookFile, {}, {"hooks"}}}},
        .servers = {Clash::StrongestWins,
                    {{layers, Servers, trust, {"mcpServers"}},
                     {.paths = in(extensions, {"gemini-extension.json"}),
                      .shape = Servers,
                      .obstacle = trust,
                      .keys = {"mcpServers"},
                      .mergesIn = true}},
                    {QT_TRANSLATE_NOOP("Reason", "A server may add instructions of its own, which no file shows.")}},
    };
}

Table antigravityCli(const Places &at)
{
    const antigravity::Discovery &user = antigravity::userScope(*at.prompt.files);
    const antigravity::Discovery &personal = antigravity::personalScope(at.root.front());
    Nodes levels;
    Nodes plugins = personal.plugins + user.plugins;
    for (const Node *folder : at.up) {
        levels = std::move(levels) + antigravity::level(folder).folders;
        plugins = std::move(plugins) + antigravity::level(folder).plugins;
    }
    Table table = {
        .skills = {Clash::StrongestWins,
                   {{.paths = in(at.user, {"antigravity-cli/skills", "skills"}), .isUnordered = true},
                    {in(personal.folders, {"skills"})},
                    {.paths = in(levels, {"skills"}), .isUnordered = true},
                    {in(user.folders, {"skills"})}},
                   {QT_TRANSLATE_NOOP("Reason",
                                      "The layout of skills.json is not documented, so what it adds is not listed."),
                    NoBuiltIns}},
        .hooks = {Clash::AllCount,
                  {{in(levels + user.folders, {"hooks.json"}), HookFile, {}, {}, asJson}},
                  {NoPlugins}},
        .servers = {Clash::StrongestWins,
                    {{in(levels, {"mcp_config.json"}), Servers, {}, {"mcpServers"}, asLenientJson, true},
                     {in(user.folders, {"mcp_config.json"}), Servers, {}, {"mcpServers"}}},
                    {NoPlugins}},
    };
    for (const Node *plugin : plugins)
        table.skills.places.push_back({.paths = in({plugin}, {"skills"}), .prefix = concat(plugin->name(), ":")});
    return table;
}

Table copilotCli(const Places &at)
{
    const Nodes settings = in(at.root, {".github/copilot/settings.local.json", ".github/copilot/settings.json",
                                        ".claude/settings.local.json", ".claude/settings.json"});
    Table table = {
        .skills = {Clash::StrongestWins,
                   {{in(at.up, {".github/skills"}), OuterSkillTree, at.trust()},
                    {in(at.up, {".agents/skills"}), OuterSkillTree, at.trust()},
                    {in(at.up, {".claude/skills"}), OuterSkillTree, at.trust()},
                    {in(at.user, {"skills"}) + in(at.home, {".agents/skills"}), OuterSkillTree}},
                   {NoPlugins, NoBuiltIns},
                   {.needsFrontmatter = true,
                    .yaml = Yaml::Valid,
                    .maxLengths = {{"name", 64}, {"description", 1024}},
                    .signsInName = " -_.:"}},
        .hooks = {Clash::AllCount,
                  {{in(at.root, {".github/hooks"}), HookFiles, at.trust(), {"hooks"}},
                   {settings, HookFile, at.trust(), {"hooks"}},
                   {in(at.user, {"hooks"}), HookFiles, {}, {"hooks"}},
                   {in(at.user, {"settings.json"}), HookFile, {}, {"hooks"}}},
                  {NoPlugins, NoManaged}},
        .servers = {Clash::StrongestWins, {}, {NoPlugins, NoBuiltIns}},
    };
    for (const Node *folder : at.up) {
        const Nodes files = in({folder}, {".mcp.json", ".github/mcp.json"});
        for (const Node *file : files) {
            const Obstacle obstacle = file == files.front() ? at.trust() : Obstacle{&FileHidden, files.front()};
            table.servers.places.push_back({{file}, Servers, obstacle, {"mcpServers"}});
        }
    }
    table.servers.places.push_back({in(at.user, {"mcp-config.json"}), Servers, {}, {"mcpServers"}});
    return table;
}

Table hermes(const Places &at)
{
    const Nodes config = in(at.user, {"config.yaml"});
    const Value skills = Places::setting(config, "skills", asYaml).first;
    const Node *home = at.prompt.userFolder;
    const bool isListed = std::ranges::any_of(expanded(skills["trusted_project_dirs"], home),
                                              [&](const Node *folder) { return folder->real() == at.root.front(); });
    Obstacle trust = Places::trustIf(at.prompt.query.assumptions.trusted.value_or(isListed));
    trust.reason = trust.reason ? &WaitsOnTrustedDirs : nullptr;
    const Nodes gitRoot = at.root.front()->find(".git") ? at.root : Nodes();
    return {
        .skills = {Clash::StrongestWins,
                   {{in(gitRoot, {".hermes/skills", ".agents/skills"}), SkillTree, trust},
                    {in(at.user, {"skills"}), SkillTree},
                    {expanded(skills["create_dir"], home) + expanded(skills["external_dirs"], home), SkillTree}},
                   {NoPlugins}},
        .hooks = {Clash::AllCount,
                  {{config, HookFile, {}, {"hooks"}, asYaml}, {in(at.user, {"hooks"}), HookFolders}},
                  {QT_TRANSLATE_NOOP("Reason", "Those in the hooks folder run only in the gateway. A script in "
                                               "config.yaml runs only after you have approved it."),
                   NoPlugins}},
        // One file cannot clash with itself, but under this rule `enabled` counts.
        .servers = {Clash::Merge, {{config, Servers, {}, {"mcp_servers"}, asYaml}}, {NoPlugins}},
    };
}

Table copilotGitHub(const Places &at)
{
    return {
        .skills = {Clash::NotDocumented, {{in(at.root, {".github/skills", ".claude/skills", ".agents/skills"})}}},
        .hooks = {Clash::AllCount, {{in(at.root, {".github/hooks"}), HookFiles, {}, {"hooks"}}}},
        .servers = {Clash::AllCount,
                    {{in(at.root, {".github/agents"}), AgentServers, {}, {"mcp-servers"}}},
                    {QT_TRANSLATE_NOOP("Reason", "Each of these is for one custom agent. Servers in the repository's "
                                                 "settings on GitHub are not on disk, and are not listed."),
                     NoBuiltIns}},
    };
}

/// The default folders of skills, and those that chat.agentSkillsLocations adds or turns off.
std::vector<Place> vsCodeSkills(const Places &at, const Nodes &settings)
{
    constexpr std::string_view Key = "chat.agentSkillsLocations";
    std::vector<Member> defaults;
    for (const char *path : {".agents/skills", ".github/skills", ".claude/skills", "~/.agents/skills",
                             "~/.copilot/skills", "~/.claude/skills"})
        defaults.push_back({path, Value::fromBool(true)});
    Value locations = Value::fromMembers(std::move(defaults));
    for (const Node *file : reversed(settings)) {
        if (const Value &more = asLenientJson(file).value[Key]; more.isMap())
            locations = merged(locations, more);
    }
    std::vector<Member> members = locations.members();
    std::ranges::stable_partition(members, [](const Member &member) { return !member.key.starts_with('~'); });
    std::vector<Place> places;
    for (const Member &member : members) {
        const auto setsIt = [&](const Node *file) { return asLenientJson(file).value[Key].has(member.key); };
        Place &place = places.emplace_back();
        for (const Node *root : at.up)
            place.paths.push_back(at.prompt.files->expand(member.key, root));
        if (!member.value.boolean())
            place.obstacle = {&reasons::SwitchedOff, *std::ranges::find_if(settings, setsIt), std::string(Key)};
    }
    return places;
}

/// VS Code's own files of servers, and the one that it borrows from Copilot CLI unless it is told not to.
std::vector<Place> vsCodeServers(const Places &at, const Nodes &settings)
{
    constexpr const char *Key = "chat.mcp.discovery.enabled";
    const auto setsIt = [&](const Node *file) { return asLenientJson(file).value[Key]["copilot"].isBool(); };
    const auto layer = std::ranges::find_if(settings, setsIt);
    const bool borrows = layer == settings.end() || asLenientJson(*layer).value[Key]["copilot"].boolean();
    const std::string_view moved = at.prompt.files->variableText("COPILOT_HOME");
    const Nodes copilot = moved.empty() ? in(at.home, {".copilot"}) : Nodes{at.start.front()->at(moved)};
    return {{in(at.start, {".vscode/mcp.json"}), Servers, at.trust(), {"servers"}},
            {in(at.start, {".mcp.json"}), Servers, at.trust(), {"mcpServers"}},
            {in(at.user, {"mcp.json"}), Servers, {}, {"servers"}},
            {in(copilot, {"mcp-config.json"}),
             Servers,
             borrows ? Obstacle() : Obstacle{&reasons::SwitchedOff, *layer, Key},
             {"mcpServers"}}};
}

Table vsCode(const Places &at)
{
    constexpr const char *ClaudeKey = "chat.useClaudeHooks";
    const Nodes settings =
        in(at.prompt.isTrusted ? at.start : Nodes(), {".vscode/settings.json"}) + in(at.user, {"settings.json"});
    const bool usesClaude = Places::setting(settings, ClaudeKey, asLenientJson).first.boolean();
    const Nodes claude =
        in(at.up, {".claude/settings.local.json", ".claude/settings.json"}) + in(at.home, {".claude/settings.json"});
    return {
        .skills = {Clash::StrongestWins,
                   vsCodeSkills(at, settings),
                   {QT_TRANSLATE_NOOP("Reason", "Builds differ on whether .agents comes first. Skills of plugins and "
                                                "extensions are not listed.")}},
        .hooks =
            {Clash::AllCount,
             {{in(at.up, {".github/hooks"}) + in(at.home, {".copilot/hooks"}), HookFiles, at.trust(), {"hooks"}},
              {claude, HookFile, usesClaude ? at.trust() : Obstacle{&NeedsSetting, nullptr, ClaudeKey}, {"hooks"}}},
             {NoPlugins}},
        .servers = {Clash::NotDocumented, vsCodeServers(at, settings), {NoPlugins}},
    };
}

Table openCode(const Places &at)
{
    PromptBuilder scratch(at.prompt.query, Detail::Outline);
    const opencode::Config config = opencode::loadConfig(scratch, at.up);
    const Nodes files = reversed(config.files);
    const Nodes folders = reversed(config.folders);
    const auto setsPaths = [](const Node *file) { return asLenientJson(file).value["skills"].has("paths"); };
    const auto layer = std::ranges::find_if(files, setsPaths);
    const Value paths = layer == files.end() ? Value() : asLenientJson(*layer).value["skills"]["paths"];
    Table table = {
        .skills = {Clash::Chance,
                   {{expanded(paths, at.start.front()) + in(folders, {"skill", "skills"}), SkillTree},
                    {in(at.up + at.home, {".agents/skills"}), SkillTree, offByVariable(config.agentsSkillsOffBy)},
                    {in(at.up + at.home, {".claude/skills"}), SkillTree, offByVariable(config.claudeSkillsOffBy)}},
                   {QT_TRANSLATE_NOOP("Reason", "Those that skills.urls fetches are not listed."), NoBuiltIns},
                   {.needsFrontmatter = true,
                    .mayBeUnclosed = true,
                    .yaml = Yaml::ValidButForColons,
                    .keys = {"name", "description"}}},
        .hooks = {Clash::AllCount,
                  {{in(folders, {"plugin", "plugins"}), HookScripts}, {files, HookList, {}, {"plugin"}}},
                  {QT_TRANSLATE_NOOP("Reason", "{agent} has plugins in place of hooks. One can rewrite the prompt.")}},
        .servers = {Clash::Merge, {{files, Servers, {}, {"mcp"}}}},
    };
    // An entry needs a file to come from.
    if (!at.prompt.files->variableText("OPENCODE_CONFIG_CONTENT").empty()) {
        for (Section *section : {&table.skills, &table.hooks, &table.servers})
            section->notes.push_back(
                QT_TRANSLATE_NOOP("Reason", "What OPENCODE_CONFIG_CONTENT adds or changes is not listed."));
    }
    return table;
}

} // namespace

std::optional<Table> tableOf(const Prompt &prompt)
{
    static const std::map<std::string_view, Table (*)(const Places &)> tables = {
        {"claude-code", claudeCode},
        {"codex", codex},
        {"cursor", cursor},
        {"gemini", geminiCli},
        {"antigravity", antigravityCli},
        {"copilot-cli", copilotCli},
        {"hermes", hermes},
        {"copilot-github", copilotGitHub},
        {"vscode", vsCode},
        {"opencode", openCode},
    };
    const auto found = tables.find(prompt.query.agent->info().id);
    return found == tables.end() ? std::nullopt : std::optional(found->second(Places(prompt)));
}

} // namespace precedent::extras
