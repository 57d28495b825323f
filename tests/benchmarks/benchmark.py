#!/usr/bin/env python3
"""Times Precedent's commands, and prints each figure beside its target. A missed target does not fail the run."""

import argparse
import os
import random
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
FOLDERS = 20_000
AGENTS = ("claude-code", "codex", "cursor", "gemini", "antigravity", "copilot-cli", "hermes", "copilot-github",
          "vscode", "opencode", "aider")
RIPGREP = ["rg", "--files", "--hidden", "-g", "*.md", "-g", "!.git"]
GIVE_UP_SECONDS = 60


@dataclass(frozen=True)
class Cost:
    wall_ms: float
    cpu_ms: float
    megabytes: float


def run_once(command: list[str], folder: Path) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL) as process:
        watchdog = threading.Timer(GIVE_UP_SECONDS, os.kill, (process.pid, signal.SIGKILL))
        watchdog.start()
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        watchdog.cancel()
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):  # 1 stands for findings, or for ripgrep finding no file
        sys.exit(f"{' '.join(command)} ended with {process.returncode} in {folder}")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(wall * 1000, (usage.ru_utime + usage.ru_stime) * 1000, peak_bytes / 1e6)


def report(work: str, cost: Cost, target: str = "", is_met: bool = True) -> None:
    verdict = f"{'met' if is_met else 'MISSED'}: {target}" if target else ""
    print(f"  {work:<52}{cost.wall_ms:>9.1f}{cost.cpu_ms:>9.1f}{cost.megabytes:>9.1f}  {verdict}".rstrip(), flush=True)


def heading(title: str) -> None:
    print(f"\n{title:<54}{'wall ms':>9}{'CPU ms':>9}{'peak MB':>9}", flush=True)


def generate(script: str, folder: Path, *arguments: int) -> Path:
    subprocess.run([sys.executable, HERE / script, folder, *map(str, arguments)], check=True)
    os.sync()  # or the kernel writes the tree out while the clock runs
    return folder


