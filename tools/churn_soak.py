"""Continually replaces 200 bots on a local server, and checks that its memory is stable after five minutes."""

import argparse
import random
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path
from statistics import mean

from test_server import TestServer

GROUP_COUNT = 25
GROUP_SIZE = 8
WINDOW_MINUTES = 5  # The first window is the warm-up, and the second is the baseline.
WARMUP_CHURN_SECONDS = 10  # During the warm-up, drop-in groups are also replaced at this interval.
MAX_MEMORY_CHANGE = 0.10  # About half of this is due to parties reaching floors with more monsters.


class BotPool:
    """Groups of bots that each run for 20 to 100 s. Even-indexed groups create parties; odd ones join any."""

    def __init__(self, server: TestServer) -> None:
        self.join_count = 0
        self._server = server
        self._rng = random.Random(1)
        # The signals alternate for each kind of group. A killed bot's player slot stays reserved for two minutes, so
        # consecutive kills would increase the load by several parties.
        self._stop_signals = [cycle([signal.SIGTERM, signal.SIGKILL]) for _ in range(2)]
        self._stop_times = [self._choose_stop_time() for _ in range(GROUP_COUNT)]
        self._groups = [self._start_group(index) for index in range(GROUP_COUNT)]

    def _choose_stop_time(self) -> float:
        return time.monotonic() + self._rng.uniform(20, 100)

    def _start_group(self, index: int) -> "subprocess.Popen[bytes]":
        self.join_count += GROUP_SIZE
        party_options = ["--party-size", "4"] if index % 2 == 0 else []
        return self._server.start_bots("--count", GROUP_SIZE, "--goal", self._rng.choice(["win", "brawl"]),
                                       *party_options)

    def _replace_group(self, index: int, stop_signal: signal.Signals) -> None:
        bots = self._groups[index]
        bots.send_signal(stop_signal)
        bots.communicate()
        if bots.returncode > 0:
            sys.exit(f"A group of bots failed:\n{self._server.read_bot_log()}")
        self._groups[index] = self._start_group(index)

    def replace_expired_groups(self) -> None:
        for index, bots in enumerate(self._groups):
            if time.monotonic() > self._stop_times[index] or bots.poll() is not None:
                self._replace_group(index, next(self._stop_signals[index % 2]))
                self._stop_times[index] = self._choose_stop_time()

    def replace_drop_in_groups(self, second: int) -> None:
        """Fills the player slots of the drop-in parties, which would otherwise take 25 minutes."""
        for index in range(1, GROUP_COUNT, 2):
            is_backup_due = index // 2 % WARMUP_CHURN_SECONDS == second % WARMUP_CHURN_SECONDS
            # Skip a group near its stop time, since its replacement would have no time to join.
            if is_backup_due and self._stop_times[index] > time.monotonic() + 3:
                self._replace_group(index, signal.SIGTERM)


def check_memory_stability(memory: list[float]) -> bool:
    """`memory` is the MiB in each minute. A decrease also fails, since it could mask a leak."""
    window_ends = [*range(2 * WINDOW_MINUTES, len(memory), WINDOW_MINUTES), len(memory)]
    window_means = [mean(memory[end - WINDOW_MINUTES:end]) for end in window_ends]
    change = max((window_mean / window_means[0] - 1 for window_mean in window_means), key=abs)
    print(f"MiB in each {WINDOW_MINUTES} minutes after the first: "
          f"{', '.join(f'{window_mean:.1f}' for window_mean in window_means)}.")
    print(f"The largest change from the baseline is {change:+.1%}; the limit is {MAX_MEMORY_CHANGE:.0%}.")
    return abs(change) <= MAX_MEMORY_CHANGE


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the directory of brinekeep-server and brinekeep-bot")
    parser.add_argument("minutes", type=int)
    parser.add_argument("--smoke", action="store_true",
                        help="shorten each minute to a quarter of a second, and apply no memory limit")
    options = parser.parse_args()
    if options.minutes < 3 * WINDOW_MINUTES:
        parser.error(f"minutes is {options.minutes}; the minimum is {3 * WINDOW_MINUTES}")

    with ExitStack() as stack:
        server = TestServer(stack, options.programs, "--max-players", 1000, "--max-per-address", 1000)
        bot_pool = BotPool(server)
        memory: list[float] = []
        print("Minute  Players  Parties   Joins  MiB")
        for minute in range(1, options.minutes + 1):
            memory_samples = []
            metric_samples = []
            for second in range(1 if options.smoke else 60):
                time.sleep(0.25 if options.smoke else 1)
                memory_samples.append(server.get_heap_mebibytes())
                metric_samples.append(server.fetch_metrics())
                if minute <= WINDOW_MINUTES:
                    bot_pool.replace_drop_in_groups(second)
                bot_pool.replace_expired_groups()
            memory.append(mean(memory_samples))
            players, parties = (mean(metrics[f"brinekeep_{name}"] for metrics in metric_samples)
                                for name in ("players", "parties"))
            print(f"{minute:6}  {players:7.0f}  {parties:7.1f}  {bot_pool.join_count:6}  {memory[-1]:.1f}", flush=True)

    return 0 if check_memory_stability(memory) or options.smoke else 1


if __name__ == "__main__":
    sys.exit(main())
