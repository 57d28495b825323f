#include "app/commands/commandline.h"

#include "app/commands/commands.h"
#include "models/agents/registry.h"
#include "models/files/source.h"
#include "models/prompt/wording.h"

#include <QDir>

#include <cstdio>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

namespace precedent {

CommandLine::CommandLine(const char *command, const QStringList &arguments, const QList<QCommandLineOption> &options)
{
    m_parser.setApplicationDescription(QCoreApplication::translate("Command", findCommand(command)->purpose));
    m_parser.addOptions(options);
    m_parser.addOption({"sample", tr("Use the built-in sample repository; DIR and PATH are then paths in it.")});
    m_parser.addOption({{"h", "help"}, tr("Show this help.")});
    m_parser.addPositionalArgument("DIR", tr("The folder; by default the current one."), "[DIR]");
    if (!m_parser.parse(QStringList(command) + arguments))
        throw UsageError{printable(m_parser.errorText().toStdString())};
    if (m_parser.isSet("help")) {
        const QString program = QCoreApplication::arguments().first();
        QString help = m_parser.helpText();
        print(help.replace(help.indexOf(program), program.size(), QString("precedent ") + command));
        throw HelpRequested();
    }
    if (m_parser.positionalArguments().size() > 1)
        throw UsageError{tr("Give at most one folder.")};
}

QCommandLineOption CommandLine::agentOption()
{
    return {"agent", tr("One of: %1.").arg(agentIds()), "ID"};
}

QCommandLineOption CommandLine::agentsOption()
{
    return {"agents", tr("Ids separated by commas, or \"all\". The ids are: %1.").arg(agentIds()), "ID,..."};
}

QCommandLineOption CommandLine::openOption()
{
    return {"open", tr("A file that the agent then reads, or a folder in which it works."), "PATH"};
}

QCommandLineOption CommandLine::noPersonalOption()
{
    return {"no-personal", tr("Answer for a clean clone on a new machine.")};
}

QCommandLineOption CommandLine::jsonOption()
{
    return {"json", tr("Print JSON.")};
}

QString CommandLine::choice(const QString &option, const QStringList &choices) const
{
    QString value = isSet(option) ? m_parser.value(option) : choices.first();
    if (!choices.contains(value))
        throw UsageError{tr("--%1 must be one of: %2.").arg(option, choices.join(", "))};
    return value;
}

Agents CommandLine::agents(int count) const
{
    const QStringList ids = m_parser.values("agent");
    if (ids.size() != count)
        throw UsageError{tr("Give --agent %n time(s), with one of: %1.", nullptr, count).arg(agentIds())};
    Agents agents;
    std::ranges::transform(ids, std::back_inserter(agents), agentNamed);
    return agents;
}

Agents CommandLine::chosenAgents() const
{
    Agents agents;
    if (!isSet("agents"))
        return agents;
    for (const QString &id : m_parser.values("agents").join(',').split(',')) {
        for (const Agent *agent : id.trimmed() == "all" ? realAgents() : Agents{agentNamed(id.trimmed())}) {
            if (std::ranges::find(agents, agent) == agents.end())
                agents.push_back(agent);
        }
    }
    return agents;
}

Agents CommandLine::namedAgents() const
{
    Agents agents;
    for (const QString &id : m_parser.values("agents").join(',').split(',')) {
        if (const Agent *agent = findAgent(id.trimmed().toStdString()))
            agents.push_back(agent);
    }
    return agents;
}

Personal CommandLine::personal() const
{
    return isSet("no-personal") ? Personal::Hidden : Personal::Included;
}

Files CommandLine::open(Personal personal) const
{
    const QString folder = m_parser.positionalArguments().value(0, ".");
    const Source source = isSet("sample") ? Source::sample(folder) : Source::onDisk(folder);
    auto files = std::make_shared<const FileView>(source.machine, source.folder, personal);
    if (const QString error = whyNotOpenable(*files); !error.isEmpty())
        throw UsageError{error};
    // The process ends with the command, and the system frees a whole monorepo's nodes faster than we can.
    static auto *const kept = new std::vector<Files>;
    return kept->emplace_back(std::move(files));
}

const Node *CommandLine::opened(const Files &files) const
{
    if (!isSet("open"))
        return nullptr;
    // As any program would, from the current folder; but a path that exists only below DIR is plainly meant from there.
    const std::string path = QFile::encodeName(QDir::fromNativeSeparators(m_parser.value("open"))).toStdString();
    const Node *base =
        isSet("sample") ? files->repository() : files->top()->at(QFile::encodeName(QDir::currentPath()).toStdString());
    const bool isBelowDir = files->root()->at(path)->exists() || !files->repository()->contains(base->at(path));
    const Node *node = !base->at(path)->exists() && isBelowDir ? files->root()->at(path) : base->at(path);
    return node->isFolder() ? node->imaginedFile() : node;
}

const Agent *agentNamed(const QString &id)
{
    const Agent *agent = findAgent(id.toStdString());
    if (!agent)
        throw UsageError{
            CommandLine::tr("There is no agent \"%1\". The ids are: %2.").arg(printable(id.toStdString()), agentIds())};
    return agent;
}

void print(std::string_view bytes)
{
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY); // Text mode would add a CR to each line of an exact prompt.
#endif
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0)
        throw UsageError{CommandLine::tr("Cannot write the output: %1").arg(qt_error_string())};
}

void print(const QString &text)
{
    print(text.toStdString());
}

void printError(const QString &text)
{
    std::fputs(text.toUtf8().constData(), stderr);
}

bool isTerminal()
{
    return isatty(fileno(stdout)) != 0;
}

bool usesColor()
{
    return isTerminal() && qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb";
}

} // namespace precedent
