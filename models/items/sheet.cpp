#include "models/items/sheet.h"

#include "models/agents/agent.h"
#include "models/files/personal.h"
#include "models/formats/strings.h"
#include "models/items/sheetbody.h"
#include "models/prompt/stripped.h"

#include <QCoreApplication>

#include <utility>

namespace precedent {
namespace {

using Kind = SheetRow::Kind;

constexpr std::size_t MaxShownBytes = std::size_t{4} << 20;
constexpr std::size_t MaxShownFiles = 1000;
constexpr std::size_t MaxPassages = 10;
constexpr std::size_t MaxPassageLength = 300;
constexpr int LinesOnScreen = 26;
constexpr int MaxUngrouped = 3;
constexpr qsizetype MaxNamesInLine = 6;

bool waits(const Verdict &verdict)
{
    return !verdict.lost && (verdict.status == Status::Later || verdict.status == Status::Offered);
}

QString arrow(bool isOpen)
{
    return isOpen ? "▾ " : "▸ ";
}

class SheetWriter
{
    Q_DECLARE_TR_FUNCTIONS(SheetWriter)

public:
    SheetWriter(const Prompt &prompt, const SheetOptions &options)
        : m_prompt(prompt)
        , m_agent(*prompt.query.agent)
        , m_options(options)
    {
        const auto bodies =
            std::ranges::count_if(prompt.verdicts, [](const Verdict &v) { return v.isSent() || v.lost; });
        const bool hasLoss = std::ranges::any_of(prompt.verdicts, &Verdict::lost);
        // Short enough that a loss is on screen without scrolling.
        m_headLines = static_cast<std::size_t>(
            std::max<qsizetype>((hasLoss ? LinesOnScreen / 2 : LinesOnScreen) / std::max<qsizetype>(bodies, 1) - 1, 3));
        if (options.isBrief) {
            m_headLines = 3;
            m_closesWhole = bodies > 2 || hasLoss;
            for (const Verdict &verdict : prompt.verdicts)
                m_lossesByTrouble[verdict.reason->trouble] += verdict.lost;
        }
    }

    SheetRows write()
    {
        if (m_prompt.refusal)
            addCause(*m_prompt.refusal, {.status = Status::Cut, .lost = true});
        addSettings();
        if (m_options.showsExactText)
            addExactText();
        else
            addFiles();
        for (const char *note : m_prompt.notes)
            m_rows.push_back({.kind = Kind::Quiet, .text = "ⓘ " + wordingOfNote(note, m_agent)});
        return std::move(m_rows);
    }

private:
    Fold foldOf(const std::string &key, Fold usual) const
    {
        const auto chosen = m_options.folds.find(key);
        return chosen != m_options.folds.end() ? chosen->second : m_options.unfoldsAll ? Fold::Whole : usual;
    }

    bool startsOpen(const Verdict &verdict) const
    {
        if (!verdict.lost)
            return verdict.isSent() && !m_closesWhole;
        // Where one cause takes several files, their headers in a row say it best.
        const auto losses = m_lossesByTrouble.find(verdict.reason->trouble);
        return losses == m_lossesByTrouble.end() || losses->second == 1;
    }

    /// Adds the row that opens and closes a group, and returns whether it is open.
    bool addGroup(const std::string &key, const QString &title)
    {
        const bool isOpen = foldOf(key, m_options.search.isEmpty() ? Fold::Closed : Fold::Whole) != Fold::Closed;
        m_rows.push_back({.kind = Kind::Quiet,
                          .text = arrow(isOpen) + title,
                          .foldKey = key,
                          .nextFold = isOpen ? Fold::Closed : Fold::Whole});
        return isOpen;
    }

