#pragma once

#include "models/agents/agent.h"
#include "models/audit/checks.h"
#include "models/files/glob.h"

#include <QString>

namespace precedent {

/// What a repository's ".precedent.toml" says.
struct TeamConfig {
    struct Acceptance {
        const Check *check;
        Glob path;
        QString reason;
    };

    Agents agents;
    std::vector<Acceptance> acceptances;
    std::string folder; ///< The absolute path of the folder that holds it, where its globs begin.
    /// If it is malformed, what is wrong and where. The rest is then empty.
    QString error;

    /// The reason for which a finding at this file is accepted, or an empty string.
    QString reasonToAccept(const Check *check, const Node *file) const;
};

/// Reads the config of the opened folder, or else that of its repository. Without one, the result is empty.
TeamConfig readTeamConfig(const FileView &files);

} // namespace precedent
