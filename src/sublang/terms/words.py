"""What is known of the words that candidates are made of."""

from collections.abc import Callable
from functools import cache

import numpy as np
import polars as pl

from sublang.arrays import Floats, Hashes, Ints, place_of
from sublang.corpus import Corpus
from sublang.terms.reference import Reference
from sublang.terms.vocabulary import MERGES, Vocabulary, word_keys
from sublang.text import packaged
from sublang.text.packaged import word_list
from sublang.text.pipeline import tag

Dictionary = Callable[[], pl.DataFrame]  # a phrase, in lower case and the singular, and numbers about it

_CONCRETE = [f"noun.{field}" for field in "animal artifact body object phenomenon plant process substance".split()]
_ABSTRACT = [f"noun.{field}" for field in "Tops attribute cognition feeling motive quantity relation time".split()]
# Latin and Greek endings that coin technical words, for words that no dictionary has.
_TECHNICAL = r"(?:itis|osis|emia|oma|pathy|ectomy|plasty|scopy|graphy|metry|ase|cyte|genic|ic|al|ar|ous|ary)$"
_SYMBOL = r"^[\p{Latin}\p{Greek}]\.?$|^\w{0,2}\p{Greek}\p{Latin}{1,3}$"
_SHORT = {"zh": r"^\p{Han}$"}
_ACRONYM_RATE = 1e-6
_SCHOLARLY_RATE = 1e-3  # of a general noun, in languages whose scholarly usage has not been counted


def word_facts(vocabulary: Vocabulary, reference: Reference | None, used: Ints) -> pl.DataFrame:
    """A row for each spelling. The reference is consulted only for those that are `used`.

    `keyness` is the log ratio of the word's rate here to its rate elsewhere. Elsewhere is the reference or, by
    default, general language or scholarly writing, whichever uses the word more.
    """
    tokens, size = vocabulary.tokens, len(vocabulary.bases)
    is_english = tokens.language == "en"
    keys = vocabulary.keys.hash[:size]
    general = reference or Reference.general(tokens.language)
    needed = np.flatnonzero(np.isin(keys, keys[used]))
    rates = np.zeros((2, size))
    for row, words in zip(rates, (vocabulary.lower, vocabulary.bases), strict=True):
        row[needed] = [general.rate(word) for word in words.gather(needed).to_list()]
    table = pl.DataFrame({"key": keys, "lower": vocabulary.lower, "rate": rates[0], "of_base": rates[1]})
    counts = table.with_columns(count=tokens.counts).select(
        pl.col("count").sum().over("key"),
        rate=pl.max_horizontal((pl.col("rate") * pl.col("lower").is_first_distinct()).sum().over("key"), "of_base"),
    )
    rate = counts["rate"].to_numpy()
    if reference is None:
        rate = np.where(vocabulary.bases.str.contains(r"^\p{Lu}").to_numpy(), _ACRONYM_RATE, rate)
    elsewhere, is_general = rate, vocabulary.are_general("nouns")
    if reference is None and is_english:
        elsewhere = np.maximum(rate, looked_up(vocabulary, keys, packaged.scholarly_usage)["rate"])
    elif reference is None:
        elsewhere = np.where(is_general, np.maximum(rate, _SCHOLARLY_RATE), rate)
    here = counts["count"].to_numpy() / max(len(tokens), 1)
    wordnet = looked_up(vocabulary, keys, _wordnet_facts)
    bases = vocabulary.bases.to_frame("base").with_columns(lower=vocabulary.lower)
    return bases.select(
        general_modifier=vocabulary.are_general("modifiers"),
        general_noun=is_general,
        two_faced=pl.col("base").is_in(list(word_list("two-faced-nouns"))) & is_english,
        letter=pl.col("lower").str.contains(_SYMBOL)
        | pl.col("base").str.contains(_SHORT.get(tokens.language, r"^[a-z]{2}$")),
        technical_ending=pl.col("base").str.contains(_TECHNICAL) & is_english,
    ).with_columns(
        count=counts["count"],
        keyness=np.log(here / (elsewhere + general.floor)),
        plain_keyness=np.log(here / (rate + general.floor)),
        rarity=-np.log10(elsewhere + general.floor) - 3,
        **wordnet,
    )


def looked_up(vocabulary: Vocabulary, keys: Hashes, dictionary: Dictionary) -> dict[str, Floats]:
    """Each number that the dictionary has for these keys; 0 where it has none. The dictionaries are English."""
    table, known, row = _keyed(dictionary, vocabulary.merging)
    rows = np.append(row, table.height)[place_of(keys, known if vocabulary.tokens.language == "en" else known[:0])]
    return {column.name: np.append(column.to_numpy(), [0.0])[rows] for column in table.get_columns()[1:]}


def load_dictionaries() -> None:
    """All that English needs, so that it can be loaded while the documents are read."""
    tag(Corpus.from_texts(["Loading"]))
    for dictionary in (_wordnet_facts, wordnet_phrases, packaged.scholarly_usage):
        _keyed(dictionary, frozenset(MERGES))
    Reference.general("en")


@cache
def _keyed(dictionary: Dictionary, merging: frozenset[str]) -> tuple[pl.DataFrame, Hashes, Ints]:
    table = dictionary()
    return table, *np.unique(word_keys(table.to_series(), merging).hash, return_index=True)


def _wordnet_facts() -> pl.DataFrame:
    weight = pl.col("count") + 1

    def share(fields: list[str]) -> pl.Expr:
        return (pl.col("field").is_in(fields) * weight).sum() / weight.sum()

    words = packaged.wordnet_senses().filter(~pl.col("lemma").str.contains("[ -]"))
    return words.group_by("lemma", maintain_order=True).agg(
        senses=pl.len(), concrete=share(_CONCRETE), abstract=share(_ABSTRACT), relational=share(["adj.pert"])
    )


def wordnet_phrases() -> pl.DataFrame:
    senses = packaged.wordnet_senses().filter(pl.col("pos") == "n", pl.col("lemma").str.contains(" "))
    return senses.select(pl.col("lemma").unique(maintain_order=True), listed=1.0)
