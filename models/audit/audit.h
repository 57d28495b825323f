#pragma once

#include "models/agents/agent.h"
#include "models/audit/checks.h"
#include "models/audit/teamconfig.h"
#include "models/files/scan.h"

#include <QStringList>

// An audit's result is plain values, and keeps no view alive. Its paths are as FileView::shownPath() gives them.
namespace precedent {

/// Where to see something: launch `agent` in `selection`, and look at `file`. Both paths are absolute.
struct Example {
    const Agent *agent = nullptr;
    std::string selection;
    std::string file;
};

/// One cause, however many agents, files and folders it touches.
struct Finding {
    const Check *check = nullptr;
    Severity severity = Severity::Note;
    std::string path; ///< The file responsible.
    int line = 0; ///< 0 if it is about the whole file.
    bool coversWholeRepository = true; ///< False if the audit is of a subfolder, to which the paths are then relative.
    Agents agents;
    std::vector<std::string> files; ///< Those whose text it affects.
    std::vector<std::string> folders; ///< The launches that showed it, in the order of the tree.
    std::size_t folderCount = 0; ///< With the folders that inherit it.
    std::uint64_t bytesLost = 0; ///< Each file counts once, where it loses most.
    QStringList headings; ///< Those that a limit removes.
    QString message;
    QString fix;
    bool isAssumed = false;
    QString acceptedBecause; ///< The reason given in the team's config, if that accepts it.
    Example example;

    /// Of the example's verdict, for a what-if that offers a fix.
    Trouble trouble = Trouble::None;
    std::string_view reasonId;
    std::string cause; ///< An absolute path, or empty.

    /// The same for the same cause in the next audit.
    std::string identity() const;
};

/// What one agent makes of one file, over all folders.
struct Reach {
    /// The first that holds in some folder.
    enum class Fate : std::uint8_t { Cut, AtStart, OnOpen, Duplicate, Waits, Lost, Offered, Dropped, Unread };

    Fate fate = Fate::Unread;
    std::size_t foldersSent = 0;
    std::size_t foldersLost = 0; ///< Where some or all of it is lost.
    QString message; ///< Why, in the example.
    Example example;

    bool isLostElsewhere() const { return foldersLost > 0 && fate != Fate::Cut && fate != Fate::Lost; }
};

struct FileRow {
    std::string path;
    std::uint64_t size = 0;
    std::vector<Reach> reaches; ///< One for each agent of the audit.
};

struct Audit {
    Agents agents;
    std::vector<Finding> findings; ///< The most severe first, then by path.
    std::vector<Finding> accepted;
    std::vector<FileRow> files; ///< By path. Empty unless it was asked for.
    std::size_t folderCount = 0;
    std::size_t instructionFileCount = 0;

    int count(Severity severity) const;
};

struct AuditOptions {
    Agents agents;
    /// Agents that the user named one by one. For them, as for the team's, getting nothing is a warning.
    Agents named;
    Assumptions assumptions;
    TeamConfig team;
    bool wantsFiles = false;
    /// The same folder with personal files, to report those that change the answer. Reports leave these findings out.
    const Scan *personal = nullptr;
};

/// Audits the scan of a clean clone (Personal::Hidden) on all cores. After a stop the result is empty.
Audit audit(const Scan &scan, const AuditOptions &options, Progress *progress = nullptr);

} // namespace precedent
