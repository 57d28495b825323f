#include "models/agents/claudecode/config.h"

#include "models/agents/claudecode/reasons.h"
#include "models/files/git.h"
#include "models/files/parsedfile.h"
#include "models/formats/strings.h"
#include "models/prompt/malformed.h"

#include <algorithm>
#include <array>

namespace precedent::claude {
namespace {

constexpr std::string_view FolderVariable = "CLAUDE_CONFIG_DIR";
constexpr std::string_view AllOffVariable = "CLAUDE_CODE_DISABLE_CLAUDE_MDS";
constexpr std::string_view ModeKey = "instructionFiles";
constexpr std::string_view OldModeKey = "projectInstructions";
constexpr std::string_view ApprovalKey = "hasClaudeMdExternalIncludesApproved";
constexpr std::string_view DefaultMode = "claude-md-or-agents-md";
/// The new id first, since it wins.
constexpr std::array<std::string_view, 2> PluginIds = {"cc-plugin-agents-md@builtin", "agents-md@builtin"};

#if defined(_WIN32)
constexpr std::string_view ManagedFolder = "C:/Program Files/ClaudeCode";
#elif defined(__APPLE__)
constexpr std::string_view ManagedFolder = "Library/Application Support/ClaudeCode";
#else
constexpr std::string_view ManagedFolder = "etc/claude-code";
#endif

bool isAnyOf(std::string_view value, std::initializer_list<std::string_view> words)
{
    const std::string_view word = trimmed(value, Space::JavaScript);
    return std::ranges::any_of(words, [word](std::string_view known) { return equalsIgnoringCase(word, known); });
}

bool isOn(std::string_view value)
{
    return isAnyOf(value, {"1", "true", "yes", "on"});
}

std::string_view modeForOldOption(std::string_view option)
{
    if (option == "both")
        return "claude-md-and-agents-md";
    if (option == "none")
        return "managed-only";
    return option == "agents-fallback" ? DefaultMode : "claude-md";
}

/// A value from the strongest layer that has it.
struct Choice {
    const Value *value = nullptr;
    const Node *file = nullptr;
    std::size_t setting = 0; ///< Its place among the prompt's settings.

    Obstacle obstacle(std::string_view key) const { return {&reasons::SwitchedOff, file, key, value->line()}; }
};

class Loader
{
public:
    explicit Loader(PromptBuilder &out)
        : m_out(out)
        , m_files(out.files())
        , m_settings(out.prompt().settings)
        , m_profile(m_files.variableText(FolderVariable))
    {
    }

    Config load()
    {
        findFolders();
        addLayers();
        readApproval();
        readMode();
        readSwitches();
        readMemory();
        return std::move(m_config);
    }

private:
    void findFolders()
    {
        m_config.start = m_out.start();
        m_config.folder = m_profile.empty() ? m_files.home()->at(".claude") : m_out.start()->at(m_profile);
        if (!m_profile.empty())
            m_out.addVariable(FolderVariable);
        m_config.managedFolder = m_files.top()->findFolder(ManagedFolder);
        m_config.gitRoot = nearestWith(m_out.start(), ".git");
        const Node *root = m_config.gitRoot ? m_config.gitRoot : m_out.start();
        m_config.project = root->memo.get([root] { return mainCheckoutOf(root) ? mainCheckoutOf(root) : root; });
    }

    void addLayers()
    {
        addLayer(m_config.folder->findFile("settings.json"), Layer::Owner::User);
        addLayer(m_out.start()->findFile(".claude/settings.json"), Layer::Owner::Project);
        addLayer(m_out.start()->findFile(".claude/settings.local.json"), Layer::Owner::Project);
        addLayer(m_config.project->findFile(".claude/settings.local.json"), Layer::Owner::Project);
        if (m_config.managedFolder)
            addLayer(m_config.managedFolder->findFile("managed-settings.json"), Layer::Owner::Managed);
        const Node *shared = m_config.project->findFile(".claude/settings.json");
        if (!shared || hasLayer(shared))
            return;
        const Value &value = settingsIn(shared).value;
        for (const std::string_view key : {"claudeMdExcludes", "autoMemoryEnabled", "autoMemoryDirectory"}) {
            if (value.has(key))
                m_out.addSetting(key, value[key], shared).ignored = &reasons::ConfigNotRead;
        }
    }

    bool hasLayer(const Node *file) const
    {
        return std::ranges::find(m_config.layers, file, &Layer::file) != m_config.layers.end();
    }

