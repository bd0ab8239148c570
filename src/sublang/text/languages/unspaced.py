"""What the languages that are written without spaces share, from a segmenter's pieces to the token columns.

Tokens are rows with a `word`, its `lemma`, a `tag`, a `script` and the segmenter's own `pos`. Until the last step,
spaces are tokens too and a line break ends each passage, so words add up to the text and no rule sees past a passage.
"""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator
from importlib import import_module
from itertools import chain
from typing import Any, TypeVar

import numpy as np
import polars as pl

from sublang.arrays import bounds
from sublang.corpus import TOKEN_COLUMNS
from sublang.errors import SublangError

Key = TypeVar("Key", bound=Hashable)
WORD, TAG, POS, SCRIPT = pl.col("word"), pl.col("tag"), pl.col("pos"), pl.col("script")
IS_NOUN = TAG.is_in(["NOUN", "PROPN"])

# Sudachi takes 65,535 bytes at once, after it has written out signs that grow to 33 bytes.
_PIECE = re.compile(r".{0,1500}[\n。！？]|.{0,1500}[\s、，,;；]|.{1,1500}", re.DOTALL)
_INVISIBLE = r"[[\s\p{Cc}\p{Cf}]--\n]"
_LETTER = r"[\p{Latin}\p{Greek}\p{Cyrillic}µ]"
_SCRIPTS = {
    "space": r"^\s+$",
    "digits": rf"^\d(?:[\d.,．，%]|{_LETTER})*$",
    "letters": rf"^[{_LETTER}\d][{_LETTER}\d\p{{M}}+#&._%-]*$",
    "mark": r"^[^\p{L}\p{N}]+$",
}
_LONGEST_FOREIGN_TERM = 5  # words in Latin letters. More in a row are a quotation.
_FOREIGN_GLUE = "al an and are as at by com et etc for from http https in is of on or the to vs with www".split()
_UNIT = r"^(?:[kcmnμµdMG]?(?:m|g|l|L|s|Hz|Pa|W|V|J|mol|B)|h|hm|ha|d|a|t|K|min|ppm|r|rpm|U|IU|k?eV|kN|mA)[23]?(?:-\d)?$"


def segmenter(module: str, language: str) -> Any:
    try:
        return import_module(module)
    except ImportError as error:
        raise SublangError(
            f"{language} needs a word segmenter that is not installed. "
            f'In your clone of sublang, run: pip install ".[{language.lower()}]"'
        ) from error


def pieces(passages: pl.Series) -> Iterator[str]:
    """Short enough for a segmenter, and cut between sentences where there are any."""
    lines = passages.str.replace_all(_INVISIBLE, " ") + "\n"
    return chain.from_iterable(map(_PIECE.findall, lines))


def token_table(keys: Iterable[Key], describe: Callable[[Key], tuple[str, str, str, str]]) -> pl.DataFrame:
    """`describe` gives a word, lemma, tag and `pos`. It is asked once for each distinct key, as soon as that comes."""
    kinds: list[tuple[str, str, str, str]] = []

    class Numbers(dict[Key, int]):
        def __missing__(self, key: Key) -> int:
            self[key] = len(kinds)
            kinds.append(describe(key))
            return self[key]

    numbers = np.fromiter(map(Numbers().__getitem__, keys), dtype=np.uint32)
    table = pl.DataFrame(kinds, schema=dict.fromkeys(["word", "lemma", "tag", "pos"], pl.String), orient="row")
    script = pl.coalesce(*(pl.when(WORD.str.contains(form)).then(pl.lit(name)) for name, form in _SCRIPTS.items()))
    table = table.with_columns(script=script.fill_null("native"))
    is_latin = SCRIPT.is_in(["letters", "digits"])
    table = retagged(
        table.with_columns(
            lemma=pl.when(is_latin).then(WORD).otherwise("lemma"),
            pos=pl.when(SCRIPT == "native").then(POS).otherwise(SCRIPT),
        ),
        (SCRIPT == "space", "X"),
        (SCRIPT == "digits", "NUM"),
        (SCRIPT == "letters", "NOUN"),
        ((SCRIPT == "mark") & WORD.str.contains(r"[\p{S}%％‰]"), "SYM"),
        ((SCRIPT == "mark") & (TAG != "SYM"), "PUNCT"),
    )
    table = table.with_columns(pl.col("tag", "pos", "script").cast(pl.Categorical))
    return _with_latin_words(table[numbers[(table["word"] != "").to_numpy()[numbers]]])


def before(value: pl.Expr, steps: int = 1) -> pl.Expr:
    return value.shift(steps, fill_value=False)


def after(value: pl.Expr, steps: int = 1) -> pl.Expr:
    return value.shift(-steps, fill_value=False)


