#include "models/agents/gemini/userfiles.h"

#include "models/agents/gemini/config.h"
#include "models/formats/strings.h"

#include <QtGlobal>

#include <algorithm>
#include <map>

namespace precedent::gemini {
namespace {

const Reason ExtensionDisabled = {
    .id = "gemini-extension-disabled",
    .status = Status::Dropped,
    .trouble = Trouble::SwitchedOff,
    .brief = QT_TRANSLATE_NOOP("Reason", "extension disabled"),
    .message = QT_TRANSLATE_NOOP("Reason", "{cause} disables its extension in this folder."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Enable the extension, if you want it here."),
};
const Reason ExtensionInvalid = {
    .id = "gemini-extension-invalid",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::BadConfig,
    .brief = QT_TRANSLATE_NOOP("Reason", "extension not valid"),
    .message = QT_TRANSLATE_NOOP("Reason", "{cause} is missing or malformed, or lacks a valid name or version."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Correct {cause}."),
};
const Reason ExtensionNamesOthers = {
    .id = "gemini-extension-names-others",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "not the extension's context file"),
    .message = QT_TRANSLATE_NOOP("Reason", "contextFileName in {cause} does not list it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Add it to contextFileName."),
};

struct Extension {
    Tier files;
    std::vector<std::string> overrides;
    const Node *folder = nullptr; ///< Null if it is not valid.
};

struct Extensions {
    const Node *enablement = nullptr;
    std::vector<Extension> all;
};

Value jsonIn(const Node *file)
{
    return file ? parseJson(file->bytes()).value : Value();
}

Extension readExtension(const Node *folder, const Value &enablement)
{
    const Value install = jsonIn(folder->findFile(".gemini-extension-install.json"));
    if (install["type"].string() == "link")
        folder = folder->at(install["source"].string());
    const Node *file = folder->at("gemini-extension.json");
    const Value manifest = jsonIn(file);
    const std::string &name = manifest["name"].string();
    const Value &version = manifest["version"];
    const bool isValid = !name.empty() && std::ranges::all_of(name, [](char c) { return isAsciiAlnum(c) || c == '-'; })
                         && (version.isString() ? !version.string().empty() : !version.isNull());
    const Value &listed = manifest["contextFileName"];
    const bool hasNames = listed.isList() || !listed.string().empty();

    Extension extension = {.overrides = enablement[name]["overrides"].strings(), .folder = isValid ? folder : nullptr};
    for (const std::string &path : hasNames ? listed.strings() : std::vector{std::string(DefaultName)}) {
        if (!path.starts_with('/') && !contains(path, "..") && folder->at(path)->exists())
            extension.files.push_back({folder->at(path), isValid ? nullptr : &ExtensionInvalid, file});
    }
    const Node *usual = folder->findFile(DefaultName);
    if (usual && std::ranges::find(extension.files, usual, &Listed::file) == extension.files.end())
        extension.files.push_back({usual, &ExtensionNamesOthers, file});
    return extension;
}

Extensions readExtensions(const FileView &files)
{
    const Node *installed = userFolderOf(files)->findFolder("extensions");
    if (!installed)
        return {};
    Extensions extensions = {installed->findFile("extension-enablement.json")};
    const Value enablement = jsonIn(extensions.enablement);
    for (const Node *folder : installed->children()) {
        if (folder->isFolder())
            extensions.all.push_back(readExtension(folder, enablement));
    }
    return extensions;
}

const Extensions &extensionsOf(const FileView &files)
{
    return files.top()->memo.get([&] { return readExtensions(files); });
}

bool isEnabled(const Extension &extension, const Node *start)
{
    const std::string place = start->parent() ? start->path() + '/' : start->path();
    bool enabled = true;
    for (std::string_view rule : extension.overrides) {
        const bool disables = rule.starts_with('!');
        rule.remove_prefix(disables ? 1 : 0);
        if (rule.ends_with('*') ? place.starts_with(rule.substr(0, rule.size() - 1)) : place == rule)
            enabled = !disables;
    }
    return enabled;
}

/// Which start folder owns which folder of ~/.gemini/tmp.
struct Slugs {
    const Node *folder = nullptr;
    std::map<std::string, std::string> slugOf;
    std::map<std::string, std::string> ownerOf;
};

Slugs readSlugs(const FileView &files)
{
    Slugs slugs = {userFolderOf(files)->findFolder("tmp")};
    if (!slugs.folder)
        return slugs;
    for (const Node *folder : slugs.folder->children()) {
        if (const Node *marker = folder->findFile(".project_root")) {
            const std::string owner(trimmed(marker->bytes(), Space::JavaScript));
            slugs.ownerOf.emplace(folder->name(), owner);
            slugs.slugOf.emplace(owner, folder->name());
        }
    }
    // An entry of the registry holds unless a marker gives its slug to another folder.
    const Value registry = jsonIn(userFolderOf(files)->findFile("projects.json"));
    for (const auto &[path, slug] : registry["projects"].members()) {
        if (!slug.string().empty() && slugs.ownerOf.emplace(slug.string(), path).first->second == path)
            slugs.slugOf[path] = slug.string();
    }
    return slugs;
}

std::string newSlug(std::string_view name, const Slugs &slugs)
{
    std::string stem;
    for (const char c : name) {
        if (isAsciiAlnum(c))
            stem += lowerAscii(c);
        else if (!stem.empty() && stem.back() != '-')
            stem += '-';
    }
    if (stem.ends_with('-'))
        stem.pop_back();
    if (stem.empty())
        stem = "project";
    std::string slug = stem;
    for (int number = 1; slugs.ownerOf.contains(slug); ++number)
        slug = concat(stem, "-", std::to_string(number));
    return slug;
}

} // namespace

Nodes enabledExtensions(const Node *start)
{
    Nodes folders;
    for (const Extension &extension : extensionsOf(start->files()).all) {
        if (extension.folder && isEnabled(extension, start))
            folders.push_back(extension.folder);
    }
    return folders;
}

Tier extensionFiles(const Node *start)
{
    const Extensions &extensions = extensionsOf(start->files());
    Tier tier;
    for (const Extension &extension : extensions.all) {
        const bool enabled = isEnabled(extension, start);
        for (const Listed &listed : extension.files)
            tier.push_back(enabled ? listed : Listed{listed.file, &ExtensionDisabled, extensions.enablement});
    }
    return tier;
}

const Node *memoryFolderOf(const Node *start)
{
    const FileView &files = start->files();
    const Slugs &slugs = files.top()->memo.get([&] { return readSlugs(files); });
    if (!slugs.folder)
        return nullptr;
    const auto known = slugs.slugOf.find(start->path());
    const Node *own = slugs.folder->find(known == slugs.slugOf.end() ? newSlug(start->name(), slugs) : known->second);
    return own ? own->findFolder("memory") : nullptr;
}

} // namespace precedent::gemini
