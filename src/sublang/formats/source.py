"""The bytes of one input file, wherever they came from."""

import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePath, PurePosixPath

import chardet
import numpy as np

from sublang.errors import FormatError, SublangError

_HEAD_CHARACTERS = 100_000
# A few bytes outside ASCII fit some obscure code page as well as they fit the one that people use.
_ENOUGH_FOR_RARE_ENCODINGS = 20
_ENOUGH_FOR_OTHER_LANGUAGES = 3
_WESTERN = "cp1252 mac-roman utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be".split()
_EVERYDAY_ENCODINGS = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC


@dataclass(frozen=True, eq=False)
class Source:
    name: str  # as messages give it
    data: bytes

    @classmethod
    def open(cls, path: Path) -> "Source":
        try:
            return cls(printable(path), path.read_bytes())
        except OSError as error:
            is_refused = isinstance(error, PermissionError)
            advice = "If another program has it open, close it there." if is_refused else "Check the path."
            raise FormatError(f"It cannot be opened: {error.strerror}. {advice}") from error

    @property
    def suffix(self) -> str:
        """That of the content, so ".csv" for "a.csv.gz"."""
        return PurePosixPath(re.sub(r"\.(?:gz|xz|bz2)$", "", self.name.lower())).suffix

    @cached_property
    def encoding(self) -> str:
        if not self.data:
            raise FormatError("The file is empty. Export or save it again.")
        evidence = len(self.data[: 2**22].translate(None, bytes(range(128))))
        era = chardet.EncodingEra.ALL if evidence >= _ENOUGH_FOR_RARE_ENCODINGS else _EVERYDAY_ENCODINGS
        likely = _WESTERN if 0 < evidence < _ENOUGH_FOR_OTHER_LANGUAGES else None
        found = chardet.detect(
            self.data, encoding_era=era, include_encodings=likely, max_bytes=len(self.data), prefer_superset=True
        )["encoding"]
        if found is None:
            raise FormatError("This is not text, nor a format that sublang reads. Save it as text or CSV.")
        return found

    def lines(self) -> io.TextIOWrapper:
        """The text as a stream in which every line ends with a line feed."""
        return io.TextIOWrapper(io.BytesIO(self.data), self.encoding, errors="replace")

    def text(self) -> str:
        return self.lines().read()

    @cached_property
    def head(self) -> str:
        """Enough of the text to tell its format."""
        return self.lines().read(_HEAD_CHARACTERS)


def line_feeds(data: bytes) -> int:
    """Faster than `bytes.count`, and other threads run meanwhile."""
    return int(np.count_nonzero(np.frombuffer(data, np.uint8) == ord("\n")))


def printable(path: str | PurePath) -> str:
    """A file name that can go into a table even if its bytes are not UTF-8. A path has / on every system."""
    return os.fsencode(path.as_posix() if isinstance(path, PurePath) else path).decode(errors="replace")


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Put the file's name before the message of a format error."""
    try:
        yield
    except FormatError as error:
        raise SublangError(f"{name}: {error}") from error
