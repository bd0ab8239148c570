"""Drops, merges and names, one after another, as one thesaurus."""

import re

from sublang.errors import OptionError
from sublang.terms.thesaurus import Thesaurus


def refuse_circles(thesaurus: Thesaurus) -> None:
    """A label stands for its variants too, so a circle may close through a plural or a hyphen."""
    pairs = [(_roughly(old), _roughly(new), old) for old, new in thesaurus.replacements.items() if new]
    steps = {old: new for old, new, _ in pairs if old != new}
    for start, _, label in pairs:
        path = [start]
        while path[-1] in steps and steps[path[-1]] not in path:
            path.append(steps[path[-1]])
        if steps.get(path[-1]) == start:
            raise OptionError(f"That would lead in a circle back to '{label}'. Undo the earlier edit of it first.")


def _roughly(label: str) -> str:
    return re.sub(r"(?<=\w{3})s\b|[\s-]", "", label.casefold())


class Corrections:
    """Every line leads straight to what its term is called now, so there are no chains to go round."""

    def __init__(self) -> None:
        self._lines: dict[str, tuple[str, str]] = {}  # by the label in lower case
        self._leading_to: dict[str, list[str]] = {}
        self._earlier_names: dict[str, list[str]] = {}  # of a term that has only been renamed since
        self._clusters: dict[str, list[str]] = {}
        self._coined: set[str] = set()

    def thesaurus(self) -> Thesaurus:
        lines = {old: new for old, new in self._lines.values() if old != new}
        clusters = {name: [*dict.fromkeys(filter(None, map(self._now, own)))] for name, own in self._clusters.items()}
        return Thesaurus(lines, {name: own for name, own in clusters.items() if own}, frozenset(self._coined))

    def drop(self, term: str) -> None:
        if self._now(term):
            self._move(self._current(term), "")

    def merge(self, term: str, into: str) -> None:
        if not (target := self._now(into)):
            raise OptionError(f"'{into}' was dropped, so nothing can be merged into it. Undo that first.")
        if target.casefold() == term.casefold():
            cause = "itself" if into.casefold() == term.casefold() else f"'{into}', which is already a part of it"
            raise OptionError(f"'{term}' cannot be merged into {cause}. To call it otherwise, rename it.")
        if self._now(term) != target:
            self._move(self._current(term), target)

    def rename(self, term: str, name: str) -> None:
        if self._now(term) == name:
            return
        own, wanted = self._current(term).casefold(), name.casefold()
        if (held := self._now(name).casefold()) not in (own, wanted):
            fate = f"is now a part of '{self._now(name)}'" if held else "was dropped"
            raise OptionError(f"'{name}' {fate}, so no other term can take that name. Choose another, or undo that.")
        earlier = self._earlier_names.get(own, [])
        is_new = wanted not in self._leading_to and wanted not in self._lines
        self._move(term, name)
        self._coined.add(name)
        if wanted in earlier:
            self._forget([*earlier[earlier.index(wanted) + 1 :], own], name)
            self._earlier_names[wanted] = earlier[: earlier.index(wanted)]
        elif is_new or wanted == own:
            self._earlier_names[wanted] = earlier if wanted == own else [*earlier, own]

    def name_cluster(self, name: str, terms: list[str]) -> None:
        """An earlier name gives up these terms, and goes if they were most of its own."""
        taken, clusters = {self._now(term).casefold() for term in terms}, {}
        for other, own in self.thesaurus().cluster_names.items():
            rest = [term for term in own if term.casefold() not in taken]
            if other != name and 2 * len(rest) > len(own):
                clusters[other] = rest
        self._clusters = clusters | ({name: terms} if name else {})

    def _now(self, term: str) -> str:
        return self._lines.get(term.casefold(), ("", term))[1]

    def _current(self, term: str) -> str:
        if (now := self._now(term)).casefold() != term.casefold():
            fate = f"is now '{now}'. Edit that term" if now else "was dropped. Undo that first"
            raise OptionError(f"'{term}' {fate}.")
        return term

    def _move(self, term: str, new: str) -> None:
        own = term.casefold()
        self._lines.setdefault(own, (term, new))
        group = [*self._leading_to.pop(own, []), own, *self._leading_to.get(new.casefold(), [])]
        for label in group:
            self._lines[label] = (self._lines[label][0], new)
        if new:
            self._leading_to[new.casefold()] = [*dict.fromkeys(group)]
        self._earlier_names.pop(own, None)

    def _forget(self, names: list[str], name: str) -> None:
        """Renaming a term back leaves no trace of the names in between."""
        for own in self._clusters.values():
            own[:] = [name if term.casefold() in names else term for term in own]
        for label in names:
            del self._lines[label]
        self._leading_to[name.casefold()] = [own for own in self._leading_to[name.casefold()] if own not in names]
