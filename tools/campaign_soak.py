"""Plays the campaign with bots on many seeds, and prints the command that reproduces each failed run."""

import argparse
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from statistics import mean

TICKS_PER_SECOND = 60
PARTY_SIZES = (1, 2, 4, 8)
LINK_OPTIONS: dict[str, list[str]] = {"clean link": [], "150 ms, 5% loss": ["--rtt", "150", "--loss", "5"]}


@dataclass(frozen=True)
class RunResult:
    command: list[str]
    errors: list[str]
    won: bool = False
    ticks: int = 0
    wipes: int = 0


def run_campaign(command: list[str]) -> RunResult:
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    exit_message = f"exit status {result.returncode} {result.stderr}".strip()
    try:
        report = json.loads(result.stdout)
    except json.JSONDecodeError:
        return RunResult(command, [exit_message])
    won = report["outcome"] == "won"
    errors = ([] if won else [report["outcome"]]) + report["violations"]
    if result.returncode != 0 and not errors:
        errors = [exit_message]
    return RunResult(command, errors, won, report["ticks"], report["wipes"])


def format_summary(runs: list[RunResult]) -> str:
    seconds = round(mean([run.ticks for run in runs if run.ticks] or [0]) / TICKS_PER_SECOND)
    return (f"won {sum(run.won for run in runs)}/{len(runs)}, mean game time {seconds // 60}:{seconds % 60:02}, "
            f"wipes {sum(run.wipes for run in runs)}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("simulator", help="the path of brinekeep-sim")
    parser.add_argument("seeds", type=int)
    parser.add_argument("rest", nargs=argparse.REMAINDER, help="additional options for brinekeep-sim")
    options = parser.parse_args()

    failures: list[RunResult] = []
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for players in PARTY_SIZES:
            for name, link in LINK_OPTIONS.items():
                commands = [[options.simulator, "--players", str(players), "--seed", str(seed), *link,
                             *options.rest, "--json"]
                            for seed in range(1, options.seeds + 1)]
                runs = list(pool.map(run_campaign, commands))
                print(f"Party of {players}, {name}: {format_summary(runs)}", flush=True)
                failures += [run for run in runs if run.errors]
    for run in failures:
        print(f"Failed: {'; '.join(run.errors)}\n  {shlex.join(run.command)}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
