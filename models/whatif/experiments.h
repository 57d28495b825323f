#pragma once

#include "models/agents/agent.h"
#include "models/whatif/scenario.h"

#include <span>

namespace precedent {

/// Where an experiment is made.
struct Site {
    std::string folder = "."; ///< The selected one, as a path for the Scenario.
    Launch launch = Launch::InSelection;
    Assumptions assumptions;
};

/// One of the usual changes, made in one click.
struct Experiment {
    std::string_view id; ///< Stable.
    const char *title; ///< Marked for translation in the context "Experiment".
    std::string_view agent; ///< The id of the one on which it shows best.
    /// Returns why it does not apply here, after which the scenario is to be thrown away; else an empty string.
    QString (*apply)(Scenario &scenario, const Site &site);
};

/// add-override, add-claude-local, import-agents-md, raise-codex-limit, opt-in-gemini, nest-in-vscode, approve-imports.
std::span<const Experiment> allExperiments();
/// Null if there is none with this id.
const Experiment *findExperiment(std::string_view id);
QString titleOf(const Experiment &experiment);

/// What people add to a folder, to offer as names.
std::span<const std::string_view> usualPaths();

/// Begins @p importer, which is added if need be, with an import of @p file.
QString addImport(Scenario &scenario, const Node *importer, const Node *file);

} // namespace precedent
