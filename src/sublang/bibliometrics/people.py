"""Which appearances of authors are one person: by ids, then by names with evidence, then by rare names alone."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from itertools import combinations

from sublang.bibliometrics.person_names import Given, PersonName, agree, spelt_out

# One person often has several ResearcherIDs, so two of those prove nothing.
_ID_NAMES = {"orcid": "ORCID", "scopus": "Scopus id", "openalex": "OpenAlex id", "rid": "ResearcherID"}
_NEAREST_COAUTHORS = 15
_LONGEST_SILENCE = 10  # years, for a name with one initial and no other evidence
_MOST_TRIES = 30


@dataclass(eq=False, slots=True)
class Appearance:
    form: str
    name: PersonName
    ids: list[str]
    document: int
    year: int | None
    place: int
    team: list["Appearance"]
    institutions: dict[str, str] = field(default_factory=dict)  # by key
    countries: set[str] = field(default_factory=set)


class Person:
    __slots__ = ("appearances", "documents", "givens", "ids", "reasons")

    def __init__(self, first: Appearance) -> None:
        self.appearances, self.documents, self.givens = [first], {first.document}, {first.name.given}
        self.ids = {one for one in first.ids if not one.startswith("rid:")}
        self.reasons: dict[str, str | None] = {first.form: None}

    def can_be(self, other: "Person") -> bool:
        if not self.documents.isdisjoint(other.documents):
            return False
        if self.ids and other.ids and _kinds(self.ids) & _kinds(other.ids):
            return False
        is_very_common = self.appearances[0].name.is_very_common
        return all(agree(a, b, is_very_common) for a in self.givens - other.givens for b in other.givens - self.givens)

    def fullest(self) -> Given:
        return max(self.givens, key=lambda given: (len(spelt_out(given)), len(given), given))


class People:
    def __init__(self, appearances: list[Appearance]) -> None:
        self._person = {one: Person(one) for one in appearances}
        self._join_by_ids(appearances)
        blocks = defaultdict(list)
        for one in appearances:
            blocks[one.name.block].append(one)
        for block in blocks.values():
            # The fullest names first, so that an initial cannot take the place of a name that is spelt out.
            block.sort(key=lambda one: (-len(spelt_out(one.name.given)), -len(one.name.given)))
            self._join_by(block, _coauthors, "names agree, and a co-author is shared")
            self._join_by(block, _institutions, "names agree, and an institution is shared")
            self._join_rare(block)

    def of(self, appearances: Iterable[Appearance]) -> list[Person]:
        return list(dict.fromkeys(self._person[one] for one in appearances))

    def _join_by_ids(self, appearances: list[Appearance]) -> None:
        firsts: dict[str, Appearance] = {}
        documents = defaultdict(set)
        for one in appearances:
            documents[one.name].add(one.document)
        for one in appearances:
            for own in one.ids:
                first = firsts.setdefault(own, one)
                # Relatives who write together are sometimes given each other's id.
                if first.name.block != one.name.block and not documents[first.name].isdisjoint(documents[one.name]):
                    continue
                a, b = self._person[first], self._person[one]
                if a is not b and a.documents.isdisjoint(b.documents) and _are_related(first.name, one.name):
                    self._join(a, b, f"same {_ID_NAMES.get(own.partition(':')[0], 'id')}")

    def _join_by(self, block: list[Appearance], clues: Callable[[Appearance], list[Hashable]], reason: str) -> None:
        if len(self.of(block)) == 1:
            return
        seen: dict[Hashable, list[Appearance]] = defaultdict(list)
        for one in block:
            for clue in clues(one):
                for earlier in seen[clue][-_MOST_TRIES:]:
                    a, b = self._person[earlier], self._person[one]
                    if a is b:
                        break
                    if a.can_be(b):
                        self._join(a, b, reason)
                        break
                else:
                    seen[clue].append(one)

    def _join_rare(self, block: list[Appearance]) -> None:
        """A name alone is enough if it is rare, and fits nobody else."""
        if block[0].name.is_very_common or len(people := self.of(block)) == 1:
            return
        if sum(bool(person.ids) for person in people) > _MOST_TRIES:
            return
        kept: list[Person] = []
        for person in people:
            fits = [other for other in kept if other.can_be(person)]
            likely = [other for other in fits if _is_name_enough(other, person)]
            if likely and all(a.can_be(b) for a, b in combinations(fits[:_MOST_TRIES], 2)):
                kept[kept.index(likely[0])] = self._join(likely[0], person, "a rare name that fits nobody else")
            else:
                kept.append(person)

    def _join(self, a: Person, b: Person, reason: str) -> Person:
        if len(a.appearances) < len(b.appearances):
            a, b = b, a
        for form in a.reasons.keys() | b.reasons.keys():
            is_new = form not in a.reasons
            a.reasons[form] = reason if is_new else a.reasons[form] or b.reasons.get(form) or reason
        a.appearances += b.appearances
        a.documents |= b.documents
        a.givens |= b.givens
        a.ids |= b.ids
        self._person.update(dict.fromkeys(b.appearances, a))
        return a


def _kinds(ids: set[str]) -> set[str]:
    return {one.partition(":")[0] for one in ids}


def _are_related(one: PersonName, other: PersonName) -> bool:
    """Names change, but files also give an id to the wrong author."""
    if one.block[1] == other.block[1] or one.surname in other.surname or other.surname in one.surname:
        return True
    return one.surname in "".join(other.given) or not (one.surname + other.surname).isascii()


def _coauthors(one: Appearance) -> list[Hashable]:
    near = one.team[max(one.place - _NEAREST_COAUTHORS, 0) : one.place + _NEAREST_COAUTHORS + 1]
    names = [other.name for other in near if other.name.block != one.name.block]
    if not one.name.is_very_common:
        return [name.block for name in names]
    # A Wang Y who writes with a Li J is no rarity: that takes a name spelt out, or two such co-authors.
    common = sorted(name.block for name in names if name.is_very_common)
    clues: list[Hashable] = [name.block for name in names if not name.is_very_common]
    if spelt_out(one.name.given):
        clues += [(name.surname, spelt) for name in names if (spelt := spelt_out(name.given))]
    return [*clues, *combinations(common[:8], 2)]


def _institutions(one: Appearance) -> list[Hashable]:
    if not one.name.is_very_common:
        return [*one.institutions]
    given = spelt_out(one.name.given) or one.name.given
    return [(key, given) for key in one.institutions if len(given) > 1]


def _is_name_enough(a: Person, b: Person) -> bool:
    one, other = a.fullest(), b.fullest()
    shared = min(one, other, key=len)
    if PersonName(a.appearances[0].name.surname, shared).is_common:
        return False
    if len(shared) > 1 or (spelt_out(one) and spelt_out(other)):
        return True
    here, there = ({country for own in person.appearances for country in own.countries} for person in (a, b))
    early, late = ({own.year for own in person.appearances if own.year} for person in (a, b))
    silence = min((abs(x - y) for x in early for y in late), default=0)
    is_elsewhere = bool(here and there) and here.isdisjoint(there)
    is_written_alike = len(one) == len(other) or not a.givens.isdisjoint(b.givens)
    return is_written_alike and silence <= _LONGEST_SILENCE and not is_elsewhere
