#include "models/agents/codex/config.h"

#include "models/files/git.h"
#include "models/files/parsedfile.h"
#include "models/formats/strings.h"

#include <QtGlobal>

#include <algorithm>
#include <array>

namespace precedent::codex {
namespace {

constexpr std::string_view FallbackKey = "project_doc_fallback_filenames";
constexpr std::string_view MarkersKey = "project_root_markers";
constexpr std::array Keys = {BudgetKey, FallbackKey, MarkersKey};

const Reason KeyUnderTable = {
    .id = "key-under-table",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "under a table"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "It stands below a [table] header, and {agent} reads it only at the top level."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Move it above the first [table] header."),
};

const Reason FallbackWithSlash = {
    .id = "fallback-with-slash",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "holds a slash"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} ignores a fallback name that holds a slash."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Make AGENTS.md a link to that file."),
};
constexpr const char *DeveloperText = QT_TRANSLATE_NOOP(
    "Reason", "The text of developer_instructions is sent too, in a separate message that is not shown here.");

struct Layer {
    const Node *file;
    Value value;
    bool isProject = false;
};
using Layers = std::vector<Layer>;

/// A marker is joined to the folder as a path, so it may hold "." and "..".
const Node *findMarker(const Node *folder, std::string_view marker)
{
    const Node *entry = contains(marker, "/") || marker.find_first_not_of('.') == std::string_view::npos
                            ? folder->at(marker)
                            : folder->find(marker);
    return entry && entry->exists() ? entry : nullptr;
}

/// An empty ".git" folder marks the root for instructions, but not for config or trust.
bool marksConfigRoot(const Node *folder, std::string_view marker)
{
    const Node *entry = findMarker(folder, marker);
    return entry && (marker != ".git" || !entry->isFolder() || entry->find("HEAD"));
}

const Node *gitRootForTrust(const Node *start)
{
    const Node *root = nearest(start, [](const Node *folder) { return marksConfigRoot(folder, ".git"); });
    return root && !root->findFolder(".git") ? mainCheckoutOf(root) : root;
}

class Loader
{
public:
    explicit Loader(PromptBuilder &out)
        : m_out(out)
        , m_gitRoot(gitRootForTrust(out.start()))
    {
    }

    Config load()
    {
        findHome();
        const Node *top = m_out.files().top();
        addLayer(top->findFile("etc/codex/config.toml"));
        addLayer(m_config.home->findFile("config.toml"));
        const Node *managed = top->findFile("etc/codex/managed_config.toml");
        addLayer(managed);
        if (const Layer *layer = winner(MarkersKey))
            m_config.rootMarkers = layer->value[MarkersKey].strings();
        const auto userLayers = static_cast<std::ptrdiff_t>(m_layers.size());
        addProjectLayers();
        if (managed) // It outranks the project's too.
            std::rotate(m_layers.begin() + userLayers - 1, m_layers.begin() + userLayers, m_layers.end());
        validate();
        readValues();
        for (const Layer &layer : m_layers)
            reportSettings(layer, nullptr);
        return std::move(m_config);
    }

private:
    void findHome()
    {
        const std::string_view variable = m_out.files().variableText("CODEX_HOME");
        m_config.home = variable.empty() ? m_out.files().home()->at(".codex") : m_out.start()->at(variable);
        if (variable.empty())
            return;
        m_out.addVariable("CODEX_HOME");
        if (!m_config.home->isFolder())
            m_out.refuse(reasons::BadVariable, nullptr, 0, "CODEX_HOME");
    }

    void addLayer(const Node *file, bool isProject = false)
    {
        if (!file)
            return;
        if (asToml(file).error)
            m_out.refuse(file, *asToml(file).error);
        m_layers.push_back({file, asToml(file).value, isProject});
    }

    void addProjectLayers()
    {
        const Node *marked = nearest(m_out.start(), [&](const Node *folder) {
            return std::ranges::any_of(m_config.rootMarkers,
                                       [&](const std::string &marker) { return marksConfigRoot(folder, marker); });
        });
        const Node *root = marked ? marked : m_out.start();
        m_out.prompt().isTrusted = isTrusted(m_out.start(), root);
        for (const Node *folder : m_out.start()->chainFrom(root)) {
            const Node *file = folder->findFile(".codex/config.toml");
            if (!file || file->parent()->real() == m_config.home->real())
                continue;
            const bool trusted = isTrusted(folder, root);
            const std::size_t before = m_out.prompt().settings.size();
            if (trusted)
                addLayer(file, true);
            else
                reportSettings({file, asToml(file).value, true}, &reasons::ConfigUntrusted);
            const Parsed &config = asToml(file);
            if (config.error || config.value.has(BudgetKey) || config.value.has(FallbackKey)
                || m_out.prompt().settings.size() > before)
                m_out.assume(Assumption::Trust, trusted);
        }
    }

    /// The strongest layer's entry for the folder, and the file that holds it.
    std::pair<const Value *, const Node *> trustEntry(const Node *folder, bool fromProjects) const
    {
        std::pair<const Value *, const Node *> found;
        for (const Layer &layer : m_layers) {
            if (!folder || (layer.isProject && !fromProjects))
                continue;
            const Value &entry = layer.value["projects"][folder->path()];
            if (entry.isMap() && (!found.first || entry.has("trust_level")))
                found = {&entry["trust_level"], layer.file};
        }
        return found;
    }

