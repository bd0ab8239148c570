"""What has been fetched so far, in a hidden database beside the output.

A page and the cursor after it are stored in one transaction, so a kill at any moment loses or repeats nothing.
"""

import hashlib
import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sublang.errors import SublangError
from sublang.formats.source import printable

START = "*"
_TABLES = """
PRAGMA locking_mode = EXCLUSIVE;
BEGIN EXCLUSIVE;
CREATE TABLE IF NOT EXISTS works (id TEXT UNIQUE, line TEXT);
CREATE TABLE IF NOT EXISTS hits (search INTEGER, id TEXT, PRIMARY KEY (search, id));
CREATE TABLE IF NOT EXISTS places (search INTEGER PRIMARY KEY, cursor TEXT, total INTEGER, found INTEGER, lap INTEGER);
COMMIT;
"""


@dataclass(frozen=True)
class Place:
    """How far one search has come."""

    cursor: str | None = START  # None at the end of the results
    total: int = 0  # as the service counts
    found: int = 0
    lap: int = 1


@dataclass(frozen=True)
class Unfinished:
    database: sqlite3.Connection

    def __len__(self) -> int:
        return int(self.database.execute("SELECT count(*) FROM works").fetchone()[0])

    def place(self, search: int) -> Place:
        row = self.database.execute("SELECT cursor, total, found, lap FROM places WHERE search = ?", [search])
        return Place(*row.fetchone() or ())

    def add(self, search: int, works: Sequence[dict[str, Any]], cursor: str | None, total: int, lap: int) -> Place:
        lines = [(work["id"], json.dumps(work, separators=(",", ":"))) for work in works]
        with self.database as database:
            database.executemany("INSERT OR IGNORE INTO works VALUES (?, ?)", lines)
            new = database.executemany("INSERT OR IGNORE INTO hits VALUES (?, ?)", [(search, id) for id, _ in lines])
            found = self.place(search).found + new.rowcount
            database.execute("REPLACE INTO places VALUES (?, ?, ?, ?, ?)", [search, cursor, total, found, lap])
        return self.place(search)

    def write(self, path: Path) -> None:
        with path.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(f"{line}\n" for (line,) in self.database.execute("SELECT line FROM works ORDER BY rowid"))


@contextmanager
def unfinished(output: Path, request: Sequence[str]) -> Iterator[Unfinished]:
    """Each request has a file of its own. It is kept only if the work stops early and has something to keep."""
    digest = hashlib.sha256(json.dumps([output.name, *request]).encode()).hexdigest()[:16]
    path, is_needed = output.with_name(f".sublang-fetch-{digest}.unfinished"), True
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=0)) as database:
            database.executescript(_TABLES)
            kept = Unfinished(database)
            try:
                yield kept
                is_needed = False
            finally:
                is_needed = is_needed and len(kept) > 0
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
            raise SublangError(f"{printable(output)}: Another run is fetching it. Let that one finish.") from error
        raise SublangError(
            f"{printable(path)}: The works cannot be kept here ({error}). Free or delete it, or choose another place."
        ) from error
    finally:
        if not is_needed:
            path.unlink()
