#include "models/agents/agent.h"
#include "models/files/git.h"

#include <QtGlobal>

namespace precedent {
namespace {

const Reason NotNearest = {
    .id = "not-nearest",
    .status = Status::Dropped,
    .brief = QT_TRANSLATE_NOOP("Reason", "{cause} is nearer"),
    .message = QT_TRANSLATE_NOOP("Reason", "By the convention only the nearest AGENTS.md counts, and that is {cause}."),
};

/// No program, but what the format's own site promises: the nearest AGENTS.md, up to the git root.
class Convention final : public Agent
{
public:
    Convention()
        : Agent({.id = "agents-md",
                 .name = QT_TRANSLATE_NOOP("Agent", "AGENTS.md convention"),
                 .shortName = QT_TRANSLATE_NOOP("Agent", "Nearest"),
                 .version = "agents.md"})
    {
    }

    void resolve(PromptBuilder &out) const override
    {
        const Node *folder = out.prompt().query.workingFolder();
        const Node *gitRoot = nearestWith(folder, ".git");
        const Node *root = gitRoot ? gitRoot : out.start()->contains(folder) ? out.start() : folder;
        out.prompt().projectRoot = root;

        Nodes found;
        for (const Node *level : folder->chainFrom(root)) {
            const Node *file = level->find("AGENTS.md");
            if (file && !out.skipIfUnusable(file))
                found.push_back(file);
        }
        for (const Node *file : found) {
            out.setWhen(file->parent()->contains(out.start()) ? When::Start : When::Open);
            if (file == found.back())
                out.send(file, Text::of(file));
            else
                out.skip(file, NotNearest, found.back());
        }
    }
};

} // namespace

const Agent *conventionAgent()
{
    static const Convention agent;
    return &agent;
}

} // namespace precedent
