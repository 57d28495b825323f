#include "models/agents/hermes/launch.h"
#include "models/formats/strings.h"

#include <QtGlobal>

#include <algorithm>

namespace precedent::hermes {
namespace {

/// "## " before a label, and a blank line after it.
constexpr std::size_t HeadingLength = 5;
constexpr std::size_t GapLength = 2;

const Reason HiddenByOwn = {
    .id = "hidden-by-hermes-md",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::AgentsMdOff,
    .brief = QT_TRANSLATE_NOOP("Reason", "{cause} turns it off"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} loads one kind of file at launch, and {cause} ranks higher."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Move the text of {cause} into AGENTS.md, and delete {cause}."),
};
const Reason NearerOwn = {
    .id = "nearer-hermes-md",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Hidden,
    .brief = QT_TRANSLATE_NOOP("Reason", "{cause} is nearer"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} takes only the nearest file of this kind, which is {cause}."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Merge the two files, or rename both to AGENTS.md."),
};
const Reason StartFolderOnly = {
    .id = "launch-folder-only",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "above the launch folder"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "{agent} does not look above its launch folder for CLAUDE.md or Cursor's rules."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Put the text in AGENTS.md, or launch {agent} in {cause}."),
};

const Nodes &cursorRulesOf(const Node *folder)
{
    return folder->memo.get([folder] {
        const Node *rules = folder->findFolder(".cursor/rules");
        Nodes files = rules ? rules->children() : Nodes();
        std::erase_if(files, [](const Node *file) { return !file->name().ends_with(".mdc"); });
        return files;
    });
}

/// The "Project Context" block of the system prompt.
class ProjectContext
{
public:
    explicit ProjectContext(const Launch &launch)
        : m_launch(launch)
        , m_out(launch.out)
        , m_chain(launch.start->chainFrom(launch.root))
    {
    }

    void send()
    {
        skipAboveRoot();
        takeOwn();
        for (const Kind kind : {Kind::Agents, Kind::Claude, Kind::Cursor}) {
            for (const Node *folder : m_chain)
                takeFrom(folder, kind);
        }
        if (m_sections.empty())
            return;
        m_out.prompt().limit = {.unit = Unit::CodePoints, .shared = m_launch.limit};
        const std::size_t total = charge();
        if (total > m_launch.limit || m_out.wantsText())
            frame(total > m_launch.limit);
        for (const Section &section : m_sections)
            explainLimit(m_launch, verdictOf(section), total);
    }

private:
    struct Section {
        const Document *document;
        std::string label;
        std::size_t verdict;

        Text body() const { return document->findings.ids.empty() ? document->text : blockedNotice(*document, label); }
    };

    Verdict &verdictOf(const Section &section) { return m_out.prompt().verdicts[section.verdict]; }

    void skipAboveRoot()
    {
        const Node *above = m_launch.root->parent();
        for (const Node *folder : above ? above->chainFrom(nullptr) : Nodes()) {
            for (const ContextFile &context : contextFilesOf(folder)) {
                if (context.isMeantForHermes())
                    m_launch.passOver(context, reasons::AboveRoot, m_launch.root);
            }
        }
    }

    /// The nearest regular file ends the search, whatever it holds.
    void takeOwn()
    {
        const Node *winner = nullptr;
        for (auto folder = m_chain.rbegin(); folder != m_chain.rend(); ++folder) {
            for (const auto &[file, kind] : contextFilesOf(*folder)) {
                if (kind != Kind::Own || (!file->isFile() && m_out.skipIfUnusable(file)))
                    continue;
                if (!winner) {
                    winner = file;
                    if (!skipIfEmpty(file, *folder))
                        add(bodyOf(file), kind, std::string(file->name()));
                } else if (winner->parent() == *folder || documentOf(winner).whyEmpty == &reasons::Blank) {
                    m_out.skipHidden(file, winner);
                } else {
                    m_out.skip(file, NearerOwn, winner);
                }
            }
        }
    }

    void takeFrom(const Node *folder, Kind kind)
    {
        const Node *winner = nullptr;
        for (const ContextFile &context : contextFilesOf(folder)) {
            if (context.kind != kind)
                continue;
            if (!winner)
                winner = take(context, folder) ? context.file : nullptr;
            else if (context.file->isFile())
                m_out.skipHidden(context.file, winner);
        }
        if (kind == Kind::Cursor) {
            for (const Node *rule : cursorRulesOf(folder))
                take({rule, kind}, folder);
        }
    }

    /// Returns whether the file is its folder's choice.
    bool take(const ContextFile &context, const Node *folder)
    {
        const auto [file, kind] = context;
        if (!m_sections.empty() && m_kind != kind) {
            m_launch.passOver(context, kind == Kind::Agents ? HiddenByOwn : LowerKind,
                              m_sections.back().document->file);
        } else if (kind != Kind::Agents && folder != m_launch.start) {
            m_launch.passOver(context, StartFolderOnly, folder);
        } else if (m_isFull) {
            m_out.skip(file, reasons::PromptTooLarge);
        } else if (!skipIfEmpty(file, folder)) {
            if (kind != Kind::Agents || !skipIfRepeated(documentOf(file)))
                add(documentOf(file), kind, file->pathFrom(m_launch.start));
            return true;
        }
        return false;
    }

