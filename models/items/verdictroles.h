#pragma once

#include <Qt>

namespace precedent {

/// Answered by a cell that states a verdict, so that a view can ink it. Qt::ToolTipRole is plain text in such a model.
enum VerdictRole {
    VerdictStatusRole = Qt::UserRole, ///< A Status, as an int.
    VerdictLostRole,
    StruckRole, ///< The cell names something that is dropped.
    GroupRole, ///< The cell heads a group of rows.
};

} // namespace precedent
