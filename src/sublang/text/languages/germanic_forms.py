"""Number, case and the endings of adjectives in German and Dutch."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, partial

import polars as pl

from sublang.text.languages.agreement import Agreement, Usage

_SLIPS = 3


@dataclass(frozen=True, eq=False)
class Germanic(Agreement):
    """Nouns and adjectives take the same endings, so the corpus's tags say which a spelling is."""

    def adjective(self, word: str) -> str:
        return self.morphology.uninflected(word)

    def bases_of(self, words: Iterable[str], usage: Usage) -> list[str]:
        morphology = self.morphology
        adjectives = {word for word, count in usage.adjectives.items() if count}
        uninflected = cache(partial(morphology.uninflected, seen=adjectives))
        stems = Counter[str]()
        for word in adjectives:
            stems[uninflected(word)] += usage.adjectives[word]

        def is_plainly_noun(word: str, lead: int) -> bool:
            """No stem that it could have would outweigh its lead as a noun, which spares the dictionary."""
            return lead > _SLIPS or (lead > 0 and all(stems[stem] < lead for stem in morphology.agreements.stems(word)))

        def base(word: str) -> str:
            nouns, own, others = usage.nouns[word], usage.adjectives[word], usage.others[word]
            if not own and is_plainly_noun(word, nouns - others):
                return morphology.singular(word, usage.seen)
            if (stem := uninflected(word)) != word:
                is_known = morphology.is_known(word)
                is_listed = is_known and (morphology.entry(word) or word) != word
                # A few slips of the tagger must not part one form from the others.
                support = min(stems[stem] - own, _SLIPS) if is_listed or not is_known else 0
                if (own or stems[stem] or is_listed) and (
                    own + others + support >= max(nouns, 1) or (not nouns and morphology.singular(word) == word)
                ):
                    return stem
            return morphology.singular(word, usage.seen) if nouns or not own + others else word

        return [base(word) for word in words]

    def by_spelling(self, census: pl.DataFrame, bases: pl.Series, usage: Usage) -> pl.Series:
        """Where nouns have capitals, "Dichte" is not "dichte", nor is "stellen" the plural of "Stelle"."""
        if not self.morphology.capitalises_nouns:
            return bases
        table = census.with_columns(base=bases).with_row_index().filter(pl.col("base") != pl.col("lower"))
        nouns, adjectives, count = pl.col("nouns"), pl.col("adjectives"), pl.col("count")
        has_capital = pl.col("spelling") != pl.col("spelling").str.to_lowercase()
        is_noun = has_capital & (nouns > 0.8 * count) & (pl.col("telling") > 1)
        is_verb = (
            ~has_capital
            & (nouns + adjectives < 0.2 * count)
            & (nouns.sum().over("base") > adjectives.sum().over("base"))
        )
        own, verbs = table.filter(is_noun, adjectives.sum().over("lower") > adjectives), table.filter(is_verb)
        singulars = pl.Series([self.morphology.singular(word, usage.seen) for word in own["lower"]], dtype=pl.String)
        return bases.clone().scatter(own["index"], singulars).scatter(verbs["index"], verbs["lower"])

    def free_bases(self, census: pl.DataFrame) -> pl.Series:
        inflected = census.filter(pl.col("lower") != pl.col("base")).group_by("base")
        uses = inflected.agg(pl.col("adjectives", "nouns").sum())
        return uses.filter(pl.col("adjectives") > pl.col("nouns"))["base"]
