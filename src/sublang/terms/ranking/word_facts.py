"""What is known of the words that candidates are made of."""

import numpy as np
import polars as pl

from sublang.arrays import Ints
from sublang.corpus import Corpus
from sublang.terms.ranking.dictionaries import keyed, looked_up
from sublang.terms.ranking.reference import Reference
from sublang.terms.variants.lexicon import CorpusLexicon
from sublang.terms.variants.vocabulary import MERGES
from sublang.text.languages import USUAL, language_of
from sublang.text.pipeline import tag

_SYMBOL = r"^[\p{Latin}\p{Greek}]\.?$|^\w{0,2}\p{Greek}\p{Latin}{1,3}$"
_ACRONYM_RATE = 1e-6
_SCHOLARLY_RATE = 1e-3  # of a general noun, in languages whose scholarly usage has not been counted


def word_facts(lexicon: CorpusLexicon, reference: Reference | None, used: Ints) -> pl.DataFrame:
    """A row for each of the `used` spellings.

    `keyness` is the log ratio of the word's rate here to its rate elsewhere. Elsewhere is the reference or, by
    default, general language or scholarly writing, whichever uses the word more.
    """
    language, phrasing = lexicon.language, lexicon.language.phrasing
    general = reference or Reference.general(language.code)
    own = _with_rates(lexicon, general, used)
    keys, rate, base = own["key"].to_numpy(), own["rate"].to_numpy(), pl.col("base")
    facts = own.with_columns(
        general_modifier=lexicon.are_general("modifiers")[used],
        general_noun=lexicon.are_general("nouns")[used],
        two_faced=base.is_in(list(language.words("two-faced-nouns"))),
        empty_head=base.is_in(list(language.words("empty-heads"))),
        is_content=base.str.contains(r"[\p{L}\p{N}]"),
        is_common=False,
        is_adjective=base.str.contains(phrasing.adjective_ending),
        is_modifier=False,
        letter=pl.col("lower").str.contains(_SYMBOL) | base.str.contains(phrasing.short_word),
        technical_ending=base.str.contains(phrasing.technical_ending),
        **looked_up(lexicon, keys, phrasing.dictionaries.words),
    )
    if phrasing.facts:
        facts = facts.with_columns(phrasing.facts(language, facts))
    elsewhere = rate
    if reference is None:
        rate = np.where(own["base"].str.contains(r"\p{Lu}").to_numpy(), _ACRONYM_RATE, rate)
        scholarly = looked_up(lexicon, keys, phrasing.dictionaries.scholarly_usage)["rate"]
        if phrasing.dictionaries.scholarly_usage().is_empty():
            scholarly = facts["general_noun"].to_numpy() * _SCHOLARLY_RATE
        elsewhere = np.maximum(rate, scholarly)
    here = np.maximum(own["count"].to_numpy(), 1) / max(lexicon.tokens, 1)
    return facts.with_columns(
        keyness=np.log(here / (elsewhere + general.floor)),
        plain_keyness=np.log(here / (rate + general.floor)),
        rarity=-np.log10(elsewhere + general.floor) - 3,
    )


def _with_rates(lexicon: CorpusLexicon, general: Reference, used: Ints) -> pl.DataFrame:
    """The `count` here and the `rate` in the reference are those of all a word's spellings together."""
    words = lexicon.table.with_columns(key=lexicon.keys.hash)
    variants = words.filter(pl.col("key").is_in(words["key"][used].implode())).unique(
        ["key", "lower"], keep="first", maintain_order=True
    )
    rates = {name: pl.Series(map(general.rate, variants[name]), dtype=pl.Float64) for name in ("lower", "base")}
    by_key = (
        variants.select("key", **rates)
        .group_by("key")
        .agg(rate=pl.max_horizontal(pl.col("lower").sum(), pl.col("base").max()))
    )
    counts = words.group_by("key").agg(pl.col("count").sum())
    own = words[used].select("key", "lower", "base", noun_share=(pl.col("nouns") / pl.col("count")).fill_nan(1))
    return own.join(counts.join(by_key, on="key"), on="key", how="left", maintain_order="left")


def load_dictionaries(code: str = USUAL) -> None:
    """All that a language needs, so that it can be loaded while the documents are read."""
    tag(Corpus.from_texts(["Loading"]), language=code)
    language = language_of(code)
    for dictionary in language.phrasing.dictionaries:
        keyed(dictionary, language, frozenset(MERGES))
    Reference.general(code)
