"""Runs clang-tidy on each translation unit whose inputs have changed since it last passed."""

import argparse
import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sources import ROOT, find_files, find_transitive_includes

TIDY_COMMAND = ["clang-tidy-19", "--quiet", "--warnings-as-errors=*"]
STAMP_DIRECTORY = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "brinekeep" / "tidy"


class TidyRunner:
    def __init__(self, build_directory: Path) -> None:
        self.build_directory = build_directory
        self.version = subprocess.check_output([TIDY_COMMAND[0], "--version"], text=True).partition("Host CPU")[0]
        entries = json.loads((build_directory / "compile_commands.json").read_text("utf-8"))
        self.commands: dict[Path, str] = {Path(entry["file"]).resolve(): entry["command"] for entry in entries}

    def get_stamp_path(self, source: Path) -> Path:
        """The file name is a hash of every input to the result, excluding the project's absolute path."""
        files = find_transitive_includes(source)
        directories = {directory for path in files for directory in path.parents if directory.is_relative_to(ROOT)}
        files |= {directory / ".clang-tidy" for directory in directories if (directory / ".clang-tidy").is_file()}
        contents = {os.path.relpath(path, ROOT): path.read_text("utf-8") for path in sorted(files)}
        key = json.dumps([TIDY_COMMAND, self.version, self.commands[source], contents]).replace(str(ROOT), ".")
        return STAMP_DIRECTORY / hashlib.sha256(key.encode()).hexdigest()

    def has_passed(self, source: Path) -> bool:
        return self.get_stamp_path(source).exists()

    def check_unit(self, source: Path) -> bool:
        stamp = self.get_stamp_path(source)
        result = subprocess.run([*TIDY_COMMAND, "-p", str(self.build_directory), str(source)],
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
        if result.returncode != 0:
            sys.stderr.write(f"{source} failed:\n{result.stdout}")
            return False
        if stamp == self.get_stamp_path(source):  # The inputs may have changed during the check.
            stamp.touch()
        return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the directory that contains compile_commands.json")
    parser.add_argument("sources", type=Path, nargs="*", help="default: every source file")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()

    STAMP_DIRECTORY.mkdir(parents=True, exist_ok=True)
    tidy = TidyRunner(options.build)
    sources = {path.resolve() for path in options.sources} or set(find_files("*.cpp"))
    files_by_unit = {unit: find_transitive_includes(unit) for unit in tidy.commands}
    if uncompiled := sources.difference(*files_by_unit.values()):
        sys.exit(f"No CMake target compiles {', '.join(map(str, sorted(uncompiled)))}")
    units = [unit for unit, files in files_by_unit.items() if files & sources]
    pending = [unit for unit in units if not tidy.has_passed(unit)]
    print(f"Checking {len(pending)} of {len(units)} translation units; the rest have passed unchanged.", flush=True)
    with ThreadPoolExecutor(options.jobs) as pool:
        passed = list(pool.map(tidy.check_unit, pending))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
