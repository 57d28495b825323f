#include "models/agents/vscode/settings.h"

#include "models/agents/copilot/common.h"
#include "models/formats/strings.h"
#include "models/prompt/malformed.h"

#include <QtGlobal>

#include <algorithm>
#include <map>

namespace precedent::vscode {
namespace {

constexpr std::string_view WorkspaceFile = ".vscode/settings.json";

const Reason NotASwitch = {
    .id = "setting-not-a-switch",
    .status = Status::Dropped,
    .trouble = Trouble::BadConfig,
    .brief = QT_TRANSLATE_NOOP("Reason", "neither true nor false"),
    .message = QT_TRANSLATE_NOOP("Reason", "Line {line} of {cause} gives it a value that is neither true nor false."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Write true or false, without quotes."),
};
const Reason NeedsAgentsMd = {
    .id = "setting-needs-agents-md",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "chat.useAgentsMdFile is off"),
    .message = QT_TRANSLATE_NOOP("Reason", "It has no effect while chat.useAgentsMdFile is off."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Turn on chat.useAgentsMdFile."),
};

const Node *findUserData(const FileView &files)
{
#if defined(Q_OS_MACOS)
    return files.home()->at("Library/Application Support/Code/User");
#elif defined(Q_OS_WIN)
    const std::string roaming = replaceAll(files.variableText("APPDATA"), "\\", "/");
    return files.home()->at(roaming.empty() ? "AppData/Roaming" : roaming)->at("Code/User");
#else
    return files.home()->at(".config/Code/User");
#endif
}

const Parsed &parsed(const Node *file)
{
    return file->content().memo.get([file] {
        return isBlank(withoutBom(file->bytes()), Space::JavaScript) ? Parsed() : parseJson(file->bytes(), Jsonc);
    });
}

class Loader
{
public:
    Loader(const Node *workspace, bool isTrusted)
        : m_workspace(workspace)
        , m_isTrusted(isTrusted)
    {
    }

    Settings load() &&
    {
        Settings &settings = m_settings;
        settings.userData = findUserData(m_workspace->files());
        addLayer(settings.userData->findFile("settings.json"));
        addLayer(m_workspace->findFile(WorkspaceFile));
        const Node *repository = m_workspace->files().repository();
        for (const Node *above = m_workspace->parent(); above && repository->contains(above); above = above->parent())
            addLayer(above->findFile(WorkspaceFile), &reasons::ConfigNotRead);

        for (Switch *one : {&settings.ownFile, &settings.agentsMd, &settings.nestedAgentsMd, &settings.claudeMd,
                            &settings.parents, &settings.applying, &settings.referenced})
            read(*one);
        readLocations();
        if (settings.nestedAgentsMd.isOn && settings.agentsMd.isOn)
            readExclusions();
        return std::move(settings);
    }

private:
    struct Layer {
        const Node *file;
        const Reason *ignored;
    };

    void addLayer(const Node *file, const Reason *ignored = nullptr)
    {
        if (!file)
            return;
        const std::optional<ParseError> &error = parsed(file).error;
        if (!error) {
            m_layers.push_back({file, ignored});
        } else if (!ignored) {
            m_settings.isAssumed = true;
            m_settings.report.push_back(malformedSetting(file->name(), file, *error));
        }
    }

    /// Reports each value of @p key, and passes those in force to @p use, the weakest first.
    template <typename Use>
    void forValues(std::string_view key, Use use)
    {
        for (const Layer &layer : m_layers) {
            const Value &value = parsed(layer.file).value[key];
            if (value.isNull())
                continue;
            const bool needsTrust = layer.file == m_workspace->find(WorkspaceFile) && key.starts_with("chat.");
            m_settings.dependsOnTrust |= needsTrust;
            Setting setting = {std::string(key), value.display(), layer.file, value.line(), layer.ignored};
            if (needsTrust && !m_isTrusted)
                setting.ignored = &reasons::ConfigUntrusted;
            if (!setting.ignored)
                use(value, setting);
            m_settings.report.push_back(std::move(setting));
        }
    }

    void read(Switch &one)
    {
        forValues(one.key, [&](const Value &value, Setting &setting) {
            if (!value.isBool()) {
                setting.ignored = &NotASwitch;
                return;
            }
            for (Setting &weaker : m_settings.report) {
                if (weaker.key == one.key && !weaker.ignored) {
                    weaker.ignored = &reasons::ConfigOverridden;
                    weaker.cause = setting.file;
                }
            }
            one = {one.key, value.boolean(), setting.file, setting.line};
            if (&one == &m_settings.nestedAgentsMd && one.isOn && !m_settings.agentsMd.isOn)
                setting.ignored = &NeedsAgentsMd;
        });
    }

    void readLocations()
    {
        std::vector<Switch> &locations = m_settings.locations;
        locations = {{copilot::OwnRules, true},
                     {copilot::ClaudeRules, true},
                     {"~/.copilot/instructions", true},
                     {"~/.claude/rules", true}};
        std::map<std::string_view, std::size_t> places;
        for (const Switch &location : locations)
            places.emplace(location.key, places.size());
        forValues(LocationsKey, [&](const Value &value, const Setting &setting) {
            for (const Member &member : value.members()) {
                const std::string_view path = trimmed(member.key, Space::JavaScript);
                const std::string word = member.value.isBool() ? member.value.display() : member.value.string();
                if (path.empty() || (word != "true" && word != "false"))
                    continue;
                const std::size_t place = places.emplace(path, locations.size()).first->second;
                locations.resize(places.size());
                locations[place] = {path, word == "true", setting.file, member.value.line()};
            }
        });
    }

    void readExclusions()
    {
        std::map<std::string, bool> globs = {{"**/.svn", true},
                                             {"**/.hg", true},
                                             {"**/node_modules", true},
                                             {"**/bower_components", true},
                                             {"**/*.code-search", true}};
        for (const std::string_view key : {"files.exclude", "search.exclude"}) {
            forValues(key, [&](const Value &value, const Setting &) {
                for (const Member &member : value.members())
                    globs[member.key] = member.value.boolean();
            });
        }
        for (const auto &[glob, isOn] : globs) {
            if (isOn)
                m_settings.excluded.push_back(glob);
        }
    }

    const Node *m_workspace;
    bool m_isTrusted;
    std::vector<Layer> m_layers;
    Settings m_settings;
};

} // namespace

Settings loadSettings(const Node *workspace, bool isTrusted)
{
    return Loader(workspace, isTrusted).load();
}

} // namespace precedent::vscode
