"""Notices a list of records in a layout that no dialect covers, so that it is never taken for one document."""

import re
from itertools import pairwise

from sublang.corpus.columns import ABSTRACT_NAMES, AUTHOR_NAMES
from sublang.errors import FormatError
from sublang.formats.documents.layouts import ANY_TABLE, DATE_NAMES
from sublang.formats.grid import name_key

_ADVICE = "Export them as RIS, BibTeX or CSV with a record a row, or save each text as a file of its own."
_LABEL = re.compile(
    r"[ \t]{0,8}(?:\d{1,5}[.)] +)?(?:"
    r"[\[【{<]([^\W\d][\w /.-]{0,30})[\]】}>][:：]?"  # [Label] value
    r"|([%.#][A-Z\d*@!]|[A-Z][A-Z\d]{1,3})(?: *[-–] | +(?=[^a-z:])|  +|$)"  # a short tag
    r"|([^\W\d][^:：=\t.,;!?]{0,35}?)\.* {0,20}(?:[:：=\t](?!//)| [-–] |$)"  # Label: value, or a label alone
    r")\s*(.*)"
)
_FIELDS = {
    name_key(name): role
    for role, names in {
        "title": f"{ANY_TABLE.columns['title']}|t1|hd|titulo|tytuł|başlık|otsikko|tittel|naslov|заглавие|عنوان|.T",
        "text": f"{ABSTRACT_NAMES}|ab|summary|full text|body|text|description|zusammenfassung|samenvatting|riassunto",
        "authors": f"{AUTHOR_NAMES}|byline|by|autor|autoren|auteur|auteurs|autores|autori|автор|авторы|저자|inventor",
        "year": f"{ANY_TABLE.columns['year']}|{DATE_NAMES}|yr|pd|datum|fecha|год",
        "source": "source|journal|so|publication|publisher|quelle|revue|revista|来源|刊名|источник",
        "keywords": f"{ANY_TABLE.columns['keywords']}|descriptors|subjects",
        "id": "doi|pmid|issn|isbn|accession number|load-date",
    }.items()
    for name in names.split("|")
}
_DATUM = re.compile(r"(?:1[5-9]|20)\d\d\.?|\S*10\.\d{4,}/\S+|[A-Z:-]{0,8}\d{6,}")
_COUNTER = re.compile(r"(?im)^\W{0,40}(?:record|document|result|citation) #?\d+ of \d+\W{0,40}$|^End of Document *$")
_NUMBER = re.compile(r"(?m)^[ \t]*[\[<]?\d{1,5}[.:)\]>]\s")
_CITED = re.compile(r"\b10\.\d{4,}/|PMID|\d{4}[^\n]{0,12}[;,] ?\d+ ?(?:\([\w -]+\))? ?[:：] ?\w|\[[JDMC]\]\.")


def refuse_records(text: str) -> None:
    if labels := _repeated_labels(text):
        raise FormatError(f"It looks like a list of records with the fields {', '.join(labels[:6])}. {_ADVICE}")
    if len(_COUNTER.findall(text)) > 1 or _is_numbered_list(text) or re.match(r"\s*Scopus\s+EXPORT DATE:", text):
        raise FormatError(f"It looks like a list of records laid out for reading. {_ADVICE}")


def refuse_fields_by_row(text: str) -> None:
    """In such a table the first column repeats the names of the fields."""
    rows = re.findall(r'(?m)^"?([^\n",;\t]{1,40})"?[,;\t](.*)', text)
    if not rows or name_key(rows[0][0]) not in _FIELDS:
        return
    values: dict[str, set[str]] = {}
    for label, value in rows:
        values.setdefault(label, set()).add(value)
    labels = [label for label, seen in values.items() if len(seen) > 1 and name_key(label) in _FIELDS]
    if len(labels) > 1 and rows[0][0] in labels:
        raise FormatError(f"It looks like records with a field a row: {', '.join(labels[:6])}. {_ADVICE}")


def _repeated_labels(text: str) -> list[str]:
    """Speakers repeat too, but they are not called Title, and they do not say a year or an id at every turn."""
    lines = [line for line in text.split("\n") if line.strip()]
    uses: dict[str, list[tuple[int, str]]] = {}
    for place, line in enumerate(lines):
        if found := _LABEL.match(line[:200].rstrip()):
            uses.setdefault((found[1] or found[2] or found[3]).strip(), []).append((place, found[4]))
    uses = {label: found for label, found in uses.items() if len(found) > 1}

    def beside(anchor: str) -> list[str]:
        """The labels that come about as often as this one, if its records fill most of the text."""
        count, first, last = len(uses[anchor]), uses[anchor][0][0], uses[anchor][-1][0]
        labels = [label for label, found in uses.items() if count / 2 <= len(found) <= count * 2]
        places = [place for label in labels for place, _ in uses[label]]
        span = lines[min(places) : max(max(places), last + (last - first) // (count - 1)) + 1]
        return labels if sum(map(len, span)) > 0.6 * sum(map(len, lines)) else []

    def value(place: int, rest: str) -> str:
        return rest or "".join(lines[place + 1 : place + 2]).strip()

    named = [label for label in uses if _FIELDS.get(name_key(label)) in ("title", "text")]
    for anchor in named[:10]:
        labels = beside(anchor)
        roles = {_FIELDS.get(name_key(label)) for label in labels} - {None}
        # The chapters of a thesis may each have an abstract and keywords.
        is_titled = (
            "title" in roles and len(roles) > 1 and (len(labels) > 2 or len(uses[anchor]) > 2 or "text" in roles)
        )
        if is_titled or len(roles - {"keywords"}) > 2:
            return labels
    data = [label for label, found in uses.items() if all(_DATUM.fullmatch(value(*use)) for use in found)]
    for anchor in data[:10]:
        labels = beside(anchor)
        # A running head repeats with the same words; a field does not.
        varied = [label for label in labels if len({value(*use) for use in uses[label]}) > 1]
        if len(varied) > 2 and sum(len(uses[label]) for label in labels) > len(lines) / 8:
            return labels
    return []


def _is_numbered_list(text: str) -> bool:
    """Numbered citations from the top of the file on, unlike the references that end a paper."""
    starts = [found.start() for found in _NUMBER.finditer(text)]
    if len(starts) < 2 or len(text[: starts[0]].split()) > 30:
        return False
    cited = sum(bool(_CITED.search(text[start:end][:600])) for start, end in pairwise([*starts, len(text)]))
    return cited > 1 and cited >= 0.8 * len(starts) and bool(_CITED.search(text[starts[0] : starts[1]]))
