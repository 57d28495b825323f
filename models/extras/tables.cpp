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
constexpr auto in = Places::in;
constexpr auto reversed = Places::reversed;

constexpr const char *NoBuiltIns = QT_TRANSLATE_NOOP("Reason", "Those built into {agent} are not listed.");
constexpr const char *NoPlugins = QT_TRANSLATE_NOOP("Reason", "Those that plugins bring are not listed.");
constexpr const char *Unchecked = QT_TRANSLATE_NOOP("Reason", "These places are not documented, only reported.");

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
        const Obstacle obstacle = wrongKey.empty() ? allOff : Obstacle{&VoidFile, layer->file, wrongKey};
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
                   {QT_TRANSLATE_NOOP("Reason",
                                      "Commands count as skills. Managed skills and plugins are not listed.")}},
        .hooks = {Clash::AllCount, claudeHooks(config), {NoPlugins}},
        .servers = {Clash::StrongestWins,
                    {{state, Servers, {}, {"projects", config.project->path(), "mcpServers"}, asJsonWithBom},
                     {.paths = in(up, {".mcp.json"}),
                      .shape = Servers,
                      .keys = {"mcpServers"},
                      .parse = asJsonWithBom,
                      .gate = claudeApproval(config)},
                     {state, Servers, {}, {"mcpServers"}, asJsonWithBom}},
                    {NoPlugins}},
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
                   {{in(at.up, {".agents/skills"}) + in(project, {"skills"}), StrictSkillTree},
                    {in(at.home, {".agents/skills"}) + in(at.user, {"skills", "skills/.system"}), StrictSkillTree}}},
        .hooks = {Clash::AllCount,
                  {{managed, HookFile, {}, {"hooks"}, asToml},
                   {in(project, {"hooks.json"}), HookFile, at.trust(), {"hooks"}},
                   {in(project, {"config.toml"}), HookFile, at.trust(), {"hooks"}, asToml},
                   {in(personal, {"hooks.json"}), HookFile, {}, {"hooks"}},
                   {in(personal, {"config.toml"}), HookFile, {}, {"hooks"}, asToml}},
                  {QT_TRANSLATE_NOOP("Reason", "A hook that is not managed runs only after you have reviewed it.")}},
        .servers = {Clash::Merge,
                    {{managed, Servers, {}, {"mcp_servers"}, asToml},
                     {in(project, {"config.toml"}), Servers, at.trust(), {"mcp_servers"}, asToml},
                     {in(personal, {"config.toml"}), Servers, {}, {"mcp_servers"}, asToml}}},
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
                   {{in(at.below(), {".agents/skills", ".cursor/skills"}) + in(at.start + at.home, skills),
                     SkillTree}}},
        .hooks = {Clash::AllCount,
                  {{hooks, HookFile, {}, {"hooks"}}},
                  {QT_TRANSLATE_NOOP("Reason", "A team's hooks are not on disk, and are not listed.")}},
        .servers = {Clash::NotDocumented,
                    {{in(at.start + at.home, {".cursor/mcp.json"}), Servers, {}, {"mcpServers"}}}},
    };
}

