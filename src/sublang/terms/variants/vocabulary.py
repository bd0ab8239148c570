"""What the first pass learns of a corpus's words, and its shards read with that knowledge."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import polars as pl

from sublang.arrays import Bools
from sublang.errors import OptionError
from sublang.parallel import together
from sublang.shards.sharded import Sharded
from sublang.tables import Sum
from sublang.terms.variants.census import Census, Surveyed, survey
from sublang.terms.variants.keys import Keys
from sublang.terms.variants.lexicon import CorpusLexicon, build_lexicon
from sublang.terms.variants.meanings import Meanings, find_meanings
from sublang.terms.variants.short_forms import ShortForms, defining_contexts, prior_odds, topical_words
from sublang.text.tokens import TaggedTokens

MERGES = ("plurals", "spacing", "spelling", "acronyms")


@dataclass(frozen=True, eq=False)
class Vocabulary:
    lexicon: CorpusLexicon
    meanings: Meanings
    short_forms: ShortForms
    modifiers: pl.DataFrame  # the `first` word is a participle that was seen to modify the `second`

    @cached_property
    def units(self) -> Keys:
        """What a token can add to a key: a word of the lexicon, a meaning, or last of all nothing."""
        nothing = Keys(np.zeros(1, dtype=np.uint64), np.zeros(1, dtype=np.int16))
        return self.lexicon.keys.followed_by(self.meanings.keys.followed_by(nothing))

    @cached_property
    def opens_wording(self) -> Bools:
        """For each of the `units`."""
        return self.meanings.opening_set.place_of(self.units.hash) >= 0


def merges_but(no_merge: Collection[str]) -> set[str]:
    if unknown := set(no_merge) - set(MERGES):
        raise OptionError(f"`no_merge` takes {', '.join(MERGES)}, not '{min(unknown)}'.")
    return set(MERGES) - set(no_merge)


def learn_vocabulary(
    shards: Sharded[TaggedTokens], no_merge: Collection[str] = (), keep_apart: Collection[str] = ()
) -> tuple[Vocabulary, Sharded[Surveyed]]:
    merging = merges_but(no_merge)
    surveyed, census = shards.keep(survey, Census.merged, step="Counting words")
    lexicon = build_lexicon(census, merging)
    meanings, topical = together(partial(find_meanings, lexicon, census, keep_apart), partial(topical_words, lexicon))
    senses = prior_odds(lexicon, meanings)
    contexts = surveyed.map(partial(defining_contexts, lexicon, meanings, senses, topical), step="Reading acronyms")
    short_forms = ShortForms(senses, topical, Sum("sense", "word").of(contexts), census.documents)
    return Vocabulary(lexicon, meanings, short_forms, census.pairs_of("modifier")), surveyed