    void addSettings()
    {
        const auto count = static_cast<int>(m_prompt.settings.size());
        if (count > MaxUngrouped && !addGroup("settings", tr("%n setting(s) behind this answer", nullptr, count)))
            return;
        for (const Setting &setting : m_prompt.settings) {
            const bool isPlain = setting.isChoice || setting.value == "true" || setting.value == "false"
                                 || std::ranges::all_of(setting.value, isAsciiDigit);
            const bool isHidden = !isPlain && m_options.reveal.hides(setting.file);
            const QString pair =
                printable(setting.key) + " = " + (isHidden ? tr("(hidden)") : printable(setting.value.substr(0, 300)));
            const QString origin =
                !setting.file      ? tr("from the environment")
                : setting.line > 0 ? tr("from %1, line %2").arg(shownPath(setting.file), QString::number(setting.line))
                                   : tr("from %1").arg(shownPath(setting.file));
            SheetRow row = {.kind = Kind::Quiet, .text = "⚙ " + pair + " · " + origin};
            if (isHidden)
                row.hidden = setting.file;
            if (setting.ignored) {
                const Wording wording = wordingOf(setting, m_agent);
                row.marks.append({SheetRow::Mark::Kind::Dropped, 2, static_cast<int>(pair.size())});
                row.text += " · " + tr("Ignored: %1").arg(joinSentences({wording.message, wording.fix}));
            }
            m_rows.push_back(std::move(row));
        }
    }

    void addOpenDivider()
    {
        const Node *opened = m_prompt.query.opened;
        m_rows.push_back({.kind = Kind::Divider,
                          .text = opened->isImagined() ? tr("When it works in %1").arg(shownFolder(opened->parent()))
                                                       : tr("When it reads %1").arg(shownPath(opened))});
    }

    void addExactText()
    {
        for (const Text *text : {&m_prompt.atStart, &m_prompt.onOpen}) {
            if (text == &m_prompt.onOpen && !text->empty())
                addOpenDivider();
            SheetBody body;
            for (const Span &span : text->spans()) {
                if (!span.isCut)
                    body.add(span, m_options.reveal);
            }
            body.appendRows(m_rows, {.fold = Fold::Whole}, m_budgetBytes);
        }
    }

    void addFiles()
    {
        const auto waiting = static_cast<int>(std::ranges::count_if(m_prompt.verdicts, waits));
        const bool groupsWaiting = waiting > MaxUngrouped;
        if (!m_prompt.refusal
            && std::ranges::none_of(m_prompt.verdicts, [](const Verdict &v) { return v.isSent() || v.lost; }))
            m_rows.push_back(
                {.kind = Kind::Note,
                 .text = tr("%1 gets no instructions here. Add a file that it reads, or use What if to try one.")
                             .arg(nameOf(m_agent))});
        bool hasDivider = false;
        QStringList unread;
        for (const Verdict &verdict : m_prompt.verdicts) {
            if (verdict.status == Status::Unread) {
                unread << shownPath(verdict.file);
            } else if (!groupsWaiting || !waits(verdict)) {
                if (verdict.when == When::Open && m_prompt.query.opened && !std::exchange(hasDivider, true))
                    addOpenDivider();
                addFile(verdict);
            }
        }
        m_rows.push_back({.kind = Kind::Quiet});
        if (groupsWaiting && addGroup(WaitingKey, tr("%n file(s) may load later", nullptr, waiting))) {
            for (const Verdict &verdict : m_prompt.verdicts) {
                if (waits(verdict))
                    addFile(verdict);
            }
        }
        QStringList below;
        for (const Node *file : m_options.filesBelow)
            below << shownPath(file);
        addList("below", tr("Loaded when %1 reads a file further down: %2"), below);
        if (!m_options.isBrief || std::ranges::none_of(m_prompt.verdicts, &Verdict::isSent))
            addList("unread", tr("Never read by %1 here: %2"), unread);
    }

