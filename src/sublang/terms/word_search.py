"""Finds the documents that may have a word in any form, without splitting or tagging one."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints
from sublang.corpus.texts import Texts
from sublang.shards.sharded import Sharded
from sublang.terms.variants.spellings import respelt
from sublang.text.languages import Language
from sublang.text.spelling import folded, unaccented

_STEP = "Looking for the word"
_LETTER, _NOT_ASCII = r"[\p{L}\p{M}\u00ad]", r"[\p{L}\p{M}\u00ad--\x00-\x7f]"
_BEFORE = "(?:^|[^A-Za-z])"
_HYPHEN = r"\p{Pd}"
_GAP = rf"(?:['’]s?)?(?:\s+|{_HYPHEN})"
# A word keeps its first letter in all its forms, but for accents and these: oesophagus, Photo, yeux.
_OTHER_OPENINGS = {"e": "[ao]e", "f": "ph", "o": "ye"}
_SHORT_WORD = 3  # letters; most of a text is such words, so they are passed over where they cannot be a form


@dataclass(frozen=True, eq=False)
class Found:
    forms: pl.Series  # as they are written
    parts: pl.Series  # of those that are written in several, as "data set" is
    documents: Ints
    by_brackets: Ints  # those of them that may define one as a short form or a long form


def search(word: str, texts: Sharded[Texts], language: Language) -> Found | None:
    """The forms of the word, with the other words that bear on which its forms are.

    None if a short form may stand for a part of it.
    """
    own = set(possible_bases(pl.Series([word]), language)["base"])
    least = int(np.clip(min(map(len, own)) - 2, 0, _SHORT_WORD))
    like = rf"(?:(?-u:\b){_opening(own)}(?:[A-Za-z]{{{least}}}|[A-Za-z]*{_NOT_ASCII})|{_NOT_ASCII}){_LETTER}*"
    words = possible_bases(_all_matches(like, texts), language)
    kin = own
    for _ in range(2):  # Whether "leaves" is from "leaf" depends on how common "leave" is.
        forms = words.filter(pl.col("base").is_in(kin).any().over("written"))
        kin = own | set(forms["base"])

    written = forms["written"].unique()
    form, initial = _any_of(written), f"(?:{_opening(kin | set(unaccented(folded(written))))}|{_NOT_ASCII})"
    opener = r"[(\[（,;:]" if language.inflection.quotes_long_forms else r"[(\[（]"
    # A long form of one word has its short form's first letter.
    defining = rf"{form}\s*{opener}\s*{initial}|{opener}\s*{form}\s*[)\]）,;:]"
    scan = partial(_scan, _as_words(written), defining, _first_parts(own, words))
    rows, by_brackets, pairs = zip(*texts.map(scan, step=_STEP), strict=True)
    if _may_hold_short_form(runs := pl.concat(pairs).unique(), own):
        return None
    in_parts = _in_parts(runs, own, texts, language)
    documents = np.union1d(np.concatenate(rows), documents_with(in_parts, texts))
    parts = in_parts.str.extract_all(f"{_LETTER}+").explode(empty_as_null=False).unique()
    return Found(written, parts, documents, np.concatenate(by_brackets))


def possible_bases(written: pl.Series, language: Language) -> pl.DataFrame:
    """A row for each `written` word and each `base` that some corpus would give it, in one spelling."""
    possible = language.inflection.possible_bases
    assert possible
    rows = [(own, base) for own, lower in zip(written, folded(written), strict=True) for base in possible(lower)]
    table = pl.DataFrame(rows, {"written": pl.String, "base": pl.String}, orient="row")
    return table.with_columns(base=unaccented(respelt(table["base"], language))).filter(pl.col("base") != "")


def _beginnings(bases: Iterable[str]) -> set[str]:
    return {base[:size] for base in bases for size in range(1, len(base))}


def _first_parts(bases: set[str], words: pl.DataFrame) -> str:
    """A pattern for a word that begins one of the bases, with a next word that may go on, or with its short form."""
    starts = [(base[:size], base[:size]) for base in bases for size in range(1, _SHORT_WORD + 1)]
    patterns = set()
    for written, start in starts + words.filter(pl.col("base").is_in(_beginnings(bases))).rows():
        for rest in (base[len(start) :] for base in bases - {start} if base.startswith(start)):
            # A lone letter joins the next word only by a hyphen.
            gap = _GAP if len(start) > 1 else _HYPHEN
            patterns.add(rf"(?i:{written}){gap}(?:{_opening([rest])}|{_NOT_ASCII}){_LETTER}*")
            if min(len(start), len(rest)) > _SHORT_WORD:
                patterns.add(rf"(?i:{written}) \({start[0].upper()}\p{{Lu}}")
    return _BEFORE + _any_of(patterns)


def _may_hold_short_form(pairs: pl.Series, bases: set[str]) -> bool:
    """As in "non EQ". A short form has its letters from its long form, in order."""
    for first, short in (
        pairs.str.extract_groups(rf"(?<a>{_LETTER}+){_GAP}(?<b>\(?\p{{Lu}}{{2,4}})s?$")
        .struct.unnest()
        .drop_nulls()
        .rows()
    ):
        letters = ".*".join(short.lstrip("(").lower())
        if short[0] == "(":
            is_short = bool(re.match(letters, first.lower()))
        else:
            is_short = len(first) >= _SHORT_WORD and any(re.match(letters, base[len(first) :]) for base in bases)
        if is_short:
            return True
    return False


def _in_parts(runs: pl.Series, bases: set[str], texts: Sharded[Texts], language: Language) -> pl.Series:
    """Those of the runs of words that spell a base, or do so with the words after them."""
    if runs.is_empty():
        return runs
    runs = runs.str.replace(r"^\P{L}", "").unique()
    parts = runs.str.replace_all(_GAP, " ").str.split(" ")
    table = pl.DataFrame({"run": runs, "parts": parts, "letters": ""})
    for place in range(parts.list.len().to_numpy().max(initial=0)):
        table = table.with_columns(written=pl.col("parts").list.get(place, null_on_oob=True))
        table = table.join(possible_bases(table["written"].drop_nulls().unique(), language), on="written", how="left")
        table = table.select("run", "parts", letters=pl.col("letters") + pl.col("base").fill_null(""))
    whole, begun = (table.filter(pl.col("letters").is_in(own))["run"].unique() for own in (bases, _beginnings(bases)))
    if begun.is_empty():
        return whole
    longer = rf"{_BEFORE}{_any_of(begun.str.escape_regex())}{_GAP}{_LETTER}+"
    return pl.concat([whole, _in_parts(_all_matches(longer, texts), bases, texts, language)])


def documents_with(spellings: pl.Series, texts: Sharded[Texts]) -> Ints:
    if spellings.is_empty():
        return np.zeros(0, dtype=np.intp)
    return np.concatenate(list(texts.map(partial(_rows_with, _as_words(spellings)), step=_STEP)))


def spellings_of(words: pl.Series, texts: Sharded[Texts]) -> pl.Series:
    """The ways in which these are written, in any letter case and with any plural s."""
    found = _all_matches(rf"{_BEFORE}(?i:{_any_of(words)}s?)(?-u:\b)", texts)
    return found.str.replace(r"^\P{L}", "")


def _as_words(spellings: pl.Series) -> str:
    return rf"{_BEFORE}{_any_of(spellings.str.escape_regex())}(?:$|[^A-Za-z])"


def _all_matches(pattern: str, texts: Sharded[Texts]) -> pl.Series:
    return pl.concat(texts.map(partial(_matches, pattern), step=_STEP)).unique()


def _rows_with(pattern: str, texts: Texts) -> Ints:
    return np.flatnonzero(_have(pattern, texts.table)) + texts.first


def _opening(bases: Iterable[str]) -> str:
    letters = sorted({base[0] for base in bases})
    return f"(?i:{'|'.join([*letters, *filter(None, map(_OTHER_OPENINGS.get, letters))])})"


def _any_of(patterns: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(patterns)) or '$^.'})"


def _matches(pattern: str, texts: Texts) -> pl.Series:
    found = (texts.table[name].str.extract_all(pattern).explode(empty_as_null=False) for name in ("title", "text"))
    return pl.concat(own.alias("written") for own in found).unique()


def _scan(form: str, defining: str, parts: str, texts: Texts) -> tuple[Ints, Ints, pl.Series]:
    rows = np.flatnonzero(_have(form, texts.table))
    return rows + texts.first, rows[_have(defining, texts.table[rows])] + texts.first, _matches(parts, texts)


def _have(pattern: str, table: pl.DataFrame) -> Bools:
    return (table["title"].str.contains(pattern) | table["text"].str.contains(pattern)).to_numpy()
