"""Number, case and the endings of adjectives in German and Dutch."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import polars as pl

from sublang.text.languages.agreement import Agreement, Usage


@dataclass(frozen=True, eq=False)
class Germanic(Agreement):
    """Nouns and adjectives take the same endings, so the corpus's tags say which a spelling is."""

    def adjective(self, word: str) -> str:
        return self.morphology.uninflected(word)

    def bases_of(self, words: Iterable[str], usage: Usage) -> list[str]:
        morphology = self.morphology
        adjectives = {word for word, count in usage.adjectives.items() if count}
        stems = Counter[str]()
        for word in adjectives:
            stems[morphology.uninflected(word, adjectives)] += usage.adjectives[word]

        def base(word: str) -> str:
            nouns, own, others = usage.nouns[word], usage.adjectives[word], usage.others[word]
            stem = morphology.uninflected(word, adjectives)
            is_listed = morphology.is_known(word) and (morphology.entry(word) or word) != word
            if stem != word and (own or stems[stem] or is_listed):
                # A few slips of the tagger must not part one form from the others.
                support = min(stems[stem] - own, 3) if is_listed or not morphology.is_known(word) else 0
                if own + others + support >= max(nouns, 1) or (not nouns and morphology.singular(word) == word):
                    return stem
            return morphology.singular(word, usage.seen) if nouns or not own + others else word

        return [base(word) for word in words]

    def free_bases(self, census: pl.DataFrame) -> pl.Series:
        inflected = census.filter(pl.col("lower") != pl.col("base")).group_by("base")
        uses = inflected.agg(pl.col("adjectives", "nouns").sum())
        return uses.filter(pl.col("adjectives") > pl.col("nouns"))["base"]
