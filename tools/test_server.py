"""Runs a real server on loopback. Its ExitStack stops the server and bots and deletes the temporary directory."""

import json
import re
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

TIMEOUT_SECONDS = 120.0


def wait_until(description: str, condition: Callable[[], object], interval: float = 0.2) -> None:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"Timed out after {TIMEOUT_SECONDS:.0f} s waiting for {description}.")
        time.sleep(interval)


def stop_bots(bots: "subprocess.Popen[bytes]") -> dict[str, Any]:
    """Terminates `bots` and returns their JSON report."""
    bots.terminate()
    return dict(json.loads(bots.communicate()[0]))


class TestServer:
    def __init__(self, stack: ExitStack, bin_directory: Path, *options: object,
                 state_directory: Path | None = None) -> None:
        self._stack = stack
        self._bin_directory = bin_directory
        self._directory = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self._process = self._start_process("brinekeep-server", "--bind", "127.0.0.1", "--port", 0, "--metrics-port", 0,
                                            "--seed", 1, "--state-dir", state_directory or self._directory / "state",
                                            *options)
        self.address = self._wait_for_log_match(r"Listening on (\S+)")
        self._metrics_url = self._wait_for_log_match(r"Metrics are at (\S+)")

    def _start_process(self, program: str, *options: object) -> "subprocess.Popen[bytes]":
        with (self._directory / f"{program}.log").open("a") as log:
            process = subprocess.Popen([str(argument) for argument in (self._bin_directory / program, *options)],
                                       stdout=subprocess.PIPE, stderr=log)
        self._stack.enter_context(process)
        self._stack.callback(process.terminate)
        return process

    def _wait_for_log_match(self, pattern: str) -> str:
        log = self._directory / "brinekeep-server.log"
        wait_until("the server to start", lambda: re.search(pattern, log.read_text()), interval=0.005)
        return str(re.findall(pattern, log.read_text())[0])

    def start_bots(self, *options: object, address: str = "") -> "subprocess.Popen[bytes]":
        return self._start_process("brinekeep-bot", "--connect", address or self.address, "--json", *options)

    def read_bot_log(self) -> str:
        return (self._directory / "brinekeep-bot.log").read_text()

    def fetch_metrics(self) -> dict[str, float]:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(self._metrics_url) as response:
            lines = [line.rsplit(" ", 1) for line in response.read().decode().splitlines() if not line.startswith("#")]
        return {name: float(value) for name, value in lines}

    def get_player_count(self) -> int:
        return int(self.fetch_metrics()["brinekeep_players"])

    def get_cpu_milliseconds(self) -> float:
        """Returns the user and kernel CPU time of all threads."""
        tasks = Path(f"/proc/{self._process.pid}/task").glob("*/schedstat")
        return sum(int(task.read_text().split()[0]) for task in tasks) / 1e6

    def get_resident_mebibytes(self) -> float:
        return self._read_status_mebibytes("VmRSS")

    def get_peak_resident_mebibytes(self) -> float:
        return self._read_status_mebibytes("VmHWM")

    def get_heap_mebibytes(self) -> float:
        """Returns resident anonymous memory. It excludes code pages, which the kernel may evict at any time."""
        return self._read_status_mebibytes("RssAnon")

    def _read_status_mebibytes(self, field: str) -> float:
        return int(re.findall(rf"{field}:\s*(\d+)", Path(f"/proc/{self._process.pid}/status").read_text())[0]) / 1024
