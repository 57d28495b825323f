#pragma once

#include "models/formats/value.h"
#include "models/prompt/expansion.h"
#include "models/prompt/prompt.h"
#include "models/prompt/reasons.h"

#include <span>

namespace precedent {

/// An outline has the verdicts that badges and findings need. A full prompt also has the framed text and the files
/// that the agent never reads.
enum class Detail : bool { Outline, Full };

/// What an agent writes its answer into, in prompt order. A returned Verdict is valid until the next is added.
class PromptBuilder
{
public:
    PromptBuilder(const Query &query, Detail detail);

    const FileView &files() const { return *m_prompt.files; }
    const Node *start() const { return m_prompt.query.start; }
    const Node *opened() const { return m_prompt.query.opened; }
    const Assumptions &assumptions() const { return m_prompt.query.assumptions; }
    /// For the plain members: limit, settings, notes, roots, and the verdicts so far.
    Prompt &prompt() { return m_prompt; }
    /// The folders strictly below the start folder, down to that of the opened file.
    Nodes foldersBelowStart() const;

    /// Verdicts and text from here on belong to this moment.
    void setWhen(When when) { m_when = when; }

    /// The file is sent as @p text. It is cut if a span of its part is; then say why with because().
    Verdict &send(const Node *file, const Text &text, std::uint32_t part = 0);
    /// The same, followed by a verdict for each import. Returns the file's own.
    Verdict &send(const Node *file, const Expansion &expansion);
    /// The file is not sent.
    Verdict &skip(const Node *file, const Reason &reason, const Node *cause = nullptr, std::string detail = {});
    /// If @p entry is a broken link, no regular file, unreadable or too large for us, says so and returns true.
    bool skipIfUnusable(const Node *entry);
    /// @p winner hides @p file. Picks the reason: it is empty, it is an override, or it just comes first.
    Verdict &skipHidden(const Node *file, const Node *winner);
    /// Skips each file of these names in these folders that has no verdict yet. Outside the repository that is no loss.
    void skipAll(const Nodes &folders, std::span<const std::string_view> names, const Reason &reason,
                 const Node *cause = nullptr, std::string_view detail = {});
    bool hasVerdict(const Node *file) const;

    /// The agent does not start. Go on with defaults: what would have been sent is then shown struck through.
    void refuse(const Reason &reason, const Node *config, int line = 0, std::string detail = {});
    void refuse(const Node *config, const ParseError &error);
    Setting &addSetting(std::string_view key, const Value &value, const Node *file);
    Setting &addVariable(std::string_view name);
    /// Notes that an assumption, with this value, decides the answer.
    void assume(Assumption assumption, int value);
    void note(const char *caveat);

    /// Whether to frame the text. An agent whose framing is unknown never does: it gets our own headings.
    bool wantsText() const { return m_detail == Detail::Full; }
    /// The exact text of the current moment.
    Text &text() { return m_when == When::Start ? m_prompt.atStart : m_prompt.onOpen; }

    Prompt finish() &&;

private:
    bool fits(std::size_t bytes);

    Prompt m_prompt;
    Detail m_detail;
    When m_when = When::Start;
    std::size_t m_bytes = 0;
};

/// Why @p entry cannot be read whole, or null if it can.
const Reason *whyUnusable(const Node *entry);

} // namespace precedent