    void addList(const std::string &key, const QString &pattern, const QStringList &names)
    {
        const auto title = [&](const QStringList &shown) { return pattern.arg(nameOf(m_agent), listOf(shown)); };
        if (names.size() > MaxNamesInLine && addGroup(key, title(names.first(MaxNamesInLine - 1) << "…")))
            m_rows.back().text = arrow(true) + title(names);
        else if (!names.isEmpty() && names.size() <= MaxNamesInLine)
            m_rows.push_back({.kind = Kind::Quiet, .text = title(names)});
    }

    QString asideOf(const Verdict &verdict, bool isHidden) const
    {
        const std::uint64_t size = verdict.file->content().size;
        const QString brief = wordingOf(verdict, m_agent, m_options.reveal).brief;
        QStringList parts;
        if (isPersonal(verdict.file) && verdict.file->exists())
            parts << (isHidden ? tr("personal · text hidden, click to show") : tr("personal"));
        if (verdict.assumed)
            parts << tr("assumed");
        if (verdict.status == Status::Dropped)
            parts << tr("dropped: %1").arg(brief);
        else if (verdict.status != Status::Cut && verdict.reason != &reasons::Loaded)
            parts << brief;
        if (isSentInPart(verdict))
            parts << tr("%L1 of %2 sent").arg(verdict.bytesSent).arg(shownBytes(size));
        else if (verdict.file->isFile())
            parts << shownBytes(size);
        return parts.join(" · ");
    }

    SheetBody bodyOf(const Verdict &verdict) const
    {
        SheetBody body;
        if (!verdict.isSent())
            body.add(withoutBom(verdict.file->bytes()).substr(0, MaxShownBytes), verdict.status == Status::Dropped);
        for (const Span &span : verdict.text.spans()) {
            if (span.part == verdict.part)
                body.add(span, m_options.reveal);
        }
        return body;
    }

    void addCause(const Verdict &verdict, SheetRow row)
    {
        const Wording wording = wordingOf(verdict, m_agent, m_options.reveal);
        row.kind = Kind::Note;
        row.text = wording.fix.isEmpty() ? wording.message : tr("%1 Fix: %2").arg(wording.message, wording.fix);
        if (!verdict.description.empty() && !m_options.reveal.hides(verdict.file))
            row.text = tr("%1 Its description: %2").arg(row.text, printable(verdict.description.substr(0, 500)));
        row.foldKey.clear();
        m_rows.push_back(std::move(row));
    }

    void addFile(const Verdict &verdict)
    {
        const auto index = static_cast<int>(&verdict - m_prompt.verdicts.data());
        if (++m_files > MaxShownFiles) {
            if (m_files == MaxShownFiles + 1)
                m_rows.push_back({.kind = Kind::Note,
                                  .text = tr("Only the first %L1 files are shown. \"precedent prompt\" lists them all.")
                                              .arg(MaxShownFiles)});
            return;
        }
        const SheetRow like = {
            .verdict = index, .status = verdict.status, .lost = verdict.lost, .foldKey = verdict.file->path()};
        const QString indent =
            verdict.depth > 0 ? QString(4 * qsizetype(std::min(verdict.depth, 8)) - 2, ' ') + "↳ " : QString();
        QString name = shownPath(verdict, m_options.reveal);
        if (verdict.status == Status::Duplicate) {
            const QString brief = wordingOf(verdict, m_agent, m_options.reveal).brief;
            m_rows.push_back(
                {.kind = Kind::Quiet, .text = indent + "= " + tr("%1: %2").arg(name, brief), .verdict = index});
            return;
        }
        const bool isHidden = verdict.file->isFile() && m_options.reveal.hides(verdict.file);
        const bool isSearched = !isHidden && !m_options.search.isEmpty() && bodyOf(verdict).contains(m_options.search);
        const Fold usual = startsOpen(verdict) ? Fold::Preview : Fold::Closed;
        const Fold fold = std::max(foldOf(like.foldKey, usual), isSearched ? Fold::Preview : Fold::Closed);
        const bool isOpen = fold != Fold::Closed;

        SheetRow &header = m_rows.emplace_back(like);
        header.kind = Kind::Header;
        header.text = indent + arrow(isOpen && !isHidden);
        if (verdict.file->isLink())
            name += " → " + printable(verdict.file->linkTarget());
        if (verdict.status == Status::Dropped)
            header.marks.append(
                {SheetRow::Mark::Kind::Dropped, static_cast<int>(header.text.size()), static_cast<int>(name.size())});
        header.text += name;
        header.aside = asideOf(verdict, isHidden);
        if (isHidden)
            header.hidden = verdict.file;
        header.nextFold = isOpen ? Fold::Closed : Fold::Preview;
        const bool isToldByCutMark = m_options.isBrief && verdict.status == Status::Cut && !isHidden;
        if (isOpen && !isToldByCutMark && (!verdict.isSent() || verdict.reason->trouble != Trouble::None))
            addCause(verdict, like);
        if (isOpen && !isHidden) {
            addBody(verdict, like, fold);
            addStripped(verdict, index);
        }
    }

