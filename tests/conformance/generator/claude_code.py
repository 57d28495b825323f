"""Claude Code: rules, the AGENTS.md modes, exclusions, approval of outside imports, and memory."""

from typing import Any

from .repository import Repository, absolute
from .texts import Style

FILES = {"AGENTS.md": 0.5, "CLAUDE.md": 0.28, ".claude/CLAUDE.md": 0.07, "CLAUDE.local.md": 0.07,
         ".claude/AGENTS.md": 0.07}
PERSONAL = {".claude/CLAUDE.md": 0.25, ".claude/AGENTS.md": 0.04}
STYLE = Style(imports=0.42, pattern_keys=("paths",) * 9 + ("globs",))

PLUGINS = ["cc-plugin-agents-md@builtin"] * 3 + ["agents-md@builtin"]
MODES = ["claude-md-and-agents-md"] * 6 + ["claude-md-or-agents-md", "claude-md", "managed-only", "unknown"]
EXCLUDES = ["**/CLAUDE.md", "**/CLAUDE.local.md", "**/ui/**", "**/.claude/rules/**", "**/docs/*.md", "CLAUDE.md",
            "**/{apps,lib}/*.md", "**/AGENTS.md", "**/repo/CLAUDE.md", "**/@(note|guide).md", "**/claude.md"]
DENIED = ["Read(CLAUDE.md)", "Read(./AGENTS.md)", "Read(docs/**)", "Read(/CLAUDE.local.md)", "Read(**/note.md)",
          "Read(ui/**)", "Read(~/mine.md)", "Edit(CLAUDE.md)", "Read(.claude/rules/**)", "Read(*.md)"]


def add_rules(repo: Repository, folder: str) -> None:
    """Rules of one sort come in the disk's listing order, so a folder gets one rule, or one of each sort."""
    if repo.chance(0.12):
        repo.put(f"{folder}/always.md", f"Always, from {folder}.\n")
        repo.put(f"{folder}/typed.md", f'---\npaths: "**/*.ts"\n---\nTypeScript, from {folder}.\n')
    elif repo.chance(0.1):
        shelf = f"{repo.pick(repo.folders)}/shared/rules"
        repo.plan(shelf, {"shared.md": 1})
        repo.put(folder, {"symlink": absolute(shelf)})
    else:
        repo.plan(folder, {repo.pick(["rule.md"] * 6 + ["deep/rule.md", ".rule.md", "rule.mdc", "rule.MD"]): 1})


def settings(repo: Repository, mode_share: float) -> dict[str, Any]:
    value: dict[str, Any] = {}
    if repo.chance(mode_share):
        options = {"instructionFiles": repo.pick(MODES)}
        if repo.chance(0.1):
            options = {"projectInstructions": repo.pick(["both", "claude"])}
        value["pluginConfigs"] = {repo.pick(PLUGINS): {"options": options}}
    if repo.chance(0.35):
        value["claudeMdExcludes"] = repo.some([*EXCLUDES, absolute(f"{repo.pick(repo.folders)}/*.md")], 2)
    if repo.chance(0.2):
        value["permissions"] = {"deny": repo.some([*DENIED, f"Read(/{absolute(repo.top)}/CLAUDE.md)"], 2)}
    if repo.chance(0.06):
        value["enabledPlugins"] = {repo.pick(PLUGINS): repo.chance(0.3)}
    if repo.chance(0.06):
        value |= repo.pick([{"claudeMdExcludes": "**/CLAUDE.md"}, {"autoMemoryEnabled": False},
                            {"env": {"CLAUDE_CODE_DISABLE_CLAUDE_MDS": "1"}}])
    return value


def add_memory(repo: Repository, folder: str) -> None:
    line = repo.pick(["- a fact\n", "- a fact 🙂\r\n", "> quoted\n\n", "- " + "a long fact " * 20 + "\n"])
    facts = {"repeat": line, "times": repo.pick([2, 2, 150, 230])}
    repo.put(f"{folder}/MEMORY.md", ["# Index\n<!-- gone -->\n", facts])


def add_settings(repo: Repository) -> None:
    config, state = "home/.claude", "home/.claude.json"
    if repo.chance(0.12):
        config, state = "profile", "profile/.claude.json"
        repo.env |= {"CLAUDE_CONFIG_DIR": absolute(config), "CLAUDE_CODE_PROJECT_DIR_NAME": "shop"}
        repo.plan(config, {"CLAUDE.md": 0.5})
        if repo.chance(0.4):
            add_memory(repo, f"{config}/projects/shop/memory")
    for folder in [config] + [f"{folder}/.claude" for folder in repo.folders]:
        if repo.chance(0.3):
            add_rules(repo, f"{folder}/rules")
    user = settings(repo, 0.7) if repo.chance(0.5) else {}
    if repo.chance(0.07):
        user["autoMemoryDirectory"] = "~/memory"
        add_memory(repo, "home/memory")
    if user:
        repo.put_json(f"{config}/settings.json", user)
    for folder in dict.fromkeys([repo.top, repo.start]):
        for name in ("settings.json", "settings.local.json"):
            if repo.chance(0.15):
                repo.put_json(f"{folder}/.claude/{name}", settings(repo, 0.2))
    if repo.chance(0.35):
        approval = {"hasTrustDialogAccepted": True, "hasClaudeMdExternalIncludesApproved": repo.chance(0.9)}
        repo.put_json(state, {"projects": {absolute(repo.pick([repo.top, repo.top, repo.start])): approval}}, flaws=0)
    if repo.chance(0.03):
        repo.env[repo.pick(["CLAUDE_CODE_DISABLE_CLAUDE_MDS", "CLAUDE_CODE_DISABLE_ATTACHMENTS"])] = "1"
    if repo.chance(0.04):
        # Unplanned, so that nothing imports it: through an AGENTS.md it would be stored under a random name.
        repo.put(f"{repo.pick(repo.folders)}/.claude/CLAUDE.md",
                 {"repeat": repo.pick(["Long é.\n", "🙂x"]), "times": 60000})
