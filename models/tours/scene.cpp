#include "models/tours/scene.h"

#include "models/items/session.h"

namespace precedent {

Scene sceneOf(const Session &session)
{
    return {.columns = session.agents(),
            .selection = session.selection() ? session.selection()->path() : ".",
            .agent = session.agent(),
            .otherAgent = session.otherAgent(),
            .comparesBefore = session.comparesBefore(),
            .launch = session.launch(),
            .personal = session.workspace().personal(),
            .assumptions = session.assumptions(),
            .trace = session.mayTraceBePersonal() ? QString() : session.trace()};
}

void enact(const Scene &scene, Session &session)
{
    session.workspace().setPersonal(scene.personal);
    session.setAgents(scene.columns);
    session.setAgent(scene.agent);
    if (scene.otherAgent && scene.otherAgent != scene.agent)
        session.setOtherAgent(scene.otherAgent);
    session.setComparesBefore(scene.comparesBefore);
    session.setLaunch(scene.launch);
    if (scene.assumptions != session.assumptions())
        session.setAssumptions(scene.assumptions);
    session.setTrace(scene.trace);
    session.select(scene.selection);
}

} // namespace precedent
