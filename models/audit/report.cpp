#include "models/audit/report.h"

#include "models/audit/htmlreport.h"
#include "models/audit/summary.h"
#include "models/prompt/json.h"
#include "models/prompt/terminal.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <array>

namespace precedent {
namespace {

class Report
{
    Q_DECLARE_TR_FUNCTIONS(Report)
};

QString textOf(const Audit &audit, bool isColored)
{
    constexpr std::array Colors = {"1;31", "1;33", "1;36"};
    const auto styled = [isColored](const char *style, const QString &text) {
        return isColored ? inStyle(style, text) : text;
    };
    QString text;
    for (const Finding &finding : audit.findings) {
        text += QString("%1: %2: %3 %4\n  %5\n  %6\n")
                    .arg(styled("1", locationOf(finding)),
                         styled(Colors.at(static_cast<std::size_t>(finding.severity)), nameOf(finding.severity)),
                         titleOf(*finding.check), styled("2", QString("[%1]").arg(finding.check->id)), finding.message,
                         styled("2", extentOf(finding)));
        if (!finding.fix.isEmpty())
            text += "  " + styled("32", Report::tr("Fix: %1").arg(finding.fix)) + '\n';
        text += '\n';
    }
    return text + styled("1", countsOf(audit)) + '\n' + styled("2", subjectOf(audit)) + '\n';
}

QJsonArray arrayOf(const std::vector<std::string> &paths)
{
    QJsonArray array;
    for (const std::string &path : paths)
        array << exactString(path);
    return array;
}

QJsonArray arrayOf(const Agents &agents)
{
    QJsonArray array;
    for (const Agent *agent : agents)
        array << exactString(agent->info().id);
    return array;
}

/// What JSON and SARIF both say beyond the place and the message.
QJsonObject detailsOf(const Finding &finding)
{
    return {{"agents", arrayOf(finding.agents)},
            {"folders", arrayOf(finding.folders)},
            {"folder_count", static_cast<qint64>(finding.folderCount)},
            {"files", arrayOf(finding.files)},
            {"bytes_lost", static_cast<qint64>(finding.bytesLost)},
            {"headings", QJsonArray::fromStringList(finding.headings)},
            {"assumed", finding.isAssumed},
            {"fix", finding.fix}};
}

QJsonArray arrayOf(const std::vector<Finding> &findings)
{
    QJsonArray array;
    for (const Finding &finding : findings) {
        QJsonObject object = detailsOf(finding);
        object["id"] = finding.check->id;
        object["severity"] = idOf(finding.severity);
        object["path"] = exactString(finding.path);
        object["line"] = std::max(finding.line, 1);
        object["message"] = finding.message;
        if (!finding.acceptedBecause.isEmpty())
            object["reason"] = finding.acceptedBecause;
        array << object;
    }
    return array;
}

QJsonObject jsonOf(const Audit &audit)
{
    return {{"agents", arrayOf(audit.agents)},
            {"findings", arrayOf(audit.findings)},
            {"accepted", arrayOf(audit.accepted)}};
}

/// In a SARIF message, braces hold placeholders and "[text](target)" is a link.
QJsonObject sarifText(QString text)
{
    if (text.contains("]("))
        text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]");
    return {{"text", text.replace('{', "{{").replace('}', "}}")}};
}

QJsonObject sarifResult(const Finding &finding)
{
    const QString uri = QByteArray::fromStdString(finding.path).toPercentEncoding("/");
    const QJsonObject place = {{"artifactLocation", QJsonObject{{"uri", uri}, {"uriBaseId", "%SRCROOT%"}}},
                               {"region", QJsonObject{{"startLine", std::max(finding.line, 1)}}}};
    QJsonObject result = {
        {"ruleId", finding.check->id},
        {"ruleIndex", static_cast<int>(std::ranges::find(allChecks(), finding.check) - allChecks().begin())},
        {"level", idOf(finding.severity)},
        {"message", sarifText(QStringList{finding.message, extentOf(finding), finding.fix}.join('\n').trimmed())},
        {"locations", QJsonArray{QJsonObject{{"physicalLocation", place}}}},
        {"properties", detailsOf(finding)}};
    if (!finding.acceptedBecause.isEmpty())
        result["suppressions"] =
            QJsonArray{QJsonObject{{"kind", "external"}, {"justification", finding.acceptedBecause}}};
    return result;
}

QJsonObject sarifOf(const Audit &audit)
{
    QJsonArray rules;
    for (const Check *check : allChecks()) {
        rules << QJsonObject{{"id", check->id},
                             {"shortDescription", sarifText(titleOf(*check))},
                             {"defaultConfiguration", QJsonObject{{"level", idOf(check->severity)}}}};
    }
    QJsonArray results;
    for (const std::vector<Finding> *findings : {&audit.findings, &audit.accepted}) {
        for (const Finding &finding : *findings)
            results << sarifResult(finding);
    }
    const QJsonObject driver = {{"name", "Precedent"}, {"version", PRECEDENT_VERSION}, {"rules", rules}};
    return {{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
            {"version", "2.1.0"},
            {"runs", QJsonArray{QJsonObject{{"tool", QJsonObject{{"driver", driver}}}, {"results", results}}}}};
}

} // namespace

std::string reportOf(Audit audit, ReportFormat format)
{
    for (std::vector<Finding> *findings : {&audit.findings, &audit.accepted})
        std::erase_if(*findings, [](const Finding &finding) { return finding.check == &checks::PersonalFile; });
    if (format == ReportFormat::Json || format == ReportFormat::Sarif)
        return QJsonDocument(format == ReportFormat::Json ? jsonOf(audit) : sarifOf(audit)).toJson().toStdString();
    return (format == ReportFormat::Html ? htmlOf(audit) : textOf(audit, format == ReportFormat::ColoredText))
        .toStdString();
}

} // namespace precedent
