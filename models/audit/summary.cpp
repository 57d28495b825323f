#include "models/audit/summary.h"

#include "models/prompt/wording.h"

#include <QCoreApplication>
#include <QLocale>

#include <array>

namespace precedent {
namespace {

class AuditWords
{
    Q_DECLARE_TR_FUNCTIONS(AuditWords)
};

QString namesOf(const Agents &agents)
{
    QStringList names;
    for (const Agent *agent : agents)
        names << nameOf(*agent);
    return listOf(names);
}

QString foldersOf(const Finding &finding)
{
    const int count = static_cast<int>(finding.folderCount);
    if (finding.folders.front() == "." && !finding.coversWholeRepository)
        return count == 1 ? AuditWords::tr("in the audited folder")
                          : AuditWords::tr("in %Ln folder(s), from the audited one down", nullptr, count);
    if (finding.folders.front() == ".")
        return count == 1 ? AuditWords::tr("at the root")
                          : AuditWords::tr("in %Ln folder(s), from the root down", nullptr, count);
    const QString first = printable(finding.folders.front());
    return count == 1 ? AuditWords::tr("in %1").arg(first)
                      : AuditWords::tr("in %Ln folder(s), such as %1", nullptr, count).arg(first);
}

} // namespace

QString nameOf(Severity severity)
{
    const std::array names = {AuditWords::tr("error"), AuditWords::tr("warning"), AuditWords::tr("note")};
    return names.at(static_cast<std::size_t>(severity));
}

QString glyphOf(Severity severity)
{
    constexpr std::array Glyphs = {"✖", "▲", "●"};
    return Glyphs.at(static_cast<std::size_t>(severity));
}

QString titleOf(const Check &check)
{
    return QCoreApplication::translate("Check", check.title);
}

QString shortList(const QStringList &items, qsizetype most)
{
    const QString list = listOf(items.mid(0, most));
    return items.size() <= most
               ? list
               : AuditWords::tr("%1 and %Ln more", nullptr, static_cast<int>(items.size() - most)).arg(list);
}

QString locationOf(const Finding &finding)
{
    return printable(finding.path) + (finding.line > 0 ? ':' + QString::number(finding.line) : QString());
}

QString extentOf(const Finding &finding)
{
    QStringList parts = {namesOf(finding.agents), foldersOf(finding)};
    if (finding.bytesLost > 0)
        parts << AuditWords::tr("%1 lost").arg(shownBytes(finding.bytesLost));
    if (finding.isAssumed)
        parts << AuditWords::tr("rests on an assumption");
    return parts.join(" · ");
}

QString countsOf(const Audit &audit)
{
    QStringList parts;
    if (const int count = audit.count(Severity::Error))
        parts << AuditWords::tr("%Ln error(s)", nullptr, count);
    if (const int count = audit.count(Severity::Warning))
        parts << AuditWords::tr("%Ln warning(s)", nullptr, count);
    if (const int count = audit.count(Severity::Note))
        parts << AuditWords::tr("%Ln note(s)", nullptr, count);
    if (parts.isEmpty())
        parts << AuditWords::tr("No findings");
    if (!audit.accepted.empty())
        parts << AuditWords::tr("%Ln accepted", nullptr, static_cast<int>(audit.accepted.size()));
    return listOf(parts);
}

QString subjectOf(const Audit &audit)
{
    return QStringList{AuditWords::tr("%Ln instruction file(s)", nullptr, static_cast<int>(audit.instructionFileCount)),
                       AuditWords::tr("%Ln folder(s)", nullptr, static_cast<int>(audit.folderCount)),
                       namesOf(audit.agents)}
        .join(" · ");
}

QString nameOf(Reach::Fate fate)
{
    const std::array names = {AuditWords::tr("cut by a limit"),
                              AuditWords::tr("whole, at the start"),
                              AuditWords::tr("whole, on working there"),
                              AuditWords::tr("same text is sent"),
                              AuditWords::tr("waits for a trigger"),
                              AuditWords::tr("lost"),
                              AuditWords::tr("offered to the model"),
                              AuditWords::tr("passed over"),
                              AuditWords::tr("never read")};
    return names.at(static_cast<std::size_t>(fate));
}

QString glyphOf(Reach::Fate fate)
{
    constexpr std::array Glyphs = {"✂", "✓", "↳", "=", "…", "⊘", "?", "–", "·"};
    return Glyphs.at(static_cast<std::size_t>(fate));
}

QString labelOf(const Reach &reach)
{
    const std::size_t count =
        reach.fate == Reach::Fate::Cut || reach.fate == Reach::Fate::Lost ? reach.foldersLost : reach.foldersSent;
    return glyphOf(reach.fate) + (count > 0 ? ' ' + QLocale().toString(static_cast<qulonglong>(count)) : QString());
}

QString descriptionOf(const Reach &reach)
{
    QStringList lines = {AuditWords::tr("%1: %2", "an agent, and what it makes of a file")
                             .arg(nameOf(*reach.example.agent), nameOf(reach.fate))};
    if (!reach.message.isEmpty())
        lines << reach.message;
    if (reach.foldersSent > 0)
        lines << AuditWords::tr("It is sent in %Ln folder(s).", nullptr, static_cast<int>(reach.foldersSent));
    if (reach.foldersLost > 0)
        lines << AuditWords::tr("Some or all of it is lost in %Ln folder(s).", nullptr,
                                static_cast<int>(reach.foldersLost));
    return lines.join('\n');
}

} // namespace precedent
