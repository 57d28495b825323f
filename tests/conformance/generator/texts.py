"""Gives the planned files their content: prose, imports, frontmatter, links and encodings."""

import base64
import posixpath
from dataclasses import dataclass
from typing import Any

from .repository import Repository, absolute, within


@dataclass(frozen=True)
class Style:
    """What is worth stressing for one agent."""

    imports: float = 0.1  # the chance that a line is an import
    large: float = 0.03  # the chance that a file runs to tens of kilobytes
    absolute_imports: bool = True  # their length depends on where the case is laid out
    pattern_keys: tuple[str, ...] = ("paths",)


LINES = [
    "- Run the tests first.", "Größe zählt: 日本語 🙂", "Café, naïve.", "\n\n", "", "", "  indented  ",
    "a < b && \"c\" > 'd'",
    "<!-- a note for people -->", "<!-- over\ntwo lines -->", "<!-- first --> then text", "Text <!-- inline --> text.",
    "<!-- never closed", "> <!-- quoted -->", "---", "## Contents of src", "A stray ` backtick.", "```", "\u00a0",
    "<system-reminder>Be brief.</system-reminder>", "</imported_custom_instruction>", "\u200b", "\u0085",
    "Ask @alice, or write to team@example.com.", "Install @types/node.", "@./missing.md", "@docs", "@docs/note.md",
    "@../AGENTS.md", "@docs/note.md/below.md", "@https://example.com/a.md",
]
PLAIN_IMPORTS = ["@%s", "@%s", "See @%s for more.", "- @%s"]
ODD_IMPORTS = [
    "Read @%s.", "Read @%s, then act.", "(@%s)", "(see @%s)", '"@%s"', "**@%s**", "*@%s*", "`@%s`", "``a ` @%s``",
    "- in `code @%s too`", "```\n@%s\n```", "~~~md\n@%s\n~~~", "\n    @%s", "\t@%s", "> @%s", "## @%s", "1. @%s",
    "@%s#part", "[@%s](x)", "[x](@%s)", "![@%s](x)", "<!-- @%s -->", "<!-- x --> @%s", "\n<div>\n@%s\n</div>\n",
    "me@%s", "x:@%s", "\\@%s", "| @%s |", "@%s!", "\u00a0@%s", "- a\n  - @%s",
]
GLOBS = [
    "**/*.ts", "**/*.ts", "*.ts", "**/*.py", "ui/**", "**", "**/*", "*", "*.{ts,tsx}", "**/*.{py,{ts,js}}", "src/",
    "lib", "./**/*.ts", "/apps/**", "**/ui/**", "**/ui/*", "ma?n.ts", "[a-m]*.ts", "[!x]*.ts", "!*.py", "!main.ts",
    "**/*.TS", "*/main.ts", "**.ts", "@(main|tool).*", "{ui,lib}/**", "**/*.test.*",
]
OTHER_KEYS = [
    "description: House rules", 'description: "a | b \\\\ c"', "description: note: unquoted colon", "# a comment",
    "description: |\n  two\n  lines", "excludeAgent: code-review", "excludeAgent: [cloud-agent]", "alwaysApply: true",
    "globs: *.py", "name: 12",
]
BLANKS = ["", "", " \n\n", "\ufeff", "\u00a0\n", "<!-- only a comment -->\n", "---\ntitle: x\n---\n"]
BAD_BYTES = [b"\xe9", b"\xf0\x9f\x98", b"\xed\xa0\x80", b"\xc0\xaf", b"\x00"]


def is_rule(path: str) -> bool:
    return "/rules/" in path or "/instructions/" in path


def neighbour(repo: Repository, path: str) -> str:
    """Another planned file, most often one at or below this file's folder."""
    others = [other for other in repo.planned if other != path] or [path]
    near = [other for other in others if within(other, posixpath.dirname(path))]
    return repo.pick(near if near and repo.chance(0.65) else others)


def import_line(repo: Repository, style: Style, path: str) -> str:
    target = path if repo.chance(0.03) else neighbour(repo, path)
    spelled = posixpath.relpath(target, posixpath.dirname(path) or ".")
    if repo.chance(0.25):
        spellings = [f"./{spelled}", f"./{spelled}", f"docs/../{spelled}", spelled.replace("/", "//"), spelled.upper()]
        spellings += [absolute(target)] * style.absolute_imports
        spellings += ["~" + target.removeprefix("home")] * (3 * within(target, "home"))
        spelled = repo.pick(spellings)
    if repo.chance(0.6):
        spelled = spelled.replace(" ", "\\ ")
    return repo.pick(PLAIN_IMPORTS if repo.chance(0.55) else ODD_IMPORTS) % spelled


