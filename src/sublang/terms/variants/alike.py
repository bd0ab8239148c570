"""Definitions of one short form that differ only in endings, small words, one inner word or a slip."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

import numpy as np
import polars as pl

from sublang.arrays import Ints, encode, owners
from sublang.terms.variants.lexicon import CorpusLexicon
from sublang.terms.variants.wordings import Wordings

_MISSPELLING_LIKENESS = 0.92
_COMMON, _RARE = 5, 2  # definitions
_WORD = re.compile(r"\w+")


def alike_definitions(lexicon: CorpusLexicon, defined: pl.DataFrame, wordings: Wordings) -> Ints:
    """Pairs of rows of `defined`."""
    rivals = defined.select("short", "count", "base").with_row_index("row").filter(pl.col("short").is_duplicated())
    stems = _stems(lexicon, wordings.take(rivals["row"].to_numpy()))
    rivals = rivals.with_row_index("wording").join(stems, on="wording", how="left", maintain_order="left")
    rivals = rivals.with_columns(pl.col("stems").fill_null(""), pl.col("base").first().over("short"))
    ways = rivals.group_by("short", "stems", maintain_order=True).agg(pl.first("row", "base"), pl.sum("count"))
    same = rivals.join(ways.select("short", "stems", other="row"), on=["short", "stems"])["row", "other"]
    slips = np.array(list(_misspelt(ways)), dtype=np.intp).reshape(-1, 2)
    return np.vstack([same.to_numpy(), _with_one_more_word(ways).to_numpy(), slips])


def _stems(lexicon: CorpusLexicon, wordings: Wordings) -> pl.DataFrame:
    """The `stems` of each `wording` that has any, with spaces between."""
    language = lexicon.language
    small, ending = language.words("function-words"), re.compile(language.inflection.derivation)
    number, bases = encode(lexicon.table["base"].gather(wordings.rows).str.to_lowercase())
    stems = [
        " ".join([ending.sub("", part) for part in _WORD.findall(base) if part not in small or len(part) == 1])
        for base in language.inflection.respelt(bases).to_list()
    ]
    words = pl.DataFrame({"wording": owners(wordings.edges), "stems": pl.Series(stems, dtype=pl.String)[number]})
    words = words.cast({"wording": pl.get_index_type()}).filter(pl.col("stems") != "")
    return words.group_by("wording", maintain_order=True).agg(pl.col("stems").str.join(" "))


def _with_one_more_word(ways: pl.DataFrame) -> pl.DataFrame:
    """Each `row` that has an inner word more than an `other`, whose initials are the short form."""
    stems, place = pl.col("stems").str.split(" "), pl.col("place")
    longer = ways.filter(stems.list.len() == pl.col("base").str.len_chars() + 1)
    longer = longer.with_columns(place=pl.int_ranges(1, stems.list.len() - 1)).explode("place", empty_as_null=False)
    shorter = longer.with_columns(pl.concat_list(stems.list.head(place), stems.list.slice(place + 1)).list.join(" "))
    pairs = shorter.join(ways.select("short", "stems", other="row"), on=["short", "stems"])
    return pairs.filter(pl.col("stems").str.replace_all("([^ ])[^ ]* ?", "${1}") == pl.col("base"))["row", "other"]


def _misspelt(ways: pl.DataFrame) -> Iterator[tuple[int, int]]:
    ways = ways.select("short", "count", "row", letters=pl.col("stems").str.replace_all(" ", "", literal=True))
    common: dict[int, dict[str, int]] = {}
    for short, _, row, letters in ways.filter(pl.col("count") >= _COMMON).iter_rows():
        common.setdefault(short, {})[letters] = row
    for short, _, row, letters in ways.filter(
        pl.col("count") <= _RARE, pl.col("short").is_in(list(common))
    ).iter_rows():
        for spelt in get_close_matches(letters, common[short], 1, _MISSPELLING_LIKENESS):
            yield row, common[short][spelt]
