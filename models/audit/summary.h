#pragma once

#include "models/audit/audit.h"

// An audit in words, for the reports and the window. All of it is plain text.
namespace precedent {

QString nameOf(Severity severity);
/// "✖", "▲" or "●", so that colour is not the only sign.
QString glyphOf(Severity severity);
QString titleOf(const Check &check);
/// "a, b and 3 more".
QString shortList(const QStringList &items, qsizetype most);

/// "tests/AGENTS.md:120".
QString locationOf(const Finding &finding);
/// "Codex CLI · 42 folders, such as tests · 5,310 B lost".
QString extentOf(const Finding &finding);
/// "2 errors, 1 warning, 3 notes", or "No findings".
QString countsOf(const Audit &audit);
/// "31 instruction files in 1,204 folders, for Claude Code and Codex CLI".
QString subjectOf(const Audit &audit);

/// "at the start".
QString nameOf(Reach::Fate fate);
QString glyphOf(Reach::Fate fate);
/// The glyph, and the number of folders that get the file.
QString labelOf(const Reach &reach);
/// A few sentences, one to a line.
QString descriptionOf(const Reach &reach);

} // namespace precedent
