"""What is known of the words that candidates are made of."""

from collections.abc import Callable
from functools import cache

import numpy as np
import polars as pl

from sublang.arrays import Floats, Hashes, Ints, KeySet, matches
from sublang.corpus import Corpus
from sublang.terms.ranking.reference import Reference
from sublang.terms.variants.common_words import are_common, are_modifiers
from sublang.terms.variants.keys import Keys
from sublang.terms.variants.lexicon import CorpusLexicon
from sublang.terms.variants.spellings import key_letters
from sublang.terms.variants.vocabulary import MERGES
from sublang.text.languages.en import packaged
from sublang.text.languages.en.packaged import word_list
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


def word_facts(lexicon: CorpusLexicon, reference: Reference | None, used: Ints) -> pl.DataFrame:
    """A row for each of the `used` spellings.

    `keyness` is the log ratio of the word's rate here to its rate elsewhere. Elsewhere is the reference or, by
    default, general language or scholarly writing, whichever uses the word more.
    """
    general = reference or Reference.general(lexicon.language.code)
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
    own = words["key", "lower", "base"][used].join(
        counts.join(by_key, on="key"), on="key", how="left", maintain_order="left"
    )
    keys, rate = own["key"].to_numpy(), own["rate"].to_numpy()
    if reference is None:
        rate = np.where(own["base"].str.contains(r"\p{Lu}").to_numpy(), _ACRONYM_RATE, rate)
    elsewhere, is_general = rate, lexicon.are_general("nouns")[used]
    if reference is None and lexicon.is_english:
        elsewhere = np.maximum(rate, looked_up(lexicon, keys, packaged.scholarly_usage)["rate"])
    elif reference is None:
        elsewhere = np.where(is_general, np.maximum(rate, _SCHOLARLY_RATE), rate)
    here = np.maximum(own["count"].to_numpy(), 1) / max(lexicon.tokens, 1)
    base = pl.col("base")
    return own.select(
        "count",
        general_modifier=lexicon.are_general("modifiers")[used],
        general_noun=is_general,
        two_faced=base.is_in(list(word_list("two-faced-nouns"))) & lexicon.is_english,
        empty_head=base.is_in(list(word_list("empty-heads"))) & lexicon.is_english,
        is_content=base.str.contains(r"[\p{L}\p{N}]")
        & ~(base.is_in(list(word_list("function-words"))) & lexicon.is_english),
        is_common=are_common(own["lower"]) & ~matches(own["base"], r"\p{Lu}") & lexicon.is_english,
        is_adjective=base.str.contains("[a-z]{3}(?:ic|ive|ous|al|ar|ed|ant|ent)$") & lexicon.is_english,
        is_modifier=are_modifiers(own["lower"])
        & (2 * lexicon.table["nouns"] < lexicon.table["count"]).to_numpy()[used]
        & lexicon.is_english,
        letter=pl.col("lower").str.contains(_SYMBOL)
        | base.str.contains(_SHORT.get(lexicon.language.code, r"^[a-z]{2}$")),
        technical_ending=base.str.contains(_TECHNICAL) & lexicon.is_english,
        keyness=np.log(here / (elsewhere + general.floor)),
        plain_keyness=np.log(here / (rate + general.floor)),
        rarity=-np.log10(elsewhere + general.floor) - 3,
        **looked_up(lexicon, keys, _wordnet_facts),
    )


def looked_up(lexicon: CorpusLexicon, keys: Hashes, dictionary: Dictionary) -> dict[str, Floats]:
    """Each number that the dictionary has for these keys; 0 where it has none. The dictionaries are English."""
    table, known, row = _keyed(dictionary, lexicon.merging)
    rows = np.append(row, table.height)[known.place_of(keys) if lexicon.is_english else np.full(len(keys), -1)]
    return {column.name: np.append(column.to_numpy(), [0.0])[rows] for column in table.get_columns()[1:]}


def load_dictionaries() -> None:
    """All that English needs, so that it can be loaded while the documents are read."""
    tag(Corpus.from_texts(["Loading"]))
    for dictionary in (_wordnet_facts, packaged.wordnet_phrases, packaged.scholarly_usage):
        _keyed(dictionary, frozenset(MERGES))
    Reference.general("en")


@cache
def _keyed(dictionary: Dictionary, merging: frozenset[str]) -> tuple[pl.DataFrame, KeySet, Ints]:
    table = dictionary()
    phrases = table.to_series().str.replace_all("'s ", " ", literal=True)
    keys, row = np.unique(Keys.of(key_letters(phrases, merging, is_english=True)).hash, return_index=True)
    return table, KeySet(keys), row


def _wordnet_facts() -> pl.DataFrame:
    weight = pl.col("count") + 1

    def share(fields: list[str]) -> pl.Expr:
        return (pl.col("field").is_in(fields) * weight).sum() / weight.sum()

    words = packaged.wordnet_senses().filter(~pl.col("lemma").str.contains("[ -]"))
    return words.group_by("lemma", maintain_order=True).agg(
        senses=pl.len(), concrete=share(_CONCRETE), abstract=share(_ABSTRACT), relational=share(["adj.pert"])
    )
