"""The vocabulary of a list of phrases, such as keywords, which have no sentences and need no tags."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, owners
from sublang.terms.variants.census import WORD_BREAK, Census
from sublang.terms.variants.definitions import find_definitions
from sublang.terms.variants.letter_case import has_telling_case
from sublang.terms.variants.lexicon import build_lexicon
from sublang.terms.variants.meanings import find_meanings
from sublang.terms.variants.other_wordings import wording_pairs
from sublang.terms.variants.short_forms import ShortForms, prior_odds, topical_words
from sublang.terms.variants.typed_words import typed_words
from sublang.terms.variants.vocabulary import Vocabulary, merges_but
from sublang.text.headings import in_headings
from sublang.text.languages import Language, language_of


@dataclass(frozen=True, eq=False)
class _PhraseWords:
    """What the rules for capitals and definitions ask of tokens. To them, each phrase is a sentence."""

    spellings: pl.Series
    word: Ints
    sentence_bounds: Ints
    language: str

    @cached_property
    def opens_sentence(self) -> Bools:
        return np.isin(np.arange(len(self.word)), self.sentence_bounds)

    @cached_property
    def in_heading(self) -> Bools:
        return in_headings(self.spellings, self.word, self.opens_sentence, language_of(self.language).writing)

    def sentence_of(self, tokens: Ints) -> Ints:
        return np.searchsorted(self.sentence_bounds, tokens, side="right") - 1


def vocabulary_of_phrases(
    phrases: pl.DataFrame, language: Language, no_merge: Collection[str], keep_apart: Collection[str]
) -> Vocabulary:
    """From each `phrase` and its `count`. With no context to go by, a short form has its usual sense."""
    census = _census(phrases, language)
    lexicon = build_lexicon(census, merges_but(no_merge))
    meanings = find_meanings(lexicon, census, keep_apart)
    short_forms = ShortForms(prior_odds(lexicon, meanings), topical_words(lexicon), pl.DataFrame(), census.documents)
    return Vocabulary(lexicon, meanings, short_forms, census.pairs_of("modifier"))


def _census(phrases: pl.DataFrame, language: Language) -> Census:
    words = typed_words(phrases["phrase"], language)
    edges = words.edges
    tokens = _PhraseWords(words.spellings, words.word, np.unique(edges), language.code)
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
    uses = pl.DataFrame({"spelling": written, "count": count, "telling": telling, "documents": count})
    # Where adjectives agree and come first, the words before the last are mostly those.
    is_adjective = ~np.isin(np.arange(len(count)) + 1, edges) & bool(language.inflection.handicap)
    is_adjective &= not language.phrasing.grammar.head_first
    census = Census(
        uses.with_columns(nouns=count * ~is_adjective, adjectives=count * is_adjective, names=count * 0),
        pl.DataFrame(schema={"spelling": pl.String, "lemma": pl.String, "count": pl.Int64}),
        pl.DataFrame(
            {"short": written[found.short], "long": pl.Series(long_forms, dtype=pl.String), "count": count[found.short]}
        ),
        pl.concat(pairs),
        int(phrases["count"].sum()),
        language.code,
    )
    return Census.merged([census])  # which adds up the rows of each word
