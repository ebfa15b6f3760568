"""Measures a server's start-up time and memory, and its database's size, against its number of saved runs."""

import argparse
import sqlite3
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from test_server import TestServer, wait_until

START_COUNT = 5


def save_one_run(bin_directory: Path, state_directory: Path) -> None:
    with ExitStack() as stack:
        server = TestServer(stack, bin_directory, state_directory=state_directory)
        server.start_bots("--count", 4, "--party-size", 4, "--seconds", 5).wait()


def duplicate_run(state_directory: Path, run_count: int) -> None:
    """Copies the first run under new IDs until there are `run_count`."""
    with closing(sqlite3.connect(state_directory / "brinekeep.db")) as database, database:
        [(existing_count,)] = database.execute("SELECT count(*) FROM runs")
        database.executemany("INSERT INTO runs (id, game, format, card, body, checksum) "
                             "SELECT ?, game, format, card, body, checksum FROM runs WHERE rowid = 1",
                             [(f"{index:016x}",) for index in range(existing_count, run_count)])


def measure_startup_time(bin_directory: Path, state_directory: Path) -> tuple[float, float]:
    """Returns the seconds until the server listens, and its peak resident MiB once it has written a daily backup."""
    for backup in state_directory.glob("backups/*"):
        backup.unlink()
    with ExitStack() as stack:
        start = time.monotonic()
        server = TestServer(stack, bin_directory, state_directory=state_directory)
        seconds = time.monotonic() - start
        wait_until("the daily backup", lambda: list(state_directory.glob("backups/*.db")))
        peak_mebibytes = server.get_peak_resident_mebibytes()
    return seconds, peak_mebibytes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the directory of brinekeep-server and brinekeep-bot")
    parser.add_argument("run_counts", type=int, nargs="*", default=[1, 1000, 10_000, 50_000])
    options = parser.parse_args()

    print("| Saved runs | Database, MB | Start-up, s | Peak memory, MiB |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as directory:
        state_directory = Path(directory)
        save_one_run(options.programs, state_directory)
        for run_count in sorted(options.run_counts):
            duplicate_run(state_directory, run_count)
            seconds, memory = zip(*(measure_startup_time(options.programs, state_directory)
                                    for _ in range(START_COUNT)))
            megabytes = (state_directory / "brinekeep.db").stat().st_size / 1e6
            print(f"| {run_count:,} | {megabytes:.1f} | {median(seconds):.2f} | {median(memory):.1f} |", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
