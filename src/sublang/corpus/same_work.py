"""Whether two records are one work."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

_SUBSTANTIAL_WORDS = 40
_DISTINCTIVE_TITLE_WORDS = 5
_STRUCK = str.maketrans("øłđı", "oldi")  # Unicode does not take these for accented letters.
# Scripts without spaces are compared by pairs of characters.
_WORD = re.compile(r"(?=([\u3040-\u30ff\u3400-\u9fff]{2}))|([^\W\u3040-\u30ff\u3400-\u9fff]{4,})")
SAME = "same"


@dataclass(frozen=True, eq=False)
class Record:
    """`cells` has `doi`, `title`, `title_key`, `text`, `year`, `authors`, `source`, `volume`, `issue` and `pages`."""

    row: int
    file: int
    cells: Mapping[str, str]

    @cached_property
    def author(self) -> str:
        return first_surname(self.cells["authors"])

    @cached_property
    def title_words(self) -> frozenset[str]:
        return _words(
            re.sub(r"[\u0300-\u036f]|(?<=\w)[-‐–'’](?=\w)", "", unicodedata.normalize("NFKD", self.cells["title"]))
        )

    @cached_property
    def text_words(self) -> frozenset[str]:
        return _words(self.cells["text"])


def _words(text: str) -> frozenset[str]:
    return frozenset(pair or word for pair, word in _WORD.findall(text.lower()))


def judged(a: Record, b: Record) -> str | None:
    """SAME; or why the two may be one work though they were not merged; or None if they are plainly two."""
    if a.cells["doi"] and a.cells["doi"] == b.cells["doi"]:
        return _with_one_doi(a, b)
    is_same_text, years = _same_text(a, b), [int(own.cells["year"]) for own in (a, b) if own.cells["year"]]
    is_distinctive = len(a.title_words) >= _DISTINCTIVE_TITLE_WORDS
    if a.cells["title_key"] != b.cells["title_key"] or (
        _differ(a, b, "volume", "issue", "pages") and not is_distinctive
    ):
        return None
    # Another database may give the abstract in another language.
    if is_same_text is False and (a.file == b.file or not is_distinctive):
        return None
    if not (a.author and a.author == b.author):
        return "same title, but not the same first author" if is_distinctive else None
    if a.cells["doi"] and b.cells["doi"] and not (is_same_text and _is_slip(a.cells["doi"], b.cells["doi"])):
        return "same title and first author, but different DOIs"
    if _differ(a, b, "volume") or (_differ(a, b, "issue", "pages") and not is_same_text):
        return "same title and first author, but another volume or other pages"
    # A paper may be online in one year and in print in the next.
    gap = abs(years[0] - years[1]) if len(years) == 2 else 1
    if gap > (1 if is_same_text and (a.file != b.file or len(years) < 2) else 0):
        return "same title and first author, but not the same year" if is_distinctive else None
    # A database gives a work one title.
    if a.file == b.file and a.cells["title"].endswith("]") != b.cells["title"].endswith("]"):
        return "same title, but for a translation after it"
    if not (is_distinctive or is_same_text) and _sources_differ(a, b):
        return None
    return SAME


def _with_one_doi(a: Record, b: Record) -> str:
    """Chapters carry their book's DOI, and conference abstracts their supplement's."""
    is_same_text, is_other_author = _same_text(a, b), bool(a.author and b.author and a.author != b.author)
    fewest = min(len(a.title_words), len(b.title_words))
    is_same_title = a.cells["title_key"] == b.cells["title_key"] or not (a.cells["title_key"] and b.cells["title_key"])
    if is_same_title:
        is_distinctive = fewest >= _DISTINCTIVE_TITLE_WORDS
        is_one = is_distinctive or is_same_text or not (is_other_author or _differ(a, b, "pages"))
    else:
        is_alike = len(a.title_words & b.title_words) >= 0.7 * fewest > 0 and is_same_text is None
        # Two databases may give the title in two languages.
        is_translated = a.file != b.file and bool(a.author) and is_same_text is None
        is_one = is_same_text or ((is_alike or is_translated) and not is_other_author and not _differ(a, b, "pages"))
    return SAME if is_one else "same DOI, but another title, author or text"


def _same_text(a: Record, b: Record) -> bool | None:
    """None if there is too little to tell."""
    fewest, shared = min(len(a.text_words), len(b.text_words)), len(a.text_words & b.text_words)
    if fewest >= 8 and shared >= 0.8 * fewest:
        return True
    return False if fewest >= 3 and shared < (0.6 if fewest >= _SUBSTANTIAL_WORDS else 0.15) * fewest else None


def _differ(a: Record, b: Record, *names: str) -> bool:
    """Whether both give one of these, with different first numbers."""
    numbers = ([re.search(r"[1-9]\d*", own.cells[name]) for own in (a, b)] for name in names)
    return any(first and second and first[0] != second[0] for first, second in numbers)


def _sources_differ(a: Record, b: Record) -> bool:
    """Abbreviated or not, a journal's longer words start alike."""
    first, second = ({word[:3] for word in re.findall(r"\w{3,}", own.cells["source"].lower())} for own in (a, b))
    return len(first & second) < 0.6 * min(len(first), len(second))


def _is_slip(first: str, second: str) -> bool:
    """Two databases can give two DOIs that differ only in their last characters."""
    stem = max(min(len(first), len(second)) - 6, first.find("/") + 10)
    return first[:stem] == second[:stem]


def first_surname(authors: str) -> str:
    """The last word of the first author's family name, whichever way the name is written."""
    first = re.split(r";| and |\|", authors)[0].strip()
    if re.match(r"(?i)\[|anon(?:ymous)?\b|unknown$|n/?a$", first):
        return ""
    family, comma, _ = first.partition(",")
    words = re.sub(r"\(.*?\)|\b(?:Jr|Sr|II|III)\b\.?", "", family).split()
    while len(words) > 1 and re.fullmatch(r"(?:[^\W\d_a-z][.-]*){1,3}", words[-1]) and words[-1].isupper():
        if comma and len(words[-1]) > 2 and "." not in words[-1]:
            break
        words.pop()
    last = re.split("[-‐–]", words[-1].strip("-‐–"))[-1] if words else ""
    letters = unicodedata.normalize("NFKD", last).casefold().translate(_STRUCK)
    return "".join(filter(str.isalpha, letters))
