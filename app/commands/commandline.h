#pragma once

#include "models/agents/agent.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace precedent {

/// A usage or I/O error, which ends a command with exit status 2.
struct UsageError {
    QString message;
};

/// The help was printed, and there is nothing more to do.
struct HelpRequested {
};

/// The arguments of one subcommand: its own options, and a folder. Whatever is wrong throws UsageError.
class CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    CommandLine(const char *command, const QStringList &arguments, const QList<QCommandLineOption> &options);

    /// The options that several commands take.
    static QCommandLineOption agentOption();
    static QCommandLineOption agentsOption();
    static QCommandLineOption openOption();
    static QCommandLineOption noPersonalOption();
    static QCommandLineOption jsonOption();

    bool isSet(const QString &option) const { return m_parser.isSet(option); }
    /// The option's value, which must be one of @p choices; the first is the default.
    QString choice(const QString &option, const QStringList &choices) const;
    /// The agents named by --agent, of which there must be exactly @p count.
    Agents agents(int count) const;
    /// The agents named by --agents; empty if it is not given.
    Agents chosenAgents() const;
    /// Those of them that are given by id, and not by "all".
    Agents namedAgents() const;
    /// Personal files count unless --no-personal is given.
    Personal personal() const;

    /// A view that has DIR as its opened folder.
    Files open(Personal personal) const;
    /// The file named by --open, or null. A folder stands for working in it.
    const Node *opened(const Files &files) const;

private:
    QCommandLineParser m_parser;
};

/// The agent with this id; throws UsageError if there is none.
const Agent *agentNamed(const QString &id);

/// Writes to the standard output; throws UsageError if that fails. On a terminal, pass only printable text.
void print(std::string_view bytes);
void print(const QString &text);
void printError(const QString &text);
/// Whether the standard output is a terminal.
bool isTerminal();
/// Whether it is, and NO_COLOR is not set.
bool usesColor();

} // namespace precedent
