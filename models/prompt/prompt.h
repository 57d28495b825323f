#pragma once

#include "models/files/fileview.h"
#include "models/prompt/reason.h"
#include "models/prompt/text.h"

#include <functional>

namespace precedent {

class Agent;

/// What files cannot tell us. Where one is unset, the agent's own config files decide.
struct Assumptions {
    static constexpr int DefaultModelWindow = 200'000;

    std::optional<bool> trusted;
    std::optional<bool> importsApproved;
    int modelWindow = DefaultModelWindow; ///< In tokens.

    bool operator==(const Assumptions &) const = default;
};

enum class Assumption : std::uint8_t { Trust, ImportsApproved, ModelWindow };

struct Query {
    const Agent *agent = nullptr;
    const Node *start = nullptr; ///< The real path of the launch folder, or of an editor's workspace.
    const Node *opened = nullptr; ///< A file that the agent then reads, as spelled; it may be imagined or missing.
    Assumptions assumptions;

    const Node *workingFolder() const { return opened ? opened->parent() : start; }
};

enum class When : std::uint8_t { Start, Open };

/// The files that a rule is for, as its agent reads its patterns. Both tests take absolute paths.
struct Scope {
    std::string patterns; ///< For people.
    int line = 0;
    std::function<bool(std::string_view file)> matches;
    /// Whether some file in or below the folder could match. It may err towards true.
    std::function<bool(std::string_view folder)> reaches;
};

/// What a file counts against the agent's limit, in that limit's unit.
struct Charge {
    std::size_t used = 0;
    std::size_t over = 0;
};

/// What becomes of one file, once: a file that is sent twice has two.
struct Verdict {
    const Node *file = nullptr; ///< Under the path by which the agent knows it.
    const Reason *reason = nullptr;
    Status status = Status::Loaded;
    When when = When::Start;
    bool lost = false;
    bool assumed = false; ///< It rests on an assumption, or on our choice where the agent's behaviour is unknown.
    const Node *cause = nullptr; ///< The file responsible.
    int line = 0; ///< In `cause` if there is one, and else in `file`.
    std::string detail;

    const Node *importer = nullptr;
    int depth = 0; ///< How many imports lie between it and a file that the agent found by itself.

    Text text; ///< Of a file that is sent. Its own spans are those of `part`; its importer or chain shares the Text.
    std::uint32_t part = 0;
    std::size_t bytesSent = 0; ///< Bytes of the file that reach the model.
    std::size_t bytesCut = 0;
    std::optional<Charge> charge;

    std::shared_ptr<const Scope> scope; ///< Of a rule with patterns, whatever its status.
    std::string_view description; ///< What the model is told of an offered file. It lives as long as the view.

    bool isSent() const { return status == Status::Loaded || status == Status::Cut; }
    std::size_t bytesLost() const;
    /// Sets the reason, with the status and the `lost` flag that go with it.
    Verdict &because(const Reason &why, const Node *culprit = nullptr, std::string what = {});
};

/// The limits that the agent really has. Verdicts say what they charge.
struct Limit {
    Unit unit = Unit::Bytes;
    std::optional<std::size_t> shared; ///< For all charged files together.
    std::optional<std::size_t> perFile;
};

/// A setting that changed the answer, or that looks as if it should and does not.
struct Setting {
    std::string key;
    std::string value; ///< Never a secret.
    const Node *file = nullptr; ///< Null for an environment variable.
    int line = 0;
    const Reason *ignored = nullptr;
    const Node *cause = nullptr; ///< For `ignored`; if null, `file`.
    std::string detail;
    bool isChoice = false; ///< The value is one of the agent's own words, and so gives nothing personal away.
};

/// One agent's answer to one query. Whatever the window or a command shows is derived from it.
struct Prompt {
    Query query;
    Files files; ///< Keeps the nodes and the bytes alive.

    std::vector<Verdict> verdicts; ///< In prompt order; a file that is not sent stands where it would have stood.
    Text atStart; ///< The exact text. Empty in an outline.
    Text onOpen;
    bool isExact = true; ///< False where the framing is ours, or where one of our own limits left something out.

    Limit limit;
    std::vector<Setting> settings;
    std::optional<Verdict> refusal; ///< Why the agent would not start.
    std::vector<std::pair<Assumption, int>> assumed; ///< The assumptions that decide the answer, with their values.
    std::vector<const char *> notes; ///< Caveats on the whole answer, marked for translation as reasons are.
    /// File names that settings added to the agent's own, so that an audit can launch where they are.
    std::vector<std::string> addedNames;

    /// Where the agent takes its project and its user's folder to be, and whether it trusts the project.
    const Node *projectRoot = nullptr;
    const Node *userFolder = nullptr;
    bool isTrusted = true;
};

/// The text at the start and, after a blank line, the text that opening a file adds. It holds personal text.
std::string exactTextOf(const Prompt &prompt);

} // namespace precedent
