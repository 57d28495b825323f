#include "models/agents/claudecode/gatherer.h"

#include "models/agents/claudecode/document.h"
#include "models/agents/claudecode/reasons.h"
#include "models/agents/claudecode/rules.h"
#include "models/agents/claudecode/scanner.h"

#include <algorithm>

namespace precedent::claude {
namespace {

constexpr std::size_t LargestFileBytes = std::size_t{4} << 20;
constexpr int MaxHops = 4;
constexpr std::string_view MaxHopsText = "4";

Obstacle whyBarred(const Node *file, Kind kind, const Config &config)
{
    if (kind == Kind::Managed || kind == Kind::Memory)
        return {};
    const Obstacle exclusion = config.exclusionOf(file);
    return exclusion || kind == Kind::User ? exclusion : config.denialOf(file);
}

Obstacle whyNoText(const Node *file)
{
    if (file->content().size > LargestFileBytes)
        return {&OverFourMiB};
    if (const Reason *reason = whyUnusable(file))
        return {reason, nullptr, file->linkTarget()};
    const Document &document = documentOf(file);
    if (document.nulLine > 0)
        return {&NulInImport, nullptr, {}, document.nulLine};
    return {document.trimmedBody.empty() ? &reasons::Blank : nullptr};
}

void applyPaths(Entry &entry)
{
    const Paths &paths = pathsOf(entry.file);
    if (!paths.isScoped)
        return;
    entry.scope = scopeOf(entry.file, entry.ruleBase);
    const Reason *reason = entry.isExternal ? &OutsideRule : paths.flaw;
    entry.obstacle = {reason ? reason : &reasons::WaitsForMatch, nullptr, paths.written, paths.line};
}

} // namespace

Obstacle whyNotCounted(const Node *file, Kind kind, const Config &config)
{
    const Obstacle bar = whyBarred(file, kind, config);
    return bar ? bar : whyNoText(file);
}

void Gatherer::addFile(const Node *file, Kind kind, const Obstacle &obstacle)
{
    if (file)
        add({.file = file, .kind = kind, .head = file, .obstacle = obstacle});
}

void Gatherer::addRules(const Node *folder, Kind kind, const Node *base, const Obstacle &obstacle)
{
    if (!folder)
        return;
    for (const RuleFile &rule : rulesIn(folder)) {
        const Node *file = rule.failure ? rule.entry : rule.entry->real();
        Entry entry = {.file = file, .kind = kind, .head = file, .ruleBase = base, .obstacle = obstacle};
        entry.isExternal = kind == Kind::Project && std::ranges::any_of(rule.links, [&](const Node *target) {
                               return !m_config.start->contains(target);
                           });
        if (!entry.obstacle && rule.failure)
            entry.obstacle = {rule.failure, nullptr, file->linkTarget()};
        if (!entry.obstacle && !hasTextExtension(file->name()))
            entry.obstacle = {&WrongSuffix};
        if (!entry.obstacle && file != rule.entry && kind != Kind::Managed)
            entry.obstacle = m_config.exclusionOf(rule.entry);
        if (!entry.obstacle && entry.isExternal && !allowsExternal()) {
            const bool approvalHelps = m_external == External::IfApproved && !pathsOf(file).isScoped;
            entry.obstacle = {approvalHelps ? &LinkNeedsApproval : &OutsideRule, rule.entry, rule.entry->name()};
        }
        add(std::move(entry));
    }
}

void Gatherer::passOver(const Node *file)
{
    if (file)
        m_taken.emplace(file, Entry{.file = file});
}

void Gatherer::add(Entry entry)
{
    const Node *real = entry.file->real();
    if (const auto taken = m_taken.find(real); taken != m_taken.end()) {
        addRepeat(std::move(entry), taken->second);
        return;
    }
    if (!entry.obstacle)
        entry.obstacle = whyBarred(entry.file, entry.kind, m_config);
    if (entry.obstacle) {
        entries.push_back(std::move(entry));
        return;
    }
    entry.obstacle = whyNoText(entry.file);
    const bool hasText = !entry.obstacle;
    if (hasText && entry.ruleBase)
        applyPaths(entry);
    entries.push_back(entry);
    const Entry &taken = m_taken.emplace(real, std::move(entry)).first->second;
    if (hasText && taken.kind != Kind::Memory)
        addImports(taken);
}

void Gatherer::addRepeat(Entry entry, const Entry &first)
{
    if (entry.importer && std::ranges::find(m_importing, entry.file->real()) != m_importing.end())
        entry.obstacle = {&reasons::ImportCircular, entry.importer, {}, entry.line};
    else if (entry.file == first.file)
        return;
    else
        entry.obstacle = first.isSent() ? Obstacle{&reasons::SameFile, first.file} : first.obstacle;
    entries.push_back(std::move(entry));
}

void Gatherer::addImports(const Entry &importer)
{
    const std::vector<Target> &targets = documentOf(importer.file).imports;
    if (targets.empty())
        return;
    m_importing.push_back(importer.file->real());
    for (const Target &target : targets) {
        if (m_imports++ > MaxImports)
            break;
        Entry entry = {.file = target.file,
                       .kind = importer.kind,
                       .head = importer.head,
                       .importer = importer.file,
                       .line = target.line,
                       .depth = importer.depth + 1,
                       .ruleBase = importer.ruleBase};
        entry.isExternal =
            importer.isExternal || (entry.isProjectOrLocal() && !m_config.start->contains(target.file->real()));
        entry.obstacle = target.isMissed ? Obstacle{&TouchesPunctuation} : whyNotImported(entry);
        if (entry.obstacle) {
            entry.obstacle.cause = importer.file;
            entry.obstacle.line = target.line;
        }
        add(std::move(entry));
    }
    m_importing.pop_back();
}

Obstacle Gatherer::whyNotImported(const Entry &entry) const
{
    if (m_imports > MaxImports)
        return {&reasons::PromptTooLarge};
    if (!entry.file->exists() && !entry.file->isLink())
        return {&reasons::ImportMissing};
    if (!entry.file->isFile())
        return {whyUnusable(entry.file), nullptr, entry.file->linkTarget()};
    if (!hasTextExtension(entry.file->name()))
        return {&WrongType};
    if (entry.depth > MaxHops)
        return {&reasons::ImportTooDeep, nullptr, MaxHopsText};
    if (entry.isExternal && !allowsExternal())
        return {m_external == External::Never ? &OutsideOnRead : &NeedsApproval};
    return {};
}

} // namespace precedent::claude
