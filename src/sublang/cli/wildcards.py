"""Does for the names of files what a Unix shell does, and cmd and PowerShell do not."""

import glob
import os
from pathlib import Path


def expanded(name: str, value: object) -> object:
    """Only paths are touched, so that a search for `cell*` is not turned into the files that start so."""
    if isinstance(value, Path):
        return _from_home(value)
    if isinstance(value, list) and all(isinstance(item, Path) for item in value):
        paths = map(_from_home, value)
        return list(paths) if name == "output" else [found for path in paths for found in matches(path)]
    return value


def _from_home(path: Path) -> Path:
    return path.expanduser() if path.parts[:1] == ("~",) else path


def matches(path: Path) -> list[Path]:
    """Only * and ? are wild, as brackets are common in names. Office's lock files are hidden, as dot files are."""
    if not {"*", "?"} & set(str(path)) or os.path.lexists(path):
        return [path]
    found = sorted(glob.glob(str(path).replace("[", "[[]")))  # noqa: PTH207 (it may be absolute)
    return [match for match in map(Path, found) if not match.name.startswith("~$")] or [path]
