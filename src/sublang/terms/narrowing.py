"""The documents that decide where a word is used, so that the others need not be tagged.

Which spellings are one word depends only on the uses of those spellings. What a short form means depends on the words
of every document, so for a word that is one, or has one, the words of them all are counted first.
"""

from collections.abc import Callable
from functools import partial
from operator import itemgetter
from typing import TypeVar

import numpy as np
import polars as pl

from sublang.arrays import Ints, matches
from sublang.corpus import Corpus
from sublang.corpus.texts import BYTES_IN_MEMORY, PLAIN
from sublang.options.reading import LanguageOptions
from sublang.shards.sharded import Workplace
from sublang.terms.uses.phrases import Phrasebook, typed_keys
from sublang.terms.variants.census import survey
from sublang.terms.variants.compounds import with_compounds_parted
from sublang.terms.variants.definitions import find_definitions
from sublang.terms.variants.vocabulary import Vocabulary, learn_vocabulary
from sublang.terms.word_search import Found, documents_with, possible_bases, search, spellings_of
from sublang.text.languages import Language, language_of
from sublang.text.main_language import choose_language, part_of
from sublang.text.pipeline import tagged_as, workplace
from sublang.text.spelling import folded
from sublang.text.tokens import TaggedTokens, corpus_of

T = TypeVar("T")
_PLAIN_WORD = r"^\p{Latin}[\p{Latin}&&\p{Ll}]{2,40}$"
_MARKED = r".\p{Lu}|^\p{Lu}.{0,2}$"  # may be a short form
_MOST_KEPT = 0.7  # of the documents; for more, what the cache may hold of them all is worth more


def narrowed(term: str, corpus: Corpus, options: LanguageOptions) -> tuple[Corpus, Phrasebook] | None:
    """A part of the corpus, read so that the term has the same uses as in the whole. None if any may have a use."""
    language, place = language_of(choose_language(corpus, options).language), workplace(options)
    is_plain = pl.Series([term]).str.contains(_PLAIN_WORD).item() and (corpus.store.index["kind"] == PLAIN).all()
    if not is_plain or not language.inflection.possible_bases or term.lower() in language.words("function-words"):
        return None
    texts = corpus.store.cut().at(place)

    def remembered(name: str, work: Callable[[], T]) -> T:
        return place.remembered(lambda: (name, corpus.digest, language.code), work)

    def alone(found: Found, part: Corpus) -> Phrasebook | None:
        depends = _depends_on_all(term, found, corpus, language, place)
        return None if depends else Phrasebook.of(tagged_as(part, language.code, place).shards)

    found = remembered(f"forms of {term}", partial(search, term, texts, language))
    if found is None or len(found.documents) > _MOST_KEPT * len(corpus):
        return None
    # A corpus is never empty, and for a word that is nowhere any document will do.
    part = _part(corpus, found.documents if len(found.documents) else np.zeros(1, dtype=np.intp), language)
    if phrasebook := remembered(f"readings of {term}", partial(alone, found, part)):
        return part, phrasebook

    vocabulary, whole = remembered("words", lambda: learn_vocabulary(tagged_as(corpus, language.code, place).shards))
    if (short_forms := _short_forms(term, vocabulary)) is None:
        return corpus, remembered("whole", partial(Phrasebook.read_with, vocabulary, whole.at(place)))
    part = _part(corpus, np.union1d(found.documents, documents_with(short_forms, texts)), language)
    surveyed = tagged_as(part, language.code, place).shards.view(survey).view(itemgetter(0))
    return part, Phrasebook.read_with(vocabulary, surveyed)


def _part(corpus: Corpus, rows: Ints, language: Language) -> Corpus:
    """A few documents are brought together, since each shard has a cost of its own."""
    part = corpus.of_rows(rows)
    part = Corpus(part.table) if part.store.index["size"].cast(pl.Int64).sum() < BYTES_IN_MEMORY else part
    return corpus_of(part_of(part, np.arange(len(rows)), language.code))


def _depends_on_all(word: str, found: Found, corpus: Corpus, language: Language, place: Workplace) -> bool:
    # Capitals are read another way where nothing is in lower case.
    if len(found.forms) and not found.forms.str.contains(r"\p{Ll}").any():
        return True
    if len(found.parts) and not _are_settled(found.parts, corpus, language, place):
        return True
    if not len(found.by_brackets):
        return False
    tagged = tagged_as(_part(corpus, found.by_brackets, language), language.code, place).shards
    short, long = map(pl.concat, zip(*tagged.map(_defined_words, step="Reading acronyms"), strict=True))
    if word.islower() and word in found.forms and language.inflection.are_common(pl.Series([word]))[0]:
        # STAR is then another word than "star".
        short = short.filter(~short.str.contains(r"^\p{Lu}+$") | (short.str.to_lowercase() != word))
    return bool(pl.concat([short, long]).is_in(found.forms.implode()).any())


def _are_settled(parts: pl.Series, corpus: Corpus, language: Language, place: Workplace) -> bool:
    """Whether these parts of a word are read as they are written, whatever else the corpus has."""
    lower, inflection = folded(parts).unique(), language.inflection
    if inflection.handicap or possible_bases(lower, language).height > len(lower) or matches(parts, _MARKED).any():
        return False
    # In lower case, a common word is never taken for a short form, but a rare one may be.
    rare = lower.filter(~inflection.are_common(lower))
    return rare.is_empty() or not matches(spellings_of(rare, corpus.store.cut().at(place)), _MARKED).any()


def _defined_words(tokens: TaggedTokens) -> tuple[pl.Series, pl.Series]:
    """The short forms, and the long forms of one word."""
    tokens = with_compounds_parted(tokens)
    found, spellings = find_definitions(tokens), tokens.spellings
    return spellings[tokens.word[found.short]], spellings[tokens.word[found.start[found.length == 1]]]


def _short_forms(word: str, vocabulary: Vocabulary) -> pl.Series | None:
    """The spellings that may stand for the word. None if it is a short form, or has a wording of other words."""
    lexicon, meanings = vocabulary.lexicon, vocabulary.meanings
    key = typed_keys(vocabulary, [word])[0][0]
    own = pl.col("meaning").is_in(meanings.wordings.filter(key=key)["meaning"].to_list())
    is_short = np.isin(lexicon.same_word[lexicon.keys.hash == key], meanings.senses["short"]).any()
    if is_short or meanings.wordings.filter(own).height > 1:
        return None
    rows = np.isin(lexicon.same_word, meanings.senses.filter(own)["short"])
    return lexicon.table["spelling"].filter(rows | rows[lexicon.usual])
