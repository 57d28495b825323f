#pragma once

#include "models/agents/claudecode/config.h"

#include <unordered_map>

namespace precedent::claude {

enum class Kind : std::uint8_t { Managed, User, Project, Local, Memory };

/// A file in Claude Code's list, or one that would have stood there.
struct Entry {
    const Node *file = nullptr;
    Kind kind = Kind::Project;
    const Node *head = nullptr; ///< The file whose chain of imports leads here, or else this one.
    const Node *importer = nullptr;
    int line = 0; ///< In the importer.
    int depth = 0;
    const Node *ruleBase = nullptr; ///< For a rule and its imports, the folder that `paths` is relative to.
    bool isExternal = false; ///< It, or an importer, takes approval.
    bool isAgentsMd = false; ///< The AGENTS.md plugin brings it.
    std::shared_ptr<const Scope> scope;
    Obstacle obstacle;

    bool isSent() const { return !obstacle; }
    bool isProjectOrLocal() const { return kind == Kind::Project || kind == Kind::Local; }
};
using Entries = std::vector<Entry>;

/// What becomes of a project's imports and linked rules outside the start folder.
enum class External : bool { Never, IfApproved };

/// One pass of Claude Code over its files: each is followed by its imports, and is taken once, by real path.
class Gatherer
{
public:
    Gatherer(const Config &config, External external)
        : m_config(config)
        , m_external(external)
    {
    }

    /// Each takes null for an entry that is not there. With @p obstacle, files are listed but not looked into.
    void addFile(const Node *file, Kind kind, const Obstacle &obstacle = {});
    void addRules(const Node *folder, Kind kind, const Node *base, const Obstacle &obstacle = {});
    /// Takes this path, though not what it links to, without listing it.
    void passOver(const Node *file);

    /// Scoped rules are listed as waiting.
    Entries entries;

private:
    void add(Entry entry);
    void addImports(const Entry &importer);
    void addRepeat(Entry entry, const Entry &first);
    Obstacle whyNotImported(const Entry &entry) const;
    bool allowsExternal() const { return m_external == External::IfApproved && m_config.areImportsApproved; }

    const Config &m_config;
    External m_external;
    std::unordered_map<const Node *, Entry> m_taken;
    Nodes m_importing;
    std::size_t m_imports = 0;
};

/// What keeps a file from counting, wherever it turns up.
Obstacle whyNotCounted(const Node *file, Kind kind, const Config &config);

} // namespace precedent::claude
