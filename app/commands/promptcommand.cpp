#include "app/commands/commandline.h"
#include "models/formats/strings.h"
#include "models/prompt/json.h"
#include "models/prompt/wording.h"

#include <QJsonDocument>

namespace precedent {
namespace {

/// A file's escape codes would steer a terminal. Into a file or a pipe the bytes go as they are.
void printText(const std::string &text)
{
    if (!isTerminal()) {
        print(text);
        return;
    }
    QString shown;
    for (const std::string_view line : lines(text))
        shown += printable(line).replace("\\x09", "\t").remove("\\x0D") + '\n';
    print(shown);
}

void printVerdicts(const Prompt &prompt)
{
    const Agent &agent = *prompt.query.agent;
    QString report = QString("%1 (%2)\n").arg(summaryOf(prompt), evidenceOf(prompt));
    if (prompt.refusal)
        report += wordingOf(*prompt.refusal, agent, Reveal::all()).message + '\n';
    for (const Verdict &verdict : prompt.verdicts) {
        const QString indent(2 * qsizetype(verdict.depth), ' ');
        report += nameOf(verdict.status).leftJustified(10) + indent + shownPath(verdict.file);
        if (verdict.reason != &reasons::Loaded && verdict.reason != &reasons::OtherAgents) {
            const Wording wording = wordingOf(verdict, agent, Reveal::all());
            report += ": " + joinSentences({wording.message, verdict.lost ? wording.fix : QString()});
        }
        report += '\n';
    }
    for (const char *note : prompt.notes)
        report += wordingOfNote(note, agent) + '\n';
    printError(report);
}

} // namespace

int runPrompt(const QStringList &arguments)
{
    const CommandLine line("prompt", arguments,
                           {CommandLine::agentOption(), CommandLine::openOption(), CommandLine::noPersonalOption(),
                            CommandLine::jsonOption()});
    const Agent *agent = line.agents(1).front();
    const Files files = line.open(line.personal());
    const Prompt prompt = resolve({.agent = agent, .start = files->root(), .opened = line.opened(files)});
    if (line.isSet("json")) {
        print(QJsonDocument(jsonOf(prompt)).toJson().toStdString());
        return 0;
    }
    printText(exactTextOf(prompt));
    printVerdicts(prompt);
    return 0;
}

} // namespace precedent
