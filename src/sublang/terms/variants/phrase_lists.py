"""The vocabulary of a list of phrases, such as keywords, which have no sentences and need no tags."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, owners
from sublang.terms.variants.census import WORD_BREAK, Census
from sublang.terms.variants.compounds import parted
from sublang.terms.variants.definitions import find_definitions
from sublang.terms.variants.letter_case import has_telling_case
from sublang.terms.variants.lexicon import build_lexicon
from sublang.terms.variants.meanings import find_meanings
from sublang.terms.variants.other_wordings import wording_pairs
from sublang.terms.variants.short_forms import ShortForms, prior_odds, topical_words
from sublang.terms.variants.vocabulary import Vocabulary, merges_but
from sublang.text.headings import in_headings
from sublang.text.splitting import split_words


@dataclass(frozen=True, eq=False)
class _PhraseWords:
    """What the rules for capitals and definitions ask of tokens. To them, each phrase is a sentence."""

    spellings: pl.Series
    word: Ints
    sentence_bounds: Ints
    language: str = "en"

    @cached_property
    def opens_sentence(self) -> Bools:
        return np.isin(np.arange(len(self.word)), self.sentence_bounds)

    @cached_property
    def in_heading(self) -> Bools:
        return in_headings(self.spellings, self.word, self.opens_sentence)

    def sentence_of(self, tokens: Ints) -> Ints:
        return np.searchsorted(self.sentence_bounds, tokens, side="right") - 1


def vocabulary_of_phrases(phrases: pl.DataFrame, no_merge: Collection[str], keep_apart: Collection[str]) -> Vocabulary:
    """From each `phrase` and its `count`. With no context to go by, a short form has its usual sense."""
    census = _census(phrases)
    lexicon = build_lexicon(census, merges_but(no_merge))
    meanings = find_meanings(lexicon, census, keep_apart)
    short_forms = ShortForms(prior_odds(lexicon, meanings), topical_words(lexicon), pl.DataFrame(), census.documents)
    return Vocabulary(lexicon, meanings, short_forms, census.pairs_of("modifier"))


def _census(phrases: pl.DataFrame) -> Census:
    split = split_words(phrases["phrase"])
    words = parted(split.spellings, split.word, split.offset)
    edges = words.moved(split.document_bounds)
    tokens = _PhraseWords(words.spellings, words.word, np.unique(edges))
    written, count = words.spellings.gather(words.word), phrases["count"].cast(pl.Int64).to_numpy()[owners(edges)]
    found = find_definitions(tokens)
    long_forms = [
        WORD_BREAK.join(written[start : start + length])
        for start, length in zip(found.start.tolist(), found.length.tolist(), strict=True)
    ]
    pairs = (
        pl.DataFrame({"first": written[first], "second": written[second], "count": count[first]}).with_columns(
            kind=pl.lit(kind)
        )
        for kind, (first, second) in wording_pairs(tokens).items()
    )
    telling = count * has_telling_case(tokens)
    census = Census(
        pl.DataFrame({"spelling": written, "count": count, "telling": telling, "nouns": count, "documents": count}),
        pl.DataFrame(schema={"spelling": pl.String, "lemma": pl.String, "count": pl.Int64}),
        pl.DataFrame(
            {"short": written[found.short], "long": pl.Series(long_forms, dtype=pl.String), "count": count[found.short]}
        ),
        pl.concat(pairs),
        int(phrases["count"].sum()),
        "en",
    )
    return Census.merged([census])  # which adds up the rows of each word
