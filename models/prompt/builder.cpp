#include "models/prompt/builder.h"

#include "models/formats/strings.h"
#include "models/limits.h"
#include "models/prompt/settle.h"

#include <algorithm>

namespace precedent {
namespace {

/// Adds up what is sent and cut of each verdict, the first of which has the part @p firstPart.
void measure(const Text &text, std::uint32_t firstPart, std::span<Verdict> verdicts)
{
    for (const Span &span : text.spans()) {
        if (span.part < firstPart || span.part - firstPart >= verdicts.size())
            continue;
        Verdict &verdict = verdicts[span.part - firstPart];
        (span.isCut ? verdict.bytesCut : verdict.bytesSent) += span.end - span.begin;
    }
    for (Verdict &verdict : verdicts) {
        if (verdict.bytesCut > 0)
            verdict.because(verdict.importer ? reasons::CutWithImporter : reasons::CutByLimit, verdict.importer);
    }
}

} // namespace

const Reason *whyUnusable(const Node *entry)
{
    if (!entry->exists())
        return entry->fault() == Fault::Loop ? &reasons::LinkLoop : &reasons::BrokenLink;
    if (!entry->isFile())
        return &reasons::NotAFile;
    if (entry->content().fault != Fault::None)
        return &reasons::Unreadable;
    return entry->content().isWhole() ? nullptr : &reasons::FileTooLarge;
}

PromptBuilder::PromptBuilder(const Query &query, Detail detail)
    : m_prompt{.query = query, .files = query.start->files().shared_from_this()}
    , m_detail(detail)
{
    // The user of a clean clone trusts the folder.
    if (files().hidesPersonal() && !query.assumptions.trusted)
        m_prompt.query.assumptions.trusted = true;
}

Nodes PromptBuilder::foldersBelowStart() const
{
    if (!opened() || !start()->contains(opened()->parent()))
        return {};
    Nodes folders = opened()->parent()->chainFrom(start());
    folders.erase(folders.begin());
    return folders;
}

bool PromptBuilder::fits(std::size_t bytes)
{
    if (m_bytes + bytes > MaxPromptBytes)
        return false;
    m_bytes += bytes;
    return true;
}

Verdict &PromptBuilder::send(const Node *file, const Text &text, std::uint32_t part)
{
    if (part == 0 && !fits(text.size()))
        return skip(file, reasons::PromptTooLarge);
    Verdict &verdict = skip(file, reasons::Loaded);
    verdict.text = text;
    verdict.part = part;
    measure(text, part, {&verdict, 1});
    return verdict;
}

Verdict &PromptBuilder::send(const Node *file, const Expansion &expansion)
{
    if (expansion.isPastLimit || !fits(expansion.text.size()))
        return skip(file, reasons::PromptTooLarge);
    const std::size_t first = m_prompt.verdicts.size();
    skip(file, reasons::Loaded).text = expansion.text;
    for (const Import &import : expansion.imports) {
        Verdict &verdict =
            skip(import.file, import.failure ? *import.failure : reasons::Imported, import.importer, import.detail);
        verdict.importer = import.importer;
        verdict.line = import.line;
        verdict.depth = import.depth;
        verdict.part = static_cast<std::uint32_t>(m_prompt.verdicts.size() - first - 1);
        if (verdict.isSent())
            verdict.text = expansion.text;
    }
    measure(expansion.text, 0, std::span(m_prompt.verdicts).subspan(first));
    return m_prompt.verdicts[first];
}

Verdict &PromptBuilder::skip(const Node *file, const Reason &reason, const Node *cause, std::string detail)
{
    if (m_prompt.verdicts.empty())
        m_prompt.verdicts.reserve(24);
    Verdict &verdict = m_prompt.verdicts.emplace_back();
    verdict.file = file;
    verdict.when = m_when;
    return verdict.because(reason, cause, std::move(detail));
}

bool PromptBuilder::skipIfUnusable(const Node *entry)
{
    const Reason *reason = whyUnusable(entry);
    if (reason)
        skip(entry, *reason, nullptr, entry->linkTarget());
    return reason != nullptr;
}

Verdict &PromptBuilder::skipHidden(const Node *file, const Node *winner)
{
    if (isBlank(withoutBom(winner->bytes()), Space::Unicode))
        return skip(file, reasons::HiddenByEmpty, winner);
    return skip(file, contains(winner->name(), ".override.") ? reasons::HiddenByOverride : reasons::HiddenByNeighbour,
                winner);
}

void PromptBuilder::skipAll(const Nodes &folders, std::span<const std::string_view> names, const Reason &reason,
                            const Node *cause, std::string_view detail)
{
    for (const Node *folder : folders) {
        for (const std::string_view name : names) {
            const Node *file = folder->findFile(name);
            if (file && !hasVerdict(file))
                skip(file, reason, cause, std::string(detail)).lost =
                    reason.lost && files().repository()->contains(file);
        }
    }
}

bool PromptBuilder::hasVerdict(const Node *file) const
{
    return std::ranges::find(m_prompt.verdicts, file, &Verdict::file) != m_prompt.verdicts.end();
}

void PromptBuilder::refuse(const Reason &reason, const Node *config, int line, std::string detail)
{
    if (m_prompt.refusal)
        return;
    m_prompt.refusal = Verdict{.file = config, .line = line};
    m_prompt.refusal->because(reason, config, std::move(detail));
}

void PromptBuilder::refuse(const Node *config, const ParseError &error)
{
    refuse(reasons::ConfigInvalid, config, std::max(error.line, 1), error.message);
    m_prompt.isExact = m_prompt.isExact && !error.pastLimit;
}

Setting &PromptBuilder::addSetting(std::string_view key, const Value &value, const Node *file)
{
    return m_prompt.settings.emplace_back(Setting{std::string(key), value.display(), file, value.line()});
}

Setting &PromptBuilder::addVariable(std::string_view name)
{
    return m_prompt.settings.emplace_back(Setting{std::string(name), std::string(files().variableText(name))});
}

void PromptBuilder::assume(Assumption assumption, int value)
{
    const auto known = std::ranges::find(m_prompt.assumed, assumption, &std::pair<Assumption, int>::first);
    if (known == m_prompt.assumed.end())
        m_prompt.assumed.emplace_back(assumption, value);
}

void PromptBuilder::note(const char *caveat)
{
    if (std::ranges::find(m_prompt.notes, caveat) == m_prompt.notes.end())
        m_prompt.notes.push_back(caveat);
}

Prompt PromptBuilder::finish() &&
{
    settle(m_prompt, m_detail);
    return std::move(m_prompt);
}

} // namespace precedent
