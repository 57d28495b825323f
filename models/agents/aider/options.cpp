#include "models/agents/aider/options.h"

#include "models/agents/aider/configfile.h"
#include "models/agents/aider/environment.h"
#include "models/files/git.h"
#include "models/files/glob.h"
#include "models/formats/strings.h"

#include <QtGlobal>

#include <algorithm>

namespace precedent::aider {
namespace {

constexpr std::string_view ConfigName = ".aider.conf.yml";

const Reason Replaced = {
    .id = "option-replaced",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Hidden,
    .brief = QT_TRANSLATE_NOOP("Reason", "{cause} replaces the setting"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} takes the whole of {detail} from {cause}, and merges nothing in."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Repeat what is needed in {cause}."),
};
const Reason ReplacedByVariable = {
    .id = "option-replaced-by-variable",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::SwitchedOff,
    .brief = QT_TRANSLATE_NOOP("Reason", "a variable replaces the setting"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} takes the whole of {detail} from its environment variable, and merges nothing in."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Repeat what is needed in the variable, or unset it."),
};
const Reason ConfigMissed = {
    .id = "aider-config-missed",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "{cause} is not read"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} does not read {cause}. It looks only for .aider.conf.yml, in the "
                                           "launch folder, the git root and the home folder."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Move the setting to .aider.conf.yml at the git root."),
};
const Reason ConfigPathIsPattern = {
    .id = "aider-config-path-is-pattern",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = ConfigMissed.brief,
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} takes the brackets in the path of {cause} for a pattern, and so "
                                           "does not find that file."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Rename the folder, or set AIDER_READ."),
};
const Reason SetTooLate = {
    .id = "env-file-set-too-late",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "set too late"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} settles env-file before it reads {cause}."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Set env-file in .aider.conf.yml."),
};

bool isGitRoot(const Node *folder)
{
    const Node *dotGit = folder->find(".git");
    return dotGit && dotGit->memo.get([dotGit] {
        const Node *target = gitFileTarget(dotGit);
        return isGitFolder(target ? target : dotGit);
    });
}

/// ConfigArgParse uses the path of a config file as a glob.
bool matchesOwnPath(const Node *file)
{
    return !contains(file->path(), "[")
           || file->memo.get([file] { return Glob(file->path(), globs::Python).matches(file->path()); });
}

std::vector<std::string> itemsOf(const std::string &value)
{
    if (!value.starts_with('[') || !value.ends_with(']'))
        return {value};
    std::vector<std::string> items;
    const Parsed json = parseJson(value);
    for (const Value &item : json.value.items())
        items.push_back(argumentOf(item));
    if (json.error) {
        for (const std::string_view item : split(Range{1, value.size() - 1}.of(value), ','))
            items.emplace_back(trimmed(item, Space::Python));
    }
    return items;
}

std::vector<Word> wordsOf(const Variable &variable, bool isList)
{
    std::vector<Word> words;
    for (const std::string &item : isList ? itemsOf(variable.value) : std::vector{variable.value})
        words.push_back({item, variable.line});
    return words;
}

std::vector<Word> wordsOf(const Value &value)
{
    std::vector<Word> words;
    for (const Value &item : value.isList() ? value.items() : std::vector{value})
        words.push_back({argumentOf(item), item.line()});
    return words;
}

class Loader
{
public:
    explicit Loader(PromptBuilder &out)
        : m_out(out)
        , m_start(out.start())
        , m_home(out.files().home()->real())
    {
        const Node *gitRoot = nearest(m_start, isGitRoot);
        m_options.root = gitRoot ? gitRoot : m_start;
    }

    Options load()
    {
        findConfigs();
        findEnvFiles(winnerOf(sourcesOf("env-file", "AIDER_ENV_FILE")));
        m_options.read = sourcesOf("read", "AIDER_READ");
        m_options.load = winnerOf(sourcesOf("load", "AIDER_LOAD"));
        if (const std::optional<Source> encoding = winnerOf(sourcesOf("encoding", "AIDER_ENCODING"))) {
            m_options.encoding = encoding->words.front().text;
            m_options.shownEncoding = encoding->shown(encoding->words.front());
        }
        return std::move(m_options);
    }

private:
    struct Config {
        const Node *file;
        const Reason *missed = nullptr;
    };

