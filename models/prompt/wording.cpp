#include "models/prompt/wording.h"

#include "models/agents/registry.h"
#include "models/formats/characters.h"
#include "models/formats/strings.h"
#include "models/prompt/homemask.h"

#include <QCoreApplication>
#include <QLocale>

#include <array>

namespace precedent {
namespace {

constexpr qsizetype MaxDetailLength = 200;

class Words
{
    Q_DECLARE_TR_FUNCTIONS(Words)
};

bool needsEscape(QChar c)
{
    return c.category() == QChar::Other_Control || isLayoutControl(c.unicode());
}

QString shownDetail(const std::string &detail)
{
    if (!detail.empty() && detail.size() < 16 && std::ranges::all_of(detail, isAsciiDigit))
        return QLocale().toString(std::stoll(detail));
    const QString text = printable(detail);
    return text.size() > MaxDetailLength ? text.left(MaxDetailLength) + u'…' : text;
}

struct Blanks {
    QString agent;
    QString file;
    QString cause;
    QString line;
    QString detail;
};

/// In one pass, so that a file named "{cause}" stays as it is.
QString filled(const char *source, const Blanks &blanks)
{
    const std::array<std::pair<QStringView, QStringView>, 5> values = {{{u"{agent}", blanks.agent},
                                                                        {u"{file}", blanks.file},
                                                                        {u"{cause}", blanks.cause},
                                                                        {u"{line}", blanks.line},
                                                                        {u"{detail}", blanks.detail}}};
    const QString pattern = QCoreApplication::translate("Reason", source);
    QString text;
    for (QStringView rest = pattern; !rest.isEmpty();) {
        const auto blank =
            std::ranges::find_if(values, [&](const auto &value) { return rest.startsWith(value.first); });
        const qsizetype brace = rest.indexOf(u'{', 1);
        const QStringView plain = brace < 0 ? rest : rest.first(brace);
        text += blank == values.end() ? plain : blank->second;
        rest = rest.sliced(blank == values.end() ? plain.size() : blank->first.size());
    }
    return text;
}

Wording filled(const Reason &reason, const Blanks &blanks)
{
    return {filled(reason.brief, blanks), filled(reason.message, blanks), filled(reason.fix, blanks)};
}

QString causeName(const Node *cause)
{
    return !cause ? QString() : cause->isFolder() ? shownFolder(cause) : shownPath(cause);
}

bool quotesHiddenText(const Verdict &verdict, const Reveal &reveal)
{
    const Node *source = verdict.importer ? verdict.importer : verdict.file;
    const Trouble trouble = verdict.reason->trouble;
    const bool quotes =
        verdict.scope || verdict.importer || trouble == Trouble::GlobMisread || trouble == Trouble::RuleNeverFires;
    return quotes && source && reveal.hides(source) && !std::ranges::all_of(verdict.detail, isAsciiDigit);
}

QString countsOf(const Prompt &prompt)
{
    const auto count = [&](Status status) {
        return static_cast<int>(std::ranges::count(prompt.verdicts, status, &Verdict::status));
    };
    QStringList parts;
    if (count(Status::Loaded) > 0)
        parts << Words::tr("%n file(s) whole", nullptr, count(Status::Loaded));
    else if (count(Status::Cut) == 0)
        parts << Words::tr("no instructions");
    if (count(Status::Cut) > 0)
        parts << Words::tr("%n cut", nullptr, count(Status::Cut));
    if (count(Status::Dropped) > 0)
        parts << Words::tr("%n dropped", nullptr, count(Status::Dropped));
    if (count(Status::Offered) > 0)
        parts << Words::tr("%n offered", nullptr, count(Status::Offered));
    if (count(Status::Later) > 0)
        parts << Words::tr("%n for later", nullptr, count(Status::Later));
    return listOf(parts);
}

} // namespace

QString printable(std::string_view bytes)
{
    QString text;
    for (const QChar c : QString::fromStdString(withHomesMasked(bytes))) {
        if (needsEscape(c))
            text += QString::asprintf(c.unicode() < 0x100 ? "\\x%02X" : "\\u%04X", c.unicode());
        else
            text += c;
    }
    return text;
}

QString shownPath(const Node *node)
{
    return printable(node->files().shownPath(node));
}

QString shownFolder(const Node *folder)
{
    if (isMaskedHome(folder->path()))
        return "~";
    return folder == folder->files().root() && folder->parent() ? printable(folder->name()) : shownPath(folder);
}

QString shownBytes(std::uint64_t bytes)
{
    return Words::tr("%L1 B").arg(bytes);
}

QString listOf(const QStringList &items)
{
    return items.join(Words::tr(", ", "between the items of a list"));
}

QString joinSentences(const QStringList &sentences)
{
    QString text;
    for (const QString &sentence : sentences) {
        if (!sentence.isEmpty())
            text = text.isEmpty() ? sentence : Words::tr("%1 %2", "two sentences").arg(text, sentence);
    }
    return text;
}

QString nameOf(const Agent &agent)
{
    return QCoreApplication::translate("Agent", agent.info().name);
}

QString shortNameOf(const Agent &agent)
{
    return QCoreApplication::translate("Agent", agent.info().shortName);
}

QString agentIds()
{
    QStringList ids;
    for (const Agent *agent : allAgents())
        ids << printable(agent->info().id);
    return ids.join(", ");
}

std::string_view idOf(Status status)
{
    constexpr std::array Ids = {"cut", "loaded", "duplicate", "offered", "later", "dropped", "unread"};
    return Ids.at(static_cast<std::size_t>(status));
}

QString nameOf(Status status)
{
    const std::array names = {Words::tr("cut"),   Words::tr("loaded"),  Words::tr("duplicate"), Words::tr("offered"),
                              Words::tr("later"), Words::tr("dropped"), Words::tr("unread")};
    return names.at(static_cast<std::size_t>(status));
}

Wording wordingOf(const Verdict &verdict, const Agent &agent, const Reveal &reveal)
{
    const bool isHidden = quotesHiddenText(verdict, reveal);
    return filled(*verdict.reason, {.agent = nameOf(agent),
                                    .file = verdict.file ? shownPath(verdict, reveal) : QString(),
                                    .cause = causeName(verdict.cause),
                                    .line = QString::number(verdict.line),
                                    .detail = isHidden ? Words::tr("(hidden)") : shownDetail(verdict.detail)});
}

QString shownPath(const Verdict &verdict, const Reveal &reveal)
{
    // What looks like an import of a missing file may be any word of the importer's text.
    if (verdict.importer && !verdict.file->exists() && reveal.hides(verdict.importer))
        return Words::tr("(hidden)");
    return shownPath(verdict.file);
}

Wording wordingOf(const Setting &setting, const Agent &agent)
{
    if (!setting.ignored)
        return {};
    return filled(*setting.ignored, {.agent = nameOf(agent),
                                     .file = causeName(setting.file),
                                     .cause = causeName(setting.cause ? setting.cause : setting.file),
                                     .line = QString::number(setting.line),
                                     .detail = shownDetail(setting.detail.empty() ? setting.key : setting.detail)});
}

QString wordingOfNote(const char *note, const Agent &agent)
{
    return filled(note, {.agent = nameOf(agent)});
}

QString summaryOf(const Prompt &prompt)
{
    const Query &query = prompt.query;
    const QString agent = nameOf(*query.agent);
    const QString start = shownFolder(query.start);
    if (prompt.refusal)
        return Words::tr("%1 does not start in %2.").arg(agent, start);
    if (query.opened && !query.opened->isImagined())
        return Words::tr("%1 in %2, reading %3: %4.").arg(agent, start, shownPath(query.opened), countsOf(prompt));
    if (query.workingFolder() == query.start || query.agent->info().takesWorkspace)
        return Words::tr("%1 in %2: %3.").arg(agent, shownFolder(query.workingFolder()), countsOf(prompt));
    return Words::tr("%1 in %2, working in %3: %4.")
        .arg(agent, start, shownFolder(query.workingFolder()), countsOf(prompt));
}

QString evidenceOf(const Prompt &prompt)
{
    const AgentInfo &info = prompt.query.agent->info();
    const std::array patterns = {Words::tr("recorded from version %1"), Words::tr("from the source, %1"),
                                 Words::tr("from the docs, %1")};
    const QString evidence = patterns.at(static_cast<std::size_t>(info.evidence)).arg(printable(info.version));
    return prompt.isExact ? evidence : Words::tr("approximate · %1").arg(evidence);
}

} // namespace precedent
