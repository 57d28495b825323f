"""opencode: the three names, the `instructions` lists of every config layer, and the switches."""

from .repository import Repository, absolute
from .texts import Style

FILES = {"AGENTS.md": 0.35, "CLAUDE.md": 0.35, "CONTEXT.md": 0.25, ".cursor/rules/style.mdc": 0.15,
         "docs/a/b/deep.md": 0.12, ".opencode/AGENTS.md": 0.01}
PERSONAL = {".config/opencode/AGENTS.md": 0.25, ".claude/CLAUDE.md": 0.3, "mine.md": 0.4}
STYLE = Style()

# The matches of one pattern come in no set order, so none of these can match twice in one folder. None begins
# with `**`: outside a repository it would be run on the whole disk.
ENTRIES = ["docs/note.md", "docs/note.md", "./docs/guide.md", "../docs/note.md", "docs/n*.md", "docs/gu?de.md",
           "docs/{note,none}.md", "docs/[n]ote.md", "docs/@(guide|none).md", "docs/**/deep.md", "docs/*/*/*.md",
           ".cursor/rules/*.mdc", "CLAUDE.md", "AGENTS.md", "CONTEXT.md", "ui/AGENTS.md", "docs", "DOCS/note.md",
           "!docs/note.md", "docs/my notes.md", "~/mine.md", "~/m*.md", "$HOME/mine.md", "{env:HOME}/mine.md",
           "docs/{env:UNSET}note.md"]
SWITCHES = ["OPENCODE_DISABLE_CLAUDE_CODE_PROMPT", "OPENCODE_DISABLE_CLAUDE_CODE", "OPENCODE_DISABLE_PROJECT_CONFIG"]


def add_config(repo: Repository, path: str) -> None:
    folder = absolute(repo.pick(repo.folders))
    entries = repo.some([*ENTRIES, f"{folder}/AGENTS.md", f"{folder}/docs/n*.md", f"{folder}/*/note.md"], 4)
    repo.put_json(path, {"instructions": entries[0] if repo.chance(0.02) else entries})


def add_settings(repo: Repository) -> None:
    for folder in repo.folders:
        for name, share in (("opencode.json", 0.2), ("opencode.jsonc", 0.07), (".opencode/opencode.json", 0.05)):
            if repo.chance(share):
                add_config(repo, f"{folder}/{name}")
    user = "home/.config/opencode"
    if repo.chance(0.12):
        user = "profile/opencode"
        repo.env |= repo.pick([{"XDG_CONFIG_HOME": absolute("profile")}, {"OPENCODE_CONFIG_DIR": absolute(user)}])
        repo.plan(user, {"AGENTS.md": 0.7})
    for name in ("config.json", "opencode.json", "opencode.jsonc"):
        if repo.chance(0.13):
            add_config(repo, f"{user}/{name}")
    if repo.chance(0.05):
        repo.env["OPENCODE_CONFIG"] = absolute("extra.json")
        add_config(repo, "extra.json")
    if repo.chance(0.15):
        repo.env[repo.pick(SWITCHES)] = repo.pick(["1", "true", "yes", "0"])
