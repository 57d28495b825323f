#include "models/agents/claudecode/writer.h"

#include "models/agents/claudecode/document.h"
#include "models/agents/claudecode/reasons.h"
#include "models/agents/claudecode/rendering.h"
#include "models/agents/claudecode/rules.h"
#include "models/formats/strings.h"

#include <QtGlobal>

#include <algorithm>

namespace precedent::claude {
namespace {

constexpr const char *RuleOrder = QT_TRANSLATE_NOOP(
    "Reason", "Rules of one folder come in the order in which the disk lists them, which differs between machines.");
constexpr const char *ManagedLabel =
    QT_TRANSLATE_NOOP("Reason", "The heading of managed instructions has not been recorded, so it is approximate.");
constexpr const char *PreviewWording = QT_TRANSLATE_NOOP(
    "Reason", "The preview of an oversized AGENTS.md is approximate: the real one names a file chosen at random.");

std::string_view labelOf(Kind kind)
{
    switch (kind) {
    case Kind::Managed:
        return "managed instructions";
    case Kind::User:
        return "user's private global instructions for all projects";
    case Kind::Local:
        return "user's private project instructions, not checked in";
    case Kind::Memory:
        return "user's auto-memory, persists across conversations";
    case Kind::Project:
        break;
    }
    return "project instructions, checked into the codebase";
}

const Rendering &rendered(const Entry &entry, When when)
{
    if (when == When::Open)
        return entry.isAgentsMd ? renderedByPlugin(entry.file) : renderedOnRead(entry.file);
    return entry.kind == Kind::Memory ? renderedAsMemory(entry.file) : renderedAtStart(entry.file);
}

class Writer
{
public:
    Writer(PromptBuilder &out, const Config &config)
        : m_out(out)
        , m_config(config)
    {
    }

    /// The gauge has one limit: that of the last file to be cut, or else of the last that has one.
    void chooseLimit(const Entries &entries, When when)
    {
        for (const Entry &entry : entries) {
            const Rendering *rendering = entry.isSent() ? &rendered(entry, when) : nullptr;
            if (!rendering || rendering->limit == 0 || (m_isAnyCut && !rendering->cut))
                continue;
            m_out.prompt().limit = {.unit = Unit::Utf16, .perFile = rendering->limit};
            m_isAnyCut = rendering->cut != nullptr;
        }
    }

    void write(const Entries &entries, When when)
    {
        m_when = when;
        m_out.setWhen(when);
        m_lastRule = nullptr;
        for (const Entry &entry : entries) {
            Verdict &verdict = entry.isSent() ? send(entry) : skip(entry);
            verdict.importer = entry.importer;
            verdict.depth = entry.depth;
            verdict.scope = entry.scope;
            const Reason *why = entry.obstacle.reason;
            if (entry.isExternal && (!why || why == &NeedsApproval || why == &LinkNeedsApproval)) {
                verdict.assumed = true;
                m_out.assume(Assumption::ImportsApproved, m_config.areImportsApproved);
            }
        }
    }

    void sendManagedSetting()
    {
        if (m_config.layers.empty() || m_config.layers.back().owner != Layer::Owner::Managed || m_config.allOff)
            return;
        const Layer &layer = m_config.layers.back();
        const std::string_view words = trimmed(layer.settings->value["claudeMd"].string(), Space::JavaScript);
        if (!words.empty())
            sendText(layer.file, Kind::Managed, Text::quoting(layer.file, std::string(words))).bytesSent = words.size();
    }

private:
    Verdict &skip(const Entry &entry)
    {
        const Obstacle &why = entry.obstacle;
        Verdict &verdict = m_out.skip(entry.file, *why.reason, why.cause, std::string(why.detail));
        verdict.line = why.line;
        if (why.reason == &Denied)
            m_out.prompt().settings.push_back({"permissions.deny", verdict.detail, why.cause, why.line});
        // Neither is the repository's loss: an AGENTS.md above it, and a personal import that a clean clone lacks.
        const bool isPersonalImport = why.reason == &reasons::ImportMissing && m_out.files().hidesPersonal();
        if ((why.reason == &AgentsMdOff || isPersonalImport) && !m_out.files().repository()->contains(entry.file))
            verdict.lost = false;
        return verdict;
    }

    Verdict &send(const Entry &entry)
    {
        const Rendering &rendering = rendered(entry, m_when);
        Verdict &verdict = sendText(entry.file, entry.kind, rendering.text);
        if (!verdict.isSent())
            return verdict;
        if (m_out.prompt().limit.perFile == rendering.limit)
            verdict.charge = rendering.charge;
        if (rendering.cut)
            verdict.because(*rendering.cut);
        else
            explain(verdict, entry);
        if (rendering.cut == &Previewed)
            approximate(PreviewWording);
        if (entry.ruleBase && !entry.importer) {
            if (m_lastRule && m_lastRule->ruleBase == entry.ruleBase && m_lastRule->kind == entry.kind
                && !m_lastRule->scope == !entry.scope)
                m_out.note(RuleOrder);
            m_lastRule = &entry;
        }
        return verdict;
    }

    void explain(Verdict &verdict, const Entry &entry)
    {
        if (!documentOf(entry.file).isScanned) {
            verdict.because(NotScanned);
            m_out.prompt().isExact = false;
        } else if (entry.importer) {
            verdict.because(reasons::Imported, entry.importer).line = entry.line;
        } else if (entry.scope) {
            verdict.because(reasons::Matched, nullptr, entry.scope->patterns).line = entry.scope->line;
        } else if (const Paths *paths = entry.ruleBase ? &pathsOf(entry.file) : nullptr; paths && paths->flaw) {
            verdict.because(*paths->flaw, nullptr, paths->written).line = paths->line;
        }
    }

    Verdict &sendText(const Node *file, Kind kind, const Text &body)
    {
        Verdict &verdict = m_out.send(file, body);
        if (kind == Kind::Managed) {
            verdict.assumed = true;
            approximate(ManagedLabel);
        }
        if (!verdict.isSent() || !m_out.wantsText())
            return verdict;
        Text &text = m_out.text();
        if (m_when == When::Open)
            text << concat(text.empty() ? "" : "\n", headerOnRead(file));
        else
            text << concat(text.empty() ? "" : "\n\n", "Contents of ", file->path(), " (", labelOf(kind), "):\n\n");
        text << body;
        return verdict;
    }

    void approximate(const char *caveat)
    {
        m_out.note(caveat);
        m_out.prompt().isExact = false;
    }

    PromptBuilder &m_out;
    const Config &m_config;
    When m_when = When::Start;
    const Entry *m_lastRule = nullptr;
    bool m_isAnyCut = false;
};

} // namespace

void write(PromptBuilder &out, const Config &config, const Entries &atStart, const Entries &onRead)
{
    Writer writer(out, config);
    writer.chooseLimit(atStart, When::Start);
    writer.chooseLimit(onRead, When::Open);
    writer.sendManagedSetting();
    writer.write(atStart, When::Start);
    writer.write(onRead, When::Open);
}

} // namespace precedent::claude
