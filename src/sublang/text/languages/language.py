"""All that sublang knows of one language."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from sublang.text.languages.inflection import Inflection
from sublang.text.languages.phrasing import Phrasing
from sublang.text.languages.wordings import Wordings
from sublang.text.languages.writing import Writing


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str  # in English
    writing: Writing = field(default_factory=Writing)
    inflection: Inflection = field(default_factory=Inflection)
    phrasing: Phrasing = field(default_factory=Phrasing)
    wordings: Wordings = field(default_factory=Wordings)

    @property
    def folder(self) -> Path:
        return Path(__file__).parent / self.code

    @property
    def is_tagged(self) -> bool:
        """Whether sublang tags it by itself."""
        return self.writing.tagging is not None or not self.writing.is_spaced

    def places(self) -> frozenset[str]:
        """Names of places, in lower case."""
        return self.phrasing.places() | self.words("places")

    def words(self, name: str) -> frozenset[str]:
        """A list in the language's folder, such as `function-words`. Empty if it has no such list."""
        return _listed(self.folder / f"{name}.txt")

    def __reduce__(self) -> tuple[Any, ...]:
        """Workers and the cache get the code alone."""
        from sublang.text.languages import language_of

        return language_of, (self.code,)


@cache
def _listed(path: Path) -> frozenset[str]:
    lines = path.read_text(encoding="utf-8").splitlines() if path.is_file() else []
    return frozenset(word for line in lines for word in line.partition("#")[0].split())
