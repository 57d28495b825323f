#pragma once

#include "models/files/node.h"
#include "models/formats/value.h"

// A file's bytes in the dialects that agents read. Each is parsed once, however many agents ask.
namespace precedent {

const Parsed &asJson(const Node *file);
const Parsed &asJsonWithBom(const Node *file);
const Parsed &asJsonWithComments(const Node *file);
/// With a BOM, comments and trailing commas.
const Parsed &asLenientJson(const Node *file);
const Parsed &asToml(const Node *file);
/// As PyYAML reads it.
const Parsed &asYaml(const Node *file);

bool holdsUtf8(const Node *file);

} // namespace precedent
