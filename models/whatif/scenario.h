#pragma once

#include "models/whatif/whatif.h"

#include <QCoreApplication>

namespace precedent {

/// The largest file that a what-if edits or renames.
constexpr std::size_t MaxEditedBytes = std::size_t{1} << 20;

/// A what-if in the making. Each step sees those before it, and personal files too.
///
/// Paths are relative to the opened folder, or absolute. A step returns why it cannot be taken, in which case nothing
/// has changed; else an empty string. Nodes last as long as the scenario, but do not show later steps.
class Scenario
{
    Q_DECLARE_TR_FUNCTIONS(Scenario)

public:
    /// @p disk is a view without any what-if.
    explicit Scenario(const FileView &disk, WhatIf whatIf = {});

    const WhatIf &whatIf() const { return m_whatIf; }
    const FileView &disk() const { return *m_disk; }
    const Node *at(std::string_view path) const;
    /// The file on disk from which this one has its text, or null if it is new.
    const Node *originOf(const Node *file) const;

    QString whyNotEditable(std::string_view path) const;
    /// Adds the file, or replaces its bytes. Writing to a link writes to its target.
    QString write(std::string_view path, std::string bytes);
    /// As write(), but only if nothing is there.
    QString add(std::string_view path, std::string bytes);
    /// @p target is written into the link as it is.
    QString addLink(std::string_view path, std::string target);
    /// These two act on a link itself.
    QString rename(std::string_view from, std::string_view to);
    QString remove(std::string_view path);
    void assumeTrust() { m_whatIf.assumesTrust = true; }
    void assumeApproval() { m_whatIf.assumesApproval = true; }

private:
    QString whyNotCreatable(const Node *file) const;
    QString whyNotMovable(const Node *file) const;
    void set(const std::string &path, Change change);

    Files m_disk;
    WhatIf m_whatIf;
    mutable std::vector<Files> m_views;
    mutable bool m_isViewStale = true;
};

/// Whether this is, by its name, a file of instructions or of an agent's settings, and so one that a what-if may touch.
bool isSubjectOfWhatIfs(const Node *file);

} // namespace precedent
