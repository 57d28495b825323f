#include "models/agents/copilot/cliplaces.h"

#include "models/agents/copilot/common.h"
#include "models/files/git.h"
#include "models/formats/strings.h"

#include <algorithm>

namespace precedent::copilot {
namespace {

constexpr std::string_view ExtraVariable = "COPILOT_CUSTOM_INSTRUCTIONS_DIRS";

const Node *findRoot(const Node *start)
{
    for (const Node *folder = start; folder; folder = folder->parent()) {
        const Node *dotGit = folder->find(".git");
        if (dotGit && dotGit->isFile())
            return gitFileTarget(dotGit) ? folder : start;
        if (dotGit && isGitFolder(dotGit))
            return folder;
    }
    return start;
}

void addSpellings(const Node *folder, std::string_view name, MainFile::Kind kind, std::vector<MainFile> &found)
{
    if (!folder)
        return;
    const Node *winner = nullptr;
    for (const Node *entry : folder->findIgnoringCase(name)) {
        found.push_back({entry, kind, winner});
        if (!winner && entry->isFile())
            winner = entry;
    }
}

} // namespace

Places findPlaces(PromptBuilder &out)
{
    const std::string_view home = out.files().variableText(HomeVariable);
    Places places = {findRoot(out.start()), home.empty() ? out.files().home()->at(".copilot") : out.start()->at(home)};
    if (!home.empty())
        out.addVariable(HomeVariable);

    const std::string_view extra = out.files().variableText(ExtraVariable);
    if (extra.empty())
        return places;
    out.addVariable(ExtraVariable);
    for (const std::string_view piece : split(extra, ',')) {
        const std::string_view path = trimmed(piece, Space::Unicode);
        const Node *folder = out.start()->at(path);
        if (!path.empty() && folder->isFolder() && std::ranges::find(places.extra, folder) == places.extra.end())
            places.extra.push_back(folder);
    }
    return places;
}

const std::vector<MainFile> &mainFilesOf(const Node *folder)
{
    return folder->memo.get([folder] {
        using Kind = MainFile::Kind;
        std::vector<MainFile> found;
        addSpellings(folder->findFolder(".github"), OwnName, Kind::Own, found);
        addSpellings(folder, "AGENTS.md", Kind::Agents, found);
        addSpellings(folder, "CLAUDE.md", Kind::Claude, found);
        addSpellings(folder->findFolder(".claude"), "CLAUDE.md", Kind::DotClaude, found);
        addSpellings(folder, "GEMINI.md", Kind::Gemini, found);
        return found;
    });
}

std::vector<MainFile> mainFilesOfUser(const Node *userFolder)
{
    std::vector<MainFile> found;
    addSpellings(userFolder, OwnName, MainFile::Kind::Own, found);
    return found;
}

} // namespace precedent::copilot
