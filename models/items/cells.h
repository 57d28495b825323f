#pragma once

#include "models/prompt/badge.h"
#include "models/prompt/trace.h"

#include <QMetaType>

#include <map>

namespace precedent {

/// What the tree shows for one row and one agent.
struct Cell {
    enum class Kind : std::uint8_t { None, Folder, File, Trace };

    Kind kind = Kind::None;
    Badge badge; ///< Of a folder.
    Status status = Status::Unread; ///< Of an instruction file, as is `lost`.
    bool lost = false;
    Fate fate = Fate::NeverSees; ///< Of the traced phrase in a folder, or in the folder of a file that holds it.
    bool isChanged = false; ///< The what-if made it so.

    bool operator==(const Cell &) const = default;
};

/// The cell's meaning in a few words, as the legend gives it.
QString meaningOf(const Cell &cell);

/// All that a row of the tree shows beside its name.
struct RowFacts {
    std::vector<Cell> cells;
    QString linkTarget;
    bool isIgnored = false;
    bool isInstructions = false;
    bool isUnreadable = false;
};

/// The session's choices, as a value that can go to another thread.
struct TreeQuery {
    Files files;
    Files filesBefore; ///< Null unless there is a what-if.
    Agents agents;
    Launch launch = Launch::InSelection;
    Assumptions assumptions;
    QString trace;
    Reveal reveal;
    Assumptions assumptionsBefore; ///< Those that go with filesBefore.
};

using PromptVisitor = std::function<void(const Node *folder, const Prompt &prompt)>;

/// Works out rows by resolving each directly. It remembers tallies, since siblings share their parent's.
class CellMaker
{
public:
    /// @p visit sees each prompt that is tallied.
    explicit CellMaker(TreeQuery query, PromptVisitor visit = {});

    /// @p path is relative to the opened folder. A folder that git ignores gets cells only if it @p isOpened.
    RowFacts factsOf(const std::string &path, bool isOpened);
    /// Several lines that say what the agent gets and loses there.
    QString explain(const std::string &path, const Agent *agent);
    const Tally &tally(const Node *folder, const Agent *agent);

private:
    Prompt promptAt(const Node *folder, const Agent *agent) const;
    Cell cellOf(const Node *node, const Agent *agent);
    /// The folder whose fate the row shows during a trace; null for a file without the phrase.
    const Node *tracedFolderOf(const Node *node) const;

    TreeQuery m_query;
    PromptVisitor m_visit;
    Tracer m_tracer;
    std::map<std::pair<const Node *, const Agent *>, Tally> m_tallies;
};

} // namespace precedent

Q_DECLARE_METATYPE(precedent::Cell)
