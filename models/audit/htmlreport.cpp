#include "models/audit/htmlreport.h"

#include "models/audit/summary.h"
#include "models/prompt/wording.h"

#include <QCoreApplication>

#include <array>

namespace precedent {
namespace {

constexpr const char *Page = R"(<!doctype html>
<html lang="%1">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>%2</title>
<style>
:root { color-scheme: light dark; --text: #1f2430; --quiet: #626a78; --page: #fff; --card: #f4f5f7; --rule: #dfe2e7;
  --red: #c81e1e; --amber: #a84d08; --blue: #2359d6; --green: #16753a; }
@media (prefers-color-scheme: dark) { :root { --text: #e6e8ec; --quiet: #9aa3b2; --page: #16181d; --card: #21242b;
  --rule: #343944; --red: #f87171; --amber: #f0a23c; --blue: #7ba7ff; --green: #56c57f; } }
body { max-width: 76rem; margin: 2rem auto; padding: 0 1.25rem; font: 15px/1.5 system-ui, sans-serif;
  color: var(--text); background: var(--page); }
h1 { margin: 0; font-size: 1.6rem; }
h2 { margin: 2rem 0 .5rem; font-size: 1.15rem; }
h3 { margin: 0; font-size: 1rem; }
p { margin: .25rem 0; overflow-wrap: anywhere; }
code { font: .9em ui-monospace, monospace; }
.counts { font-size: 1.15rem; font-weight: 600; }
.quiet, .unread, .dropped, .duplicate, .offered, .waits { color: var(--quiet); }
article { margin: .6rem 0; padding: .6rem .9rem; border-left: 4px solid var(--mark); border-radius: 4px;
  background: var(--card); break-inside: avoid; }
article h3 span { margin-right: .4rem; color: var(--mark); }
article h3 code { float: right; font-weight: 400; color: var(--quiet); }
.error { --mark: var(--red); } .warning { --mark: var(--amber); } .note { --mark: var(--blue); }
.accepted { --mark: var(--quiet); }
.fix, .start { color: var(--green); } .open { color: var(--blue); }
.cut { color: var(--red); font-weight: 700; } .lost, .partly { color: var(--amber); font-weight: 700; }
.legend span { margin-right: 1rem; white-space: nowrap; display: inline-block; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .45rem; border-bottom: 1px solid var(--rule); text-align: center; white-space: nowrap; }
thead th { position: sticky; top: 0; background: var(--card); }
tr > :first-child { text-align: left; white-space: normal; overflow-wrap: anywhere; min-width: 12rem; }
tr > :nth-child(2) { text-align: right; }
tbody th { font-weight: 400; }
tbody tr:hover { background: var(--card); }
</style>
</head>
<body>
%3</body>
</html>
)";

constexpr std::array FateClasses = {"cut",  "start",   "open",    "duplicate", "waits",
                                    "lost", "offered", "dropped", "unread"};

class HtmlReport
{
    Q_DECLARE_TR_FUNCTIONS(HtmlReport)
};

/// The only way in which text gets into the page. @p tag may have attributes.
QString element(const QString &tag, const QString &text)
{
    return QString("<%1>%2</%3>").arg(tag, text.toHtmlEscaped(), tag.section(' ', 0, 0));
}

QString withClass(const char *tag, const char *name)
{
    return QString("%1 class=\"%2\"").arg(tag, name);
}

QString withTitle(const QString &tag, const QString &title)
{
    return QString("%1 title=\"%2\"").arg(tag, title.toHtmlEscaped());
}

/// A path that may wrap after each slash.
QString pathCell(const std::string &path)
{
    return "<th scope=\"row\">" + printable(path).toHtmlEscaped().replace('/', "/<wbr>") + "</th>";
}

QString articleOf(const Finding &finding)
{
    const bool isAccepted = !finding.acceptedBecause.isEmpty();
    const QString advice = isAccepted ? HtmlReport::tr("Accepted: %1").arg(finding.acceptedBecause)
                                      : HtmlReport::tr("Fix: %1").arg(finding.fix);
    return '<' + withClass("article", isAccepted ? "accepted" : idOf(finding.severity)) + "><h3>"
           + element("span", glyphOf(finding.severity) + ' ' + nameOf(finding.severity)) + ' '
           + titleOf(*finding.check).toHtmlEscaped() + ' ' + element("code", finding.check->id) + "</h3><p>"
           + element("code", locationOf(finding)) + "</p>" + element("p", finding.message)
           + element(withClass("p", "quiet"), extentOf(finding))
           + (isAccepted || !finding.fix.isEmpty() ? element(withClass("p", "fix"), advice) : QString())
           + "</article>\n";
}

QString sectionOf(const QString &heading, const std::vector<Finding> &findings)
{
    QString html = findings.empty() ? QString() : element("h2", heading) + '\n';
    for (const Finding &finding : findings)
        html += articleOf(finding);
    return html;
}

QString legend()
{
    QString html = "<p class=\"legend\">";
    for (std::size_t index = 0; index < FateClasses.size(); ++index) {
        const auto fate = static_cast<Reach::Fate>(index);
        html += element(withClass("span", FateClasses.at(index)), glyphOf(fate) + ' ' + nameOf(fate));
    }
    return html + "</p>"
           + element(withClass("p", "quiet"), HtmlReport::tr("A number counts the folders where that happens. A second "
                                                             "mark means that the file is lost in other folders."))
           + '\n';
}

QString cellOf(const Reach &reach)
{
    const QString tag =
        withTitle(withClass("td", FateClasses.at(static_cast<std::size_t>(reach.fate))), descriptionOf(reach));
    const QString mark =
        reach.isLostElsewhere() ? ' ' + element(withClass("span", "partly"), glyphOf(Reach::Fate::Lost)) : QString();
    return '<' + tag + '>' + labelOf(reach).toHtmlEscaped() + mark + "</td>";
}

QString matrixOf(const Audit &audit)
{
    if (audit.files.empty())
        return {};
    QString html = element("h2", HtmlReport::tr("Files")) + legend() + "<table><thead><tr>"
                   + element("th", HtmlReport::tr("File")) + element("th", HtmlReport::tr("Size"));
    for (const Agent *agent : audit.agents)
        html += element(withTitle("th", nameOf(*agent)), shortNameOf(*agent));
    html += "</tr></thead><tbody>\n";
    for (const FileRow &row : audit.files) {
        html += "<tr>" + pathCell(row.path) + element(withClass("td", "quiet"), shownBytes(row.size));
        for (const Reach &reach : row.reaches)
            html += cellOf(reach);
        html += "</tr>\n";
    }
    return html + "</tbody></table>\n";
}

} // namespace

QString htmlOf(const Audit &audit)
{
    const QString title = HtmlReport::tr("Audit of agent instructions");
    const QString body =
        element("h1", title) + element(withClass("p", "counts"), countsOf(audit))
        + element(withClass("p", "quiet"), subjectOf(audit)) + '\n'
        + sectionOf(HtmlReport::tr("Findings"), audit.findings)
        + sectionOf(HtmlReport::tr("Accepted by the team"), audit.accepted) + matrixOf(audit)
        + element(
            withClass("p", "quiet"),
            HtmlReport::tr("Made by Precedent %1 for a clean clone, without personal files.").arg(PRECEDENT_VERSION))
        + '\n';
    return QString(Page).arg(HtmlReport::tr("en", "the code of this language").toHtmlEscaped(), title.toHtmlEscaped(),
                             body);
}

} // namespace precedent
