#include "models/items/treefilter.h"

#include "models/formats/strings.h"
#include "models/formats/unicode.h"

namespace precedent {
namespace {

constexpr std::size_t MaxUnfoldedMatches = 60;

void addWay(std::unordered_set<std::string> &ways, const Node *node)
{
    const Node *root = node->files().root();
    while (node != root && ways.emplace(node->pathBelow(root)).second)
        node = node->parent();
}

/// Such as an instruction file under a name that no agent knows.
Nodes filesAddedBesideInstructions(const Scan &scan, const FileView &before)
{
    Nodes added;
    for (const Node *folder : scan.launchFolders) {
        const Node *old = before.top()->at(folder->path());
        const Listing &listing = folder->listing();
        for (const Listing::Entry &entry : listing.entries()) {
            if (entry.kind == EntryKind::File && !old->find(listing.name(entry)) && folder->child(entry)->exists())
                added.push_back(folder->child(entry));
        }
    }
    return added;
}

} // namespace

TreeFilter::TreeFilter(const Scan &scan, const QString &text, bool onlyInstructions, const Files &before)
    : m_hasText(!text.trimmed().isEmpty())
    , m_onlyInstructions(onlyInstructions)
{
    const Node *root = scan.files->root();
    const std::string wanted = foldedCase(text.trimmed().toStdString());
    const auto consider = [&](const Node *node) {
        if (!m_hasText || node == root
            || !contains(foldedCase(contains(wanted, "/") ? node->pathBelow(root) : node->name()), wanted))
            return;
        if (onlyInstructions && !m_waysToInstructions.contains(std::string(node->pathBelow(root))))
            return;
        m_matches.emplace(node->pathBelow(root));
        addWay(m_waysToMatches, node);
        for (const Node *folder : m_matches.size() <= MaxUnfoldedMatches ? node->parent()->chainFrom(root) : Nodes())
            m_firstWays.emplace_back(folder->pathBelow(root));
    };
    for (const CatalogEntry &entry : scan.instructionFiles)
        addWay(m_waysToInstructions, entry.file);
    for (const Node *file : onlyInstructions &&before ? filesAddedBesideInstructions(scan, *before) : Nodes())
        addWay(m_waysToInstructions, file);
    for (const Node *folder : scan.folders)
        consider(folder);
    for (const CatalogEntry &entry : scan.instructionFiles)
        consider(entry.file);
}

bool TreeFilter::accepts(const std::string &path) const
{
    if (m_onlyInstructions && !m_waysToInstructions.contains(path))
        return false;
    if (!m_hasText || m_waysToMatches.contains(path))
        return true;
    // What lies in a matching folder stays within reach.
    for (std::size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1)) {
        if (m_matches.contains(path.substr(0, slash)))
            return true;
    }
    return false;
}

} // namespace precedent
