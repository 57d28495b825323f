#pragma once

#include "models/agents/registry.h"
#include "models/files/source.h"

#include <QJsonObject>

namespace precedent::test {

/// A machine in memory, from paths below "/case" as a conformance case gives them. The home folder is "home", and the
/// opened folder is "repo", which is a git repository.
Source sourceOf(QJsonObject tree);
Files filesOf(const QJsonObject &tree, Personal personal = Personal::Included);

/// A link, as a value of such a tree.
QJsonObject linkTo(const QString &target);

/// @p start and @p opened are relative to the opened folder.
Prompt promptOf(const Files &files, std::string_view agent, std::string_view start = ".", std::string_view opened = {});

/// "AGENTS.md: loaded, api/AGENTS.md: dropped (lost)", without the files that are unread.
QString verdictsOf(const Prompt &prompt);
/// The same as "AGENTS.md loaded, CLAUDE.md budget!": each file's name and reason, with a "!" for a loss.
QString reasonsOf(const Prompt &prompt);

} // namespace precedent::test
