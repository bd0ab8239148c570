"""Gives a file's columns their roles: which is the text, which the title, and so on."""

import polars as pl

from sublang.corpus import TOKEN_COLUMNS
from sublang.corpus.columns import ABSTRACT_NAMES, BODY_NAMES
from sublang.errors import FormatError
from sublang.formats.documents import layouts, openalex
from sublang.formats.documents.batch import Choices
from sublang.formats.documents.details import with_details
from sublang.formats.documents.layouts import ANY_TABLE, CORE_ROLES, DETAIL_ROLES, PART_ROLES, SHARED_ROLES, Layout
from sublang.formats.grid import name_key

_LIST_ROLES = ("keywords", "authors", "categories", "index_keywords", "full_names", "institutions", "countries")
_NO_VALUE = ["", "NA"]  # the second is R's
_PROSE_WORDS = 4
# Long, but never the text.
_LIST_COLUMNS = "author|affiliation|address|reference|keyword|fund|url|link|journal|source|citation|categor"


def with_roles(raw: pl.DataFrame, layout: Layout, choices: Choices) -> tuple[pl.DataFrame, tuple[str, ...]]:
    """The table with the core and shared columns first, and a note on any guess."""
    if "abstract_inverted_index" in raw and "abstract" not in raw:
        abstracts = pl.Series(
            [openalex.abstract_of(index) for index in raw["abstract_inverted_index"]], dtype=pl.String
        )
        raw = raw.drop("abstract_inverted_index").with_columns(abstract=abstracts)
    if "subject_uris" in raw and not _existing(raw, ["subjects"]):
        # Annif's CSV gets the column that its other formats have.
        raw = raw.with_columns(subjects=pl.col("subject_uris").str.extract_all(r"[^\s;]+").list.join("; "))
    named = {role: _existing(raw, layout.keys(role)) for role in (*CORE_ROLES, *SHARED_ROLES, *PART_ROLES)}
    # Users rename a database's columns, and add texts of their own.
    named["text"] = named["text"] or _existing(raw, _keys(f"{ABSTRACT_NAMES}|{BODY_NAMES}|ab"))[:1]
    is_chosen = False
    for role, wanted in (("text", choices.text_column), ("title", choices.title_column)):
        if wanted is not None and (found := _existing(raw, [name_key(wanted)])):
            named = {other: [n for n in names if n not in found] for other, names in named.items()}
            named[role] = found
            choices.met.add(wanted)
            is_chosen |= role == "text"
        elif wanted is not None and layout is ANY_TABLE and not named[role]:
            raise FormatError(f"There is no column '{wanted}'. The columns are: {', '.join(raw.columns)}.")
    notes: tuple[str, ...] = ()
    if layout is ANY_TABLE:
        named = {role: names if role == "text" else names[:1] for role, names in named.items()}
        if not is_chosen:
            named["text"], notes = _text_column(raw, named)

    taken = {name for role in CORE_ROLES for name in named[role][: 1 if role == "year" else None]}
    if layout is ANY_TABLE:
        # The user knows these by their own names, and may group by them.
        taken -= {*named["id"], *named["year"], *named["keywords"]}
        named["year"] = named["year"] or _existing(raw, _keys(layouts.DATE_NAMES))[:1]
    taken |= {name for role in (*DETAIL_ROLES, *PART_ROLES) for name in named[role]}
    filled = raw.select(_value(role, names, layout).alias(role) for role, names in named.items() if names)
    filled = with_details(filled, layout.name)
    roles = {role: pl.lit(filled[role]) for role in (*CORE_ROLES, *SHARED_ROLES) if role in filled}
    others: dict[str, pl.Expr] = {}
    for name in raw.columns:
        role = name.casefold()
        if name not in taken and name not in named.get(role, ()):
            # polars would take the last two for patterns.
            clashes = role in (*roles, *CORE_ROLES, *TOKEN_COLUMNS, "*") or (name[:1], name[-1:]) == ("^", "$")
            others[f"{name}_original" if clashes else name] = pl.lit(raw[name])
    if layout is ANY_TABLE:
        others |= _own_citations(raw, taken)
        if "author_ids" in others:
            # Cells are trimmed, which takes the space from an empty last slot.
            others["author_ids"] = others["author_ids"].str.replace(";$", "; ")
    table = raw.select(*(column.alias(name) for name, column in (roles | others).items()))
    return table, notes


def _own_citations(raw: pl.DataFrame, taken: set[str]) -> dict[str, pl.Expr]:
    """In a user's table, a column of that name may hold quotations or references instead."""
    for name in _existing(raw, _keys(layouts.CITATION_NAMES))[:1]:
        counts = raw.select(_count(pl.lit(raw[name]))).to_series()
        is_other = counts.is_null() & raw[name].str.contains(r"\d|.{16}")
        if name not in taken and counts.count() and not is_other.any():
            return {name if name.casefold() == "citations" else "citations": pl.lit(counts)}
    return {}


