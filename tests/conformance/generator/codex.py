"""Codex CLI: the byte budget, fallback names, root markers, and which config layers are trusted."""

import json

from .repository import Repository, absolute
from .texts import Style

FILES = {"AGENTS.md": 0.65, "AGENTS.override.md": 0.15, "CLAUDE.md": 0.3, "TEAM.md": 0.2, "package.json": 0.15,
         ".codex/AGENTS.md": 0.03}
PERSONAL = {".codex/AGENTS.md": 0.35, ".codex/AGENTS.override.md": 0.15}
STYLE = Style(large=0.15, absolute_imports=False)

FALLBACKS = ["CLAUDE.md", "GEMINI.md", "TEAM.md", " TEAM.md ", "docs/note.md", "", "*.md", "AGENTS.md", "agents.md"]
MARKERS = [".git", "package.json", "Makefile", "docs/note.md", "*.json", ".codex"]
FLAWS = ['project_doc_max_bytes = "big"', "project_doc_max_bytes = -1", "this is not TOML", 'profile = "work"',
         'project_doc_fallback_filenames = "CLAUDE.md"']


def config(repo: Repository) -> list[str]:
    lines = []
    if repo.chance(0.5):
        budget = repo.pick([0, "65_536", "0x80", 20000] + [repo.rng.randint(1, 260)] * 6)
        lines.append(f"project_doc_max_bytes = {budget}")
    if repo.chance(0.55):
        lines.append(f"project_doc_fallback_filenames = {json.dumps(repo.some(FALLBACKS))}")
    if repo.chance(0.2):
        lines.append(f"project_root_markers = {json.dumps(repo.some(MARKERS) if repo.chance(0.85) else [])}")
    if repo.chance(0.04):
        lines.append(repo.pick(FLAWS))
    return ["[profiles.work]", *lines] if repo.chance(0.05) else lines


def trust(repo: Repository) -> list[str]:
    lines = []
    for folder in dict.fromkeys(repo.some([repo.top, repo.top, repo.start, *repo.checkouts, *repo.chain()])):
        level = repo.pick(['trust_level = "trusted"'] * 8 + ['trust_level = "untrusted"'] * 2 + [""])
        lines += [f'[projects."{absolute(folder)}{"/" if repo.chance(0.05) else ""}"]', level]
    return lines


def add_settings(repo: Repository) -> None:
    home = "home/.codex"
    if repo.chance(0.1):
        home = "profile"
        repo.env["CODEX_HOME"] = absolute(home)
        repo.put(f"{home}/.keep", "")
        repo.plan(home, {"AGENTS.md": 0.6, "AGENTS.override.md": 0.2})
    if repo.chance(0.8):
        lines = (config(repo) if repo.chance(0.7) else []) + (trust(repo) if repo.chance(0.7) else [])
        repo.put(f"{home}/config.toml", repo.pick([""] * 12 + ["\ufeff"]) + "\n".join(lines) + "\n")
    for folder in repo.folders:
        if repo.chance(0.25):
            lines = config(repo) + (trust(repo) if repo.chance(0.08) else [])
            repo.put(f"{folder}/.codex/config.toml", "\n".join(lines))
