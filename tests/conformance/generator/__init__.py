"""Makes seeded random cases. Each agent has a module with the files that it reads and its own settings."""

import importlib
import random

import casefile

from . import texts
from .repository import Repository

AGENTS = ["codex", "claude-code", "gemini", "opencode", "copilot-cli"]

# Every agent meets a few of these, whether it reads them or not. The values are chances per folder.
COMMON_FILES = {
    "AGENTS.md": 0.3, "CLAUDE.md": 0.12, "GEMINI.md": 0.1, "AGENTS.override.md": 0.03, "CLAUDE.local.md": 0.03,
    ".github/copilot-instructions.md": 0.04, "agents.md": 0.02, "docs/note.md": 0.4, "docs/guide.md": 0.15,
    "docs/my notes.md": 0.04, "docs/data.json": 0.05, "docs/page.mdx": 0.03, "docs/_part.txt": 0.03,
    "Makefile": 0.04,
}
COMMON_PERSONAL = {"mine.md": 0.15, ".claude/CLAUDE.md": 0.05, ".codex/AGENTS.md": 0.05, "AGENTS.md": 0.05}


def make(agent: str, seed: str, number: int) -> casefile.Case:
    """The same three arguments give the same case, whatever was made before it."""
    profile = importlib.import_module("generator." + agent.replace("-", "_"))
    repo = Repository(random.Random(f"{agent}-{seed}-{number}"))
    for folder in repo.folders:
        repo.plan(folder, COMMON_FILES | profile.FILES)
    repo.plan("home", COMMON_PERSONAL | profile.PERSONAL)
    if repo.chance(0.15):
        repo.plan(repo.top.rpartition("/")[0], {"AGENTS.md": 0.5, "CLAUDE.md": 0.4, "GEMINI.md": 0.4})
    profile.add_settings(repo)
    repo.add_ignore_files()
    texts.fill(repo, profile.STYLE)
    return repo.case(f"random-{seed}-{number}")
