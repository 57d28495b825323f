#pragma once

#include "models/prompt/builder.h"

namespace precedent {

enum class Evidence : std::uint8_t { Recorded, Source, Docs };

struct AgentInfo {
    std::string_view id;
    /// Shown through nameOf() and shortNameOf(). Mark those that hold a word to translate, in the context "Agent".
    const char *name = "";
    const char *shortName = ""; ///< About seven letters, for a column.
    Evidence evidence = Evidence::Docs;
    std::string_view version; ///< A release number, or a date such as "2026-11".
    /// Its delimiters and order are known, and resolve() writes the text. Otherwise it gets our own headings.
    bool hasExactFraming = false;
    /// An editor or a cloud agent: the opened folder is always its workspace, wherever the user works.
    bool takesWorkspace = false;
};

/// How one coding agent finds, orders, cuts and frames its instructions.
class Agent
{
public:
    explicit Agent(AgentInfo info)
        : m_info(info)
    {
    }
    virtual ~Agent() = default;

    const AgentInfo &info() const { return m_info; }

    /// A pure function of the builder's query and files; it runs on several threads at once. It is called for every
    /// folder of a monorepo, so whatever depends on one file or folder alone belongs in that node's memo.
    virtual void resolve(PromptBuilder &out) const = 0;

private:
    AgentInfo m_info;
};

using Agents = std::vector<const Agent *>;

Prompt resolve(const Query &query, Detail detail = Detail::Full);

enum class Launch : bool { InSelection, AtRoot };

/// The query that stands for selecting this folder or file.
Query queryFor(const Agent *agent, const Node *selection, Launch launch = Launch::InSelection,
               const Assumptions &assumptions = {});

} // namespace precedent
