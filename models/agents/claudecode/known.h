#pragma once

#include "models/agents/claudecode/document.h"
#include "models/agents/claudecode/gatherer.h"

#include <unordered_set>

namespace precedent::claude {

/// The paths and texts that an AGENTS.md must not repeat.
class Known
{
public:
    void add(const Entries &entries)
    {
        for (const Entry &entry : entries) {
            if (!entry.isSent())
                continue;
            m_paths.insert(entry.file);
            if (entry.isProjectOrLocal())
                m_texts.emplace(documentOf(entry.file).trimmedBody, entry.file);
        }
    }

    void dropRepeats(Entries &entries) const
    {
        std::erase_if(entries, [&](const Entry &entry) { return entry.isSent() && m_paths.contains(entry.file); });
        for (Entry &entry : entries) {
            const auto twin = entry.isSent() ? m_texts.find(documentOf(entry.file).trimmedBody) : m_texts.end();
            if (twin != m_texts.end())
                entry.obstacle = {&reasons::SameText, twin->second};
        }
    }

private:
    std::unordered_set<const Node *> m_paths;
    std::unordered_map<std::string_view, const Node *> m_texts;
};

} // namespace precedent::claude
