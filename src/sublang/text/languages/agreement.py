"""The inflection of a language whose adjectives agree with their nouns: each spelling's base in a corpus."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property, partial

import numpy as np
import polars as pl

from sublang.arrays import Bools
from sublang.text.languages.inflection import Inflection
from sublang.text.languages.morphology import Morphology
from sublang.text.spelling import folded, plain, unaccented
from sublang.text.tags import Kind

_ACRONYMS = r"\p{Lu}\w*[\p{Lu}\d]'?s$"
_ACRONYM = r"(?:^|-)[\p{Lu}\d&]{2,5}$|\p{Ll}\p{Lu}+$"


@dataclass(frozen=True, eq=False)
class Usage:
    """How a corpus uses its words, which are in lower case."""

    nouns: Counter[str] = field(default_factory=Counter)
    adjectives: Counter[str] = field(default_factory=Counter)
    others: Counter[str] = field(default_factory=Counter)

    @cached_property
    def seen(self) -> set[str]:
        return {word for counts in (self.nouns, self.adjectives) for word, count in counts.items() if count}


@dataclass(frozen=True, eq=False)
class Agreement:
    """A family of languages says how nouns and adjectives are told apart, and which forms make good labels."""

    morphology: Morphology
    plural_links: dict[str, str] = field(default_factory=dict)  # so that "du risque" meets "des risques"

    def adjective(self, word: str) -> str:
        raise NotImplementedError

    def bases_of(self, words: Iterable[str], usage: Usage) -> list[str]:
        raise NotImplementedError

    def handicap(self, word: str, base: str, head: tuple[str, str] | None) -> float:
        raise NotImplementedError

    def by_spelling(self, census: pl.DataFrame, bases: pl.Series, usage: Usage) -> pl.Series:
        return bases

    def free_bases(self, census: pl.DataFrame) -> pl.Series:
        return census["base"].clear()

    def inflection(
        self, respelt: Callable[[pl.Series], pl.Series], initials: Callable[[pl.Series], pl.Series] = unaccented
    ) -> Inflection:
        return Inflection(
            lemmas=self._lemmas,
            singulars=lambda written: _each(self.morphology.singular, folded(written)),
            bases=self._bases,
            possible_bases=self.morphology.possible_bases,
            typed_bases=self._typed_bases,
            free_bases=self.free_bases,
            respelt=respelt,
            are_common=partial(self._are, self.morphology.is_common),
            look_common=partial(self._are, self._looks_common),
            are_uncapitalised=partial(
                self._are, lambda word: not self.morphology.capitalises_nouns and self.morphology.is_common(word)
            ),
            capitalises_nouns=self.morphology.capitalises_nouns,
            handicap=self.handicap,
            initials=initials,
        )

    @cached_property
    def _function_words(self) -> frozenset[str]:
        from sublang.text.languages import language_of

        return language_of(self.morphology.code).words("function-words")

    def _are(self, test: Callable[[str], bool], lower: pl.Series) -> Bools:
        return np.array([word in self._function_words or test(word) for word in plain(lower)], dtype=bool)

    def _looks_common(self, word: str) -> bool:
        last = self.morphology.split(word.rpartition("-")[2], as_noun=False)[1]
        return len(word) > 5 and self.morphology.is_common(last)

    def _lemmas(self, pairs: pl.DataFrame) -> pl.Series:
        """Without evidence from the corpus, so that every shard gives the same."""
        rule = {Kind.NOUN: self.morphology.singular, Kind.VERB: self.morphology.verb, Kind.ADJECTIVE: self.adjective}
        pairs = pairs.with_columns(
            kind=pl.when(~pl.col("written").str.contains(_ACRONYM)).then("kind"),
            word=_without_plural_of_acronym(pairs["written"], pairs["word"]),
        )
        found = (rule[kind](word) if kind in rule else word for word, kind in pairs["word", "kind"].iter_rows())
        return pl.Series(found, dtype=pl.String)

    def _bases(self, census: pl.DataFrame) -> pl.Series:
        words = self._words(census)
        usage = _usage(words)
        inflected = words.filter("inflects")["word"].unique().sort()
        bases = pl.Series(self.bases_of(inflected, usage), dtype=pl.String)
        bases = self._with_accents(bases, words)
        found = words["word"].replace(inflected, bases).zip_with(words["inflects"], words["word"])
        bases = self.by_spelling(census, census["lower"].replace(words["lower"], found), usage)
        return _without_plural_of_acronym(census["spelling"], bases).replace(self.plural_links)

    def _typed_bases(self, typed: pl.Series, census: pl.DataFrame) -> pl.Series:
        if typed.is_empty():
            return typed
        words = self._words(census)
        lower = self._with_accents(folded(typed), words)
        bases = pl.Series(self.bases_of(lower, _usage(words)), dtype=pl.String)
        # The corpus may have shown of its own form what the dictionary does not know.
        known = census.sort("count", "spelling").unique("lower", keep="last")
        bases = bases.replace(known["lower"], known["base"]).zip_with(~bases.is_in(known["base"].implode()), bases)
        is_grammar = lower.is_in(list(self._function_words))
        return _without_plural_of_acronym(typed, lower.zip_with(is_grammar, bases)).replace(self.plural_links)

    def _words(self, census: pl.DataFrame) -> pl.DataFrame:
        """A row for each `lower`: the `word` that it stands for, its counts, and whether it `inflects`."""
        spelling, count = pl.col("spelling"), pl.col("count")
        words = census.group_by("lower").agg(
            pl.col("count", "nouns", "adjectives", "names").sum(),
            small=(count * ~spelling.str.contains(r"\p{Lu}")).sum(),
            acronyms=(pl.col("telling") * spelling.str.contains(_ACRONYM)).sum(),
        )
        is_acronym = 2 * pl.col("acronyms") > count
        # Paris is no plural of "pari". Where all nouns have capitals, names are too hard to tell.
        is_name = (2 * pl.col("names") > count) & (pl.col("small") == 0) & (not self.morphology.capitalises_nouns)
        words = words.with_columns(word=self._with_accents(words["lower"], words))
        is_grammar = pl.col("word").is_in(list(self._function_words))
        words = words.with_columns(is_name=is_name.all().over("word"), inflects=~(is_acronym | is_grammar))
        if (names := words.filter("is_name")["word"]).is_empty():
            return words
        seen = set(words.filter(~pl.col("is_name"))["word"])
        # But a title may be the only place that has the plural of a word.
        plurals = [name for name in names if len(name) > 6 and self.morphology.singular(name, seen) in seen]
        return words.with_columns(pl.col("inflects") & (~pl.col("is_name") | pl.col("word").is_in(plurals)))

    def _with_accents(self, lower: pl.Series, words: pl.DataFrame) -> pl.Series:
        """Capitals often lose their accents. One that is no word without them gets those of the corpus."""
        if not self.morphology.drops_accents:
            return lower
        twins = words.with_columns(bare=unaccented(words["lower"])).filter(pl.col("bare") != pl.col("lower"))
        twins = twins.filter(pl.col("bare").is_in(lower.implode()), pl.col("bare").str.len_chars() > 3)
        twins = twins.sort("count", "lower").unique("bare", keep="last")
        twins = twins.filter(~self._are(self.morphology.is_known, twins["bare"]))
        return lower.replace(twins["bare"], twins["lower"])


def _usage(words: pl.DataFrame) -> Usage:
    others = pl.col("count") - pl.col("nouns") - pl.col("adjectives")
    table = words.with_columns(others=others).group_by("word").agg(pl.col("nouns", "adjectives", "others").sum())
    written, *uses = (column.to_list() for column in table)
    return Usage(*(Counter(dict(zip(written, counts, strict=True))) for counts in uses))


def _without_plural_of_acronym(written: pl.Series, bases: pl.Series) -> pl.Series:
    return folded(written).str.replace("'?s$", "").zip_with(plain(written).str.contains(_ACRONYMS), bases)


def _each(rule: Callable[[str], str], words: pl.Series) -> pl.Series:
    return pl.Series(map(rule, words), dtype=pl.String)
