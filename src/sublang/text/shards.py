"""Tokenises and tags one shard of texts, and joins shards."""

from collections.abc import Iterable, Sequence
from dataclasses import fields
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
import polars as pl

from sublang.arrays import Growing, Ints, bounds, encode
from sublang.corpus import Corpus, passage
from sublang.corpus.texts import TAGGED, Texts, measures
from sublang.errors import LimitError
from sublang.text.detection import foreign_tokens
from sublang.text.headings import in_headings
from sublang.text.languages import USUAL, Language, language_of
from sublang.text.languages.writing import DEFAULT_WRITING
from sublang.text.lemmatising import given_lemmas
from sublang.text.sentences import sentence_openers
from sublang.text.spacy_tokens import spacy_columns
from sublang.text.splitting import split_words
from sublang.text.tagger import tag_words
from sublang.text.tags import Tag
from sublang.text.tokens import TaggedTokens, Tokens, title_ends

# When they are all in memory, tokens, and pairs of a spelling and a tag, are numbered in 32 bits.
MAX_TOKENS = 2_000_000_000
MAX_SPELLINGS = 100_000_000


def given(documents: pl.DataFrame, column: str) -> pl.Series:
    """One of the token columns, with an element for each token."""
    return documents[column].explode(empty_as_null=False, keep_nulls=False)


def _with_own_tokens(texts: Texts, language: Language | None) -> Texts:
    """A language without spaces is split and tagged in one step."""
    segment = language and language.writing.segment
    if not segment or (measures(texts.table)["kind"] == TAGGED).any():
        return texts
    return Texts(texts.first, texts.table.with_columns(segment(texts.table.select(passage()).to_series())))


def split_shard(texts: Texts, language: Language | None = None) -> Tokens:
    documents = _with_own_tokens(texts, language).table
    if "token_words" in documents and documents["token_words"].count():
        word, spellings = encode(given(documents, "token_words"))
        offset: Ints = given(documents, "token_offsets").to_numpy().astype(np.uint32)
        opens, edges = (
            given(documents, "token_opens_sentence").to_numpy(),
            bounds(documents["token_words"].list.len().to_numpy()),
        )
    else:
        words = split_words(documents.select(passage()).to_series(), language.writing if language else DEFAULT_WRITING)
        spellings, word, offset, edges = words.spellings, words.word, words.offset, words.document_bounds
        opens = sentence_openers(words)
    sentences = np.append(np.flatnonzero(opens), [len(word)])
    return Tokens(
        Corpus(documents),
        spellings,
        word,
        offset,
        sentences,
        edges,
        title_ends(documents["title"]),
        first_document=texts.first,
    )


def tag_shard(code: str, spacy_model: str | None, texts: Texts) -> TaggedTokens:
    """Unless the tags come from spaCy or the user's files, sentences in another language are tagged X."""
    language = language_of(code)
    if spacy_model:
        texts = Texts(texts.first, texts.table.with_columns(spacy_columns(spacy_model, texts.table)))
    came_tagged = (measures(texts.table)["kind"] == TAGGED).any()
    tokens = split_shard(texts, language)
    spellings, word, opens, table = tokens.spellings, tokens.word, tokens.opens_sentence, tokens.corpus.table
    is_given = came_tagged or not language.writing.tagging
    if is_given:
        numbers = {tag.name: int(tag) for tag in Tag}
        names, lemmas = (given(table, name) if len(word) else spellings for name in ("token_tags", "token_lemmas"))
        tags = names.replace_strict(numbers, default=int(Tag.X)).to_numpy()
        heading = in_headings(spellings, word, opens, language.writing)
    else:
        tags, heading = tag_words(language, spellings, word, opens)
    tags = tags.astype(np.uint8)
    if not came_tagged:
        tags[foreign_tokens(language, spellings, word, opens, np.diff(tokens.document_bounds))] = Tag.X
    own_lemmas = given_lemmas(spellings, word, tags, lemmas) if is_given and code != USUAL else None
    return TaggedTokens(**fields_of(tokens), tag=tags, in_heading=heading, given_lemmas=own_lemmas, language=code)


def fields_of(tokens: Tokens) -> dict[str, Any]:
    return {own.name: getattr(tokens, own.name) for own in fields(Tokens)}


def joined(corpus: Corpus, shards: Iterable[Tokens]) -> tuple[Tokens, dict[str, Any]]:
    """All the tokens in memory, and their `tag` and `in_heading` if they have those."""
    kinds = {"word": "int32", "offset": "uint32", "opens_sentence": "bool", "title_ends": "int64"}
    growing = {name: Growing(kind) for name, kind in (kinds | {"tag": "uint8", "in_heading": "bool"}).items()}
    vocabularies, lengths, edges = [], [], [0]
    for shard in shards:
        vocabularies.append(shard.spellings)
        lengths.append(np.diff(shard.document_bounds))
        edges.append(edges[-1] + len(shard))
        _refuse_past(MAX_TOKENS, edges[-1], "tokens")
        for name in growing if isinstance(shard, TaggedTokens) else kinds:
            growing[name].extend(getattr(shard, name))
    arrays = {name: array.finished() for name, array in growing.items()}
    word, offset, opens, ends = map(arrays.pop, kinds)
    spellings = renumber(word, edges, vocabularies)
    _refuse_past(MAX_SPELLINGS, len(spellings), "distinct words")
    sentences = np.append(np.flatnonzero(opens), [len(word)])
    return Tokens(corpus, spellings, word, offset, sentences, bounds(np.concatenate(lengths)), ends), arrays


def _refuse_past(limit: int, count: int, things: str) -> None:
    if count > limit:
        raise LimitError(f"The documents have over {limit:,} {things}, which is the limit. Take a sample of them.")


def renumber(word: Ints, edges: Iterable[int], vocabularies: Sequence[pl.Series]) -> pl.Series:
    """Each run of `word` between two edges has a vocabulary of its own. This puts them all in the one it returns."""
    numbers, vocabulary = encode(pl.concat(vocabularies))
    for (start, stop), first in zip(pairwise(edges), accumulate(map(len, vocabularies), initial=0), strict=False):
        word[start:stop] = numbers[first:][word[start:stop]]
    return vocabulary
