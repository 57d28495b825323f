#include "models/agents/opencode/config.h"

#include "models/formats/strings.h"
#include "models/prompt/imports.h"

#include <QtGlobal>

#include <algorithm>
#include <array>
#include <ranges>

namespace precedent::opencode {
namespace {

using Type = Value::Type;

constexpr std::string_view Key = "instructions";
constexpr std::string_view ContentVariable = "OPENCODE_CONFIG_CONTENT";
constexpr std::string_view FolderVariable = "OPENCODE_CONFIG_DIR";
/// Precedent's own bound on one list.
constexpr std::size_t MaxEntries = 1000;
constexpr std::size_t None = std::string_view::npos;
constexpr auto FileNames = std::to_array<std::string_view>({"opencode.json", "opencode.jsonc"});
constexpr auto OnWords = std::to_array<std::string_view>({"true", "yes", "on", "1", "y"});
constexpr auto OffWords = std::to_array<std::string_view>({"false", "no", "off", "0", "n"});
/// The top-level keys that allow a single type. What lies inside them is not checked here.
constexpr auto KeyTypes = std::to_array<std::pair<std::string_view, Type>>({
    {"$schema", Type::String},
    {"model", Type::String},
    {"small_model", Type::String},
    {"default_agent", Type::String},
    {"username", Type::String},
    {"share", Type::String},
    {"snapshot", Type::Bool},
    {"plugin", Type::List},
    {"disabled_providers", Type::List},
    {"enabled_providers", Type::List},
    {"agent", Type::Map},
    {"command", Type::Map},
    {"provider", Type::Map},
    {"mcp", Type::Map},
    {"tools", Type::Map},
});

const Reason NamesMissingFile = {
    .id = "opencode-file-missing",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::BadConfig,
    .brief = QT_TRANSLATE_NOOP("Reason", "names a missing file"),
    .message = QT_TRANSLATE_NOOP("Reason", "Line {line} of {cause} asks for the text of a file that cannot be read."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Create that file, or correct its path in {cause}."),
};
const Reason TooLargeToRead = {
    .id = "opencode-config-too-large",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Unusable,
    .brief = QT_TRANSLATE_NOOP("Reason", "too large to show"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{cause} is past Precedent's limit of 16 MiB or 1,000 instructions. {agent} may still accept it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Shorten {cause}."),
};

struct Layer {
    bool hasKey = false;
    std::vector<Entry> entries;
    const Reason *failure = nullptr;
    int line = 0;
    std::string detail;
};

/// Replaces each `{KIND:NAME}` by what @p replace makes of its name and offset. It stops early past MaxJsonBytes.
template <typename Replace>
std::string substituted(std::string_view text, std::string_view opening, Replace replace)
{
    std::string result;
    std::size_t done = 0;
    for (std::size_t at = text.find(opening); at != None && result.size() <= MaxJsonBytes;
         at = text.find(opening, done)) {
        const std::size_t end = text.find('}', at);
        if (end == None)
            break;
        const std::string_view name = Range{at + opening.size(), end}.of(text);
        const std::optional<std::string> value = name.empty() ? std::nullopt : replace(name, at);
        result.append(Range{done, at}.of(text)).append(value ? *value : Range{at, end + 1}.of(text));
        done = end + 1;
    }
    return result.append(text.substr(done));
}

const std::string &escapedTextOf(const Node *file)
{
    return file->content().memo.get([file] {
        const std::string quoted = Value::fromString(repairedUtf8(trimmed(file->bytes(), Space::JavaScript))).display();
        return quoted.substr(1, quoted.size() - 2);
    });
}

/// The text that is parsed. @p missingLine is set if a file that it names cannot be read.
std::string filledIn(std::string_view written, const Node *folder, int &missingLine)
{
    const FileView &files = folder->files();
    const std::string text = substituted(written, "{env:", [&](std::string_view name, std::size_t) {
        return std::optional(std::string(files.variableText(name)));
    });
    std::size_t lineEnd = 0;
    bool isComment = false;
    return substituted(text, "{file:", [&](std::string_view path, std::size_t at) -> std::optional<std::string> {
        if (at >= lineEnd) {
            const std::size_t lineBegin = text.rfind('\n', at) + 1;
            isComment = std::string_view(text).substr(skipSpace(text, lineBegin, Space::JavaScript)).starts_with("//");
            lineEnd = text.find('\n', at);
        }
        if (isComment || missingLine > 0)
            return {};
        const Node *file = files.expand(path, folder);
        if (file->content().fault != Fault::None)
            missingLine = lineAt(text, at);
        return escapedTextOf(file);
    });
}

bool isUrl(std::string_view entry)
{
    return entry.starts_with("http://") || entry.starts_with("https://");
}

std::string withoutCredentials(std::string_view url)
{
    const std::size_t host = url.find("//") + 2;
    const std::string_view rest = Range{host, std::min(url.find_first_of("?#"), url.size())}.of(url);
    return concat(url.substr(0, host), rest.substr(rest.substr(0, rest.find('/')).rfind('@') + 1));
}

void compile(Entry &entry, std::string_view text, const FileView &files)
{
    if (isUrl(text))
        return;
    if (!text.starts_with('/') && !text.starts_with("~/")) {
        entry.walk.emplace(text, globs::NodeGlob, LinkedFolders::OneLevel);
        return;
    }
    const std::string path = foldedPath(text.starts_with('/') ? text : text.substr(2), files.home()->path());
    const std::string_view folder = std::string_view(path).substr(0, path.rfind('/') + 1);
    GlobOptions options = globs::NodeGlob;
    options.dotFiles = false;
    entry.folder = importTarget(files.top(), folder);
    entry.walk.emplace(path.substr(folder.size()), options, LinkedFolders::OneLevel);
    if (!entry.folder->exists() && hasWildcards(folder, options))
        entry.intended.emplace(path, options);
}

Layer readLayer(std::string_view written, const Node *config, const Node *folder)
{
    if (written.empty())
        return {};
    int missingLine = 0;
    const std::string text = filledIn(written, folder, missingLine);
    if (missingLine > 0)
        return {.failure = &NamesMissingFile, .line = missingLine};
    const auto [value, error] = parseJson(text, Jsonc);
    const Value &list = value[Key];
    if ((error && error->pastLimit) || list.items().size() > MaxEntries)
        return {.failure = &TooLargeToRead};
    if (error)
        return {.failure = &reasons::ConfigInvalid, .line = std::max(error->line, 1), .detail = error->message};
    if (!value.isMap() || (value.has(Key) && !list.isStringList()))
        return {.failure = &reasons::ConfigWrongValue, .line = std::max(list.line(), 1), .detail = std::string(Key)};
    for (const auto &[key, type] : KeyTypes) {
        if (value.has(key) && value[key].type() != type)
            return {.failure = &reasons::ConfigWrongValue, .line = value[key].line(), .detail = std::string(key)};
    }

    // What a variable or a file puts in may be a secret.
    const std::vector<std::string> shown = (text == written ? list : parseJson(written, Jsonc).value[Key]).strings();
    Layer layer = {.hasKey = value.has(Key)};
    for (const Value &item : list.items()) {
        const std::string words = shown.size() == list.items().size() ? shown[layer.entries.size()] : "...";
        layer.entries.push_back({isUrl(words) ? withoutCredentials(words) : words, config, item.line()});
        compile(layer.entries.back(), item.string(), folder->files());
    }
    return layer;
}

class Loader
{
public:
    explicit Loader(PromptBuilder &out)
        : m_out(out)
        , m_files(out.files())
    {
    }

    Config load(const Nodes &chain)
    {
        readSwitches();
        const Node *moved = pathIn(FolderVariable);
        const Node *xdg = pathIn("XDG_CONFIG_HOME");
        const Node *user = xdg ? xdg->at("opencode") : m_files.home()->at(".config/opencode");
        m_config.globalFolder = moved ? moved : user;
        m_config.movedBy = moved ? FolderVariable : xdg ? "XDG_CONFIG_HOME" : "";

        m_config.folders = {user};
        addUserFiles(user);
        addFile(pathIn("OPENCODE_CONFIG"));
        if (m_config.readsProject) {
            for (const Node *folder : std::views::reverse(chain))
                addFolder(folder);
            for (const Node *folder : chain)
                addOwnFolder(folder->find(".opencode"));
        }
        addOwnFolder(m_files.home()->find(".opencode"));
        addOwnFolder(moved);
        addContentVariable();
        addFolder(managedFolder());
        return std::move(m_config);
    }

private:
    const Node *pathIn(std::string_view variable)
    {
        const std::string_view path = m_files.variableText(variable);
        if (path.empty())
            return nullptr;
        m_out.addVariable(variable);
        return m_out.start()->at(path);
    }

    const Node *managedFolder() const
    {
#if defined(Q_OS_MACOS)
        return m_files.top()->find("Library/Application Support/opencode");
#elif defined(Q_OS_WIN)
        return m_files.top()->at(concat(m_files.variableText("ProgramData"), "/opencode"));
#else
        return m_files.top()->find("etc/opencode");
#endif
    }

    bool isOn(std::string_view variable)
    {
        const std::optional<std::string_view> word = m_files.variable(variable);
        if (!word)
            return false;
        const bool on = std::ranges::find(OnWords, *word) != OnWords.end();
        if (!on && std::ranges::find(OffWords, *word) == OffWords.end())
            m_out.refuse(reasons::BadVariable, nullptr, 0, std::string(variable));
        return on;
    }

    void readSwitches()
    {
        for (const std::string_view variable :
             {"OPENCODE_DISABLE_CLAUDE_CODE", "OPENCODE_DISABLE_CLAUDE_CODE_PROMPT"}) {
            if (isOn(variable)) {
                m_config.claudeOffBy = variable;
                m_out.addVariable(variable);
            }
        }
        for (const std::string_view variable :
             {"OPENCODE_DISABLE_CLAUDE_CODE", "OPENCODE_DISABLE_CLAUDE_CODE_SKILLS"}) {
            if (isOn(variable))
                m_config.claudeSkillsOffBy = variable;
        }
        if (const std::string_view variable = "OPENCODE_DISABLE_EXTERNAL_SKILLS"; isOn(variable))
            m_config.claudeSkillsOffBy = m_config.agentsSkillsOffBy = variable;
        const std::string_view word = m_files.variableText(NoProjectVariable);
        m_config.readsProject = word != "1" && !equalsIgnoringCase(word, "true");
        if (!m_config.readsProject)
            m_out.addVariable(NoProjectVariable);
    }

    const Layer &checked(const Node *file)
    {
        const Layer &layer = file->memo.get([file] { return readLayer(file->bytes(), file, file->parent()); });
        if (layer.failure)
            m_out.refuse(*layer.failure, file, layer.line, layer.detail);
        if (layer.failure == &TooLargeToRead)
            m_out.prompt().isExact = false;
        return layer;
    }

    void add(const Layer &layer)
    {
        for (const Entry &entry : layer.entries)
            m_config.entries.push_back(&entry);
    }

    void addFile(const Node *file)
    {
        if (!file || !file->isFile() || std::ranges::find(m_config.files, file) != m_config.files.end())
            return;
        m_config.files.push_back(file);
        add(checked(file));
    }

    void addFolder(const Node *folder)
    {
        for (const std::string_view name : FileNames)
            addFile(folder ? folder->find(name) : nullptr);
    }

    void addOwnFolder(const Node *folder)
    {
        if (folder)
            m_config.folders.push_back(folder);
        addFolder(folder);
    }

    /// Unlike all other layers, these three replace each other's lists.
    void addUserFiles(const Node *folder)
    {
        for (const std::string_view name : {std::string_view("config.json"), FileNames[0], FileNames[1]}) {
            const Node *file = folder->findFile(name);
            if (file)
                m_config.files.push_back(file);
            if (!file || !checked(file).hasKey)
                continue;
            for (const Entry *entry : m_config.entries)
                m_config.replaced.emplace_back(entry, file);
            m_config.entries.clear();
            add(checked(file));
        }
    }

    void addContentVariable()
    {
        const std::string_view text = m_files.variableText(ContentVariable);
        if (text.empty())
            return;
        const Node *start = m_out.start();
        const Layer &layer = start->memo.get([&] { return readLayer(text, nullptr, start); });
        if (layer.failure)
            m_out.refuse(reasons::BadVariable, nullptr, 0, std::string(ContentVariable));
        add(layer);
    }

    PromptBuilder &m_out;
    const FileView &m_files;
    Config m_config;
};

} // namespace

Config loadConfig(PromptBuilder &out, const Nodes &chain)
{
    return Loader(out).load(chain);
}

} // namespace precedent::opencode