    bool skipIfEmpty(const Node *file, const Node *folder)
    {
        const Reason *reason = m_launch.whyEmpty(file, folder, m_launch.root);
        if (reason)
            m_out.skip(file, *reason, nullptr, file->linkTarget());
        return reason != nullptr;
    }

    bool skipIfRepeated(const Document &document)
    {
        const auto earlier = std::ranges::find_if(
            m_sections, [&](const Section &section) { return section.document->hasSameText(document); });
        if (earlier == m_sections.end())
            return false;
        if (document.findings.ids.empty())
            m_out.skip(document.file, reasons::SameText, earlier->document->file);
        else
            skipBlocked(m_out, document);
        return true;
    }

    void add(const Document &document, Kind kind, std::string label)
    {
        if (!document.findings.ids.empty())
            skipBlocked(m_out, document);
        else
            m_isFull = !m_out.send(document.file, document.text).isSent();
        if (m_isFull)
            return;
        m_kind = kind;
        m_sections.push_back({&document, std::move(label), m_out.prompt().verdicts.size() - 1});
    }

    /// Cursor's rules each end in a blank line; other sections have one between them.
    bool endsInGap(const Section &section) const { return m_kind == Kind::Cursor || &section != &m_sections.back(); }

    /// Charges each file as if nothing were cut, and returns the sum.
    std::size_t charge()
    {
        std::size_t total = 0;
        for (const Section &section : m_sections) {
            const Document &document = *section.document;
            const std::size_t used =
                HeadingLength + length(section.label, Unit::CodePoints) + (endsInGap(section) ? GapLength : 0)
                + (document.findings.ids.empty() ? document.length : section.body().length(Unit::CodePoints));
            verdictOf(section).charge = Charge{used};
            total += used;
        }
        return total;
    }

    Text textOf(const Section &section, bool isOverLimit) const
    {
        Text text = concat("## ", section.label, "\n\n");
        text << section.body();
        if (isOverLimit && m_kind != Kind::Cursor) {
            const std::string_view name = m_kind == Kind::Own      ? ".hermes.md"
                                          : m_kind == Kind::Claude ? "CLAUDE.md"
                                                                   : std::string_view(section.label);
            text = cutInMiddle(text, m_launch.limit, name, section.document->file->path());
        }
        return endsInGap(section) ? text << "\n\n" : text;
    }

    void frame(bool isOverLimit)
    {
        Text joined;
        for (std::size_t part = 0; part < m_sections.size(); ++part)
            joined << textOf(m_sections[part], isOverLimit).afterParts(isOverLimit ? part : 0);
        if (isOverLimit) {
            joined = cutAsWhole(joined);
            share(joined);
        }
        if (!m_out.wantsText())
            return;
        Text &text = m_out.text();
        text << (text.empty() ? Text() : Text("\n\n"))
             << "# Project Context\n\nThe following project context files have been loaded and should be followed:\n\n"
             << joined.slice({0, trimmedRange(joined.str(), Space::Python).end});
    }

    Text cutAsWhole(const Text &joined) const
    {
        if (m_kind == Kind::Cursor)
            return cutInMiddle(joined, m_launch.limit, ".cursorrules", m_launch.start->at(".cursorrules")->path());
        if (m_sections.size() == 1)
            return joined;
        return cutInMiddle(joined, m_launch.limit, "AGENTS.md (directory chain)",
                           m_launch.start->at("AGENTS.md")->path());
    }

    /// Gives each file its part of the cut text. One pass serves all, as there may be thousands of rules.
    void share(const Text &joined)
    {
        for (std::uint32_t part = 0; part < m_sections.size(); ++part) {
            Verdict &verdict = verdictOf(m_sections[part]);
            if (verdict.isSent())
                verdict.text = joined;
            verdict.part = part;
            verdict.bytesSent = 0;
        }
        std::vector<Charge> charges(m_sections.size());
        for (const Span &span : joined.spans()) {
            Verdict &verdict = verdictOf(m_sections[span.part]);
            (span.isCut ? verdict.bytesCut : verdict.bytesSent) += span.end - span.begin;
            (span.isCut ? charges[span.part].over : charges[span.part].used) += length(span.text, Unit::CodePoints);
            verdict.charge = charges[span.part];
        }
    }

    const Launch &m_launch;
    PromptBuilder &m_out;
    const Nodes m_chain;
    std::vector<Section> m_sections;
    Kind m_kind = Kind::Own; ///< Of the sections.
    bool m_isFull = false; ///< Precedent's own limit on a prompt is reached.
};

} // namespace

const Reason LowerKind = {
    .id = "lower-kind",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "{cause} ranks higher"),
    .message = HiddenByOwn.message,
    .fix = QT_TRANSLATE_NOOP("Reason", "If {agent} needs this text, put it in {cause}."),
};

void sendProjectContext(const Launch &launch)
{
    ProjectContext(launch).send();
}

} // namespace precedent::hermes
