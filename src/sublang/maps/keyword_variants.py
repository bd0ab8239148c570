"""Which keywords are one, and what each is called. Variants merge as terms do."""

import numpy as np
import polars as pl

from sublang.arrays import Ints
from sublang.corpus import Corpus
from sublang.corpus.texts import Texts
from sublang.options.terms import TermOptions
from sublang.tables import Sum
from sublang.terms.thesaurus import Thesaurus, edits_of_keys
from sublang.terms.uses.phrases import keys_apart, typed_keys
from sublang.terms.variants.edits import Pairs
from sublang.terms.variants.phrase_lists import vocabulary_of_phrases
from sublang.text.languages import USUAL, Language, language_of
from sublang.text.main_language import choose_language
from sublang.text.pipeline import workplace

# "Internet of Things (IoT)" is the keyword "Internet of Things".
_SPELT_OUT = r"^\p{Lu}\w?\p{Lu}\w*\s*\(([^()]+ [^()]+)\)$"
_DEFINITION = r"(?:[A-Za-zÀ-ÿŒœ-]+(?:['’][\p{Latin}]{3,})? ){1,8}\([A-Za-z-]?[A-Z][A-Za-z0-9-]{1,9}\)"
_KEYWORDS_READ = 2000
_CLEAR_SHARE = 0.7
_DEFINED = r"^(.+?)\s*\(\s*([^\s()]*\p{Lu}[^\s()]*)\s*\)$"


def merged_keywords(
    written: pl.Series, count: Ints, language: Language, corpus: Corpus, thesaurus: Thesaurus, options: TermOptions
) -> tuple[pl.DataFrame, Ints]:
    """Each keyword's `term` and `forms`, and the row of each that is `written` (-1 for one that is dropped)."""
    # The keywords show each other's plurals, but their acronyms are often defined in the abstracts.
    shards = corpus.store.cut().at(workplace(options))
    definitions = Sum("phrase").of(shards.map(_definitions, step="Reading acronyms"))
    listed = pl.concat([pl.DataFrame({"phrase": written, "count": count}), definitions], how="vertical_relaxed")
    vocabulary = vocabulary_of_phrases(listed, language, options.no_merge, options.keep_apart)
    phrases = [phrase for pair in thesaurus.replacements.items() for phrase in pair]
    forms_apart = keys_apart(list(options.keep_apart), language)
    edits = edits_of_keys(phrases, typed_keys(vocabulary, phrases)[1], Pairs(forms_apart, forms_apart), language)
    bare = written
    if "acronyms" in vocabulary.lexicon.merging:
        bare = written.str.replace(_SPELT_OUT, "${1}").str.replace(_DEFINED, "${1}")
    own = keys_apart(written.to_list(), language)
    keys = edits.renames(np.where(np.isin(own, forms_apart), own, typed_keys(vocabulary, bare.to_list())[1]))
    terms = _labelled(pl.DataFrame({"form": written, "bare": bare, "key": keys, "count": count}), language)
    labels = [edits.labels.get(key, term) for key, term in terms["key", "term"].iter_rows()]
    place = {key: row for row, key in enumerate(terms["key"])}
    rows = np.array([place.get(key, -1) for key in keys.tolist()], dtype=np.int32)
    return terms.drop("key").with_columns(term=pl.Series(labels, dtype=pl.String)), rows


def keyword_language(keywords: pl.Series, corpus: Corpus, options: TermOptions) -> Language:
    """That of the texts, unless the keywords are English all the same, as databases often give them."""
    words = keywords.sort().gather_every(len(keywords) // _KEYWORDS_READ + 1).str.to_lowercase()
    words = words.str.extract_all(r"\p{L}{4,}").explode(empty_as_null=False)
    usual = language_of(USUAL)
    known = usual.inflection.are_common(words).sum()
    if known >= _CLEAR_SHARE * len(words):
        return usual
    own = language_of(choose_language(corpus, options).language)
    return own if own.inflection.are_common(words).sum() > known else usual


def _definitions(texts: Texts) -> pl.DataFrame:
    found = texts.table["text"].str.extract_all(_DEFINITION).explode(empty_as_null=False, keep_nulls=False)
    return found.to_frame("phrase").group_by("phrase").agg(count=pl.len().cast(pl.Int64))


def _labelled(table: pl.DataFrame, language: Language) -> pl.DataFrame:
    """The `term` and `forms` of each `key`."""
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
    first_word = terms["term"].str.extract(r"^(\p{Lu}\p{Ll}+)\P{Lu}*$").str.to_lowercase().fill_null("")
    is_ordinary = pl.Series(language.inflection.are_uncapitalised(first_word))
    return terms.with_columns(term=pl.when(is_ordinary).then(pl.col("term").str.to_lowercase()).otherwise("term"))
