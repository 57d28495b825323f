#include "models/items/phraseindex.h"

#include <QCoreApplication>

namespace precedent {
namespace {

class PhraseText
{
    Q_DECLARE_TR_FUNCTIONS(PhraseText)
};

} // namespace

QString summaryOf(const Occurrences &occurrences)
{
    if (!occurrences.files.empty())
        return PhraseText::tr("In %Ln file(s):", nullptr, static_cast<int>(occurrences.files.size()));
    QStringList sentences = {occurrences.isComplete
                                 ? PhraseText::tr("No instruction file holds this phrase.")
                                 : PhraseText::tr("The scan was stopped before it found this phrase.")};
    if (occurrences.skipsHiddenText)
        sentences << PhraseText::tr("Hidden personal text is not searched.");
    return joinSentences(sentences);
}

PhraseIndex::PhraseIndex(const Scan &scan)
    : m_files(scan.files)
    , m_isComplete(scan.isComplete)
{
    // A file and the links to it count once, under the file's own name.
    for (const bool takesLinks : {false, true}) {
        for (const CatalogEntry &entry : scan.instructionFiles) {
            if ((entry.file != entry.file->real()) == takesLinks)
                add({entry.file, ownerOf(entry.file)});
        }
    }
}

void PhraseIndex::add(Entry entry)
{
    if (entry.file->isFile() && m_realFiles.insert(entry.file->real()).second)
        m_entries.push_back(entry);
}

void PhraseIndex::add(const Node *folder, const Prompt &prompt)
{
    for (const Verdict &verdict : prompt.verdicts)
        add({verdict.file, folder});
}

Occurrences PhraseIndex::find(const QString &phrase, const Reveal &reveal, const Progress &progress) const
{
    const Node *root = m_files->root();
    const Tracer tracer(phrase, reveal);
    Occurrences found = {.isComplete = m_isComplete};
    for (const auto &[file, folder] : m_entries) {
        if (progress.isStopped)
            break;
        found.skipsHiddenText = found.skipsHiddenText || reveal.hides(file);
        if (!tracer.isIn(file))
            continue;
        found.files.push_back({shownPath(file), file->path(), folder->pathFrom(root)});
        for (const Node *above : root->contains(file) ? file->parent()->chainFrom(root) : Nodes())
            ++found.countBelow[std::string(above->pathBelow(root))];
    }
    return found;
}

} // namespace precedent
