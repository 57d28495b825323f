#include "models/audit/misnamed.h"

#include "models/audit/flaws.h"
#include "models/files/git.h"
#include "models/files/overlay.h"
#include "models/formats/frontmatter.h"
#include "models/formats/strings.h"
#include "models/prompt/settle.h"

#include <algorithm>
#include <array>

namespace precedent {
namespace {

const Reason WrongName = {
    .id = "wrong-name",
    .status = Status::Unread,
    .lost = true,
    .message = QT_TRANSLATE_NOOP(
        "Reason", "It looks like instructions, but {agent} does not read a file of this name in this place."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Rename it to {detail}."),
};
const Reason WrongNameBesideRight = {
    .id = "wrong-name-beside-right",
    .status = Status::Unread,
    .lost = true,
    .message = WrongName.message,
    .fix = QT_TRANSLATE_NOOP("Reason", "Move its text into {detail}."),
};

constexpr auto PageFolders = std::to_array<std::string_view>(
    {"doc", "docs", "documentation", "content", "site", "website", "pages", "wiki", "guide", "guides", "blog", "book",
     "manual", "reference", "prompt", "prompts", "templates", "fixtures", "testdata"});

/// By what the name begins with, in lower case and without a leading dot. The first that fits counts.
constexpr auto RightNames = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"agents.override", "AGENTS.override.md"},
    {"agent", "AGENTS.md"},
    {"claude.local", "CLAUDE.local.md"},
    {"claude", "CLAUDE.md"},
    {"gemini", "GEMINI.md"},
    {"hermes", "HERMES.md"},
    {"cursorrule", ".cursorrules"},
    {"copilot", ".github/copilot-instructions.md"},
});

/// ".github/AGENTS.md" is about the workflows, and loads for work on them as in any folder.
bool speaksOfItsOwnFolder(const Node *file)
{
    const std::string_view folder = file->parent()->name();
    return (folder == ".github" || folder == ".vscode") && file->name() == rightPathOf(file);
}

bool hasTitle(const Node *file)
{
    const auto frontmatter = findFrontmatter(file->bytes(), Fences::Plain);
    return frontmatter && std::ranges::any_of(readFields(frontmatter->yaml.of(file->bytes())), [](const Field &field) {
               return field.key == "title";
           });
}

bool isAmongPages(const Node *file)
{
    const Listing &listing = file->parent()->listing();
    const auto isPage = [&](const Listing::Entry &entry) {
        const std::string_view name = listing.name(entry);
        return (name.ends_with(".md") || name.ends_with(".mdx"))
               && std::ranges::any_of(name.substr(0, name.find('.')), isAsciiLower)
               && !startsWithIgnoringCase(name, "readme") && !mayMatter(name);
    };
    return std::ranges::count_if(listing.entries(), isPage) >= (file->parent() == file->files().repository() ? 4 : 2);
}

bool looksLikePage(const Node *file)
{
    const std::string_view name = file->name();
    const std::string_view stem = name.substr(0, name.rfind('.'));
    if (contains(stem, ".") || contains(name, "ursorrule") || std::ranges::none_of(stem, isAsciiLower)
        || isAgentFolder(file->parent()->name()))
        return false;
    // "agents.txt" is a relative of robots.txt, and "gemini.txt" some program's prompt.
    if (name.ends_with(".txt"))
        return true;
    const Node *repository = file->files().repository();
    for (const Node *folder = file->parent(); folder && folder != repository; folder = folder->parent()) {
        if (std::ranges::find(PageFolders, lowerAscii(folder->name())) != PageFolders.end())
            return true;
    }
    return isAmongPages(file) || hasTitle(file);
}

/// Whether the agent would read a file at this path. Some read it only where there is no AGENTS.md.
bool wouldRead(const Agent *agent, const std::string &path, bool hasAgentsMd)
{
    auto storage = std::make_shared<Overlay>();
    if (hasAgentsMd)
        storage->setFile("/repository/AGENTS.md", "Other text.\n");
    storage->setFile("/repository/" + path, "Text.\n");
    const auto files = std::make_shared<const FileView>(Machine{storage, "/home"}, "/repository", Personal::Hidden);
    return std::ranges::any_of(
        resolve(queryFor(agent, files->root()), Detail::Outline).verdicts, [&](const Verdict &verdict) {
            // As a rule, this text has no trigger.
            return verdict.file == files->root()->at(path)
                   && (verdict.status < Status::Dropped || verdict.reason->trouble == Trouble::RuleNeverFires);
        });
}