Table geminiCli(const Places &at)
{
    const Nodes extensions = gemini::enabledExtensions(at.start.front());
    const Nodes layers = reversed(gemini::settingsFilesOf(at.start.front()));
    const Nodes project = at.start.front()->at(".gemini")->real() == at.prompt.userFolder->real() ? Nodes() : at.start;
    const Obstacle trust = Places::trustIf(at.prompt.isTrusted);
    Table table = {
        .skills = {Clash::StrongestWins,
                   {{in(project, {".agents/skills", ".gemini/skills"}), NamedSkills, trust},
                    {in({at.prompt.userFolder->parent()}, {".agents/skills", ".gemini/skills"}), NamedSkills},
                    {in(reversed(extensions), {"skills"}), NamedSkills}},
                   {NoBuiltIns}},
        .hooks = {Clash::AllCount,
                  {{layers, HookFile, trust, {"hooks"}},
                   {in(extensions, {"hooks/hooks.json"}), HookFile, {}, {"hooks"}}}},
        .servers = {Clash::StrongestWins,
                    {},
                    {QT_TRANSLATE_NOOP("Reason", "A server may add instructions of its own, which no file shows.")}},
    };
    const Nodes own = in(project, {".gemini/settings.json"});
    for (const Node *layer : layers)
        table.servers.places.push_back({{layer}, Servers, own == Nodes{layer} ? trust : Obstacle(), {"mcpServers"}});
    return table;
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
        .hooks = {Clash::AllCount, {{in(levels + user.folders, {"hooks.json"}), HookFile, {}, {}, asJson}}},
        .servers = {Clash::StrongestWins,
                    {{in(levels, {"mcp_config.json"}), Servers, {}, {"mcpServers"}, asLenientJson, true},
                     {in(user.folders, {"mcp_config.json"}), Servers, {}, {"mcpServers"}}}},
    };
    for (const Node *plugin : plugins)
        table.skills.places.push_back({.paths = in({plugin}, {"skills"}), .prefix = concat(plugin->name(), ":")});
    return table;
}

Table copilotCli(const Places &at)
{
    Table table = {
        .skills = {Clash::StrongestWins,
                   {{in(at.up, {".github/skills"}), Skills, at.trust()},
                    {in(at.up, {".agents/skills"}), Skills, at.trust()},
                    {in(at.up, {".claude/skills"}), Skills, at.trust()},
                    {in(at.user, {"skills"}) + in(at.home, {".agents/skills"})}}},
        .hooks = {Clash::AllCount,
                  {{in(at.root, {".github/hooks"}), HookFiles, at.trust(), {"hooks"}},
                   {in(at.root, {".github/copilot/settings.json"}), HookFile, at.trust(), {"hooks"}},
                   {in(at.user, {"hooks"}), HookFiles, {}, {"hooks"}},
                   {in(at.user, {"settings.json"}), HookFile, {}, {"hooks"}}}},
        .servers = {Clash::StrongestWins},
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
                    {expanded(skills["create_dir"], home) + expanded(skills["external_dirs"], home), SkillTree}}},
        .hooks = {Clash::AllCount,
                  {{config, HookFile, {}, {"hooks"}, asYaml}, {in(at.user, {"hooks"}), HookFolders}},
                  {Unchecked, NoPlugins}},
        .servers = {Clash::StrongestWins, {{config, Servers, {}, {"mcp_servers"}, asYaml}}, {Unchecked}},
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
                                                 "settings on GitHub are not on disk, and are not listed.")}},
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
              {claude, HookFile, usesClaude ? at.trust() : Obstacle{&NeedsSetting, nullptr, ClaudeKey}, {"hooks"}}}},
        .servers = {Clash::NotDocumented,
                    {{in(at.start, {".vscode/mcp.json"}), Servers, {}, {"servers"}}},
                    {Unchecked}},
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
    return {
        .skills = {Clash::Chance,
                   {{expanded(paths, at.start.front()) + in(folders, {"skill", "skills"}), SkillTree},
                    {in(at.up + at.home, {".agents/skills"}), SkillTree, offByVariable(config.agentsSkillsOffBy)},
                    {in(at.up + at.home, {".claude/skills"}), SkillTree, offByVariable(config.claudeSkillsOffBy)}},
                   {QT_TRANSLATE_NOOP("Reason", "Those that skills.urls fetches are not listed.")}},
        .hooks = {Clash::AllCount,
                  {{in(folders, {"plugin", "plugins"}), HookScripts}, {files, HookList, {}, {"plugin"}}},
                  {QT_TRANSLATE_NOOP("Reason", "{agent} has plugins in place of hooks. One can rewrite the prompt.")}},
        .servers = {Clash::Merge, {{files, Servers, {}, {"mcp"}}}},
    };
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
