"""Enforces the USES that CMake declares for each directory, and keeps the simulation deterministic."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from sources import INCLUDE, ROOT, find_files, resolve_include

DECLARATION = re.compile(r"^\s*add_(layer|test_suite)\(\s*([\w/-]+)([^)]*)\)", re.MULTILINE)
COMMENT_OR_LITERAL = re.compile(r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'""", re.DOTALL)

DETERMINISTIC_DIRECTORIES = ("common/sim", "common/solver", "server/world", "server/ai", "server/tick",
                             "server/procgen")
NONDETERMINISTIC = re.compile(r"\b(float|double|(steady|system|high_resolution|file|utc|tai|gps)_clock)\b"
                              r"|<(random|fstream|cmath|math\.h)>")

Dependencies = dict[str, list[str]]


def parse_argument_list(arguments: str, keyword: str) -> list[str]:
    """Returns the values between `keyword` and the next keyword, which is in capitals."""
    match = re.search(rf"\b{keyword}((?:\s+[a-z][\w/-]*)*)", arguments)
    return match[1].split() if match else []


def read_dependencies() -> Dependencies:
    dependencies: Dependencies = {}
    for path in find_files("CMakeLists.txt"):
        for kind, name, arguments in DECLARATION.findall(re.sub("#.*", "", path.read_text("utf-8"))):
            directory = name if kind == "layer" else f"tests/{name}"
            dependencies[directory] = parse_argument_list(arguments, "USES")
            for subdirectory in parse_argument_list(arguments, "SUBDIRECTORIES"):
                dependencies[f"{directory}/{subdirectory}"] = [directory]
    return dependencies


def find_reachable_directories(directory: str, dependencies: Dependencies) -> set[str]:
    reachable: set[str] = set()
    pending = [directory]
    while pending:
        name = pending.pop()
        if name not in reachable:
            reachable.add(name)
            pending += dependencies.get(name, [])
    return reachable


def get_directory(path: Path) -> str:
    return os.path.relpath(path.parent, ROOT)


def find_errors(path: Path, dependencies: Dependencies) -> Iterator[tuple[int, str]]:
    directory = get_directory(path)
    if directory not in dependencies:
        yield 1, f"no add_layer() or add_test_suite() in a CMakeLists.txt declares {directory}"
        return
    text = path.read_text("utf-8")
    reachable = find_reachable_directories(directory, dependencies)
    for line_number, line in enumerate(text.split("\n"), 1):
        if (include := INCLUDE.match(line)) and get_directory(resolve_include(include[1], path)) not in reachable:
            yield line_number, f"{directory} may not include {include[1]}, which its USES do not reach"
    if directory in DETERMINISTIC_DIRECTORIES:
        code = COMMENT_OR_LITERAL.sub(lambda match: " " + "\n" * match[0].count("\n"), text)
        for line_number, line in enumerate(code.split("\n"), 1):
            if match := NONDETERMINISTIC.search(line):
                yield line_number, f"{directory} must be deterministic, so it may not use {match[0]}"


def main() -> int:
    dependencies = read_dependencies()
    errors = [f"{path.relative_to(ROOT)}:{line_number}: {error}"
              for path in find_files("*.[ch]pp") for line_number, error in find_errors(path, dependencies)]
    for error in errors:
        print(error, file=sys.stderr)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
