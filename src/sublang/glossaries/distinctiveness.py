"""How far apart dictionaries are: in their headwords, their definitions, and their words' use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import polars as pl

from sublang.corpus import Corpus
from sublang.errors import OptionError
from sublang.glossaries import meanings
from sublang.glossaries.glossary import Glossary, by_group, general_or_default
from sublang.groups import Groups
from sublang.options.declaring import takes
from sublang.options.glossaries import DistinctivenessOptions
from sublang.results import Outputs, Result, counted
from sublang.text.languages import USUAL, language_code, language_of
from sublang.text.languages.identifying import UNKNOWN
from sublang.text.main_language import choose_language, in_main_language, naming_left_out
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
    notes: tuple[str, ...] = ()

    @property
    def tables(self) -> dict[str, pl.DataFrame]:
        return {
            "headwords": self.table,
            "single_words": self.single_words,
            "glossaries": self.glossaries,
            "shared": self.shared,
        }

    def summary(self) -> str:
        return f"{self.glossaries.height:,} glossaries, {counted(self.shared['term'].n_unique(), 'shared headword')}"


@takes(DistinctivenessOptions)
def distinctiveness(
    glossaries: Glossary | Sequence[Glossary] | Mapping[str, Glossary], options: DistinctivenessOptions
) -> Distinctiveness:
    """D(x, y) = 1 − |x ∩ y| / |x| between all glossaries, and against the `general` dictionary (WordNet, in English).

    With a `corpus` whose groups in column `by` have the glossaries' names, shared headwords are compared in use too.
    """
    glossaries = [glossaries] if isinstance(glossaries, Glossary) else glossaries
    named = (
        dict(glossaries) if isinstance(glossaries, Mapping) else {glossary.name: glossary for glossary in glossaries}
    )
    if not named or len(named) < len(glossaries) or {"general", "glossary"} & named.keys():
        raise OptionError("Each glossary needs a name of its own, other than general or glossary.")
    corpus = None if options.corpus is None else in_main_language(options.corpus, options)
    language = _language_of(named, options) if corpus is None else choose_language(corpus, options).language
    named = {name: glossary.in_language(language) for name, glossary in named.items()}
    everyday, shared = general_or_default(options.general, language), _shared_headwords(named, language)
    settings = {"general dictionary": "WordNet 3.0" if options.general is None and language == USUAL else everyday.name}
    if corpus is not None and options.by is not None:
        with naming_left_out(corpus):
            groups = Groups.by_column(corpus_of(corpus), options.by)
            group_of = {name: next(iter(by_group({name: glossary}, groups))) for name, glossary in named.items()}
        tokens = tagged_tokens(corpus, options, any_language=True)
        shared = shared.hstack(meanings.context_differences(shared, tokens, groups, group_of))
        settings["grouped by"] = options.by
    notes = () if corpus is None else corpus_of(corpus).notes
    return Distinctiveness(*_overlaps(named, everyday), _most_different_first(shared), settings, notes)


def _language_of(named: Mapping[str, Glossary], options: DistinctivenessOptions) -> str:
    if options.language:
        return language_code(options.language)
    texts = [
        " ".join(text for entry in own.entries for text in (entry.term, *entry.definitions)) for own in named.values()
    ]
    found = choose_language(Corpus.from_texts(texts), options).language
    return USUAL if found == UNKNOWN else found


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
                marked_share=pl.col("is_marked").filter("in general").mean()
                if everyday.marks_subjects
                else pl.lit(None, pl.Float64),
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


def _shared_headwords(named: Mapping[str, Glossary], language: str) -> pl.DataFrame:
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
        3,
        pl.Series(
            "definition_difference", meanings.definition_differences(pairs, every, language_of(language)), pl.Float64
        ),
    )
