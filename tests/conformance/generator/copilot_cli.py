"""Copilot CLI: main files in any letter case, both rules folders, and the extra folders."""

import posixpath

from .repository import Repository, absolute
from .texts import Style

RULES = {".github/instructions/rule.instructions.md": 0.3, ".github/instructions/Team.INSTRUCTIONS.md": 0.05,
         ".github/instructions/rule/deep.instructions.md": 0.08, ".github/instructions/.hidden.instructions.md": 0.02,
         ".github/instructions/plain.md": 0.03, ".claude/rules/rule.md": 0.15, ".claude/rules/a/README.md": 0.04}
FILES = {"AGENTS.md": 0.45, "CLAUDE.md": 0.25, "GEMINI.md": 0.15, "Claude.MD": 0.03, ".claude/CLAUDE.md": 0.1,
         ".github/copilot-instructions.md": 0.2, **RULES}
USER_FILES = {"copilot-instructions.md": 0.3, "instructions/mine.instructions.md": 0.2, "docs/note.md": 0.1}
PERSONAL = {f".copilot/{name}": share for name, share in USER_FILES.items()}
STYLE = Style(imports=0.38, large=0.01, pattern_keys=("applyTo", "applyTo", "applyTo", "paths"))


def add_settings(repo: Repository) -> None:
    if repo.chance(0.08):
        repo.env["COPILOT_HOME"] = absolute("profile")
        repo.plan("profile", {name: 0.6 for name in USER_FILES})
    if repo.chance(0.2):
        repo.plan("team", {"AGENTS.md": 0.6, "CLAUDE.md": 0.3, "team.instructions.md": 0.6, **RULES})
        folders = repo.some(["team", "team", "gone", *repo.folders])
        spelled = [repo.pick([absolute(folder), posixpath.relpath(folder, repo.start)]) for folder in folders]
        repo.env["COPILOT_CUSTOM_INSTRUCTIONS_DIRS"] = repo.pick([",", " , "]).join(spelled)
    if repo.chance(0.08):
        repo.plan(f"{repo.top}/shared/rules", {"shared.instructions.md": 1})
        place = repo.pick([".github/instructions", ".github/instructions/linked", ".claude/rules"])
        repo.put(f"{repo.pick(repo.folders)}/{place}", {"symlink": absolute(f"{repo.top}/shared/rules")})
