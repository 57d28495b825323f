#pragma once

#include "models/extras/extras.h"

#include <QStringList>

namespace precedent {

class Diff;

/// "Skills", "Hooks" or "MCP servers".
QString nameOf(ExtraKind kind);
/// The file that it comes from.
QString originOf(const Extra &extra);
/// "Codex CLI picks up 3 skills, no hooks and 1 MCP server."
QString summaryOf(const Extras &extras);
/// A sentence for each side that has something which the other lacks: "Only Codex CLI has 2 skills (deploy, review)."
/// It names at most @p mostNames of each kind.
QStringList differencesInExtras(const Diff &diff, std::size_t mostNames = std::string::npos);

} // namespace precedent
