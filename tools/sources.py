"""Finds the project's C++ files and what they include."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE_DIRECTORIES = ("common", "server", "client", "tests")
INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*"([^"]+)"', re.MULTILINE)


def find_files(pattern: str) -> list[Path]:
    return sorted(path for directory in SOURCE_DIRECTORIES for path in (ROOT / directory).rglob(pattern))


def resolve_include(name: str, includer: Path) -> Path:
    """Resolves the quoted include `name` against the directory of `includer`, or else against ROOT."""
    sibling = includer.parent / name
    return (sibling if sibling.is_file() else ROOT / name).resolve()


def find_transitive_includes(source: Path) -> set[Path]:
    """Returns `source` and every project file that it includes, directly or indirectly."""
    visited: set[Path] = set()
    pending = [source]
    while pending:
        path = pending.pop()
        if path not in visited and path.is_file():
            visited.add(path)
            pending += [resolve_include(name, path) for name in INCLUDE.findall(path.read_text("utf-8"))]
    return visited
