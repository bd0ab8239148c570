"""The head of a term, where that is itself a term: "turbine" for "wind turbine", "Energie" for "Windenergie"."""

from collections.abc import Iterator
from typing import cast

import numpy as np
import polars as pl

from sublang.terms.termbase.syntax import is_head_first, without_agreement
from sublang.text.languages import language_of
from sublang.text.languages.wordings import Compounding, Cues
from sublang.text.tags import NOUNS, Tag, among
from sublang.text.tokens import TaggedTokens
from sublang.text.uses import Located, Uses

_MANY_SENSES = 4
_SHORTEST_FRONT = 2
_WORDS = pl.Schema({"word": pl.String(), "is_name": pl.Boolean()})


def vocabulary(uses: Uses, cues: Cues) -> pl.DataFrame:
    """Each `word` that may begin a compound, and whether it `is_name`. Empty where compounds have spaces."""
    if cues.compounding is None:
        return pl.DataFrame(schema=_WORDS)
    counts = pl.concat(uses.shards.map(_content_words, step="Finding broader terms"))
    words, half = counts.group_by("word").sum(), pl.col("count") / 2
    return words.filter(pl.col("as_content") > half).select("word", is_name=pl.col("as_name") > half)


def _content_words(shard: Located) -> pl.DataFrame:
    tokens = cast(TaggedTokens, shard[0])

    def count(*tags: Tag) -> pl.Series:
        return pl.Series(np.bincount(tokens.word[among(tokens.tag, *tags)], minlength=len(tokens.spellings)))

    counts = {"count": count(*Tag), "as_content": count(*NOUNS, Tag.ADJ, Tag.VERB), "as_name": count(Tag.PROPN)}
    return pl.DataFrame({"word": tokens.spellings.str.to_lowercase(), **counts})


def by_heads(terms: pl.DataFrame, cues: Cues, language: str, known: frozenset[str]) -> Iterator[tuple[int, int]]:
    """Each term with its longest listed head."""
    labels, head_first = terms["term"].to_list(), is_head_first(language)
    is_class = terms["is_class"] & ~_are_light(terms["term"], cues, language)
    classes = {labels[row].lower(): row for row in is_class.arg_true().reverse()}
    is_listed, senses = terms["listed"].to_list(), terms["senses"].to_list()
    links, denials = set(cues.links.split()), set(cues.denials.split())
    for row in (terms["is_nominal"] & ~terms["is_one_name"]).arg_true():
        words = labels[row].lower().split()
        heads = _first_words(words, denials) if head_first else _last_words(words, links, denials, cues, known)
        head = next((classes[head] for head in heads if head in classes), None)
        if head is None or (labels[head].isupper() and labels[row][0].isupper()):  # a name that ends in "UK" or "SE"
            continue
        if head_first and labels[row][0].isupper() and labels[head].islower():  # "Costa Rica" is no "costa"
            continue
        # A dictionary lists "black hole" because its meaning does not follow from that of "hole".
        if " " in labels[head] or not (is_listed[row] and senses[head] >= _MANY_SENSES):
            yield row, head


def _are_light(labels: pl.Series, cues: Cues, language: str) -> pl.Series:
    """In any inflection: "Kraft" and "Kräften"."""

    def stems(words: pl.Series) -> pl.Series:
        plain = pl.lit(words).str.to_lowercase().str.normalize("NFD").str.replace_all(r"\p{M}", "")
        return pl.select(without_agreement(plain, language_of(language).wordings.links)).to_series()

    return stems(labels).is_in(stems(pl.Series(cues.light_heads.split(), dtype=pl.String)).implode())


def _first_words(words: list[str], denials: set[str]) -> Iterator[str]:
    for end in range(len(words) - 1, 0, -1):
        if words[end] in denials:
            return
        if len(head := " ".join(words[:end])) > 1:  # not the symbol in "K max"
            yield head


def _last_words(
    words: list[str], links: set[str], denials: set[str], cues: Cues, known: frozenset[str]
) -> Iterator[str]:
    end = next((at for at, word in enumerate(words) if at and word in links), len(words))
    for start in range(end == len(words), end):
        if start and words[start - 1] in denials:
            return
        yield " ".join(words[start:end])
    if cues.compounding:
        yield from _last_parts(words[end - 1], cues.compounding, denials, known)


def _last_parts(word: str, compounding: Compounding, denials: set[str], known: frozenset[str]) -> Iterator[str]:
    """What is left of the word must be a word too: "Transport" is no kind of "Sport"."""
    shortest = compounding.shortest_head
    for cut in range(max(_SHORTEST_FRONT, shortest - 1), len(word) - shortest + 1):
        front, head = word[:cut], word[cut:]
        if front in compounding.prefixes.split():
            continue
        if front.rstrip("-").endswith(tuple(denials)):
            return
        if compounding.keeps_latin_whole and word[cut - 1 : cut + 1].isascii():
            continue
        stems = [front.removesuffix(joint) for joint in compounding.joints]
        ends = (stem[at:] for stem in stems for at in range(max(1, len(stem) - shortest + 1)))
        if front.endswith("-") or not known.isdisjoint(ends):
            yield head
            if head in known:  # any shorter head must be the head of this one
                yield from _last_parts(head, compounding, denials, known)
                return
