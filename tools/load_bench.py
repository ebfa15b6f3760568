"""Measures a real server under bot load over loopback UDP, and DDNet's server if DDNET_DRIVER exists."""

import argparse
import json
import subprocess
import sys
import time
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from load_chart import Comparison, render_chart
from sources import ROOT
from test_server import TestServer, stop_bots, wait_until

DDNET_DRIVER = ROOT.parent / "shared/peers/ddnet_peer.sh"
WARMUP_SECONDS = 4.0
HALF_TICK_SECONDS = 1 / 120
HEADINGS = ("Workload", "Players", "CPU, ms/s", "Memory, MiB", "Down to each, B/s", "Snapshots/s",
            "Creatures + shots in view", "Ticks within half a tick")


@dataclass(frozen=True)
class Workload:
    name: str
    players: int
    party_size: int


WORKLOADS = (Workload("arena", 0, 1), Workload("arena", 16, 16), Workload("arena", 64, 64), Workload("horde", 100, 4),
             Workload("horde", 1000, 4), Workload("siege", 64, 64))


@dataclass(frozen=True)
class Measurement:
    cpu: float
    memory: float
    downstream_rate: float = 0
    extra_cells: tuple[str, ...] = ("", "", "")


def format_fast_tick_fraction(before: dict[str, float], after: dict[str, float]) -> str:
    def count_ticks_within(seconds: float) -> float:
        buckets = {name: float(name.split('"')[1]) for name in after if "tick_seconds_bucket" in name}
        return max(after[name] - before[name] for name, limit in buckets.items() if limit <= seconds)
    return f"{count_ticks_within(HALF_TICK_SECONDS * 1.001) / count_ticks_within(float('inf')):.1%}"


def measure_workload(bin_directory: Path, workload: Workload, seconds: int) -> Measurement:
    with ExitStack() as stack:
        mods = [argument for name in dict.fromkeys(("arena", workload.name))
                for argument in ("--mod", ROOT / "tests/bench" / name)]
        server = TestServer(stack, bin_directory, *mods, "--party-size", workload.party_size, "--max-players", 1000,
                            "--max-per-address", 1000)
        bots = None
        if workload.players:
            bots = server.start_bots("--count", workload.players, "--party-size", workload.party_size,
                                     "--goal", "brawl")
        wait_until("the bots to join", lambda: server.get_player_count() == workload.players)
        time.sleep(WARMUP_SECONDS)
        before, start_time, cpu_time = server.fetch_metrics(), time.monotonic(), server.get_cpu_milliseconds()
        time.sleep(seconds)
        cpu_time = server.get_cpu_milliseconds() - cpu_time
        elapsed, after = time.monotonic() - start_time, server.fetch_metrics()

        cpu, memory = cpu_time / elapsed, server.get_resident_mebibytes()
        report = stop_bots(bots) if bots else {}
    if not report:
        return Measurement(cpu, memory)
    if report["outcome"] != "timeout" or report["reconnections"]:
        sys.exit(f"A bot disconnected from {workload.name}: {report}")
    sent_bytes = after["brinekeep_sent_bytes_total"] - before["brinekeep_sent_bytes_total"]
    return Measurement(cpu, memory, sent_bytes / elapsed / workload.players,
                       (f"{report['snapshots_per_s']:.1f}",
                        f"{report['actors_per_snapshot']:.0f} + {report['projectiles_per_snapshot']:.0f}",
                        format_fast_tick_fraction(before, after)))


def measure_ddnet(players: int, seconds: int) -> Measurement:
    result = subprocess.run([str(DDNET_DRIVER), str(players), str(seconds)], stdout=subprocess.PIPE, text=True)
    report = json.loads(result.stdout or "{}")
    if not report.get("valid"):
        sys.exit(f"DDNet's driver made no valid run with {players} players.")
    return Measurement(report["cpu_ms_per_s"], report["rss_mib"], report["down_bytes_per_s"],
                       (f"{report['snapshot_hz']:.1f}",
                        f"{report['characters_per_snapshot']:.0f} + {report['projectiles_per_snapshot']:.0f}", ""))


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def compare_with_ddnet(table: dict[tuple[str, int], Measurement]) -> list[Comparison]:
    small, large = table["DDNet", 16], table["DDNet", 64]
    return [Comparison("arena, 64 players: CPU", table["arena", 64].cpu / large.cpu, 1 / 10),
            Comparison("arena, 64 players: bytes down", table["arena", 64].downstream_rate / large.downstream_rate,
                       1 / 5),
            Comparison("arena, 64 players: memory", table["arena", 64].memory / large.memory, 1 / 4),
            Comparison("arena, 16 players: CPU", table["arena", 16].cpu / small.cpu, 1 / 4),
            Comparison("arena, 16 players: bytes down", table["arena", 16].downstream_rate / small.downstream_rate,
                       1 / 4),
            Comparison("horde, 1,000 against 16: CPU a player", table["horde", 1000].cpu / 1000 / (small.cpu / 16),
                       1 / 5)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the directory of brinekeep-server and brinekeep-bot")
    parser.add_argument("--seconds", type=int, default=20, help="measurement time for each row")
    parser.add_argument("--chart", type=Path, help="output path of the SVG chart that compares with DDNet")
    options = parser.parse_args()
    table: dict[tuple[str, int], Measurement] = {}

    def add_row(name: str, players: int, measurement: Measurement) -> None:
        table[name, players] = measurement
        print_row(name, f"{players:,}", f"{measurement.cpu:.1f}", f"{measurement.memory:.0f}",
                  f"{measurement.downstream_rate:,.0f}" if players else "", *measurement.extra_cells)

    print_row(*HEADINGS)
    print_row(*["---"] * len(HEADINGS))
    for workload in WORKLOADS:
        add_row(workload.name, workload.players, measure_workload(options.programs, workload, options.seconds))
    if not DDNET_DRIVER.exists():
        print(f"\nSkipping DDNet: {DDNET_DRIVER} does not exist.")
        return
    for players in (16, 64):
        add_row("DDNet", players, measure_ddnet(players, options.seconds))
    print()
    for comparison in compare_with_ddnet(table):
        print(f"{comparison.title}: {comparison.fraction:.1%} of DDNet's, against a target of {comparison.target:.0%}")
    if options.chart:
        options.chart.write_text(render_chart(compare_with_ddnet(table)))


if __name__ == "__main__":
    main()
