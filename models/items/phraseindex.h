#pragma once

#include "models/files/scan.h"
#include "models/prompt/trace.h"

#include <unordered_set>

namespace precedent {

/// Where a phrase stands in the repository, whoever gets it.
struct Occurrences {
    struct File {
        QString name; ///< For people.
        std::string path; ///< Absolute.
        std::string folder; ///< One where it is part of a prompt, relative to the opened folder.
    };

    std::vector<File> files;
    std::unordered_map<std::string, int> countBelow; ///< By the folder's path below the opened one.
    bool skipsHiddenText = false;
    bool isComplete = true; ///< False if the scan was stopped.
};

/// What is known of the occurrences, to stand before their names: "In 2 files:", or that there are none.
QString summaryOf(const Occurrences &occurrences);

/// The files in which a traced phrase is looked for: those that are named as instructions, and all others that turn up
/// in a prompt, such as imports and personal files.
class PhraseIndex
{
public:
    explicit PhraseIndex(const Scan &scan);

    void add(const Node *folder, const Prompt &prompt);
    Occurrences find(const QString &phrase, const Reveal &reveal, const Progress &progress) const;

private:
    struct Entry {
        const Node *file;
        const Node *folder;
    };

    void add(Entry entry);

    Files m_files;
    bool m_isComplete;
    std::vector<Entry> m_entries;
    std::unordered_set<const Node *> m_realFiles;
};

} // namespace precedent
