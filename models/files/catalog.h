#pragma once

#include "models/files/node.h"

// Which files look like instructions, for any agent. What an agent really reads is that agent's business.
namespace precedent {

struct CatalogEntry {
    const Node *file;
    /// Its name is a misspelling of one that agents know. It may still be read (some agents ignore case), or be a
    /// page of documentation.
    bool isNearMiss = false;
};

/// The instruction files that speak for this folder: its own, and those in its agents' folders, such as
/// ".claude/rules/a.md". In a stable order.
const std::vector<CatalogEntry> &instructionFilesOf(const Node *folder);

/// Whether an entry of this name can give its folder instructions or settings. Quick enough for every name in a scan.
bool mayMatter(std::string_view name);

/// Whether this is the name of a folder in which agents keep their config, rules or skills.
bool isAgentFolder(std::string_view name);

/// Whether all that is in this folder belongs to an agent, so that nobody launches one there.
bool isAgentsOwn(const Node *folder);

/// Whether this is a settings file of some agent, or Precedent's own.
bool isConfigFile(const Node *file);

/// The folder that a file speaks for: the one that holds the agent folder around it, or else its own.
const Node *ownerOf(const Node *file);

} // namespace precedent
