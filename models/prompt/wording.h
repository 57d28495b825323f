#pragma once

#include "models/prompt/prompt.h"
#include "models/prompt/reveal.h"

#include <QStringList>

// A prompt in words, in the user's language. All of it is plain text.
namespace precedent {

/// Bytes as text for display. Control characters become visible, so that a name stays on one line and cannot steer a
/// terminal or turn the text around it.
QString printable(std::string_view bytes);
/// The path for people, printable.
QString shownPath(const Node *node);
/// The folder's path, or for the opened folder its name.
QString shownFolder(const Node *folder);
/// "1,130 B".
QString shownBytes(std::uint64_t bytes);

/// "a, b, c", with the comma of the language.
QString listOf(const QStringList &items);
/// Whole sentences in a row, parted as the language parts them.
QString joinSentences(const QStringList &sentences);

QString nameOf(const Agent &agent);
QString shortNameOf(const Agent &agent);
/// "claude-code, codex, ...".
QString agentIds();

/// The id of a status in JSON.
std::string_view idOf(Status status);
QString nameOf(Status status);

struct Wording {
    QString brief;
    QString message;
    QString fix;
};

/// Hides what a verdict quotes from a personal file (patterns, the name of a missing import) unless it is revealed.
Wording wordingOf(const Verdict &verdict, const Agent &agent, const Reveal &reveal = {});
/// The path of the verdict's file, under the same rule.
QString shownPath(const Verdict &verdict, const Reveal &reveal = {});
/// Why the setting is ignored; empty if it is in force.
Wording wordingOf(const Setting &setting, const Agent &agent);
/// One of Prompt::notes, or an agent's caveat.
QString wordingOfNote(const char *note, const Agent &agent);

/// "Codex CLI in services/payments: 2 files whole, 1 cut, 1 dropped."
QString summaryOf(const Prompt &prompt);
/// "recorded from Codex CLI 0.177.4", with "approximate" where the text is not exact.
QString evidenceOf(const Prompt &prompt);

} // namespace precedent