    static std::optional<Source> winnerOf(const std::vector<Source> &sources)
    {
        return sources.empty() || sources.front().ignored ? std::nullopt : std::optional(sources.front());
    }

    bool isKnown(const Node *file) const
    {
        return std::ranges::find(m_configs, file, &Config::file) != m_configs.end();
    }

    void findConfigs()
    {
        for (const Node *folder : {m_start, m_options.root, m_home}) {
            const Node *file = folder->find(ConfigName);
            if (!file || isKnown(file))
                continue;
            m_configs.push_back({file, matchesOwnPath(file) ? nullptr : &ConfigPathIsPattern});
            if (const ConfigFile &config = configFileOf(file); config.fault && !m_configs.back().missed) {
                m_out.refuse(*config.fault, file, config.line, config.detail);
                m_out.prompt().isExact &= !config.isPastLimit;
            }
        }
        const Node *repository = m_out.files().repository();
        for (const Node *folder :
             m_start->chainFrom(repository->contains(m_options.root) ? repository : m_options.root)) {
            for (const Node *file : {folder->findFile(ConfigName), folder->findFile(".aider.conf.yaml")}) {
                if (file && !isKnown(file))
                    m_configs.push_back({file, &ConfigMissed});
            }
        }
    }

    void findEnvFiles(const std::optional<Source> &named)
    {
        const Node *atRoot = m_options.root->findFile(".env");
        for (const Node *file : {m_home->findFile(".aider/oauth-keys.env"), m_home->findFile(".env"), atRoot,
                                 m_start->findFile(".env"), named ? m_start->at(named->words.front().text) : atRoot}) {
            if (!file || !file->isFile())
                continue;
            std::erase_if(m_options.envFiles, [file](const Node *other) { return other->real() == file->real(); });
            m_options.envFiles.push_back(file);
            m_out.prompt().isExact &= file->content().size <= MaxSettingsBytes;
        }
        for (const Variable &variable : settingsOf("AIDER_ENV_FILE", m_out.files(), m_options.envFiles)) {
            if (variable.file)
                m_out.prompt().settings.push_back(
                    {"AIDER_ENV_FILE", variable.shown, variable.file, variable.line, &SetTooLate});
        }
    }

    /// The sources that set an option, the winner first.
    std::vector<Source> sourcesOf(std::string_view key, std::string_view name)
    {
        std::vector<Source> sources;
        const std::vector<Variable> variables = settingsOf(name, m_out.files(), m_options.envFiles);
        for (const Variable &variable : variables) {
            Source source = {wordsOf(variable, key == "read"), variable.file};
            if (variable.value != variable.shown)
                source.written = variable.shown.substr(0, MaxPathBytes);
            if (&variable != variables.data()) { // Even an empty list replaces the variable's earlier value.
                source.ignored = &Replaced;
                source.cause = variables.front().file;
            }
            m_out.prompt().isExact &= !variable.isPastLimit;
            add(sources, std::move(source), {std::string(name), variable.shown, variable.file, variable.line});
        }
        for (const auto &[file, missed] : m_configs) {
            const Value &value = configFileOf(file).options[key];
            if (!value.isNull()) {
                add(sources, {wordsOf(value), file, missed, file},
                    {std::string(key), value.display(), file, value.line()});
            }
        }
        return sources;
    }

    void add(std::vector<Source> &sources, Source source, Setting setting)
    {
        if (source.words.empty())
            return;
        if (!source.ignored && !sources.empty() && !sources.front().ignored) {
            source.cause = sources.front().file;
            source.ignored = source.cause ? &Replaced : &ReplacedByVariable;
        }
        setting.ignored = source.ignored;
        setting.cause = source.cause;
        m_out.prompt().settings.push_back(std::move(setting));
        const auto place = source.ignored ? sources.end() : sources.begin();
        sources.insert(place, std::move(source));
    }

    PromptBuilder &m_out;
    const Node *m_start;
    const Node *m_home;
    std::vector<Config> m_configs; ///< Strongest first.
    Options m_options;
};

} // namespace

Options loadOptions(PromptBuilder &out)
{
    return Loader(out).load();
}

} // namespace precedent::aider
