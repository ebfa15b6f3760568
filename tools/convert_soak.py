"""Converts each released replay, and compares the recording with what that release's `verify` reported."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from sources import ROOT

FIXTURES = ROOT / "tests/fixtures/release-0.1.0"
COMPARED_KEYS = ("ticks", "names", "mode", "seed", "floor", "score", "won")


def has_full_history() -> bool:
    result = subprocess.run(["git", "-C", ROOT, "rev-parse", "--is-shallow-repository"], capture_output=True, text=True)
    return result.stdout.strip() == "false"


def check_replay(server: Path, name: str, expected: dict[str, object], output_directory: str) -> bool:
    level_options = ["--level", str(FIXTURES / str(expected["level"]))] if "level" in expected else []
    recording = subprocess.check_output(
        [ROOT / "dev", "convert", FIXTURES / name, "--out-dir", output_directory, *level_options], text=True).strip()
    report = json.loads(subprocess.check_output([server, "inspect", recording, "--json"]))
    differences = [f"{key} is {report[key]}, not {expected[key]}"
                   for key in COMPARED_KEYS if report[key] != expected[key]]
    print(f"{name}: {'; '.join(differences) or 'converted, with the same results'}", flush=True)
    return not differences


def main() -> int:
    if not has_full_history():
        print("Skipped: converting a replay needs a git clone with its full history.")
        return 0
    reports = json.loads((FIXTURES / "verify-reports.json").read_text("utf-8"))
    server = Path(sys.argv[1]) / "brinekeep-server"
    with tempfile.TemporaryDirectory() as output_directory:
        results = [check_replay(server, name, expected, output_directory) for name, expected in reports.items()]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
