#include "models/audit/teamconfig.h"

#include "models/agents/registry.h"
#include "models/files/personal.h"
#include "models/prompt/wording.h"

#include <QCoreApplication>

#include <algorithm>

namespace precedent {
namespace {

constexpr std::string_view FileName = ".precedent.toml";
constexpr GlobOptions PathGlobs{.dropDotSlash = true, .braces = true, .literalOpenBracket = true};

struct Mistake {
    int line;
    QString message;
};

class TeamConfigReader
{
    Q_DECLARE_TR_FUNCTIONS(TeamConfigReader)

public:
    static TeamConfig read(const Node *file)
    {
        if (whyUnusable(file) || isPersonal(file))
            throw Mistake{1, tr("It must be a readable file of this repository.")};
        const Parsed parsed = parseToml(file->bytes());
        if (parsed.error)
            throw Mistake{parsed.error->line, printable(parsed.error->message)};
        TeamConfig config = {.folder = file->parent()->path()};
        for (const auto &[key, value] : parsed.value.members()) {
            if (key == "agents")
                config.agents = agentsIn(value);
            else if (key == "accept")
                config.acceptances = acceptancesIn(value);
            else
                throw Mistake{value.line(),
                              tr("\"%1\" is not a key here. Use agents or [[accept]].").arg(printable(key))};
        }
        return config;
    }

private:
    static Agents agentsIn(const Value &list)
    {
        if (!list.isStringList() || list.items().empty())
            throw Mistake{list.line(), tr("agents must be a list of ids, such as [\"claude-code\", \"codex\"].")};
        Agents agents;
        for (const Value &id : list.items()) {
            const Agent *agent = findAgent(id.string());
            if (!agent)
                throw Mistake{id.line(),
                              tr("There is no agent \"%1\". The ids are: %2.").arg(printable(id.string()), agentIds())};
            if (std::ranges::find(agents, agent) == agents.end())
                agents.push_back(agent);
        }
        return agents;
    }

    static std::vector<TeamConfig::Acceptance> acceptancesIn(const Value &list)
    {
        if (!list.isList() || !std::ranges::all_of(list.items(), &Value::isMap))
            throw Mistake{list.line(), tr("Write each accepted finding under [[accept]], with two pairs of brackets.")};
        std::vector<TeamConfig::Acceptance> acceptances;
        std::ranges::transform(list.items(), std::back_inserter(acceptances), acceptanceIn);
        return acceptances;
    }

    // lupdate would take a return type with "::" in it for the context of tr().
    using Acceptance = TeamConfig::Acceptance;
    using String = std::string;

    static Acceptance acceptanceIn(const Value &table)
    {
        for (const auto &[key, value] : table.members()) {
            if (key != "id" && key != "path" && key != "reason")
                throw Mistake{value.line(),
                              tr("\"%1\" is not a key here. Use id, path and reason.").arg(printable(key))};
        }
        const std::string &id = textIn(table, "id");
        const Check *check = findCheck(id);
        if (!check)
            throw Mistake{table["id"].line(),
                          tr("There is no check \"%1\". Each finding shows its id.").arg(printable(id))};
        const std::string &path = textIn(table, "path");
        Glob glob(std::string_view(path).substr(path.starts_with('/') ? 1 : 0), PathGlobs);
        if (glob.isTooComplex())
            throw Mistake{table["path"].line(), tr("This glob is too long, or has too many braces.")};
        return {check, std::move(glob), printable(textIn(table, "reason"))};
    }

    static const String &textIn(const Value &table, const char *key)
    {
        const Value &value = table[key];
        if (!value.isString() || value.string().empty())
            throw Mistake{(value.isNull() ? table : value).line(),
                          tr("[[accept]] needs %1, as text in quotes.").arg(key)};
        return value.string();
    }
};

} // namespace

QString TeamConfig::reasonToAccept(const Check *check, const Node *file) const
{
    for (const Acceptance &acceptance : acceptances) {
        if (acceptance.check == check && acceptance.path.matches(file->pathFrom(file->at(folder))))
            return acceptance.reason;
    }
    return {};
}

TeamConfig readTeamConfig(const FileView &files)
{
    const Node *file = files.root()->find(FileName);
    if (!file)
        file = files.repository()->find(FileName);
    if (!file)
        return {};
    try {
        return TeamConfigReader::read(file);
    } catch (const Mistake &mistake) {
        return {
            .error =
                QString("%1:%2: %3").arg(shownPath(file), QString::number(std::max(mistake.line, 1)), mistake.message)};
    }
}

} // namespace precedent
