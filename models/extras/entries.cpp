#include "models/agents/rules.h"
#include "models/extras/skillheader.h"
#include "models/formats/strings.h"
#include "models/prompt/builder.h"

#include <algorithm>

namespace precedent::extras {
namespace {

constexpr std::string_view SkillFile = "SKILL.md";
constexpr std::size_t MaxNameBytes = 200;

/// A name that is really an address could hold a password or a token.
std::string safeName(std::string_view name)
{
    if (const std::size_t scheme = name.find("://"); scheme != std::string_view::npos)
        return concat(name.substr(0, std::min(scheme, MaxNameBytes)), "://…");
    return name.size() > MaxNameBytes ? concat(repairedUtf8(name.substr(0, MaxNameBytes)), "…") : std::string(name);
}

struct SkillFiles {
    Nodes files;
    bool isPastLimit = false;
};

template <int MaxDepth>
const SkillFiles &skillFilesBelow(const Node *folder)
{
    return folder->memo.get([folder] {
        const RuleListing listing = walkRules(folder, {.maxDepth = MaxDepth, .hiddenEntries = false});
        SkillFiles found = {.isPastLimit = listing.isPastLimit};
        for (const RuleEntry &entry : listing.entries) {
            if (entry.isSeen() && entry.file->name() == SkillFile)
                found.files.push_back(entry.file);
        }
        return found;
    });
}

bool isBelowAnotherSkill(const Node *file, const Node *top)
{
    for (const Node *folder = file->parent(); folder != top; folder = folder->parent()) {
        if (folder->parent()->findFile(SkillFile))
            return true;
    }
    return false;
}

class Reader
{
public:
    Reader(const Place &place, const SkillDemands &demands)
        : m_place(place)
        , m_demands(demands)
    {
    }

    std::vector<Entry> read(const Node *path) &&
    {
        switch (m_place.shape) {
        case Shape::SkillTree:
        case Shape::FlatSkillTree:
        case Shape::OuterSkillTree:
            readSkillTree(path);
            break;
        case Shape::HookFile:
        case Shape::HookList:
        case Shape::Servers:
            readSettings(path);
            break;
        default:
            for (const Node *child : path->isFolder() ? path->children() : Nodes())
                readChild(child);
        }
        return std::move(m_entries);
    }

private:
    Entry &add(std::string_view name, const Node *file, int line = 0, const Reason &reason = PickedUp)
    {
        Entry &entry = m_entries.emplace_back(Entry{{m_place.prefix + safeName(name), {.file = file}, line}});
        entry.extra.verdict.because(reason, nullptr, file->linkTarget());
        return entry;
    }

    void readChild(const Node *child)
    {
        const Shape shape = m_place.shape;
        const std::string_view name = child->name();
        const auto isFileOf = [&](std::string_view suffix) { return name.ends_with(suffix) && child->isFile(); };
        if (shape == Shape::Skills) {
            if (child->isLink() && !child->exists())
                add(name, child, 0, *whyUnusable(child));
            else if (const Node *file = child->find(SkillFile))
                addSkill(file);
        } else if (shape == Shape::Commands && isFileOf(".md")) {
            add(name.substr(0, name.rfind('.')), child);
        } else if (shape == Shape::HookFiles && isFileOf(".json")) {
            readSettings(child);
        } else if (shape == Shape::AgentServers && isFileOf(".md")) {
            addServers(child, valueIn(frontmatterOf(child).value_or(Value())), false);
        } else if ((shape == Shape::HookScripts && (isFileOf(".js") || isFileOf(".ts")))
                   || (shape == Shape::HookFolders && child->isFolder())) {
            add(name, child);
        }
    }

    void readSkillTree(const Node *folder)
    {
        if (!folder->isFolder())
            return;
        const SkillFiles &found = m_place.shape == Shape::FlatSkillTree ? skillFilesBelow<1>(folder)
                                                                        : skillFilesBelow<RuleWalk::AnyDepth>(folder);
        for (const Node *file : found.files) {
            if (m_place.shape != Shape::OuterSkillTree || !isBelowAnotherSkill(file, folder))
                addSkill(file);
        }
        if (found.isPastLimit)
            add("…", folder, 0, TooMany);
    }

    void addSkill(const Node *file)
    {
        const Reason *unusable = whyUnusable(file);
        if (unusable || m_place.shape == Shape::Skills) {
            add(file->parent()->name(), file, 0, unusable ? *unusable : PickedUp);
            return;
        }
        const auto [name, obstacle] = readSkill(file, m_demands);
        Verdict &verdict = add(name, file).extra.verdict;
        if (obstacle.reason)
            verdict.because(*obstacle.reason, nullptr, obstacle.detail);
    }

    Value valueIn(Value value) const
    {
        for (const std::string &key : m_place.keys)
            value = Value(value[key]);
        return value;
    }

    void readSettings(const Node *file)
    {
        if (const Reason *unusable = whyUnusable(file)) {
            add(file->name(), file, 0, *unusable);
            return;
        }
        const Parsed &parsed = m_place.parse(file);
        if (parsed.error && parsed.error->pastLimit) {
            add(file->name(), file, 0, TooMany);
        } else if (parsed.error && !file->bytes().empty()) {
            Verdict &verdict = add(file->name(), file, parsed.error->line).extra.verdict;
            verdict.because(reasons::ConfigInvalid, file, parsed.error->message).line = std::max(parsed.error->line, 1);
        } else if (m_place.shape == Shape::Servers) {
            addServers(file, valueIn(parsed.value), true);
        } else {
            addHooks(file, valueIn(parsed.value));
        }
    }

    void addServers(const Node *file, const Value &servers, bool hasLines)
    {
        for (const Member &server : servers.members()) {
            if (!server.value.isMap())
                continue;
            Entry &entry = add(server.key, file, hasLines ? server.value.line() : 0);
            if (server.value["enabled"].isBool())
                entry.isEnabled = server.value["enabled"].boolean();
        }
    }

    void addHooks(const Node *file, const Value &hooks)
    {
        std::vector<std::string_view> events;
        for (const Member &event : hooks.members()) {
            if (!event.value.items().empty())
                events.emplace_back(event.key);
        }
        if (m_place.shape == Shape::HookList && !hooks.items().empty())
            add(m_place.keys.back(), file, hooks.line());
        else if (!events.empty())
            add(join(events, ", "), file, hooks.line());
        else if (m_place.keys.empty() && !hooks.members().empty()) // The layout of the file is not documented.
            add(file->name(), file);
    }

    const Place &m_place;
    const SkillDemands &m_demands;
    std::vector<Entry> m_entries;
};

} // namespace

std::vector<Entry> entriesAt(const Node *path, const Place &place, const SkillDemands &demands)
{
    return Reader(place, demands).read(path);
}

} // namespace precedent::extras
