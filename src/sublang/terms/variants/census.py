"""Pass 1: how often each spelling occurs and where, the definitions of short forms, and some telling pairs of words."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, bounds, changes, matches, ranges, tally
from sublang.parallel import together
from sublang.tables import Sum
from sublang.terms.variants.compounds import with_compounds_parted
from sublang.terms.variants.definitions import Definitions, find_definitions
from sublang.terms.variants.letter_case import has_telling_case
from sublang.terms.variants.other_wordings import wording_pairs
from sublang.text.languages import USUAL, language_of
from sublang.text.tags import NOUNS, Kind, Tag, among
from sublang.text.tokens import TaggedTokens

WORD_BREAK = "\x1f"
_TAGS_TOLD = max(*NOUNS, Tag.ADJ) + 2  # all later tags are counted as one
_GROUPS = {
    "words": ("spelling",),
    "lemmas": ("spelling", "lemma"),
    "definitions": ("short", "long"),
    "pairs": ("kind", "first", "second"),
}


@dataclass(frozen=True, eq=False)
class Census:
    """Counts that add up over shards."""

    words: pl.DataFrame  # `spelling`, `count`, uses where its case is `telling`, uses as `nouns` and so on, `documents`
    lemmas: pl.DataFrame  # `spelling`, `lemma`, `count`; empty unless they came with the tags
    definitions: pl.DataFrame  # `short`, `long` (its words, parted by WORD_BREAK), `count`
    pairs: pl.DataFrame  # `kind`, `first`, `second`, `count`
    documents: int
    language: str

    @classmethod
    def merged(cls, parts: Iterable["Census"]) -> "Census":
        sums, documents, language = {name: Sum(*keys) for name, keys in _GROUPS.items()}, 0, USUAL
        for part in parts:
            documents, language = documents + part.documents, part.language
            for name, total in sums.items():
                total.add(getattr(part, name))

        def table(name: str) -> pl.DataFrame:
            return sums[name].table().sort(_GROUPS[name])

        words, others = together(partial(table, "words"), lambda: [*map(table, ("lemmas", "definitions", "pairs"))])
        lemmas, definitions, pairs = others
        return cls(words, lemmas, definitions, pairs, documents, language)

    def pairs_of(self, kind: str) -> pl.DataFrame:
        return self.pairs.filter(kind=kind).drop("kind")


@dataclass(frozen=True, eq=False)
class Surveyed:
    """A shard, with what the first pass found in it."""

    tokens: TaggedTokens
    definitions: Definitions
    long_forms: pl.Series
    telling: Bools  # for each token, whether its capitals belong to the word and not to its place


def survey(tokens: TaggedTokens) -> tuple[Surveyed, Census]:
    tokens = with_compounds_parted(tokens)
    spellings, word, size = tokens.spellings, tokens.word, len(tokens.spellings)
    definitions, telling = find_definitions(tokens), has_telling_case(tokens)
    long_forms = _words_of(tokens, definitions.start, definitions.length)
    cells = word * np.int32(_TAGS_TOLD) + np.minimum(tokens.tag, _TAGS_TOLD - 1)
    by_tag = tally(cells, _TAGS_TOLD * size).reshape(size, _TAGS_TOLD)
    count = by_tag.sum(axis=1)
    words = {
        "spelling": spellings,
        "count": count,
        "telling": count - tally(word[~telling], size),
        "nouns": by_tag[:, Tag.NOUN] + by_tag[:, Tag.PROPN],
        "adjectives": by_tag[:, Tag.ADJ],
        "names": by_tag[:, Tag.PROPN],
        "documents": _document_counts(tokens),
    }
    defined = pl.DataFrame({"short": spellings.gather(word[definitions.short]), "long": long_forms})
    census = Census(
        pl.DataFrame(words),
        _lemmas(tokens),
        defined.with_columns(count=np.ones(defined.height, dtype=np.int64)),
        _pairs(tokens),
        len(tokens.corpus),
        tokens.language,
    )
    return Surveyed(tokens, definitions, long_forms, telling), census


def _words_of(tokens: TaggedTokens, start: Ints, length: Ints) -> pl.Series:
    words = tokens.spellings.gather(tokens.word[ranges(start, length)])
    text, edges = words.str.join(WORD_BREAK).item(), bounds(words.str.len_chars().to_numpy() + 1)[bounds(length)]
    return pl.Series([text[first : stop - 1] for first, stop in pairwise(edges.tolist())], dtype=pl.String)


def _document_counts(tokens: TaggedTokens) -> Ints:
    size, documents = len(tokens.spellings), len(tokens.document_bounds) - 1
    kind = np.min_scalar_type(max(size * documents, 2**16))  # narrow numbers sort faster
    firsts: Ints = (np.arange(size + 1) * documents).astype(kind)
    pairs = firsts.take(tokens.word)
    pairs += np.repeat(np.arange(documents).astype(kind), np.diff(tokens.document_bounds))
    pairs.sort()
    counts: Ints = np.diff(np.searchsorted(pairs.compress(changes(pairs)), firsts))
    return counts


def _lemmas(tokens: TaggedTokens) -> pl.DataFrame:
    """Each spelling's lemma as a noun or, since those may agree, as an adjective."""
    if tokens.given_lemmas is None:
        return pl.DataFrame(schema={"spelling": pl.String, "lemma": pl.String, "count": pl.Int64})
    noun, adjective = (tokens.lemma_table[:, kind] for kind in (Kind.NOUN, Kind.ADJECTIVE))
    lemma = np.where(noun >= 0, noun, adjective)
    rows = np.flatnonzero(lemma >= 0)
    columns = {"spelling": tokens.spellings[rows], "lemma": tokens.lemmas[lemma[rows]], "count": tokens.counts[rows]}
    return pl.DataFrame(columns)


def _pairs(tokens: TaggedTokens) -> pl.DataFrame:
    participle = language_of(tokens.language).inflection.participle or "$^."
    verb = np.flatnonzero(tokens.tag[:-1] == Tag.VERB)
    verb = verb[matches(tokens.spellings, participle).take(tokens.word.take(verb)) & ~tokens.opens_sentence.take(verb)]
    # In "the sliding window", the participle modifies the noun and does not take it as an object.
    modifier = verb[among(tokens.tag[verb - 1], Tag.DET, Tag.ADJ) & among(tokens.tag[verb + 1], *NOUNS, Tag.ADJ)]
    modifier = modifier[~tokens.opens_sentence[modifier + 1]]
    places = {"modifier": (modifier, modifier + 1), **wording_pairs(tokens)}
    return pl.concat(
        pl.DataFrame({"first": tokens.spellings[tokens.word[first]], "second": tokens.spellings[tokens.word[second]]})
        .group_by("first", "second")
        .agg(kind=pl.lit(kind), count=pl.len().cast(pl.Int64))
        for kind, (first, second) in places.items()
    )