    void addLayer(const Node *file, Layer::Owner owner)
    {
        if (!file || hasLayer(file))
            return;
        const SettingsFile &settings = settingsIn(file);
        m_config.layers.push_back({file, &settings, owner});
        if (settings.error) {
            m_settings.push_back(malformedSetting(file->name(), file, *settings.error));
            m_out.prompt().isExact = m_out.prompt().isExact && !settings.error->pastLimit;
        } else if (!settings.wrongKey.empty()) {
            m_settings.push_back({.key = std::string(settings.wrongKey),
                                  .file = file,
                                  .line = settings.wrongLine,
                                  .ignored = &reasons::ConfigWrongValue,
                                  .detail = std::string(settings.wrongKey)});
        }
        for (const Exclude &exclude : settings.excludes) {
            const std::string &pattern = exclude.written.string();
            const bool canMatch = pattern.find_first_of("/*!{@") == 0 || contains(pattern, ":/");
            m_out.addSetting("claudeMdExcludes", exclude.written, file).ignored = canMatch ? nullptr : &RelativeExclude;
        }
    }

    /// Reports the value that @p pick finds in each layer, and returns the one that counts.
    template <typename Pick>
    Choice choose(std::string_view key, Pick pick, bool isForProjects = true)
    {
        Choice choice;
        for (const Layer &layer : m_config.layers) {
            const Value &value = pick(layer.settings->value);
            if (value.isNull())
                continue;
            Setting &setting = m_out.addSetting(key, value, layer.file);
            if (!isForProjects && layer.owner == Layer::Owner::Project) {
                setting.ignored = &reasons::ConfigNotForProjects;
                continue;
            }
            if (choice.value) {
                m_settings[choice.setting].ignored = &reasons::ConfigOverridden;
                m_settings[choice.setting].cause = layer.file;
            }
            choice = {&value, layer.file, m_settings.size() - 1};
        }
        return choice;
    }

    Choice choose(std::string_view key)
    {
        return choose(key, [key](const Value &all) -> const Value & { return all[key]; });
    }

    Choice chooseOption(std::string_view key)
    {
        for (const std::string_view id : PluginIds) {
            const auto pick = [&](const Value &all) -> const Value & {
                return all["pluginConfigs"][id]["options"][key];
            };
            if (const Choice choice = choose(key, pick, false); choice.value)
                return choice;
        }
        return {};
    }

    void readApproval()
    {
        const Node *file = (m_profile.empty() ? m_files.home() : m_config.folder)->findFile(".claude.json");
        m_config.stateFile = file;
        if (file && !file->bytes().empty()) {
            const Parsed &state = asJsonWithBom(file);
            if (state.error && state.error->pastLimit)
                m_out.prompt().isExact = false;
            else if (state.error)
                m_out.refuse(file, *state.error);
            const Value &approval = state.value["projects"][m_config.project->path()][ApprovalKey];
            m_config.areImportsApproved = approval.boolean();
            if (approval.boolean() && !m_out.assumptions().importsApproved)
                m_out.addSetting(ApprovalKey, approval, file);
        }
        m_config.areImportsApproved = m_out.assumptions().importsApproved.value_or(m_config.areImportsApproved);
    }

    void readMode()
    {
        for (const std::string_view id : PluginIds) {
            const Choice enabled =
                choose(id, [id](const Value &all) -> const Value & { return all["enabledPlugins"][id]; });
            if (!enabled.value)
                continue;
            if (enabled.value->boolean(true))
                break;
            m_config.agentsMdOff = enabled.obstacle("enabledPlugins");
            return;
        }
        std::string_view key = ModeKey;
        Choice choice = chooseOption(key);
        std::string_view mode = choice.value ? std::string_view(choice.value->string()) : DefaultMode;
        if (mode != DefaultMode && mode != "claude-md-and-agents-md" && mode != "claude-md" && mode != "managed-only") {
            m_settings[choice.setting].ignored = &SettingUnknown;
            mode = DefaultMode;
        } else if (choice.value) {
            m_settings[choice.setting].isChoice = true;
        }
        if (mode == DefaultMode) {
            key = OldModeKey;
            choice = chooseOption(key);
            if (!choice.value)
                return;
            mode = modeForOldOption(choice.value->string());
        }
        m_config.readsBoth = mode == "claude-md-and-agents-md";
        if (mode == "claude-md" || mode == "managed-only")
            m_config.agentsMdOff = choice.obstacle(key);
        if (mode == "managed-only")
            m_config.startOff = choice.obstacle(key);
    }

    Obstacle switchedOffBy(std::string_view variable)
    {
        if (!isOn(m_files.variableText(variable)))
            return {};
        m_out.addVariable(variable);
        return {&reasons::SwitchedOffByVariable, nullptr, variable};
    }

