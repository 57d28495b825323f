#pragma once

#include <functional>

class QWidget;

namespace precedent {

class Session;

/// Calls @p refresh after each change of the session, once a repository is open. While @p panel is hidden the changes
/// only add up, and it is called once when the panel comes forward.
void followWhileShown(QWidget *panel, Session &session, std::function<void()> refresh);

} // namespace precedent