/// The agents that would read the file under its right name, and do not get its text now.
std::vector<std::uint32_t> whoMisses(const Survey &survey, const Node *file, const std::string &rightPath)
{
    std::vector<std::uint32_t> missing;
    const Agents &agents = survey.options.agents;
    for (std::uint32_t index = 0; index < agents.size(); ++index) {
        const Prompt prompt = resolve(
            queryFor(agents[index], ownerOf(file), Launch::InSelection, survey.options.assumptions), Detail::Outline);
        const auto known = std::ranges::find_if(prompt.verdicts, [file](const Verdict &verdict) {
            return verdict.status != Status::Unread && fingerprint(verdict.file) == fingerprint(file);
        });
        if (known == prompt.verdicts.end()
            && wouldRead(agents[index], rightPath, nearestWith(ownerOf(file), "AGENTS.md") != nullptr))
            missing.push_back(index);
        // A link, an import or a setting leads to it, so its name is a choice. An agent that ignores case is mere luck.
        else if (known != prompt.verdicts.end()
                 && (known->file != file || known->importer
                     || !equalsIgnoringCase(file->name(), rightPath.substr(rightPath.rfind('/') + 1))))
            return {};
    }
    return missing;
}

} // namespace

std::string rightPathOf(const Node *file)
{
    const std::string lower = lowerAscii(file->name().substr(file->name().starts_with('.') ? 1 : 0));
    const std::string_view folder = file->parent()->name();
    const std::string_view stem = file->name().substr(0, file->name().find('.', 1));
    if (!lower.ends_with(".mdc") || folder != ".cursor") {
        for (const auto &[start, right] : RightNames) {
            if (lower.starts_with(start) && !lower.ends_with(".instructions.md"))
                return std::string(right);
        }
    }
    if (folder == ".github" || folder == ".vscode" || folder == ".copilot")
        return stem == "instructions" ? ".github/copilot-instructions.md"
                                      : concat(".github/instructions/", stem, ".instructions.md");
    if (folder == ".codex" || folder == ".opencode" || folder == ".hermes")
        return "AGENTS.md";
    if (folder == ".gemini")
        return "GEMINI.md";
    return concat(folder, "/rules/", stem, folder == ".cursor" ? ".mdc" : ".md");
}

bool isDocumentation(const Node *file)
{
    return file->memo.get([file] {
        return file->parent() && mayMatter(file->name()) && !isConfigFile(file) && file->isFile()
               && looksLikePage(file);
    });
}

bool isMisplaced(const Node *file)
{
    return !isDocumentation(file) && !speaksOfItsOwnFolder(file);
}

void findMisnamed(const Survey &survey, Sightings &seen)
{
    for (PlaceIndex place = 0; place < survey.places.size() && !survey.isStopped(); ++place) {
        if (survey.places[place].isHeir)
            continue;
        const Node *folder = survey.places[place].folder;
        for (const CatalogEntry &entry : instructionFilesOf(folder)) {
            const Node *file = entry.file;
            if (!entry.isNearMiss || fingerprint(file) == 0 || !isMisplaced(file))
                continue;
            const std::string rightPath = rightPathOf(file);
            const Node *right = folder->at(rightPath);
            Flaw flaw = {&checks::Misnamed, file, {.file = file}};
            flaw.verdict.because(right->exists() ? WrongNameBesideRight : WrongName, nullptr,
                                 file->files().shownPath(right));
            // A link to a rules folder, once flattened, is a file in that folder's place.
            const auto flattened = std::ranges::find(flawsOf(file), &checks::FlattenedLink, &Flaw::check);
            if (flattened != flawsOf(file).end())
                flaw = *flattened;
            for (const std::uint32_t agent : whoMisses(survey, file, rightPath))
                survey.addFromHereDown(seen, *flaw.check, flaw.culprit, flaw.verdict, {agent, place});
        }
    }
}

} // namespace precedent