def _count(cell: pl.Expr) -> pl.Expr:
    """A count is whole, so a mark before three digits parts thousands."""
    number = cell.str.extract(r"^\s*(\d{1,3}(?:(?:,\d\d)*[,.'’\s]\d{3})+|\d+)(?:[.,]00?)?\s*$")
    return number.str.replace_all(r"\D", "").cast(pl.Int64, strict=False).cast(pl.String)


def _keys(names: str) -> list[str]:
    return [name_key(name) for name in names.split("|")]


def _existing(table: pl.DataFrame, keys: list[str]) -> list[str]:
    by_key = {name_key(name): name for name in reversed(table.columns)}
    return [by_key[key] for key in dict.fromkeys(keys) if key in by_key]


def _value(role: str, names: list[str], layout: Layout) -> pl.Expr:
    empty = _NO_VALUE if role in (*DETAIL_ROLES, *PART_ROLES, *_LIST_ROLES) and role != "countries" else ""
    cells = [pl.selectors.by_name(name).as_expr().replace(empty, None) for name in names]
    if role == "citations":
        cells = list(map(_count, cells))
    if role == "year":
        cells = [cell.str.extract(r"(?:^|\D)([12]\d{3})(?:\D|$|[01]\d[0-3]\d)") for cell in cells]
    if role == "doi":
        # A DOI inside a link is followed by the rest of the link.
        rest = r"[?&]\w+=.*|/(?:abstract|full|pdf|epdf|meta)$|\.pdf$"
        escapes = {f"%{ord(mark):02X}": mark for mark in "/()<>:;"}
        decoded = [cell.str.replace_many(escapes, ascii_case_insensitive=True) for cell in cells]
        decoded = [cell.str.replace(r"(10\.\d+/\S+?)(?:" + rest + ")", "${1}") for cell in decoded]
        cells = [cell.str.extract(r"(10\.\d+(?:\.\d+)*/\S*[^\s.,;])") for cell in decoded]
    value = pl.coalesce(cells)
    if role == "authors" and layout is layouts.SCOPUS:
        # Older exports put commas between authors.
        value = pl.when(value.str.contains(";")).then(value).otherwise(value.str.replace_all(r"\.,", ".;"))
    if role in ("authors", "full_names", "institutions"):
        value = value.str.replace_all("\n", ";", literal=True)
    if role in _LIST_ROLES:
        value = value.str.replace_all(layout.list_separator, ";", literal=True)
        value = value.str.replace_all(r"\s*;[\s;]*", "; ").str.strip_chars("; ")
    return value


def _text_column(raw: pl.DataFrame, named: dict[str, list[str]]) -> tuple[list[str], tuple[str, ...]]:
    keys = [name_key(name) for name in raw.columns]
    if set(CORE_ROLES) <= set(keys) or {"text", "subject_uris"} <= set(raw.columns):
        return _existing(raw, ["text"]), ()
    filled = [name for name in named["text"] if (raw[name].fill_null("") != "").any()]
    strong = [name for name in filled if name_key(name) not in _keys(layouts.WEAK_TEXT_NAMES)]
    candidates = strong or filled
    if len(candidates) == 1 or (named["text"] and not candidates):
        return (candidates or named["text"])[:1], ()
    used = {name for names in named.values() for name in names}
    free = pl.Series([name for name in raw.columns if name not in used], dtype=pl.String)
    free = free.filter(~free.str.contains(f"(?i){_LIST_COLUMNS}"))
    # Beside a title, a short phrase is more likely a label than an abstract.
    least = 3 * _PROSE_WORDS if named["title"] else _PROSE_WORDS
    candidates = candidates or [name for name in free if _mean_words(raw[name]) >= least]
    if len(candidates) > 1:
        raise FormatError(
            f"More than one column could be the text: {', '.join(candidates)}. Choose one with `text_column`."
        )
    if candidates:
        return candidates, (f"column '{candidates[0]}' was taken for the text",)
    if named["title"]:
        return [], ()
    raise FormatError(
        f"No column holds text. The columns are: {', '.join(raw.columns[:40])}. Name one with `text_column`."
    )


def _mean_words(column: pl.Series) -> float:
    cells = column.filter(column != "").head(500)
    words = cells.str.count_matches(r"[\p{Han}\p{Hiragana}\p{Katakana}]{2}|(?:^|\s)\p{L}")
    return float(words.sum()) / max(len(cells), 1)
