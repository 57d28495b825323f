#pragma once

#include "models/audit/checks.h"
#include "models/prompt/prompt.h"

namespace precedent {

/// Something wrong with a file itself, for every agent that reads it.
struct Flaw {
    const Check *check;
    const Node *culprit;
    Verdict verdict;
};

/// A bad encoding, invisible characters, a flattened link, a committed override. Worked out once for each file.
const std::vector<Flaw> &flawsOf(const Node *file);

/// Whether the file holds nothing but the path of another, as a link does after a checkout without links.
bool isFlattenedLink(const Node *file);

} // namespace precedent
