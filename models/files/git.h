#pragma once

#include "models/files/node.h"

// How agents find a repository, each by its own test. Git itself is never run: its config can name programs.
namespace precedent {

/// The nearest folder at or above @p start that passes @p test, or null.
template <typename Test>
const Node *nearest(const Node *start, Test test)
{
    while (start && !test(start))
        start = start->parent();
    return start;
}

/// The nearest folder at or above @p start in which @p name exists, links followed, or null.
const Node *nearestWith(const Node *start, std::string_view name);

/// Whether git would take this folder for a repository's own: it has a valid HEAD, objects and refs.
bool isGitFolder(const Node *folder);

/// Where a ".git" file points with "gitdir:", which may not exist; null if it is not such a file.
const Node *gitFileTarget(const Node *dotGit);

/// For the top of a linked worktree whose main repository points back at it, the main checkout. Else null.
const Node *mainCheckoutOf(const Node *folder);

} // namespace precedent
