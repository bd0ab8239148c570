"""The documents that decide where a word is used, so that the others need not be tagged.

Which spellings are one word depends only on the uses of those spellings. What a short form means depends on the words
of every document, so a word that is one, or has one, needs them all.
"""

from functools import partial

import numpy as np
import polars as pl

from sublang.arrays import Ints
from sublang.corpus import Corpus
from sublang.corpus.texts import PLAIN
from sublang.options.reading import LanguageOptions
from sublang.terms.variants.compounds import with_compounds_parted
from sublang.terms.variants.definitions import find_definitions
from sublang.terms.word_search import search
from sublang.text.languages import Language, language_of
from sublang.text.main_language import choose_language, part_of
from sublang.text.pipeline import tagged_as, workplace
from sublang.text.tokens import TaggedTokens, corpus_of

_PLAIN_WORD = r"^\p{Latin}[\p{Latin}&&\p{Ll}]{2,40}$"
_MOST_KEPT = 0.7  # of the documents; for more, what the cache may hold of them all is worth more


def deciding_documents(term: str, corpus: Corpus, options: LanguageOptions) -> Corpus:
    """A part of the corpus in which the term has just the uses that it has in the whole. It may be the whole."""
    language = language_of(choose_language(corpus, options).language)
    is_plain = pl.Series([term]).str.contains(_PLAIN_WORD).item() and (corpus.store.index["kind"] == PLAIN).all()
    if not is_plain or not language.inflection.possible_bases or term.lower() in language.words("function-words"):
        return corpus
    finding = partial(_deciding_rows, term, corpus, language, options)
    rows = workplace(options).remembered(lambda: ("word", term, corpus.digest, language.code), finding)
    return corpus if rows is None else corpus_of(part_of(corpus, rows, language.code))


def _deciding_rows(word: str, corpus: Corpus, language: Language, options: LanguageOptions) -> Ints | None:
    place = workplace(options)
    found = search(word, corpus.store.cut().at(place), language)
    if found is None or len(found.documents) > _MOST_KEPT * len(corpus):
        return None
    if found.forms.is_empty():
        return np.zeros(1, dtype=np.intp)  # A corpus is never empty, and any document will do.
    # Capitals are read another way where nothing is in lower case.
    if not found.forms.str.contains(r"\p{Ll}").any():
        return None
    if len(found.by_brackets):
        tagged = tagged_as(corpus.of_rows(found.by_brackets), language.code, place).shards
        short, long = map(pl.concat, zip(*tagged.map(_defined_words, step="Reading acronyms"), strict=True))
        if word.islower() and word in found.forms and language.inflection.are_common(pl.Series([word]))[0]:
            # STAR is then another word than "star".
            short = short.filter(~short.str.contains(r"^\p{Lu}+$") | (short.str.to_lowercase() != word))
        if pl.concat([short, long]).is_in(found.forms.implode()).any():
            return None
    return found.documents


def _defined_words(tokens: TaggedTokens) -> tuple[pl.Series, pl.Series]:
    """The short forms, and the long forms of one word."""
    tokens = with_compounds_parted(tokens)
    found, spellings = find_definitions(tokens), tokens.spellings
    return spellings[tokens.word[found.short]], spellings[tokens.word[found.start[found.length == 1]]]