def retagged(tokens: pl.DataFrame, *rules: tuple[pl.Expr, str]) -> pl.DataFrame:
    """The first rule that holds gives the tag."""
    tag = pl.coalesce(*(pl.when(holds).then(pl.lit(tag, tokens.schema["tag"])) for holds, tag in rules), TAG)
    return tokens.lazy().with_columns(tag=tag).collect()


def joined(tokens: pl.DataFrame, joins: pl.Expr, *, like: str = "last") -> pl.DataFrame:
    """Each token for which `joins` holds becomes one with the token before. The whole is `like` its first or last."""
    is_joined = tokens.lazy().select(joins).collect().to_series().to_numpy()
    is_continued = np.roll(is_joined, -1)
    at = np.flatnonzero(is_joined | is_continued)
    parts = tokens.select("word", "lemma")[at].with_columns(number=at - np.cumsum(is_joined[at]))
    wholes = parts.group_by("number", maintain_order=True).agg(WORD.str.join(""), pl.col("lemma").str.join(""))
    kept = tokens.filter(~(is_continued if like == "last" else is_joined))
    return kept.with_columns(kept[name].scatter(wholes["number"], wholes[name]) for name in ("word", "lemma"))


def _with_latin_words(tokens: pl.DataFrame) -> pl.DataFrame:
    """Makes one token of COVID-19, of ＣＯ２ and of 3.5, which segmenters cut up."""
    is_digits, is_letters = SCRIPT == "digits", SCRIPT == "letters"
    is_latin = is_digits | is_letters
    is_joint = WORD.is_in(list("-‐‑－_&")) & before(is_latin) & after(is_latin)
    is_joint |= WORD.is_in([".", "．"]) & before(is_latin) & after(is_digits)
    is_joint |= WORD.is_in(["+", "＋", "#"]) & before(is_letters | (WORD == "+")) & ~after(is_latin)
    tokens = joined(tokens, is_joint | (is_latin & before(is_latin | is_joint)), like="first")
    is_code = is_digits & pl.when(is_digits).then(WORD).str.contains(_LETTER).fill_null(False)
    written = pl.when(is_latin).then(WORD).str.normalize("NFKC")
    is_measure = written.str.replace(r"^[\d.,-]+", "").str.contains(_UNIT).fill_null(False)
    is_counted = is_digits | (before(is_digits, 2) & before(WORD == " ")) | before(WORD.is_in(list("/·／")))
    tokens = tokens.with_columns(run=(is_latin | (WORD == " ")).rle_id())
    is_quoted = pl.Series(np.bincount(tokens["run"], tokens["script"] == "letters") > _LONGEST_FOREIGN_TERM)
    return retagged(
        tokens,
        (is_letters & (pl.lit(is_quoted.gather(tokens["run"])) | WORD.is_in(_FOREIGN_GLUE)), "X"),
        (is_measure & is_counted, "NUM"),
        (is_code, "NOUN"),
    ).drop("run")


def token_columns(passages: pl.Series, tokens: pl.DataFrame) -> pl.DataFrame:
    is_space, is_native = SCRIPT == "space", SCRIPT == "native"
    is_stop = WORD.is_in(list("。｡！？!?"))
    # Abstracts often end sentences with a full stop and no space. That of "E. coli" ends none.
    is_stop |= WORD.is_in([".", "．"]) & ~(before(SCRIPT == "letters") & ~after(is_native))
    is_closer = WORD.is_in(list("」』）)”’】》"))
    # A quoted sentence is part of the one that goes on after it.
    ends = (is_stop & ~after(is_stop | is_closer)) | (is_closer & before(is_stop) & ~after(TAG.is_in(["ADP", "PUNCT"])))
    ends |= is_space & WORD.str.contains("\n", literal=True)
    # A space keeps two nouns apart, as in a list of keywords or after a heading.
    is_content = is_native & TAG.is_in(["NOUN", "PROPN", "VERB"])
    ends |= is_space & before(is_native & IS_NOUN) & after(is_content)
    width = WORD.str.len_chars().cast(pl.Int64)
    placed = tokens.lazy().with_columns(start=width.cum_sum() - width, sentence=before(ends).cum_sum())
    tokens = placed.filter(~is_space).collect()
    starts = bounds(passages.str.len_chars().to_numpy() + 1)
    row = np.searchsorted(starts, tokens["start"].to_numpy(), side="right") - 1
    opens = pl.col("sentence").diff().fill_null(1) > 0
    columns = (WORD, pl.col("start") - pl.Series(starts[row]), opens, TAG, pl.col("lemma"))
    flat = tokens.select(**dict(zip(TOKEN_COLUMNS, columns, strict=True)), row=pl.Series(row))
    rows = pl.DataFrame({"row": np.arange(len(passages))})
    lists = rows.join(flat.group_by("row").agg(pl.all()), on="row", how="left", maintain_order="left")
    return lists.select(pl.col(name).fill_null([]).cast(kind) for name, kind in TOKEN_COLUMNS.items())
