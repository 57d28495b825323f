#pragma once

#include "models/extras/table.h"
#include "models/formats/value.h"

namespace precedent::extras {

/// The frontmatter of a Markdown file, read forgivingly; null without any.
const std::optional<Value> &frontmatterOf(const Node *file);

/// A SKILL.md as one agent reads it.
struct Skill {
    std::string name; ///< From the frontmatter, or else the folder.
    Obstacle obstacle;
};

Skill readSkill(const Node *file, const SkillDemands &demands);

} // namespace precedent::extras
