#pragma once

#include "models/extras/extras.h"
#include "models/files/parsedfile.h"

// How an agent's skills, hooks and MCP servers are described. The tables themselves are in tables.cpp.
namespace precedent::extras {

/// What a place is, and how its entries get their names.
enum class Shape : std::uint8_t {
    Skills, ///< NAME/SKILL.md.
    SkillTree, ///< SKILL.md at any depth, outside hidden folders, and named by its frontmatter or else its folder.
    FlatSkillTree, ///< The same, at most one folder down.
    OuterSkillTree, ///< The same at any depth, but not below another skill.
    Commands, ///< NAME.md.
    HookFile, ///< The map at `keys`, from events to hooks.
    HookFiles, ///< A folder of such files, *.json.
    HookList, ///< The list at `keys`. Its items may be URLs, so only the key is shown.
    HookScripts, ///< A folder of *.js and *.ts.
    HookFolders, ///< A folder with a subfolder for each hook.
    Servers, ///< The map at `keys`, by name.
    AgentServers, ///< A folder of *.md, each with such a map in its frontmatter.
};

/// Why the entries of a place are not picked up. Without a reason, they are.
struct Obstacle {
    const Reason *reason = nullptr;
    const Node *cause = nullptr;
    std::string detail;
    bool restsOnTrust = false;
};

using Parser = const Parsed &(*)(const Node *file);

struct Place {
    Nodes paths; ///< Strongest first. Those that do not exist are passed over.
    Shape shape = Shape::Skills;
    Obstacle obstacle;
    std::vector<std::string> keys; ///< The way to the hooks or servers in a file.
    Parser parse = asLenientJson;
    bool isUnordered = false; ///< Which of its own paths wins a name is not documented.
    bool mergesIn = false; ///< Its entries merge under those of stronger places, whatever the section's rule.
    std::string prefix; ///< For each name.
    std::function<Obstacle(const std::string &name)> gate; ///< Asked for each entry.
};

/// What happens when two entries have one name.
enum class Clash : std::uint8_t {
    AllCount,
    StrongestWins,
    Merge, ///< Key by key, the strongest winning each.
    Chance, ///< One survives, but not always the same.
    NotDocumented,
};

/// What an agent asks of the frontmatter of a SKILL.md in a tree.
struct SkillDemands {
    enum class Yaml : std::uint8_t { Any, UniqueKeys, ValidButForColons, Valid };

    bool needsFrontmatter = false;
    bool mayBeUnclosed = false;
    bool allowsBom = true;
    Yaml yaml = Yaml::Any;
    std::vector<const char *> keys;
    bool allowsEmptyKeys = true;
    std::vector<std::pair<const char *, std::size_t>> maxLengths; ///< In characters, by key.
    std::string_view signsInName; ///< Beside ASCII letters and digits. Empty allows any character.
};

struct Section {
    Clash clash = Clash::AllCount;
    std::vector<Place> places; ///< Strongest first.
    std::vector<const char *> notes;
    SkillDemands demands;
};

struct Table {
    Section skills;
    Section hooks;
    Section servers;
};

/// Nothing for an agent that has none of the three.
std::optional<Table> tableOf(const Prompt &prompt);

/// An entry as it is found, before any clash is settled.
struct Entry {
    Extra extra;
    std::optional<bool> isEnabled; ///< A server's `enabled` key.
};

/// The entries at one path of a place.
std::vector<Entry> entriesAt(const Node *path, const Place &place, const SkillDemands &demands);

extern const Reason PickedUp;
extern const Reason WaitsOnTrust;
extern const Reason WaitsOnTrustedDirs;
extern const Reason VoidFile; ///< detail: the key with the wrong type.
extern const Reason WaitsOnApproval;
extern const Reason Rejected; ///< cause: the file that lists it.
extern const Reason FileHidden; ///< cause: the file that is read instead.
extern const Reason NeedsSetting; ///< detail: the setting.
extern const Reason NoFrontmatter;
extern const Reason BomHidesFrontmatter;
extern const Reason InvalidFrontmatter;
extern const Reason LacksKey; ///< detail, here and below: the key.
extern const Reason ValueTooLong;
extern const Reason OddName;
extern const Reason TooMany;
extern const Reason LosesClash; ///< cause, here and below: the other entry's file.
extern const Reason Merged;
extern const Reason FoundTwice;
extern const Reason SharesName;
extern const Reason ClashByChance;
extern const Reason ClashNotDocumented;

} // namespace precedent::extras
