#include "models/files/catalog.h"

#include "models/files/fileview.h"
#include "models/formats/strings.h"

#include <algorithm>
#include <array>

namespace precedent {
namespace {

using namespace std::string_view_literals;

constexpr int MaxRuleDepth = 32;

constexpr std::array Names = {"AGENTS.md"sv, "AGENTS.override.md"sv, "CLAUDE.md"sv,  "CLAUDE.local.md"sv,
                              "GEMINI.md"sv, "HERMES.md"sv,          ".hermes.md"sv, ".cursorrules"sv};
/// Spellings that people try, in lower case and without ".md" or ".txt".
constexpr std::array Stems = {"agents"sv,
                              "agent"sv,
                              "agents.override"sv,
                              "agents.local"sv,
                              "claude"sv,
                              "claude.local"sv,
                              "claude.override"sv,
                              "gemini"sv,
                              "gemini.local"sv,
                              "hermes"sv,
                              ".hermes"sv,
                              ".cursorrules"sv,
                              "cursorrules"sv,
                              ".cursorrule"sv,
                              "copilot-instructions"sv,
                              "copilot_instructions"sv,
                              "copilot-instruction"sv};
constexpr std::array AgentFolders = {".agent"sv,  ".agents"sv, ".claude"sv, ".codex"sv,  ".copilot"sv,
                                     ".cursor"sv, ".gemini"sv, ".github"sv, ".hermes"sv, ".opencode"sv,
                                     ".vscode"sv, "_agent"sv,  "_agents"sv};
/// The rest of ".github", such as its workflows, is ordinary code.
constexpr std::array GitHubAgentFolders = {"agents"sv,       "chatmodes"sv, "copilot"sv, "hooks"sv,
                                           "instructions"sv, "prompts"sv,   "skills"sv};
constexpr std::array RuleFolders = {".agent/rules"sv,         ".agents/rules"sv, ".claude/rules"sv, ".cursor/rules"sv,
                                    ".github/instructions"sv, "_agent/rules"sv,  "_agents/rules"sv};
constexpr std::array FilesInAgentFolders = {".agent/AGENTS.md"sv,
                                            ".agent/GEMINI.md"sv,
                                            ".agents/AGENTS.md"sv,
                                            ".agents/GEMINI.md"sv,
                                            ".claude/AGENTS.md"sv,
                                            ".claude/CLAUDE.md"sv,
                                            ".github/copilot-instructions.md"sv,
                                            "_agent/AGENTS.md"sv,
                                            "_agent/GEMINI.md"sv,
                                            "_agents/AGENTS.md"sv,
                                            "_agents/GEMINI.md"sv};
constexpr std::array ConfigNames = {".aider.conf.yml"sv, ".mcp.json"sv,      ".precedent.toml"sv,
                                    "opencode.json"sv,   "opencode.jsonc"sv, ".geminiignore"sv};
constexpr std::array ConfigsInAgentFolders = {
    "config.toml"sv, "config.json"sv, "config.yaml"sv, "settings.json"sv,  "settings.local.json"sv,
    "rules.json"sv,  "hooks.json"sv,  "mcp.json"sv,    "mcp_config.json"sv};

template <typename List>
bool isIn(const List &list, std::string_view name)
{
    return std::ranges::find(list, name) != list.end();
}

bool resemblesInstructions(std::string_view name)
{
    std::string_view stem = name;
    for (const std::string_view suffix : {".txt"sv, ".md"sv, ".md"sv, ".markdown"sv, ".mdc"sv}) {
        if (endsWithIgnoringCase(stem, suffix))
            stem.remove_suffix(suffix.size());
    }
    // Without a suffix, "claude" is more likely a program or a folder than a slip.
    if (stem == name && !contains(name, "ursorrule") && name != "AGENTS" && name != "CLAUDE" && name != "GEMINI")
        return false;
    return std::ranges::any_of(Stems, [stem](std::string_view known) { return equalsIgnoringCase(stem, known); });
}

void addRules(const Node *folder, int depth, std::vector<CatalogEntry> &found)
{
    for (const Node *entry : folder->children()) {
        const std::string_view name = entry->name();
        if (entry->kind() == EntryKind::Folder && depth < MaxRuleDepth)
            addRules(entry, depth + 1, found);
        else if (!entry->isFolder()
                 && (contains(lowerAscii(name), ".md") || name.ends_with(".txt") || name.ends_with(".markdown")))
            found.push_back({.file = entry});
    }
}

void addAgentFolder(const Node *folder, std::vector<CatalogEntry> &found)
{
    for (const Node *entry : folder->children()) {
        const std::string_view name = entry->name();
        const std::string_view path = entry->pathBelow(folder->parent());
        if (entry->isFolder() && isIn(RuleFolders, path))
            addRules(entry, 0, found);
        else if (isIn(FilesInAgentFolders, path))
            found.push_back({.file = entry});
        else if (entry->isFolder() || (folder->name() == ".github" && isIn(Names, name)))
            continue;
        else if (resemblesInstructions(name) || name.ends_with(".mdc") || name.ends_with("instructions.md")
                 || name == "rules.md" || isIn(RuleFolders, path))
            found.push_back({.file = entry, .isNearMiss = true});
    }
}

} // namespace

bool mayMatter(std::string_view name)
{
    // Nearly every name in a tree is ruled out by its first two letters.
    if (name.size() < 6)
        return false;
    const char first = lowerAscii(name[0]);
    const char second = lowerAscii(name[1]);
    if (first != '.' && first != '_' && !(first == 'a' && second == 'g') && !(first == 'c' && isOneOf(second, "lou"))
        && !(isOneOf(first, "gh") && second == 'e') && !(first == 'o' && second == 'p'))
        return false;
    return isAgentFolder(name) || isIn(ConfigNames, name) || resemblesInstructions(name);
}

bool isAgentFolder(std::string_view name)
{
    return !name.empty() && isOneOf(name.front(), "._") && isIn(AgentFolders, name);
}

bool isAgentsOwn(const Node *folder)
{
    const bool isInGitHub = folder->parent() && folder->parent()->name() == ".github";
    return isInGitHub ? isIn(GitHubAgentFolders, folder->name())
                      : isAgentFolder(folder->name()) && folder->name() != ".github";
}

bool isConfigFile(const Node *file)
{
    return isIn(ConfigNames, file->name())
           || (file->parent() && isAgentFolder(file->parent()->name()) && isIn(ConfigsInAgentFolders, file->name()));
}

const Node *ownerOf(const Node *file)
{
    const Node *owner = file->parent();
    for (const Node *at = owner; at && at->parent() && at != file->files().root(); at = at->parent()) {
        const bool isGitHubFile = at->name() == ".github" && at == owner
                                  && (at != file->parent() || (!isIn(Names, file->name()) && !file->isImagined()));
        if (isAgentsOwn(at) || isGitHubFile)
            owner = at->parent();
    }
    return owner;
}

const std::vector<CatalogEntry> &instructionFilesOf(const Node *folder)
{
    return folder->memo.get([folder] {
        std::vector<CatalogEntry> found;
        const Listing &listing = folder->listing();
        for (const Listing::Entry &entry : listing.entries()) {
            const std::string_view name = listing.name(entry);
            if (!mayMatter(name) || isIn(ConfigNames, name))
                continue;
            const Node *node = folder->child(entry);
            if (isAgentFolder(name))
                addAgentFolder(node, found);
            else if (node->kind() != EntryKind::Missing
                     && (isIn(Names, name) || (!node->isFolder() && folder->name() != ".github")))
                found.push_back({.file = node, .isNearMiss = !isIn(Names, name)});
        }
        return found;
    });
}

} // namespace precedent
