"""Finds the documents that may have a word in any form, without splitting or tagging one."""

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
    documents: Ints
    by_brackets: Ints  # those of them that may define one as a short form or a long form


def search(word: str, texts: Sharded[Texts], language: Language) -> Found | None:
    """The forms of the word, with the other words that bear on which its forms are.

    None if it is also written in parts, as "data set" is, since every use of those would bear on it too.
    """
    own = set(_possible_bases(pl.Series([word]), language)["base"])
    least = int(np.clip(min(map(len, own)) - 2, 0, _SHORT_WORD))
    like = rf"(?:(?-u:\b){_opening(own)}(?:[A-Za-z]{{{least}}}|[A-Za-z]*{_NOT_ASCII})|{_NOT_ASCII}){_LETTER}*"
    words = _possible_bases(pl.concat(texts.map(partial(_matches, like), step=_STEP)).unique(), language)
    kin = own
    for _ in range(2):  # Whether "leaves" is from "leaf" depends on how common "leave" is.
        forms = words.filter(pl.col("base").is_in(kin).any().over("written"))
        kin = own | set(forms["base"])

    written = forms["written"].unique()
    form, initial = _any_of(written), f"(?:{_opening(kin | set(unaccented(folded(written))))}|{_NOT_ASCII})"
    opener = r"[(\[（,;:]" if language.inflection.quotes_long_forms else r"[(\[（]"
    # A long form of one word has its short form's first letter.
    defining = rf"{form}\s*{opener}\s*{initial}|{opener}\s*{form}\s*[)\]）,;:]"
    scan = partial(_scan, rf"{_BEFORE}{form}(?:$|[^A-Za-z])", defining, _first_parts(own, words))
    rows, by_brackets, pairs = zip(*texts.map(scan, step=_STEP), strict=True)
    if _may_spell(pl.concat(pairs).unique(), own, language):
        return None
    return Found(written, np.concatenate(rows), np.concatenate(by_brackets))


def _possible_bases(written: pl.Series, language: Language) -> pl.DataFrame:
    """A row for each `written` word and each `base` that some corpus would give it, in one spelling."""
    possible = language.inflection.possible_bases
    assert possible
    rows = [(own, base) for own, lower in zip(written, folded(written), strict=True) for base in possible(lower)]
    table = pl.DataFrame(rows, {"written": pl.String, "base": pl.String}, orient="row")
    return table.with_columns(base=unaccented(respelt(table["base"], language))).filter(pl.col("base") != "")


def _beginnings(bases: Iterable[str], least: int = 1) -> set[str]:
    return {base[:size] for base in bases for size in range(least, len(base))}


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


def _may_spell(pairs: pl.Series, bases: set[str], language: Language) -> bool:
    """Whether any two words spell one of the bases or its beginning, or may do so through a short form."""
    parts = pairs.str.extract_groups(rf"(?<first>{_LETTER}+){_GAP}(?<second>.+)").struct.unnest().drop_nulls()
    size = pl.col("first").str.len_chars()
    has_room = size.is_between(_SHORT_WORD, max(map(len, bases)) - _SHORT_WORD - 1)
    if parts.filter(has_room, pl.col("second").str.contains(r"^\(|^\p{Lu}{2,4}s?$")).height:
        return True
    for side in parts.columns:
        found = _possible_bases(parts[side].unique(), language)
        parts = parts.join(found, left_on=side, right_on="written").drop(side).rename({"base": side})
    return (parts["first"] + parts["second"]).is_in(bases | _beginnings(bases, _SHORT_WORD + 1)).any()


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