    void addStripped(const Verdict &verdict, int index)
    {
        const std::vector<std::string_view> passages = strippedPassages(verdict);
        for (const std::string_view passage : std::span(passages).first(std::min(passages.size(), MaxPassages))) {
            const std::string_view head = passage.substr(0, offsetOf(passage, MaxPassageLength, Unit::CodePoints));
            const QString quote =
                printable(replaceAll(replaceAll(head, "\r", ""), "\n", " ")) + (head == passage ? "" : "…");
            const QString label = tr("%1 leaves out, from line %2:")
                                      .arg(nameOf(m_agent))
                                      .arg(lineAt(verdict.file->bytes(), offsetIn(verdict.file->bytes(), passage)))
                                  + ' ';
            m_rows.push_back({.kind = Kind::Quiet,
                              .text = label + quote,
                              .marks = {{SheetRow::Mark::Kind::Dropped, static_cast<int>(label.size()),
                                         static_cast<int>(quote.size())}},
                              .verdict = index});
        }
    }

    void addBody(const Verdict &verdict, const SheetRow &like, Fold fold)
    {
        const QString mark =
            "✂ "
            + tr("%1: %2 lost from here")
                  .arg(wordingOf(verdict, m_agent, m_options.reveal).brief, shownBytes(verdict.bytesCut));
        bodyOf(verdict).appendRows(
            m_rows, {like, fold, verdict.status == Status::Cut ? 2 : m_headLines, mark, m_options.search},
            m_budgetBytes);
    }

    const Prompt &m_prompt;
    const Agent &m_agent;
    const SheetOptions &m_options;
    SheetRows m_rows;
    std::size_t m_headLines;
    bool m_closesWhole = false;
    std::map<Trouble, int> m_lossesByTrouble; ///< Empty unless the sheet is brief.
    std::size_t m_budgetBytes = MaxShownBytes;
    std::size_t m_files = 0;
};

} // namespace

SheetRows sheetOf(const Prompt &prompt, const SheetOptions &options)
{
    return SheetWriter(prompt, options).write();
}

Nodes filesLoadedBelow(const Prompt &prompt, const Scan &scan)
{
    constexpr std::size_t MaxFolders = 40; // It is a hint, and must not cost the click its frame.
    const Node *folder = prompt.query.workingFolder();
    Nodes files;
    std::size_t tried = 0;
    for (const Node *below : scan.files == prompt.files ? scan.launchFolders : Nodes()) {
        if (below == folder || !folder->contains(below) || ++tried > MaxFolders)
            continue;
        Query query = prompt.query;
        query.opened = below->imaginedFile();
        const Prompt there = resolve(query, Detail::Outline);
        for (const Verdict &verdict : there.verdicts) {
            if (verdict.isSent() && verdict.when == When::Open && ownerOf(verdict.file) == below)
                files.push_back(verdict.file);
        }
    }
    return files;
}

} // namespace precedent
