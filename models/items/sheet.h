#pragma once

#include "models/files/scan.h"
#include "models/prompt/wording.h"

#include <QList>

#include <map>

// The prompt panel's content as rows, before any widget is involved.
namespace precedent {

enum class Fold : std::uint8_t {
    Closed,
    Preview, ///< The first lines, and those around a cut or a search result.
    Whole,
};

struct SheetRow {
    enum class Kind : std::uint8_t {
        Header, ///< A file.
        Text, ///< One of its lines.
        More, ///< Stands for lines that are left out.
        CutMark,
        Note, ///< A cause, a fix or a caveat.
        Quiet, ///< A duplicate, a setting, a list of files.
        Divider,
    };

    /// Part of a row's text, in UTF-16 units.
    struct Mark {
        enum class Kind : std::uint8_t { Frame, Cut, Dropped };
        Kind kind;
        int start;
        int length;
    };

    Kind kind = Kind::Text;
    QString text;
    QString aside; ///< Stands at the right of a header.
    QList<Mark> marks;
    int verdict = -1; ///< Its index in the prompt.
    Status status = Status::Unread;
    bool lost = false;
    bool isInFence = false;
    /// The personal file, or null for the environment, whose text the row keeps hidden. Activating it reveals that.
    std::optional<const Node *> hidden;
    /// What activating the row does: if the key is not empty, it gets this fold.
    std::string foldKey;
    Fold nextFold = Fold::Closed;
};

using SheetRows = std::vector<SheetRow>;

struct SheetOptions {
    Reveal reveal;
    bool showsExactText = false; ///< One text with the agent's delimiters, in place of the files.
    bool unfoldsAll = false;
    bool isBrief = false; ///< For an audience: fewer notes, and of several files most start closed.
    QString search; ///< Lines that hold it are shown.
    std::map<std::string, Fold> folds; ///< The user's own, by key.
    Nodes filesBelow; ///< Those that load when the agent reads a file further down.
};

SheetRows sheetOf(const Prompt &prompt, const SheetOptions &options);

/// For SheetOptions::filesBelow, from the first few folders with instructions below the one that the prompt is for.
Nodes filesLoadedBelow(const Prompt &prompt, const Scan &scan);

/// The key of the group that a waiting file may be folded into.
constexpr const char *WaitingKey = "waiting";

} // namespace precedent