    bool isTrusted(const Node *folder, const Node *configRoot) const
    {
        if (m_out.assumptions().trusted)
            return *m_out.assumptions().trusted;
        for (const Node *key : {folder, configRoot, m_gitRoot}) {
            const Value *level = trustEntry(key, false).first;
            if (level && level->isString())
                return level->string() == "trusted";
        }
        return false;
    }

    const Layer *winner(std::string_view key) const
    {
        const auto found = std::find_if(m_layers.rbegin(), m_layers.rend(), [key](const Layer &layer) {
            return layer.value.has(key) && !(layer.isProject && (key == MarkersKey || key == "profile"));
        });
        return found == m_layers.rend() ? nullptr : &*found;
    }

    template <typename Test>
    void require(std::string_view key, Test isValid)
    {
        const Layer *layer = winner(key);
        if (layer && !isValid(layer->value[key], layer->file))
            m_out.refuse(reasons::ConfigWrongValue, layer->file, layer->value[key].line(), std::string(key));
    }

    void validate()
    {
        require(BudgetKey, [](const Value &value, const Node *) { return value.integer(-1) >= 0; });
        for (const std::string_view key : {FallbackKey, MarkersKey})
            require(key, [](const Value &value, const Node *) { return value.isStringList(); });
        for (const std::string_view key : {"developer_instructions", "instructions"})
            require(key, [](const Value &value, const Node *) { return value.isString(); });
        require("profile", [](const Value &, const Node *) { return false; });
        require("projects", [](const Value &value, const Node *) { return value.isMap(); });
        require("model_instructions_file", [&](const Value &value, const Node *file) {
            const Node *named = m_out.files().expand(value.string(), file->parent());
            return value.isString() && named->isFile() && !isBlank(named->bytes(), Space::Unicode);
        });
        for (const Layer &layer : m_layers) {
            for (const Member &project : layer.value["projects"].members()) {
                const Value &level = project.value["trust_level"];
                if (!project.value.isMap()
                    || (!level.isNull() && level.string() != "trusted" && level.string() != "untrusted"))
                    m_out.refuse(reasons::ConfigWrongValue, layer.file, std::max(level.line(), project.value.line()),
                                 "trust_level");
            }
        }
    }

    void readValues()
    {
        if (const Layer *layer = winner(BudgetKey); layer && layer->value[BudgetKey].integer(-1) >= 0) {
            m_config.budgetBytes = static_cast<std::size_t>(layer->value[BudgetKey].integer());
            m_config.budgetFile = layer->file;
        }
        if (const Layer *layer = winner(FallbackKey)) {
            for (const Value &entry : layer->value[FallbackKey].items()) {
                const std::string_view name = trimmed(entry.string(), Space::Unicode);
                if (contains(name, "/"))
                    m_out.addSetting(FallbackKey, entry, layer->file).ignored = &FallbackWithSlash;
                else if (!name.empty())
                    m_config.fallbackNames.emplace_back(name);
            }
        }
        if (winner("developer_instructions"))
            m_out.note(DeveloperText);
        for (const Node *key : {m_out.start(), m_gitRoot}) {
            const auto [level, file] = trustEntry(key, true);
            if (!level)
                continue;
            if (level->string() == "untrusted") {
                // Only the user's own word can be overruled by saying that the folder is trusted.
                m_config.isUntrusted = !m_out.assumptions().trusted.value_or(false) || !trustEntry(key, false).first;
                m_out.addSetting("trust_level", *level, file).isChoice = true;
                m_out.assume(Assumption::Trust, m_out.assumptions().trusted.value_or(false));
            }
            break;
        }
    }

    void reportSettings(const Layer &layer, const Reason *ignored)
    {
        for (const std::string_view key : Keys) {
            if (!layer.value.has(key))
                continue;
            Setting &setting = m_out.addSetting(key, layer.value[key], layer.file);
            setting.ignored = layer.isProject && key == MarkersKey ? &reasons::ConfigNotForProjects : ignored;
            if (!setting.ignored && winner(key) != &layer) {
                setting.ignored = &reasons::ConfigOverridden;
                setting.cause = winner(key)->file;
            }
        }
        for (const Member &member : layer.value.members())
            reportMisplaced(member.value, layer.file);
    }

    void reportMisplaced(const Value &table, const Node *file)
    {
        for (const Member &member : table.members()) {
            if (std::ranges::find(Keys, member.key) != Keys.end())
                m_out.addSetting(member.key, member.value, file).ignored = &KeyUnderTable;
            else
                reportMisplaced(member.value, file);
        }
    }

    PromptBuilder &m_out;
    const Node *m_gitRoot;
    Layers m_layers; ///< Weakest first.
    Config m_config;
};

} // namespace

Config loadConfig(PromptBuilder &out)
{
    return Loader(out).load();
}

const Node *findMarkedRoot(const Node *start, const std::vector<std::string> &markers)
{
    return nearest(start, [&](const Node *folder) {
        return std::ranges::any_of(
            markers, [folder](const std::string &marker) { return findMarker(folder, marker) != nullptr; });
    });
}

} // namespace precedent::codex
