"""The spellings of each term, and the one that labels it."""

from collections.abc import Collection

import numpy as np
import polars as pl

from sublang.arrays import Ints, matches, tally
from sublang.terms.candidates import Candidates
from sublang.terms.keys import WordKeys
from sublang.text import packaged
from sublang.text.concordance import Spans
from sublang.text.spelling import folded

# An acronym labels its term only if people hardly ever write the term out, as with DNA.
_WRITTEN_OUT_SHARE = 0.15


def form_table(candidates: Candidates) -> pl.DataFrame:
    """A row for each `item` and `form`, commonest first, with its `count` and an occurrence (`start`, `length`).

    Forms that differ only in letter case are one, written as it usually is in the middle of a sentence.
    """
    vocabulary, spans = candidates.vocabulary, candidates.spans
    tokens = vocabulary.tokens
    exact = WordKeys.of(tokens.spellings, ignoring=())
    parts: list[pl.DataFrame] = []
    for some in spans.blocks():
        columns = {
            "item": some.item,
            "spelling": exact.of_spans(tokens.word, some.start, some.length).hash,
            "start": some.start,
            "length": some.length,
            "count": np.ones(len(some), dtype=np.int32),
            "telling": (~(tokens.opens_sentence[some.start] | tokens.in_heading[some.start])).astype(np.int32),
        }
        parts = [_added_up(pl.concat([*parts, pl.DataFrame(columns)]))]
    (cased,) = parts
    places = Spans(cased["start"].to_numpy(), cased["length"].to_numpy(), cased["item"].to_numpy())
    telling = cased["telling"].to_numpy() > 0
    cased = cased.with_columns(form=written(candidates, places, _usual_case(candidates), telling))
    cased = cased.with_columns(
        capitals=pl.col("telling") * pl.col("form").str.contains(r"^\p{Lu}"), lower=folded(cased["form"])
    )
    # Writers capitalise a phrase to show its acronym, so a use in lower case says more.
    usual = pl.col("telling") / (1 + pl.col("form").str.count_matches(r"[ -]\p{Lu}\p{Ll}") / 2)
    # And a word has its capital in names too, as "war" has in "Cold War".
    usual /= 1 + 3 * pl.col("form").str.contains(r"^\p{Lu}\p{Ll}+$")
    return (
        cased.sort(usual, "count", "start", descending=[True, True, False])
        .group_by("item", "lower", maintain_order=True)
        .agg(pl.col("form", "start", "length").first(), pl.col("count", "telling", "capitals").sum())
        .sort("item", "count", "start", descending=[False, True, False])
    )


def _added_up(forms: pl.DataFrame) -> pl.DataFrame:
    grouped = forms.group_by("item", "spelling", maintain_order=True)
    return grouped.agg(pl.col("start", "length").first(), pl.col("count", "telling").sum())


def _usual_case(candidates: Candidates) -> pl.Series:
    """How each spelling would be written in the middle of a sentence."""
    tokens, lower = candidates.vocabulary.tokens, candidates.vocabulary.lower
    spellings = tokens.spellings
    telling = tokens.counts - tally(tokens.word[tokens.opens_sentence | tokens.in_heading], len(spellings))
    usual = pl.col("spelling").sort_by("telling", "spelling").last().over("lower")
    table = pl.DataFrame({"spelling": spellings, "lower": lower, "telling": telling}).select(
        usual=usual, is_seen=pl.col("telling").max().over("lower") > 0
    )
    head = lower.str.replace(r"^.+-(.)", "${1}").str.replace(r"s$", "")
    is_ordinary = (packaged.lexicon().find(head) >= 0) | (packaged.lexicon().find(lower) >= 0)
    is_ordinary |= matches(lower, r"(?:tion|ing|ity|ics?|al|ed|ous|ive|ment|ogy|sis)s?$")
    is_word_like = matches(spellings, r"^(?:\p{Lu}?\p{Ll}+-?)+$|^\p{Lu}{5,}$") & ~matches(spellings, r"\p{Ll}\p{Lu}")
    if tokens.counts @ matches(spellings, r"\p{Ll}") < 0.1 * len(tokens):
        # Where everything is in capitals, they are no sign of an acronym.
        is_ordinary |= matches(spellings, r"\p{Lu}{7}")
    else:
        is_ordinary &= is_word_like
    is_ordinary &= tokens.language == "en"
    return table["usual"].zip_with(
        table["is_seen"], spellings.str.to_lowercase().zip_with(pl.Series(is_ordinary), spellings)
    )


