"""How far apart dictionaries are: in their headwords, their definitions, and their words' use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import polars as pl

from sublang.errors import OptionError
from sublang.glossaries import meanings
from sublang.glossaries.glossary import Glossary, by_group, general_or_default
from sublang.groups import Groups
from sublang.options.declaring import takes
from sublang.options.glossaries import DistinctivenessOptions
from sublang.results import Outputs, Result
from sublang.text.sources import tagged_tokens
from sublang.text.tokens import corpus_of

_SHARED = ("term", "glossary", "other_glossary", "definition", "other_definition")


@dataclass(frozen=True, eq=False)
class Distinctiveness(Result):
    """`table` has D(x, y), the share of the row's headwords that the column's dictionary lacks."""

    outputs = Outputs(report="pages.glossary_pages:distinctiveness_report")

    table: pl.DataFrame
    single_words: pl.DataFrame  # the same for headwords of one word
    glossaries: pl.DataFrame
    shared: pl.DataFrame  # headwords of two glossaries, those with the most different meanings first
    settings: Mapping[str, object]

    @property
    def tables(self) -> dict[str, pl.DataFrame]:
        return {
            "headwords": self.table,
            "single_words": self.single_words,
            "glossaries": self.glossaries,
            "shared": self.shared,
        }

    def summary(self) -> str:
        return f"{self.glossaries.height:,} glossaries, {self.shared['term'].n_unique():,} shared headwords"


@takes(DistinctivenessOptions)
def distinctiveness(
    glossaries: Glossary | Sequence[Glossary] | Mapping[str, Glossary], options: DistinctivenessOptions
) -> Distinctiveness:
    """D(x, y) = 1 − |x ∩ y| / |x| between all glossaries, and against the `general` dictionary (WordNet's).

    With a `corpus` whose groups in column `by` have the glossaries' names, shared headwords are compared in use too.
    """
    glossaries = [glossaries] if isinstance(glossaries, Glossary) else glossaries
    named = (
        dict(glossaries) if isinstance(glossaries, Mapping) else {glossary.name: glossary for glossary in glossaries}
    )
    if not named or len(named) < len(glossaries) or {"general", "glossary"} & named.keys():
        raise OptionError("Each glossary needs a name of its own, other than general or glossary.")
    everyday, shared = general_or_default(options.general), _shared_headwords(named)
    settings = {"general dictionary": "WordNet 3.0" if options.general is None else everyday.name}
    if options.corpus is not None and options.by is not None:
        groups = Groups.by_column(corpus_of(options.corpus), options.by)
        group_of = {name: next(iter(by_group({name: glossary}, groups))) for name, glossary in named.items()}
        tokens = tagged_tokens(options.corpus, options, any_language=True)
        shared = shared.hstack(meanings.context_differences(shared, tokens, groups, group_of))
        settings["grouped by"] = options.by
    return Distinctiveness(*_overlaps(named, everyday), _most_different_first(shared), settings)


def _overlaps(named: Mapping[str, Glossary], everyday: Glossary) -> tuple[pl.DataFrame, pl.DataFrame, pl.DataFrame]:
    """D for all headwords, D for those of one word, and each glossary's counts."""
    marked = pl.Series([entry.is_marked for entry in everyday.entries]).gather(everyday.forms["entry"])
    others = {name: glossary.forms["lower"] for name, glossary in {**named, "general": everyday}.items()}
    whole, single, facts = [], [], []
    for name, glossary in named.items():
        lower = pl.col("lower")
        entries = glossary.forms.group_by("entry").agg(
            *(lower.is_in(forms.implode()).any().alias(f"in {other}") for other, forms in others.items()),
            is_single=~lower.first().str.contains(" "),
            is_marked=lower.is_in(others["general"].filter(marked).implode()).any(),
        )
        lacking = [(1 - pl.col(f"in {other}").mean()).alias(other) for other in others]
        whole.append(entries.select(pl.lit(name).alias("glossary"), *lacking))
        single.append(entries.filter("is_single").select(pl.lit(name).alias("glossary"), *lacking))
        facts.append(
            entries.select(
                glossary=pl.lit(name),
                headwords=pl.len(),
                single_words=pl.col("is_single").sum(),
                in_general=pl.col("in general").sum(),
                marked_share=pl.col("is_marked").filter("in general").mean(),
            )
        )
    return pl.concat(whole), pl.concat(single), pl.concat(facts)


def _most_different_first(shared: pl.DataFrame) -> pl.DataFrame:
    difference = pl.mean_horizontal(
        pl.col(name).fill_null(0.3) for name in shared.columns if name.endswith("_difference")
    )
    # Two books often word one definition differently, and a phrase seldom has two meanings.
    difference *= pl.when(pl.col("term").str.contains(" ")).then(0.6).otherwise(1)
    return shared.sort(difference, descending=True, maintain_order=True)


def _shared_headwords(named: Mapping[str, Glossary]) -> pl.DataFrame:
    rows, pairs = [], []
    for (name, one), (other_name, other) in combinations(named.items(), 2):
        both = one.forms.join(other.forms, on="lower", maintain_order="left_right")
        both = both.unique("entry", keep="first", maintain_order=True).unique(
            "lower", keep="first", maintain_order=True
        )
        for form, lower in both["form", "lower"].iter_rows():
            pairs.append((lower, one.definitions_of(lower), other.definitions_of(lower)))
            rows.append((form, name, other_name, " | ".join(pairs[-1][1]), " | ".join(pairs[-1][2])))
    table = pl.DataFrame(rows, dict.fromkeys(_SHARED, pl.String), orient="row")
    every = [text for glossary in named.values() for entry in glossary.entries for text in entry.definitions]
    return table.insert_column(
        3, pl.Series("definition_difference", meanings.definition_differences(pairs, every), pl.Float64)
    )
