"""The shape of a random repository: its folders, its checkouts, the launch folder and the opened file."""

import json
import posixpath
import random
from collections.abc import Sequence
from typing import Any, TypeVar

import casefile

T = TypeVar("T")

FOLDERS = ["apps", "Backend", "services", "ui", "ui", "ui-kit", "lib", "src", "données", "my app", ".hidden", "R&D"]
SOURCES = ["main.ts"] * 6 + ["tool.py", "View.TS", "app.test.tsx", ".dot.ts"]
IGNORED = ["CLAUDE.local.md", "AGENTS.md", "*.md", "docs/", "*.ts", "!main.ts", "ui/", "/lib", "**/src/*", "*.py",
           "!ui/", "# a comment", ".claude/", "apps/**", "main.t?"]


def within(path: str, folder: str) -> bool:
    return f"{path}/".startswith(f"{folder}/")


def absolute(path: str) -> str:
    return "{ROOT}/" + path


class Repository:
    """Paths are planned first and get their text last, so that imports and links can name real files."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.tree: dict[str, Any] = {}
        self.planned: list[str] = []
        self.env: dict[str, str] = {}
        self.top = self.pick(["repo", "repo", "outer/repo", "home/work/repo"])
        self.folders = [self.top]
        self.checkouts: list[str] = []
        self._grow(self.top, rng.randint(2, 5))
        self._add_checkouts()
        self.start = self.pick(self.folders + self.folders[:2] + self.checkouts[-1:])
        self.opened = self._add_opened_file() if self.chance(0.7) else None

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def pick(self, choices: Sequence[T]) -> T:
        return self.rng.choice(choices)

    def some(self, choices: Sequence[T], most: int = 3) -> list[T]:
        return self.rng.sample(choices, self.rng.randint(1, min(most, len(choices))))

    def chain(self) -> list[str]:
        """The folders from the top down to the launch folder."""
        return [folder for folder in self.folders if within(self.start, folder)]

    def is_free(self, path: str) -> bool:
        taken = [*self.tree, *self.planned]
        return not any(within(path, other) or within(other, path) for other in taken)

    def put(self, path: str, spec: Any) -> None:
        if self.is_free(path):
            self.tree[path] = spec

    def put_json(self, path: str, value: Any, flaws: float = 0.15) -> None:
        """Writes a settings file, sometimes in a spelling that only lenient parsers take, or that none does."""
        text = json.dumps(value, indent=self.pick([None, 2]), ensure_ascii=False) + "\n"
        if self.chance(flaws):
            text = self.pick(["// ours\n" + text, "/* ours */ " + text, text[:-2] + ",}\n", "\ufeff" + text,
                              text.replace("\n", "\r\n"), text[:-2], ""])
        self.put(path, text)

    def plan(self, folder: str, chances: dict[str, float]) -> None:
        for name, share in chances.items():
            path = posixpath.join(folder, name)
            if self.chance(share) and self.is_free(path):
                self.planned.append(path)

    def add_ignore_files(self, name: str = ".gitignore", share: float = 0.12) -> None:
        for folder in self.folders:
            if self.chance(share):
                self.put(f"{folder}/{name}", "\n".join(self.some(IGNORED)) + "\n")

    def case(self, name: str) -> casefile.Case:
        case = {"name": name, "title": "A random repository", "tree": self.tree, "start": self.start,
                "open": self.opened, "env": self.env}
        return {key: value for key, value in case.items() if value}

    def _grow(self, top: str, count: int) -> None:
        branch = [top]
        for _ in range(count):
            name = "node_modules" if self.chance(0.02) else self.pick(FOLDERS)
            branch.append(f"{self.pick(branch[-2:])}/{name}")
        self.folders = list(dict.fromkeys(self.folders + branch))

    def _add_checkouts(self) -> None:
        for folder in self.folders:
            if self.chance(0.9 if folder == self.top else 0.05):
                self.tree[f"{folder}/.git"] = {"git": True}
                self.checkouts.append(folder)
            elif self.chance(0.03):
                self.tree[f"{folder}/.git"] = self.pick([{"dir": True}, "gitdir: ../gone\n", "not a pointer\n"])
        if self.top in self.checkouts and self.chance(0.16):
            self._add_worktree()

    def _add_worktree(self) -> None:
        folder = self.pick([f"{self.top}/.claude/worktrees/topic", f"{self.top}/trees/topic", f"{self.top}-topic"])
        record = f"{self.top}/.git/worktrees/topic"
        self.tree[f"{folder}/.git"] = f"gitdir: {self.pick([absolute(record), posixpath.relpath(record, folder)])}\n"
        self.tree[f"{record}/HEAD"] = "ref: refs/heads/topic\n"
        self.tree[f"{record}/commondir"] = "../..\n"
        if self.chance(0.85):
            self.tree[f"{record}/gitdir"] = absolute(f"{folder}/.git\n")
        self.checkouts.append(folder)
        self._grow(folder, self.rng.randint(1, 2))

    def _add_opened_file(self) -> str:
        below = [folder for folder in self.folders if within(folder, self.start)]
        path = f"{self.pick(self.folders if self.chance(0.15) else below + below[1:])}/{self.pick(SOURCES)}"
        self.tree[path] = "export {};\n"
        return path
