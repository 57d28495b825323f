"""Gemini CLI: file names, boundaries, include directories, import formats, extensions, memory and trust."""

import posixpath
from typing import Any

from .repository import Repository, absolute
from .texts import Style

FILES = {"GEMINI.md": 0.6, "AGENTS.md": 0.4, "package.json": 0.12, ".gemini/GEMINI.md": 0.03}
PERSONAL = {".gemini/GEMINI.md": 0.35, ".gemini/AGENTS.md": 0.15, ".gemini/docs/note.md": 0.15}
STYLE = Style(imports=0.38, large=0.01)

NAMES = ["AGENTS.md", "AGENTS.md", "GEMINI.md", "CLAUDE.md", "docs/note.md", " AGENTS.md ", "./CLAUDE.md", "", "*.md"]


def settings(repo: Repository) -> dict[str, Any]:
    context: dict[str, Any] = {}
    if repo.chance(0.7):
        context["fileName"] = repo.pick(NAMES) if repo.chance(0.3) else repo.some(NAMES)
    if repo.chance(0.18):
        context["memoryBoundaryMarkers"] = repo.pick([[], ["package.json"], [".git", "Makefile"]])
    if repo.chance(0.2):
        context["importFormat"] = repo.pick(["flat", "flat", "flat", "tree"])
    if repo.chance(0.2):
        folder = repo.pick(repo.folders)
        repo.put(f"{folder}/.keep", "")
        repo.plan("home/shared", {"GEMINI.md": 1})
        places = [absolute(folder), posixpath.relpath(folder, repo.start), "~/shared"]
        context["includeDirectories"] = repo.some(places, 2) + ["gone"] * repo.chance(0.06)
    if repo.chance(0.1):
        context["fileFiltering"] = {repo.pick(["respectGitIgnore", "respectGeminiIgnore"]): False}
    return {"contextFileName": "AGENTS.md"} if repo.chance(0.04) else {"context": context}


def add_extension(repo: Repository, name: str) -> None:
    folder = f"home/.gemini/extensions/{name}"
    manifest: dict[str, Any] = {"name": name, "version": "1.0.0"}
    if repo.chance(0.5):
        manifest["contextFileName"] = repo.pick(["RULES.md", ["RULES.md", "GEMINI.md"], ["../x.md", "RULES.md"]])
    repo.put_json(f"{folder}/gemini-extension.json", manifest)
    repo.plan(folder, {"GEMINI.md": 0.8, "RULES.md": 0.7})
    if repo.chance(0.3):
        rules = repo.some([f"!{absolute(repo.top)}/*", f"{absolute(repo.start)}/*", f"!{absolute(repo.top)}/"])
        repo.put_json("home/.gemini/extensions/extension-enablement.json", {name: {"overrides": rules}}, flaws=0)


def add_settings(repo: Repository) -> None:
    for folder, share in (("home", 0.45), (repo.start, 0.3), (repo.top, 0.15)):
        if repo.chance(share):
            repo.put_json(f"{folder}/.gemini/settings.json", settings(repo), flaws=0.08)
    for name in ("tools", "Review-2"):
        if repo.chance(0.1):
            add_extension(repo, name)
    if repo.chance(0.15):
        levels = ["TRUST_FOLDER"] * 3 + ["TRUST_PARENT", "DO_NOT_TRUST"]
        rules = {absolute(folder): repo.pick(levels) for folder in repo.some(repo.chain() + repo.folders)}
        repo.put_json("home/.gemini/trustedFolders.json", rules, flaws=0)
    if repo.chance(0.1):
        repo.put_json("home/.gemini/projects.json", {"projects": {absolute(repo.start): "shop"}}, flaws=0)
        repo.plan("home/.gemini/tmp/shop/memory", {"MEMORY.md": 0.6, "GEMINI.md": 0.6})
    elif repo.chance(0.1):
        repo.plan("home/.gemini/tmp/repo/memory", {"MEMORY.md": 0.6, "GEMINI.md": 0.6})
    if repo.chance(0.04):
        repo.env["GEMINI_CLI_HOME"] = absolute("profile")
        repo.plan("profile/.gemini", {"GEMINI.md": 1})
    repo.add_ignore_files(".geminiignore", 0.08)
