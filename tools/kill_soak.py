"""Kills real servers while bots play on them, and checks that every save opens, is recent and duplicates no item.

The bots play a level in which no item is created or consumed, so each run must always contain the same number of each
item, whether on the ground, with a player or inside a living monster.
"""

import argparse
import json
import os
import random
import shutil
import socket
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

MAX_SAVE_AGE = 20.0
SAVE_INTERVAL = 15.0
MAX_PLAY_SECONDS = 35.0
TIMEOUT_SECONDS = 60.0
PARTY_COUNT = 2
PARTY_SIZE = 2
DATABASE = "brinekeep.db"

LEVEL_SIZE = 64
# One item for each container in a save: coins, a pack and the party's keys. Dummies drop the trophies.
EXPECTED_ITEMS = Counter({"coin": 300, "bead": 150, "iron_key": 90, "trophy": 60})
DEFINITIONS = """
[rules]
floors = ["levels/hoard.tmx"]

[item.bead]
art = "pearl"
on_touch = true
stack = 99

[item.trophy]
extends = "iron_key"

[creature.dummy]
art = "skeleton"
health = 1
mind = { movement = "stand" }
loot = [{ item = "trophy" }]
"""


class SoakError(Exception):
    pass


def write_mod(directory: Path, rng: random.Random) -> None:
    interior = range(1, LEVEL_SIZE - 1)
    tiles = ",".join("2" if x in interior and y in interior else "1" for y in range(LEVEL_SIZE)
                     for x in range(LEVEL_SIZE))
    kinds = ["dummy" if item == "trophy" else item for item in EXPECTED_ITEMS.elements()]
    positions = rng.sample([(x, y) for x in interior[1:-1] for y in interior[1:-1]], len(kinds))
    objects = "".join(f'<object type="{kind}" x="{x * 16 + 8}" y="{y * 16 + 8}"/>\n'
                      for kind, (x, y) in [("start", (LEVEL_SIZE // 2, LEVEL_SIZE // 2)), *zip(kinds, positions)])
    (directory / "defs").mkdir(parents=True)
    (directory / "defs/hoard.toml").write_text(DEFINITIONS)
    (directory / "levels").mkdir()
    (directory / "levels/hoard.tmx").write_text(f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="{LEVEL_SIZE}" height="{LEVEL_SIZE}" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="hoard"><tile id="0" type="wall"/><tile id="1" type="flagstone"/></tileset>
<layer name="Tiles" width="{LEVEL_SIZE}" height="{LEVEL_SIZE}"><data encoding="csv">{tiles}</data></layer>
<objectgroup name="Things">
{objects}</objectgroup>
</map>
""")


@dataclass(frozen=True)
class Save:
    saved_at: int
    tick: int
    held: Counter[tuple[str, str]]  # By holder and item.
    uncollected: Counter[str]

    @staticmethod
    def parse_json(metadata: dict[str, Any], body: dict[str, Any]) -> "Save":
        held: Counter[tuple[str, str]] = Counter()
        for stack in body["goods"]["keys"] + body["shelf"]:
            held["party", stack["item"]] += stack["count"]
        for member, player in zip(metadata["members"], body["players"]):
            held[member["key"], "coin"] += player["kit"]["coins"]
            for stack in player["kit"]["pack"]:
                held[member["key"], stack["item"]] += stack["count"]
        uncollected = Counter(pickup["item"] for pickup in body["floor"]["pickups"])
        uncollected["trophy"] += body["floor"]["looted"].count(0)
        return Save(metadata["saved_at"], body["tick"],
                    Counter({key: n for key, n in held.items() if key[1] in EXPECTED_ITEMS}), uncollected)

    def check_items(self, run: str) -> None:
        actual_items = self.uncollected + Counter(item for _, item in self.held.elements())
        if actual_items != EXPECTED_ITEMS:
            raise SoakError(f"run {run} has gained {dict(actual_items - EXPECTED_ITEMS)} "
                            f"and lost {dict(EXPECTED_ITEMS - actual_items)}")


def decompress_body(body: bytes) -> bytes:
    return subprocess.run(["zstd", "--decompress"], input=body, capture_output=True, check=True).stdout


def read_saves(database: Path) -> dict[str, Save]:
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as connection:
        integrity_result = connection.execute("PRAGMA integrity_check").fetchall()
        if integrity_result != [("ok",)]:
            raise SoakError(f"PRAGMA integrity_check failed: {integrity_result}")
        return {run: Save.parse_json(json.loads(metadata), json.loads(decompress_body(body)))
                for run, metadata, body in connection.execute("SELECT id, card, body FROM runs")}


def find_free_ports(count: int) -> list[int]:
    """Returns `count` ports below the ephemeral range, so that no bot binds one while its server is down."""
    ports: list[int] = []
    while len(ports) < count:
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            try:
                probe.bind(("127.0.0.1", random.randrange(20_000, 30_000)))
            except OSError:
                continue
            ports = list({*ports, probe.getsockname()[1]})
    return ports


@dataclass(frozen=True)
class KillEvent:
    delay: float  # Seconds of play.
    during_save: bool


class SoakHost:
    """One state directory, the successive servers that use it, and the bots that reconnect to each."""

    def __init__(self, bin_directory: Path, mod_directory: Path, directory: Path, port: int,
                 stop_event: threading.Event) -> None:
        self.bin_directory, self.mod_directory, self.directory = bin_directory, mod_directory, directory
        self.port, self.stop_event = port, stop_event
        self.state_directory = directory / "state"
        self.processes = ExitStack()
        self.saves: dict[str, Save] = {}
        self.ages: list[float] = []
        self.kills: list[KillEvent] = []
        directory.mkdir()

    def start_process(self, program: str, *arguments: object) -> subprocess.Popen[bytes]:
        # The child process must not inherit the caller's server settings.
        environment = {key: value for key, value in os.environ.items() if not key.startswith(("BRINEKEEP_", "AGONES_"))}
        with open(self.directory / f"{program}.log", "ab") as log:
            process = subprocess.Popen([self.bin_directory / program, *map(str, arguments)], stdin=subprocess.DEVNULL,
                                       stdout=log, stderr=log, env=environment)
        self.processes.enter_context(process)
        self.processes.callback(process.kill)
        return process

    def start_server(self) -> None:
        self.server = self.start_process("brinekeep-server", "--bind", "127.0.0.1", "--port", self.port,
                                         "--state-dir", self.state_directory, "--mod", self.mod_directory)

    def sleep_until_timeout_or_stop(self, seconds: float) -> None:
        if self.stop_event.wait(seconds):
            raise InterruptedError

    def wait_until(self, description: str, condition: Callable[[], bool], interval: float = 0.25) -> None:
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not condition():
            if self.server.poll() is not None or time.monotonic() > deadline:
                raise SoakError(f"server exit or {TIMEOUT_SECONDS:.0f} s timeout while waiting for {description}")
            self.sleep_until_timeout_or_stop(interval)

    def read_live_saves(self) -> dict[str, Save]:
        """Reads the saves from a backup, since a running server locks its database."""
        backup = self.directory / "backup.db"
        backup.unlink(missing_ok=True)
        if self.start_process("brinekeep-server", "admin", "--state-dir", self.state_directory, "backup",
                              backup).wait() != 0:
            raise SoakError("the admin backup command failed")
        return read_saves(backup)

    def verify_resumed_saves(self) -> bool:
        """Verifies the saves and returns True once every bot has joined this server and it has saved every run."""
        log = (self.directory / "brinekeep-server.log").read_text().rpartition("Listening on")[2]
        if log.count(" joined ") < PARTY_COUNT * PARTY_SIZE or not self.has_started_listening():
            return False
        saves = self.read_live_saves()
        if len(saves) < PARTY_COUNT or any(run not in saves or saves[run].tick == previous.tick
                                           for run, previous in self.saves.items()):
            return False
        self.verify_saves(saves)
        return True

    def has_started_listening(self) -> bool:
        return (self.directory / "brinekeep-server.log").read_text().count("Listening on") > len(self.kills)

    def verify_saves(self, saves: dict[str, Save]) -> None:
        """Raises SoakError unless `saves` has the same runs as before, with no progress lost or item duplicated."""
        if len(saves) != PARTY_COUNT or self.saves.keys() - saves.keys():
            raise SoakError(f"the runs were {list(self.saves)}, and are now {list(saves)}")
        for run, save in saves.items():
            save.check_items(run)
            previous = self.saves.get(run, save)
            if save.tick < previous.tick or previous.held - save.held:
                raise SoakError(f"run {run} went from tick {previous.tick} to {save.tick}, "
                                f"losing {dict(previous.held - save.held)}")
        self.saves = saves

    def wait_for_resume(self) -> None:
        self.wait_until("the bots to be playing their runs", self.verify_resumed_saves)

    def wait_for_write(self) -> None:
        journal = self.state_directory / f"{DATABASE}-wal"
        before = journal.stat().st_mtime_ns
        self.start_process("brinekeep-server", "admin", "--state-dir", self.state_directory, "save")
        self.wait_until("a save to begin", lambda: journal.stat().st_mtime_ns != before, interval=0)

    def kill_server(self, kill: KillEvent) -> None:
        self.sleep_until_timeout_or_stop(kill.delay)
        if kill.during_save:
            self.wait_for_write()
        if self.server.poll() is not None or self.bots.poll() is not None:
            raise SoakError("the server or the bots exited unexpectedly")
        self.server.kill()
        killed_at = time.time()
        self.server.wait()
        self.kills.append(kill)
        # Read a copy, so that the next server performs the WAL recovery.
        with tempfile.TemporaryDirectory(dir=self.directory) as copy_directory:
            for path in self.state_directory.glob(f"{DATABASE}*"):
                shutil.copy(path, copy_directory)
            self.verify_saves(read_saves(Path(copy_directory, DATABASE)))
        # saved_at is rounded down to the second, so this overestimates the age.
        self.ages += [killed_at - save.saved_at for save in self.saves.values()]
        if max(self.ages) > MAX_SAVE_AGE:
            raise SoakError(f"a save was {max(self.ages):.1f} s old; the maximum is {MAX_SAVE_AGE:.0f} s")

    def run_kill_events(self, kills: list[KillEvent]) -> None:
        with self.processes:
            self.start_server()
            self.wait_until("the server to start", self.has_started_listening)
            self.bots = self.start_process("brinekeep-bot", "--connect", f"127.0.0.1:{self.port}", "--goal", "brawl",
                                           "--count", PARTY_COUNT * PARTY_SIZE, "--party-size", PARTY_SIZE)
            self.wait_for_resume()
            for kill in kills:
                self.kill_server(kill)
                self.start_server()
                self.wait_for_resume()


def print_report(hosts: list[SoakHost]) -> None:
    kills = [kill for host in hosts for kill in host.kills]
    during_save_count = sum(kill.during_save for kill in kills)
    ages = [age for host in hosts for age in host.ages]
    collected_count = sum(save.held.total() for host in hosts for save in host.saves.values())
    print(f"Kills: {len(kills) - during_save_count} at random times "
          f"({sum(kill.delay > SAVE_INTERVAL for kill in kills)} after over {SAVE_INTERVAL:.0f} s of play), "
          f"and {during_save_count} as a save was written.\n"
          f"All {len(ages)} saves opened and were resumed. Age: mean {mean(ages):.1f} s, oldest {max(ages):.1f} s.\n"
          f"No item was duplicated or lost; the bots collected {collected_count} of "
          f"{EXPECTED_ITEMS.total() * PARTY_COUNT * len(hosts)}.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the directory of brinekeep-server and brinekeep-bot")
    parser.add_argument("kills", type=int, help="number of kills at random times; 20%% more occur during a save")
    parser.add_argument("--seed", type=int, default=random.randrange(1_000_000),
                        help="seed of the kill times and the level")
    parser.add_argument("--servers", type=int, default=8, help="number of concurrent servers")
    parser.add_argument("--longest-play", type=float, default=MAX_PLAY_SECONDS,
                        help="maximum seconds of play before a kill")
    options = parser.parse_args()
    if min(options.kills, options.servers) < 1:
        parser.error("kills and --servers must each be at least 1")

    rng = random.Random(options.seed)
    kills = [KillEvent(rng.uniform(0, options.longest_play), False) for _ in range(options.kills)]
    kills += [KillEvent(rng.uniform(1, 3), True) for _ in range(options.kills // 5)]
    rng.shuffle(kills)
    directory = Path(tempfile.mkdtemp(prefix="brinekeep-kills-"))
    write_mod(directory / "mod", rng)
    stop_event = threading.Event()
    hosts = [SoakHost(options.programs.resolve(), directory / "mod", directory / str(port), port, stop_event)
             for port in find_free_ports(min(options.servers, options.kills))]
    print(f"Seed {options.seed}: {len(hosts)} servers, with their files in {directory}.", flush=True)
    with ThreadPoolExecutor(len(hosts)) as pool:
        futures = {
            pool.submit(host.run_kill_events, kills[index::len(hosts)]): host
            for index, host in enumerate(hosts)
        }
        try:
            for future in as_completed(futures):
                future.result()
        except (SoakError, sqlite3.Error) as error:
            host = futures[future]
            print(f"Failed after kill {len(host.kills)}: {error}. The saves and logs are in {host.directory}.")
            return 1
        finally:
            stop_event.set()
    print_report(hosts)
    shutil.rmtree(directory)
    return 0


if __name__ == "__main__":
    sys.exit(main())
