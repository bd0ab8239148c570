"""The keywords that authors chose, counted by document."""

from collections.abc import Collection

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import bounds, encode, owners
from sublang.corpus import Corpus
from sublang.errors import TooLittleTextError
from sublang.terms.thesaurus import Thesaurus, edits_of_keys
from sublang.terms.uses.phrases import keys_apart, typed_keys
from sublang.terms.variants.edits import Pairs
from sublang.terms.variants.vocabulary import learn_vocabulary
from sublang.text.packaged import wordnet_senses
from sublang.text.pipeline import tagged_if_english

# "Internet of Things (IoT)" is the keyword "Internet of Things".
_SPELT_OUT = r"^\p{Lu}\w?\p{Lu}\w*\s*\(([^()]+ [^()]+)\)$"
_DEFINITION = r"(?:[A-Za-z-]+ ){1,8}\([A-Za-z-]?[A-Z][A-Za-z0-9-]{1,9}\)"
_DEFINED = r"^(.+?)\s*\(\s*([^\s()]*\p{Lu}[^\s()]*)\s*\)$"


def keyword_counts(
    corpus: Corpus, columns: list[str], thesaurus: Thesaurus, no_merge: Collection[str], keep_apart: Collection[str]
) -> tuple[pl.DataFrame, sparse.csr_array]:
    """Each keyword's `term` and `forms`, and document × keyword. Variants merge as terms do."""
    # Web of Science turns "Industry 4.0" into the keywords "Industry 4" and "0".
    lists = (
        pl.select(pl.concat_list(map(corpus.labels, columns)))
        .to_series()
        .list.eval(pl.element().filter(~pl.element().str.contains(r"^\W*\d?\W*$")))
    )
    number, written = encode(lists.explode(empty_as_null=False))
    if not len(number):
        raise TooLittleTextError(
            f"No document has anything in column '{' or '.join(columns)}'. Export them with their keywords."
        )
    document = owners(bounds(lists.list.len().to_numpy()))
    # As a text of their own, the keywords show their plurals. Their acronyms are often defined in the abstracts.
    definitions = corpus.table["text"].str.extract_all(_DEFINITION)
    as_text = Corpus.from_texts(lists.list.concat(definitions).list.join("\n\n").to_list())
    vocabulary, _ = learn_vocabulary(tagged_if_english(as_text, language="en").in_shards(), no_merge, keep_apart)
    phrases = [phrase for pair in thesaurus.replacements.items() for phrase in pair]
    forms_apart = keys_apart(list(keep_apart))
    edits = edits_of_keys(phrases, typed_keys(vocabulary, phrases)[1], Pairs(forms_apart, forms_apart))
    labels = edits.labels
    bare = (
        written.str.replace(_SPELT_OUT, "${1}").str.replace(_DEFINED, "${1}")
        if "acronyms" in vocabulary.lexicon.merging
        else written
    )
    apart = keys_apart(written.to_list())
    keys = edits.renames(
        np.where(np.isin(apart, forms_apart), apart, typed_keys(vocabulary, bare.to_list())[1])
    ).tolist()

    table = pl.DataFrame(
        {"form": written, "bare": bare, "key": pl.Series(keys, dtype=pl.UInt64), "count": np.bincount(number)}
    )
    # Lists of keywords are often capitalised, which says nothing about the words.
    is_capitalised = pl.col("bare").str.contains(r"\b\p{Lu}\p{Ll}")
    is_acronym = pl.col("bare").str.contains(r"^\P{Ll}{2,6}s?$").any().over(pl.col("bare").str.to_lowercase())
    uses = pl.col("count").sum().over(pl.col("bare").str.to_lowercase())
    weight = uses * pl.when(is_acronym).then(0.1).otherwise(1) + pl.col("count") * pl.when(is_capitalised).then(
        0.002
    ).otherwise(0.01)
    table = table.with_columns(weight=weight)
    terms = (
        table.filter(pl.col("key") != 0)
        .sort("count", "form", descending=True)
        .group_by("key", maintain_order=True)
        .agg(
            term=pl.col("bare").get(pl.col("weight").arg_max()),
            forms=pl.col("form").filter(pl.col("form").str.to_lowercase().is_first_distinct()),
        )
    )
    first_word = pl.col("term").str.extract(r"^(\p{Lu}\p{Ll}+)\P{Lu}*$").str.to_lowercase()
    ordinary = wordnet_senses().filter(~pl.col("name"))["lemma"].implode()
    singulars = (first_word.str.replace(*rule) for rule in (("$", ""), ("s$", ""), ("es$", ""), ("ies$", "y")))
    is_ordinary = pl.any_horizontal(singular.is_in(ordinary) for singular in singulars)
    terms = terms.with_columns(term=pl.when(is_ordinary).then(pl.col("term").str.to_lowercase()).otherwise("term"))
    terms = terms.with_columns(
        term=pl.Series([labels.get(key, term) for key, term in terms["key", "term"].iter_rows()], dtype=pl.String)
    )
    place = {key: row for row, key in enumerate(terms["key"])}
    item = np.array([place.get(key, -1) for key in keys])[number]
    counts = sparse.coo_array(
        (np.ones((item >= 0).sum()), (document[item >= 0], item[item >= 0])), (len(corpus), terms.height)
    )
    return terms.drop("key"), (counts.tocsr() > 0).astype(np.int32)
