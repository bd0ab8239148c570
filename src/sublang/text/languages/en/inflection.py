"""English inflection."""

from collections.abc import Mapping
from functools import cache, partial

import numpy as np
import polars as pl

from sublang.arrays import Index
from sublang.text.languages.en import packaged
from sublang.text.languages.en.common_words import are_common, are_modifiers, are_uncapitalised, look_common
from sublang.text.languages.en.lemmas import (
    adjective_lemma,
    lone_noun_lemma,
    noun_lemma,
    noun_parts,
    possible_singulars,
    verb_lemma,
)
from sublang.text.languages.en.spellings import american
from sublang.text.languages.inflection import Inflection
from sublang.text.spelling import plain
from sublang.text.tags import Kind

_ENDINGS = r"\w{2,}[^e]ed|driven|aware|like|free|specific|dependent|friendly|efficient|wise|led|centric|intensive"
MODIFYING_ENDING = rf"(?i)[-‐‑–](?:{_ENDINGS})$"
_MAY_BE_PLURAL = r"(?:s|[ai]|ae|en|im|ice|eet|eeth|ese)$"
_TWO_SINGULARS = {"bases": ("base", "basis"), "axes": ("axis", "axe"), "ellipses": ("ellipse", "ellipsis")}


def _lemmas(pairs: pl.DataFrame) -> pl.Series:
    seen = dict(pairs.filter(pl.col("kind") == Kind.NOUN).group_by("word").agg(pl.col("count").sum()).iter_rows())
    # The capitals of a word that is also met in lower case come from its place, not from its nature.
    is_lower = pl.col("written") == pl.col("word")
    ordinary = is_lower.any().over("word") & pl.col("written").str.contains(r"^.\P{Lu}*$|^\P{Ll}{5,}$|-")
    pairs = pairs.with_columns(written=pl.when(ordinary).then("word").otherwise("written"))

    def lemma_of(spelling: str, lower: str, kind: int) -> str:
        if kind == Kind.NOUN:
            return noun_lemma(spelling, seen=seen)
        return verb_lemma(lower) if kind == Kind.VERB else adjective_lemma(lower)

    inflected = (pl.col("kind") == Kind.VERB) | (
        (pl.col("kind") != Kind.OTHER) & pl.col("word").str.contains(r"(?:[sai]|ae|en|im|ice|eet|eeth|ese|er|est|se)$")
    )
    rows = pairs.with_row_index().filter(inflected)
    found = [lemma_of(*row) for row in rows.select("written", "word", "kind").iter_rows()]
    return pairs["word"].scatter(rows["index"], pl.Series(found, dtype=pl.String))


def _bases(table: pl.DataFrame) -> pl.Series:
    """The singular of each spelling, whatever its tags. Spellings that differ only in case share one."""
    nouns = table.filter(pl.col("nouns") > 0).group_by("lower").agg(pl.col("nouns").sum())
    seen = dict(zip(nouns["lower"].to_list(), nouns["nouns"].to_list(), strict=True))
    # But AIs is not AIS.
    table = table.with_columns(is_acronyms=pl.col("spelling").str.contains(r"\p{Lu}\w*[\p{Lu}\d]s$"))
    is_grammar = pl.col("lower").is_in(list(packaged.word_list("function-words")))
    plurals = table.filter(
        pl.col("lower").str.contains(_MAY_BE_PLURAL), ~pl.col("is_acronyms"), ~is_grammar, "is_caseless"
    )
    usual = plurals.sort("telling", "count", "spelling").unique("lower", keep="last")
    # Capitals that are never seen in the middle of a sentence do not make a name.
    written = plain(usual["spelling"]).zip_with(usual["telling"] > 0, usual["lower"])
    singulars = _singulars(written, seen)
    is_plural = singulars != usual["lower"]
    place = Index(usual["lower"].filter(is_plural)).find(table["lower"])
    rows, acronyms = np.flatnonzero(place >= 0), table["is_acronyms"].arg_true()
    bases = table["lower"].clone().scatter(rows, singulars.filter(is_plural).gather(place[rows]))
    return bases.scatter(acronyms, table["lower"].gather(acronyms).str.head(-1))


def _singulars(written: pl.Series, seen: Mapping[str, int]) -> pl.Series:
    # Thousands of compounds end in the same few plurals.
    singular = cache(partial(noun_lemma, seen=seen))
    singulars = [start + singular(last) for start, last in map(noun_parts, written.to_list())]
    likelier = {plural: both[0] for plural, both in _TWO_SINGULARS.items()}
    twofold = written.str.to_lowercase().replace_strict(likelier, default=None, return_dtype=pl.String)
    return twofold.fill_null(pl.Series(singulars, dtype=pl.String))


INFLECTION = Inflection(
    lemmas=_lemmas,
    singulars=lambda written: pl.Series([*map(lone_noun_lemma, written)], dtype=pl.String),
    bases=_bases,
    possible_bases=possible_singulars,
    typed_bases=lambda typed, _: _singulars(plain(typed), {}),
    respelt=lambda words: american(words).replace("&", "and"),
    are_common=are_common,
    look_common=look_common,
    are_uncapitalised=are_uncapitalised,
    are_modifiers=are_modifiers,
    # A plural that the dictionary lists, such as "performing arts", has no singular but by a slip.
    fixed_phrases=lambda: packaged.wordnet_phrases()["lemma"],
    relatives=("who", "that"),
    modifying_ending=MODIFYING_ENDING,
    participle="...ing$",
    two_singulars=_TWO_SINGULARS,
    # "Signal strength indicator" and "signal strength indication" are one meaning of one short form.
    derivation=r"(?<=[a-z]{4})(?:gram|graph|ment|ance|ence|ing|ion|ive|ity|ety|al|ic|ed|er|or|ly|[eys])+$",
    quotes_long_forms=False,
)