    void readSwitches()
    {
        const Choice set =
            choose(AllOffVariable, [](const Value &all) -> const Value & { return all["env"][AllOffVariable]; });
        if (!set.value)
            m_config.allOff = switchedOffBy(AllOffVariable);
        else if (isOn(set.value->isString() ? set.value->string() : set.value->display()))
            m_config.allOff = set.obstacle(AllOffVariable);
        for (const std::string_view variable : {"CLAUDE_CODE_SIMPLE", "CLAUDE_CODE_SAFE_MODE"}) {
            if (const Obstacle off = switchedOffBy(variable))
                m_config.allOff = off;
        }
        m_config.attachmentsOff = switchedOffBy("CLAUDE_CODE_DISABLE_ATTACHMENTS");
    }

    void readMemory()
    {
        constexpr std::string_view OffVariable = "CLAUDE_CODE_DISABLE_AUTO_MEMORY";
        const Choice enabled = choose("autoMemoryEnabled");
        if (isAnyOf(m_files.variableText(OffVariable), {"0", "false", "no", "off"}))
            m_out.addVariable(OffVariable);
        else if (enabled.value && !enabled.value->boolean())
            m_config.memoryOff = enabled.obstacle("autoMemoryEnabled");
        else
            m_config.memoryOff = switchedOffBy(OffVariable);

        if (const Choice moved = choose("autoMemoryDirectory"); moved.value) {
            const std::string &path = moved.value->string();
            if (path.starts_with('/') || path.starts_with("~/") || path.find(':') == 1) {
                m_config.memoryFolder = m_files.expand(path, m_out.start());
                return;
            }
            m_settings[moved.setting].ignored = &RelativeMemory;
        }
        if (const Node *projects = m_config.folder->findFolder("projects"))
            m_config.memoryFolder = projects->at(projectName())->findFolder("memory");
    }

    std::string projectName()
    {
        constexpr std::string_view Variable = "CLAUDE_CODE_PROJECT_DIR_NAME";
        if (m_profile.empty() || m_files.variableText(Variable).empty())
            return slugOf(m_config.project->path());
        return m_out.addVariable(Variable).value;
    }

    PromptBuilder &m_out;
    const FileView &m_files;
    std::vector<Setting> &m_settings;
    std::string_view m_profile;
    Config m_config;
};

const Node *baseOf(const Denial &denial, const Layer &layer, const Config &config)
{
    switch (denial.base) {
    case Denial::Base::Settings:
        return layer.owner == Layer::Owner::User ? config.folder : config.start;
    case Denial::Base::Home:
        return config.start->files().home();
    case Denial::Base::Top:
        return config.start->files().top();
    case Denial::Base::Start:
        break;
    }
    return config.start;
}

bool deniesThroughLink(const Denial &denial, const Node *base, const Node *file)
{
    const Node *named = denial.plainPath.empty() ? nullptr : base->at(denial.plainPath);
    if (!named || named->real() == named || !named->real()->contains(file))
        return false;
    return denial.rest.empty() || (file != named->real() && denial.rest.ignores(file->pathBelow(named->real()), false));
}

Obstacle denialOfPath(const Node *file, const Config &config)
{
    for (const Layer &layer : config.layers) {
        Obstacle found;
        for (const Denial &denial : layer.settings->denials) {
            const Node *base = baseOf(denial, layer, config);
            const auto matches = [&](const Node *path, bool isFolder) {
                return path && path != base && base->contains(path)
                       && denial.pattern.ignores(path->pathBelow(base), isFolder);
            };
            if (!denial.pattern.empty() && !matches(file, false) && !deniesThroughLink(denial, base, file))
                continue;
            found = {denial.isException ? nullptr : &Denied, layer.file, denial.written.string(),
                     denial.written.line()};
            // As in a gitignore file, no exception reaches into a folder that has matched.
            if (found && (denial.pattern.empty() || matches(file->parent(), true)))
                break;
        }
        if (found)
            return found;
    }
    return {};
}

} // namespace

Obstacle Config::exclusionOf(const Node *file) const
{
    for (const Layer &layer : layers) {
        for (const Exclude &exclude : layer.settings->excludes) {
            if (exclude.glob.matches(file->path()))
                return {&Excluded, layer.file, exclude.written.string(), exclude.written.line()};
        }
    }
    return {};
}

Obstacle Config::denialOf(const Node *file) const
{
    const Obstacle denial = denialOfPath(file, *this);
    return denial || file->real() == file ? denial : denialOfPath(file->real(), *this);
}

Config loadConfig(PromptBuilder &out)
{
    return Loader(out).load();
}

} // namespace precedent::claude
