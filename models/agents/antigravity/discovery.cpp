#include "models/agents/antigravity/discovery.h"

#include "models/agents/rules.h"
#include "models/files/git.h"
#include "models/files/parsedfile.h"
#include "models/formats/strings.h"
#include "models/prompt/builder.h"
#include "models/prompt/imports.h"

#include <QtGlobal>

#include <algorithm>
#include <array>

namespace precedent::antigravity {
namespace {

constexpr auto PlainNames = std::to_array<std::string_view>({"AGENTS.md", "GEMINI.md"});
constexpr auto ConfigFolders = std::to_array<std::string_view>({".agents", ".agent", "_agents", "_agent"});
constexpr auto PluginManifests =
    std::to_array<std::string_view>({"plugin.json", ".antigravity-plugin/plugin.json", ".gemini-plugin/plugin.json"});
constexpr auto ProseSuffixes = std::to_array<std::string_view>({".md", ".mdc", ".mdx", ".markdown", ".txt"});
/// Precedent's own bounds on what the manifests of one folder may name and inherit.
constexpr std::size_t MaxListed = 20'000;
constexpr std::size_t MaxManifests = 100;

const Reason InSubfolder = {
    .id = "antigravity-in-subfolder",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::RuleNeverFires,
    .brief = QT_TRANSLATE_NOOP("Reason", "in a subfolder"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} reads only the rules that lie directly in {cause}."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Move it up, or list it in rules.json."),
};
const Reason WrongSuffix = {
    .id = "antigravity-wrong-suffix",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::RuleNeverFires,
    .brief = QT_TRANSLATE_NOOP("Reason", "does not end in .md"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} reads only rules whose names end in .md."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Rename it to end in .md, and give its frontmatter a trigger."),
};
const Reason LeftOut = {
    .id = "antigravity-left-out",
    .status = Status::Dropped,
    .trouble = Trouble::SwitchedOff,
    .brief = QT_TRANSLATE_NOOP("Reason", "{cause} leaves it out"),
    .message = QT_TRANSLATE_NOOP("Reason", "The list on line {line} of {cause} leaves it out."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Edit that list, if you want the rule."),
};
const Reason ListedButMissing = {
    .id = "antigravity-listed-missing",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::ImportMissing,
    .brief = QT_TRANSLATE_NOOP("Reason", "listed, but missing"),
    .message = QT_TRANSLATE_NOOP("Reason", "Line {line} of {cause} lists it, but there is no such file or folder."),
    .fix = QT_TRANSLATE_NOOP("Reason",
                             "Correct the path. It starts at the folder that holds .agents, and ~ is not expanded."),
};
const Reason NoPlugin = {
    .id = "antigravity-no-plugin",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::BadConfig,
    .brief = QT_TRANSLATE_NOOP("Reason", "no valid plugin.json"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "{cause} has no valid plugin.json, so {agent} does not take it for a plugin."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Add a plugin.json, saved without a byte order mark."),
};
const Reason PluginDisabled = {
    .id = "antigravity-plugin-disabled",
    .status = Status::Dropped,
    .trouble = Trouble::SwitchedOff,
    .brief = QT_TRANSLATE_NOOP("Reason", "plugin disabled"),
    .message = QT_TRANSLATE_NOOP("Reason", "{cause} disables its plugin."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Enable the plugin, if you want its rules."),
};

Found invalid(const Node *config)
{
    if (const std::optional<ParseError> &error = asJson(config).error)
        return {config, false, &reasons::ConfigInvalid, config, std::max(error->line, 1), error->message};
    return {config, false, &reasons::ConfigWrongValue, config, 1, std::string(config->name())};
}

NameList namesIn(const Value &list, const Node *manifest)
{
    NameList result = {.manifest = manifest, .line = list.line()};
    for (const std::string &name : list.strings())
        result.names.insert(foldedPath(name));
    return result;
}

std::vector<Found> scanRules(const Node *folder)
{
    std::vector<Found> files;
    const RuleListing listing = walkRules(folder, {.maxDepth = 0});
    for (const RuleEntry &entry : listing.entries) {
        const std::string_view name = entry.file->name();
        const auto hasSuffix = [name](std::string_view suffix) { return endsWithIgnoringCase(name, suffix); };
        if (name.ends_with(".md"))
            files.push_back({entry.file, true, entry.isSeen() ? nullptr : &InSubfolder, folder});
        else if (std::ranges::any_of(ProseSuffixes, hasSuffix))
            files.push_back({entry.file, true, &WrongSuffix});
    }
    if (listing.isPastLimit)
        files.push_back({folder, false, &TooManyRules});
    return files;
}

/// Reads one rules.json and those that it inherits.
class ManifestReader
{
public:
    /// A relative path that is not found from its base is tried from @p root, if there is one.
    ManifestReader(Discovery &result, const Node *root)
        : m_result(result)
        , m_root(root)
    {
    }

    void read(const Node *manifest, const Node *base)
    {
        const Value &value = asJson(manifest).value;
        if (!isValid(value)) {
            m_result.files.push_back(invalid(manifest));
            return;
        }
        m_branch.push_back(manifest->real());
        if (m_reported.insert(manifest).second)
            report(manifest, value);
        for (const bool inherits : {false, true}) {
            for (const Value &item : value[inherits ? "inherits" : "entries"].items()) {
                if (isWithinLimits(manifest))
                    readItem(item, manifest, base, inherits);
            }
        }
        m_branch.pop_back();
    }

private:
    static bool isValid(const Value &value)
    {
        const auto isItems = [](const Value &list) {
            return list.isNull() || (list.isList() && std::ranges::all_of(list.items(), &Value::isMap));
        };
        return value.isMap() && isItems(value["entries"]) && isItems(value["inherits"])
               && (value["exclude"].isNull() || value["exclude"].isStringList());
    }

    bool isWithinLimits(const Node *manifest)
    {
        if (!m_isGivenUp && (m_result.files.size() > MaxListed || m_inherited > MaxManifests)) {
            m_isGivenUp = true;
            m_result.files.push_back({manifest, false, &TooManyRules});
        }
        return !m_isGivenUp;
    }

    void report(const Node *manifest, const Value &value)
    {
        for (const char *key : {"entries", "inherits", "exclude"}) {
            if (value.has(key))
                m_result.settings.push_back({key, value[key].display(), manifest, value[key].line()});
        }
        if (value.has("exclude"))
            m_result.excludes.push_back(namesIn(value["exclude"], manifest));
    }

    void readItem(const Value &item, const Node *manifest, const Node *base, bool inherits)
    {
        const std::string &path = item["path"].string();
        if (path.empty())
            return;
        const Node *target = importTarget(base, path);
        if (!target->exists() && m_root && importTarget(m_root, path)->exists())
            target = importTarget(m_root, path);
        if (!target->exists()) {
            m_result.files.push_back({target, false, &ListedButMissing, manifest, item["path"].line()});
            return;
        }
        const NameList only = namesIn(item["include_only"], manifest);
        const NameList excluded = namesIn(item["exclude"], manifest);
        const std::size_t first = m_result.files.size();
        if (inherits)
            inherit(target, base);
        else if (target->isFolder())
            addFolder(target, only);
        else
            m_result.files.push_back({target});
        for (Found &found : std::span(m_result.files).subspan(first)) {
            if (!only.names.empty() && !only.holds(found.file))
                only.reject(found);
            else if (excluded.holds(found.file))
                excluded.reject(found);
        }
    }

    void inherit(const Node *manifest, const Node *base)
    {
        if (std::ranges::find(m_branch, manifest->real()) != m_branch.end())
            return;
        ++m_inherited;
        const Node *folder = manifest->parent();
        const bool isInConfig = folder && std::ranges::find(ConfigFolders, folder->name()) != ConfigFolders.end();
        read(manifest, isInConfig ? folder->parent() : base);
    }

    void addFolder(const Node *folder, const NameList &only)
    {
        const Nodes &direct = folder->memo.get([folder] {
            Nodes files = folder->children();
            std::erase_if(files, [](const Node *file) { return !file->name().ends_with(".md") || file->isFolder(); });
            return files;
        });
        for (const Node *file : direct)
            m_result.files.push_back({file});
        for (const std::string &name : only.names) {
            const Node *file = importTarget(folder, name.ends_with(".md") ? name : name + ".md");
            if (!file->exists())
                m_result.files.push_back({file, false, &ListedButMissing, only.manifest, only.line});
            else if (file->parent() != folder)
                m_result.files.push_back({file});
        }
    }

    Discovery &m_result;
    const Node *m_root;
    Nodes m_branch;
    std::set<const Node *> m_reported;
    std::size_t m_inherited = 0;
    bool m_isGivenUp = false;
};

void addPlainFiles(Discovery &result, const Node *folder)
{
    for (const std::string_view name : PlainNames) {
        if (const Node *entry = folder->find(name))
            result.files.push_back({entry, false});
    }
}

void addPlugin(Discovery &result, const Node *folder)
{
    const Node *manifest = nullptr;
    for (const std::string_view name : PluginManifests)
        manifest = manifest ? manifest : folder->findFile(name);
    if (manifest && asJson(manifest).value.isMap() && !asJson(manifest).value["disabled"].boolean())
        result.plugins.push_back(folder);
    for (Found &found : scanRules(folder->findFolder("rules"))) {
        if (!manifest || !asJson(manifest).value.isMap())
            found = {found.file, true, &NoPlugin, folder};
        else if (asJson(manifest).value["disabled"].boolean())
            found = {found.file, true, &PluginDisabled, manifest};
        result.files.push_back(std::move(found));
    }
}

void addConfigFolder(Discovery &result, const Node *folder, const Node *base, const Node *root)
{
    if (!folder)
        return;
    result.folders.push_back(folder);
    addPlainFiles(result, folder);
    std::ranges::move(scanRules(folder->findFolder("rules")), std::back_inserter(result.files));
    if (const Node *manifest = folder->findFile("rules.json"))
        ManifestReader(result, root).read(manifest, base);
    const Node *plugins = folder->findFolder("plugins");
    for (const Node *plugin : plugins ? plugins->children() : Nodes()) {
        if (result.files.size() > MaxListed) {
            result.files.push_back({plugins, false, &TooManyRules});
            break;
        }
        addPlugin(result, plugin);
    }
}

std::string_view userNameOf(const FileView &files)
{
    for (const std::string_view variable : {"USER", "USERNAME"}) {
        if (!files.variableText(variable).empty())
            return files.variableText(variable);
    }
    return files.home()->name();
}

Discovery readPersonalScope(const Node *root)
{
    constexpr const char *Key = "personal_customization_dir";
    const Node *config = root->findFile(".gemini/config.json");
    if (!config)
        return {};
    if (asJson(config).error)
        return {{invalid(config)}};
    const Value &value = asJson(config).value[Key];
    if (value.string().empty())
        return {};
    Discovery result = {.settings = {{Key, value.display(), config, value.line()}}};
    // A clean clone has no particular user.
    if (!root->files().hidesPersonal() || !contains(value.string(), "{user}")) {
        const Node *folder = root->at(replaceAll(value.string(), "{user}", userNameOf(root->files())));
        addConfigFolder(result, folder->findFolder(".agents"), root, nullptr);
    }
    return result;
}

} // namespace

bool NameList::holds(const Node *file) const
{
    const std::string_view path = file->path();
    for (std::size_t at = path.find('/'); at != std::string_view::npos; at = path.find('/', at + 1)) {
        const std::string_view tail = path.substr(at + 1);
        if (names.contains(tail) || (tail.ends_with(".md") && names.contains(tail.substr(0, tail.size() - 3))))
            return true;
    }
    return false;
}

void NameList::reject(Found &found) const
{
    if (found.isRule && !found.reason)
        found = {found.file, true, &LeftOut, manifest, line};
}

void Discovery::append(const Discovery &more)
{
    files.insert(files.end(), more.files.begin(), more.files.end());
    excludes.insert(excludes.end(), more.excludes.begin(), more.excludes.end());
    settings.insert(settings.end(), more.settings.begin(), more.settings.end());
}

const Node *repositoryOf(const Node *folder)
{
    return nearestWith(folder, ".git");
}

const Discovery &userScope(const FileView &files)
{
    return files.top()->memo.get([&] {
        Discovery result;
        if (const Node *folder = files.home()->findFolder(".gemini")) {
            addPlainFiles(result, folder);
            addConfigFolder(result, folder->findFolder("config"), folder->at("config"), nullptr);
        }
        return result;
    });
}

const Discovery &level(const Node *folder)
{
    return folder->memo.get([folder] {
        Discovery result;
        addPlainFiles(result, folder);
        for (const std::string_view name : ConfigFolders) {
            if (const Node *config = folder->findFolder(name))
                addConfigFolder(result, config, folder, repositoryOf(folder));
        }
        return result;
    });
}

const Discovery &personalScope(const Node *root)
{
    return root->memo.get([root] { return readPersonalScope(root); });
}

} // namespace precedent::antigravity