def written(candidates: Candidates, spans: Spans, usual: pl.Series, as_is: np.ndarray) -> pl.Series:
    """The text of each span, with white space as single spaces. Where not `as_is`, in its words' usual case."""
    tokens = candidates.vocabulary.tokens
    words = pl.concat([tokens.spellings, usual]).str.replace_all("\u00ad", "", literal=True)
    pieces = pl.concat([words, " " + words, pl.Series([""])])
    columns = []
    for step in range(int(spans.length.max(initial=1))):
        token = np.minimum(spans.start + step, spans.last)
        piece: Ints = tokens.word[token] + len(usual) * ~as_is
        if step:
            piece = piece + len(words) * (tokens.offset[token] > tokens.end_of(token - 1))
        columns.append(pieces.gather(np.where(step < spans.length, piece, len(pieces) - 1)).alias(str(step)))
    return pl.DataFrame(columns).select(pl.concat_str(pl.all())).to_series()


def representatives(candidates: Candidates, forms: pl.DataFrame, keep_apart: Collection[str] = ()) -> pl.DataFrame:
    """For each item in order: its label (`term`), its `forms`, and where it is written out in full."""
    vocabulary = candidates.vocabulary
    start, length = forms["start"].to_numpy(), forms["length"].to_numpy()
    head = vocabulary.tokens.word[start if candidates.grammar.head_first else start + length - 1]
    is_plural = (vocabulary.bases.str.to_lowercase() != vocabulary.lower).to_numpy()[head]
    forms = forms.with_columns(
        is_acronym=(vocabulary.unit[start] >= len(vocabulary.bases)) & (length == 1), is_plural=is_plural, head=head
    )
    count, is_acronym = pl.col("count"), pl.col("is_acronym")
    forms = forms.with_columns(written_out=(count * ~is_acronym).sum().over("item") / count.sum().over("item"))
    prefers_acronym = (pl.col("written_out") < _WRITTEN_OUT_SHARE) & (pl.col("form").str.len_chars() > 2)
    # One with several meanings could label several terms.
    prefers_acronym &= (count * 1.25 > count.sum().over("lower")) & ~pl.col("is_plural")
    weight = (
        count
        * pl.when("is_plural").then(0.05).otherwise(1)
        * pl.when(is_acronym & ~prefers_acronym).then(1e-9).otherwise(1)
    )
    best = (
        forms.with_columns(weight=weight, fullness=count * ~is_acronym)
        .group_by("item", maintain_order=True)
        .agg(
            pl.col("form", "is_plural", "head").get(pl.col("weight").arg_max()),
            pl.col("start", "length").get(pl.col("fullness").arg_max()),
            pl.col("telling", "capitals").sum(),
            forms=pl.col("form"),
            has_acronym=is_acronym.any(),
        )
    )
    return best.with_columns(term=_singular(candidates, best, keep_apart)).drop("form", "head", "item")


def _singular(candidates: Candidates, best: pl.DataFrame, keep_apart: Collection[str]) -> pl.Series:
    """English labels are singular, but for names, X of Y, and plurals that the dictionary or the user lists."""
    vocabulary, label = candidates.vocabulary, best["form"]
    if vocabulary.tokens.language != "en":
        return label
    head, base = vocabulary.tokens.spellings.gather(best["head"]), vocabulary.bases.gather(best["head"])
    stays = label.str.contains(r" of |\b\p{Lu}\p{Ll}+$") | label.is_in(packaged.wordnet_senses()["lemma"].implode())
    if keep_apart:
        stays |= folded(label).is_in(folded(pl.Series(list(keep_apart))).implode())
    start = label.str.head(label.str.len_chars().cast(pl.Int64) - head.str.len_chars())
    last = label.str.tail(head.str.len_chars())
    is_regular = head.str.to_lowercase().str.head(base.str.len_chars()) == base.str.to_lowercase()
    singular = start + last.str.head(base.str.len_chars()).zip_with(is_regular, base)
    return singular.zip_with(best["is_plural"] & ~stays, label)