@dataclass(frozen=True)
class Benchmark:
    program: str
    runs: int

    def command(self, words: str) -> list[str]:
        return [self.program, *words.split()]

    def measure(self, folder: Path, *commands: list[str]) -> list[Cost]:
        """The commands take turns, so that a busy moment slows them alike. The first round only warms the cache."""
        rounds = [[run_once(command, folder) for command in commands] for _ in range(self.runs + 1)][1:]
        return [Cost(statistics.median(cost.wall_ms for cost in costs),
                     statistics.median(cost.cpu_ms for cost in costs),
                     max(cost.megabytes for cost in costs)) for costs in zip(*rounds)]

    def audit_against_ripgrep(self, tree: Path) -> Cost:
        ripgrep, audit = self.measure(tree, RIPGREP, self.command("audit --agents all"))
        ratio = audit.wall_ms / ripgrep.wall_ms
        report("rg --files", ripgrep)
        report("audit --agents all", audit, f"{ratio:.2f} times ripgrep (at most 1, the aim is 0.5)", ratio <= 1)
        return audit

    def prompts(self, folder: Path) -> None:
        costs = self.measure(folder, *(self.command(f"prompt --agent {agent}") for agent in AGENTS))
        agent, cost = max(zip(AGENTS, costs), key=lambda pair: pair[1].wall_ms)
        report(f"prompt, slowest agent ({agent})", cost, "under 30 ms", cost.wall_ms < 30)

    def monorepo(self, tree: Path) -> Cost:
        audit = self.audit_against_ripgrep(tree)
        package = max(tree.glob("area*/pkg*/AGENTS.md"), key=lambda file: file.stat().st_size).parent
        self.prompts(package)
        for words, folder in (("diff --agent claude-code --agent codex", package), ("tree", tree),
                              ("tree --agents all --json", tree), ("audit --agents all --format html", tree)):
            report(words, self.measure(folder, self.command(words))[0])
        return audit

    def large_monorepo(self, tree: Path, small: Cost) -> None:
        audit = self.audit_against_ripgrep(tree)
        ratio = audit.wall_ms / small.wall_ms
        report("the same, against the smaller tree", audit, f"{ratio:.1f} times (at most 12), under 400 MB",
               ratio <= 12 and audit.megabytes < 400)

    def repository(self, folder: Path) -> None:
        ripgrep, audit, tree = self.measure(folder, RIPGREP, self.command("audit --agents all"), self.command("tree"))
        report("rg --files", ripgrep)
        report("audit --agents all", audit, "under 150 ms and 60 MB", audit.wall_ms < 150 and audit.megabytes < 60)
        report("tree", tree)
        self.prompts(folder)

    def bad_input(self, folder: Path) -> None:
        """One run of each command; the row has the worst time and the worst memory among them."""
        commands = ["audit --agents all", "tree --agents all", "diff --agent claude-code --agent gemini",
                    *(f"prompt --agent {agent} --open src/a.ts" for agent in AGENTS)]
        costs = {words: run_once(self.command(words), folder) for words in commands}
        words, slowest = max(costs.items(), key=lambda pair: pair[1].wall_ms)
        worst = Cost(slowest.wall_ms, slowest.cpu_ms, max(cost.megabytes for cost in costs.values()))
        report(f"{folder.name} ({' '.join(words.split()[:3])})", worst, "under 2 s and 500 MB",
               worst.wall_ms < 2000 and worst.megabytes < 500)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder of a Release build")
    parser.add_argument("repositories", type=Path, nargs="*", help="real repositories to measure as well")
    parser.add_argument("--large", action="store_true", help="also measure ten times as many folders")
    parser.add_argument("--bad-input", action="store_true", help="also measure repositories built to be slow")
    parser.add_argument("--seed", type=int, default=random.randrange(1_000_000), help="by default a fresh one")
    parser.add_argument("--runs", type=int, default=9, help="how many runs a median is taken from")
    arguments = parser.parse_intermixed_args()
    if arguments.runs < 1:
        parser.error("--runs must be at least 1")
    for folder in arguments.repositories:
        if not folder.is_dir():
            parser.error(f"{folder} is not a folder")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    benchmark = Benchmark(str(arguments.build.resolve() / "bin/precedent"), arguments.runs)
    window = arguments.build.resolve() / "tests/bench_window"
    print(f"Seed {arguments.seed}, {os.cpu_count()} cores, medians of {arguments.runs} runs on a warm cache.")
    scratch = Path(tempfile.mkdtemp(prefix="precedent-benchmark-"))
    try:
        (scratch / "home").mkdir()
        os.environ["HOME"] = str(scratch / "home")
        tree = generate("make-monorepo.py", scratch / "monorepo", FOLDERS, arguments.seed)
        heading(f"{FOLDERS:,} folders")
        audit = benchmark.monorepo(tree)
        if window.exists():
            print("\nThe window", flush=True)
            subprocess.run([window, tree], env={"QT_QPA_PLATFORM": "offscreen", **os.environ}, check=True)
        for folder in arguments.repositories:
            heading(folder.resolve().name)
            benchmark.repository(folder)
        if arguments.large:
            tree = generate("make-monorepo.py", scratch / "large", 10 * FOLDERS, arguments.seed)
            heading(f"{10 * FOLDERS:,} folders")
            benchmark.large_monorepo(tree, audit)
        if arguments.bad_input:
            cases = generate("make-bad-input.py", scratch / "bad")
            heading("Bad input (the slowest command)")
            for folder in sorted(cases.iterdir()):
                benchmark.bad_input(folder)
    finally:
        subprocess.run(["rm", "-rf", scratch], check=True)  # shutil.rmtree overflows the stack 1,000 folders deep


if __name__ == "__main__":
    main()
