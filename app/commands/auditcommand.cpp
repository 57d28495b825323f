#include "app/commands/commandline.h"
#include "models/agents/registry.h"
#include "models/audit/report.h"

namespace precedent {
namespace {

class AuditCommand
{
    Q_DECLARE_TR_FUNCTIONS(AuditCommand)
};

ReportFormat formatOf(const CommandLine &line)
{
    const QString name = line.choice("format", {"text", "json", "sarif", "html"});
    if (name == "text")
        return usesColor() ? ReportFormat::ColoredText : ReportFormat::Text;
    return name == "json" ? ReportFormat::Json : name == "sarif" ? ReportFormat::Sarif : ReportFormat::Html;
}

} // namespace

int runAudit(const QStringList &arguments)
{
    const CommandLine line(
        "audit", arguments,
        {CommandLine::agentsOption(),
         {"format", AuditCommand::tr("text (the default), json, sarif or html."), "FORMAT"},
         {"fail-on", AuditCommand::tr("Exit with 1 on a finding this severe: error (the default), warning or never."),
          "SEVERITY"}});
    const ReportFormat format = formatOf(line);
    const QString failOn = line.choice("fail-on", {"error", "warning", "never"});
    AuditOptions options = {
        .agents = line.chosenAgents(), .named = line.namedAgents(), .wantsFiles = format == ReportFormat::Html};
    const Files files = line.open(Personal::Hidden);
    options.team = readTeamConfig(*files);
    if (!options.team.error.isEmpty())
        throw UsageError{options.team.error};
    if (options.agents.empty())
        options.agents = options.team.agents.empty() ? sevenAgents() : options.team.agents;

    Audit result = audit(scan(files), options);
    const int failures = result.count(Severity::Error) + (failOn == "warning" ? result.count(Severity::Warning) : 0);
    print(reportOf(std::move(result), format));
    return failOn != "never" && failures > 0 ? 1 : 0;
}

} // namespace precedent
