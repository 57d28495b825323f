#include "models/agents/agent.h"

namespace precedent {

Prompt resolve(const Query &query, Detail detail)
{
    PromptBuilder builder(query, detail);
    query.agent->resolve(builder);
    return std::move(builder).finish();
}

Query queryFor(const Agent *agent, const Node *selection, Launch launch, const Assumptions &assumptions)
{
    const bool isFolder = selection->isFolder();
    Query query = {.agent = agent, .opened = isFolder ? nullptr : selection, .assumptions = assumptions};
    if (launch == Launch::AtRoot || agent->info().takesWorkspace) {
        query.start = selection->files().root();
        query.opened = isFolder ? selection->imaginedFile() : selection;
    } else {
        query.start = (isFolder ? selection : selection->parent())->real();
    }
    return query;
}

} // namespace precedent