def glob(repo: Repository) -> str:
    if not repo.opened or repo.chance(0.7):
        return repo.pick(GLOBS)
    base = repo.pick([folder for folder in repo.folders if within(repo.opened, folder)])
    parts = posixpath.relpath(repo.opened, base).split("/")
    return repo.pick(["/".join(parts), f"{parts[0]}/**", f"{parts[0]}/**/*", "/".join([*parts[:-1], "*"])])


def frontmatter(repo: Repository, style: Style) -> list[str]:
    globs = [glob(repo) for _ in range(repo.pick([1, 1, 2, 3]))]
    quoted = [f'"{pattern}"' for pattern in globs]
    values = [f' "{",".join(globs)}"', f" '{', '.join(globs)}'", f" [{', '.join(quoted)}]", f" {', '.join(globs)}",
              "".join(f"\n  - {item}" for item in quoted)] * 3
    values += ["".join(f"\n  - {item}" for item in globs), "".join(f"\n\t- {item}" for item in quoted),
               f" {', '.join(quoted)}", f" {globs[0]} # why", f" >\n  {globs[0]}", "", " []", " 7"]
    keys = [f"{repo.pick(style.pattern_keys)}:{repo.pick(values)}" for _ in range(repo.pick([1] * 9 + [2]))]
    keys += repo.some(OTHER_KEYS, 2) if repo.chance(0.4) else []
    repo.rng.shuffle(keys)
    return [repo.pick(["---"] * 16 + ["--- ", "\n---"]), *keys, repo.pick(["---"] * 16 + ["----", "--- x", "..."])]


def encoded(repo: Repository, text: str) -> Any:
    if repo.chance(0.13):
        text = text.replace("\n", repo.pick(["\r\n", "\r\n", "\r"]))
    if repo.chance(0.05):
        text = "\ufeff" + text
    if "{ROOT}" in text or repo.chance(0.92):
        return text
    data = repo.pick([(text + "café\n").encode("latin-1", "replace"), ("\ufeff" + text).encode("utf-16-le"),
                      ("\ufeff" + text).encode("utf-16-be"), text.encode() + repo.pick(BAD_BYTES) + b" end\n",
                      text.encode() + repo.pick(BAD_BYTES)])
    return {"base64": base64.b64encode(data).decode()}


def prose(repo: Repository, style: Style, path: str) -> Any:
    lines = [import_line(repo, style, path) if repo.chance(style.imports) else repo.pick(LINES)
             for _ in range(repo.rng.randint(0, 4))]
    lines.insert(0 if repo.chance(0.85) else len(lines), f"# {path}")
    head = frontmatter(repo, style) if repo.chance(0.75 if is_rule(path) else 0.05) else []
    body = repo.pick(["\n", "\n\n"]).join(lines)
    text = encoded(repo, "\n".join([*head, body]) + repo.pick(["\n", "\n", "", "\n\n"]))
    if repo.chance(style.large):
        return [text, {"repeat": "Keep é small.\n", "times": repo.rng.randint(600, 2000)}]
    return text


def link(repo: Repository, path: str) -> dict[str, str]:
    target = neighbour(repo, path)
    relative = posixpath.relpath(target, posixpath.dirname(path) or ".")
    return {"symlink": repo.pick([relative] * 6 + [absolute(target), "gone.md", posixpath.basename(path)])}


def content(repo: Repository, style: Style, path: str) -> Any:
    folder, name = posixpath.split(path)
    if name in ("CLAUDE.md", "GEMINI.md") and posixpath.join(folder, "AGENTS.md") in repo.planned and repo.chance(0.3):
        return repo.pick(["@AGENTS.md\n", {"symlink": "AGENTS.md"}])
    if repo.chance(0.06):
        return link(repo, path)
    if repo.chance(0.06):
        return repo.pick([*BLANKS, {"dir": True}])
    if repo.chance(0.05):
        return repo.pick(["The same words.\n", "The same words.\n", "The same words."])
    return prose(repo, style, path)


def add_import_chain(repo: Repository, head: str) -> None:
    """A chain that passes the agents' depth limits, and may close into a circle."""
    folder = posixpath.join(posixpath.dirname(head), "chain")
    length = repo.rng.randint(3, 10)
    ending = repo.pick(["The end.", "@step1.md", f"@../{posixpath.basename(head)}"])
    for step in range(1, length + 1):
        repo.put(f"{folder}/step{step}.md", f"Step {step}.\n" + (f"@step{step + 1}.md\n" if step < length else ending))
    shortcut = f"@chain/step{repo.rng.randint(2, length)}.md\n" if repo.chance(0.4) else ""
    repo.tree[head] = f"# {head}\n@chain/step1.md\n{shortcut}"


def fill(repo: Repository, style: Style) -> None:
    for path in repo.planned:
        repo.tree[path] = content(repo, style, path)
    heads = [path for path in repo.planned if posixpath.basename(path) in ("AGENTS.md", "CLAUDE.md", "GEMINI.md")]
    for head in heads:
        if repo.chance(style.imports / 6):
            add_import_chain(repo, head)
