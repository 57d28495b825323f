#!/usr/bin/env python3
"""Records COUNT random repositories for each agent into FOLDER/AGENT.json, taking the agents in turn.

A suite holds recorded cases only and can be checked while it grows. The same command carries on where
an interrupted run stopped. It needs what record.py needs.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

import casefile
import generator
import record

# Gemini CLI cuts a tool result at 64 KiB, at a place that depends on a random id.
GEMINI_REPEATABLE_BYTES = 60_000
MAX_FAILURES_IN_A_ROW = 5


def recorded(agent: str, case: casefile.Case) -> casefile.Case:
    expect = record.observe(record.driver_for(agent), case)
    added = expect.get("prompt_on_open")
    if agent == "gemini" and isinstance(added, dict) and added["bytes"] > GEMINI_REPEATABLE_BYTES:
        raise LookupError("the result would not repeat")
    return {**case, "evidence": "recorded", "expect": expect}


def grow(agent: str, path: Path, count: int, seed: str) -> Iterator[bool]:
    """Launches the agent once for each step."""
    suite = {"agent": agent, "version": record.installed_version(record.driver_for(agent)), "seed": seed}
    stored = casefile.load(path) if path.exists() else {**suite, "tried": 0, "cases": []}
    if any(stored.get(key) != value for key, value in suite.items()):
        sys.exit(f"{path} is from another seed or version: remove it, or choose another folder")
    failures = 0
    while len(stored["cases"]) < count:
        case = generator.make(agent, seed, stored["tried"])
        stored["tried"] += 1
        try:
            stored["cases"].append(recorded(agent, case))
            casefile.save(path, stored)
            failures = 0
            print(f"{agent}: {len(stored['cases'])} of {count}", flush=True)
        except LookupError as error:
            failures += 1
            print(f"{agent}/{case['name']}: not recorded: {error}", flush=True)
        if failures == MAX_FAILURES_IN_A_ROW:
            sys.exit(f"{agent}: {failures} launches in a row gave nothing; its driver may need an update")
        yield True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("count", type=int)
    parser.add_argument("seed")
    parser.add_argument("agents", nargs="+", choices=generator.AGENTS)
    args = parser.parse_args()
    record.enter_private_network()
    args.folder.mkdir(parents=True, exist_ok=True)
    runs = [grow(agent, args.folder / f"{agent}.json", args.count, args.seed) for agent in args.agents]
    while runs:
        runs = [run for run in runs if next(run, False)]


if __name__ == "__main__":
    main()
