#pragma once

#include "models/agents/agent.h"

#include <QString>

namespace precedent {

class Session;

/// All that is chosen in a session, as one value: what a step of a tour shows, or what the user had before it.
struct Scene {
    Agents columns;
    std::string selection = "."; ///< Relative to the opened folder, or absolute.
    const Agent *agent = nullptr;
    const Agent *otherAgent = nullptr; ///< Null where it does not matter.
    bool comparesBefore = false;
    Launch launch = Launch::InSelection;
    Personal personal = Personal::Hidden;
    Assumptions assumptions;
    QString trace;
};

/// Without a phrase that may be personal: by the time that the scene returns, its source may be hidden.
Scene sceneOf(const Session &session);
void enact(const Scene &scene, Session &session);

} // namespace precedent
