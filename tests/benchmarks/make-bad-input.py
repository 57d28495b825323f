#!/usr/bin/env python3
"""Writes repositories that are built to be slow, one to a subfolder. Each has a file src/a.ts to open.

usage: make-bad-input.py DIR
"""

import json
import os
import random
import sys
from collections.abc import Iterator
from pathlib import Path

Tree = dict[str, str | bytes]

MAIN_FILES = ("AGENTS.md", "CLAUDE.md", "GEMINI.md", ".github/copilot-instructions.md")
RULES = (".claude/rules/r.md", ".cursor/rules/r.mdc", ".github/instructions/r.instructions.md", ".agents/rules/r.md")
JSON_FILES = (".claude/settings.json", ".gemini/settings.json", ".vscode/settings.json", "opencode.json",
              ".agents/rules.json", ".mcp.json")
AIDER: Tree = {".aider.conf.yml": "read: AGENTS.md\n"}
GIT: Tree = {".git/HEAD": "ref: refs/heads/main\n", ".git/objects/none": "", ".git/refs/none": ""}
MEGABYTE = 1_000_000


def main_files(text: str | bytes) -> Tree:
    return {**AIDER, **dict.fromkeys(MAIN_FILES, text)}


def rules(header: str) -> Tree:
    return dict.fromkeys(RULES, f"---\n{header}\n---\nText.\n")


def patterns(glob: str) -> Tree:
    quoted = json.dumps(glob)
    return {**rules(f"trigger: glob\npaths: {quoted}\nglobs: {quoted}\napplyTo: {quoted}"),
            "opencode.json": json.dumps({"instructions": [glob]}), ".gitignore": glob, ".geminiignore": glob,
            ".claude/settings.json": json.dumps({"claudeMdExcludes": [glob]}), f"src/{'a' * 250}/{'a' * 250}": ""}


def multiplying_imports() -> Tree:
    def imports(level: int) -> str:
        return "".join(f"@./l{level}-{n}.md\n@[it](./l{level}-{n}.md)\n" for n in range(100))

    tree: Tree = {**main_files(imports(1)), ".github/copilot-instructions.md": imports(1).replace("./", "../")}
    for level in range(1, 6):
        for number in range(100):
            tree[f"l{level}-{number}.md"] = f"Part {level}-{number}.\n" + (imports(level + 1) if level < 5 else "")
    return tree


def trees() -> Iterator[tuple[str, Tree]]:
    aliases = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40))
    yield "binary", main_files(random.Random(1).randbytes(4 * MEGABYTE))
    yield "long-line", main_files("word " * MEGABYTE)
    yield "long-word", main_files("@" + "a" * 5 * MEGABYTE)
    yield "many-lines", main_files("a\r\n" * MEGABYTE)
    yield "many-imports", main_files("".join(f"@./missing{n}.md\n" for n in range(100_000)))
    yield "largest-file", main_files("Some words on a line of an ordinary length.\n" * 750_000)
    yield "largest-binary", main_files(random.Random(2).randbytes(33 * MEGABYTE))
    yield "multiplying-imports", multiplying_imports()
    yield "yaml-aliases", {**rules(aliases + "paths: *a40"), ".aider.conf.yml": aliases + "read: *a40\n"}
    yield "yaml-nesting", {**rules("paths: " + "[" * 100_000), ".aider.conf.yml": "read: " + "[" * 100_000}
    yield "braces", patterns("{a,b}" * 200)
    yield "backtracking", patterns("**/" * 40 + "*a" * 100 + "b")
    yield "extglobs", patterns("**/" + "+(a|aa|*(a))" * 30 + "b")
    yield "json-nesting", dict.fromkeys(JSON_FILES, '{"a":' * 500_000)
    yield "toml-nesting", {".codex/config.toml": "a = " + "[" * 500_000}
    yield "toml-keys", {".codex/config.toml": "a." * 400_000 + "a = 1"}
    yield "wide-folder", {f"{folder}/{n}.md": "" for folder in ("src", ".claude/rules") for n in range(100_000)}
    yield "deep-folders", {f"{'d/' * 1000}AGENTS.md": "Deep.\n"}
    yield "deep-files", {f"{'d/' * depth}AGENTS.md": f"Level {depth}.\n" for depth in range(1, 1001)}
    yield "sparse-file", main_files("Head.\n")


def main() -> None:
    sys.setrecursionlimit(5000)  # mkdir recurses for each missing parent
    top = Path(sys.argv[1])
    for name, tree in trees():
        whole: Tree = {**GIT, "src/a.ts": "", "AGENTS.md": "Text.\n", **tree}
        for path, content in whole.items():
            file = top / name / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content if isinstance(content, bytes) else content.encode())
    for path in MAIN_FILES:
        os.truncate(top / "sparse-file" / path, 10_000 * MEGABYTE)


if __name__ == "__main__":
    main()
