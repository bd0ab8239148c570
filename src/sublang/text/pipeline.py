"""From a corpus to its tokens."""

from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import fields
from functools import partial
from itertools import compress
from typing import Any

import numpy as np
import polars as pl

from sublang.arrays import bounds, encode
from sublang.corpus import Corpus
from sublang.errors import LanguageError
from sublang.parallel import run_jobs
from sublang.text import cache as token_cache
from sublang.text.languages import language_code
from sublang.text.lemmatising import given_lemmas
from sublang.text.scripts import is_mostly_unspaced
from sublang.text.shards import Shard, cut_into_shards, given, has_tags, joined, split_shard, tag_shard
from sublang.text.spacy_tokens import load_model, spacy_columns
from sublang.text.spelling import folded
from sublang.text.tags import Kind, Tag
from sublang.text.tokens import TaggedTokens, Tokens, corpus_of

_SPACY_SHARD_BYTES = 200_000
_HOW_TO_TAG = (
    "Name a spaCy model for their language with --spacy-model (such as fr_core_news_md), "
    "or give tagged CoNLL-U with --language."
)


def tokenise(corpus: Corpus, *, executor: Executor | None = None) -> Tokens:
    """Words and sentences, for any language that is written with spaces."""
    shards = run_jobs(split_shard, cut_into_shards(corpus), step="Splitting words", executor=executor)
    return Tokens(**_tokens(corpus, joined(shards)))


def spaced_words(source: Corpus | Tokens, executor: Executor | None) -> Tokens:
    """For analyses that need words but no tags. Text without spaces must have been split already."""
    if isinstance(source, Tokens):
        return source
    _refuse_unsplit(corpus_of(source))
    return tokenise(source, executor=executor)


def lemmatised_words(source: Corpus | TaggedTokens, executor: Executor | None) -> TaggedTokens:
    """The same for analyses that look words up, and do so by lemma too where there are tags."""
    tokens = tagged_if_english(source, executor=executor)
    if tokens.language == "und":
        _refuse_unsplit(tokens.corpus)
    return tokens


def _refuse_unsplit(corpus: Corpus) -> None:
    if "token_words" not in corpus.table and is_mostly_unspaced(corpus.table["text"]):
        raise LanguageError("These texts have no spaces between words. Name a --spacy-model that splits them.")


def tag(
    corpus: Corpus,
    *,
    language: str | None = None,
    spacy_model: str | None = None,
    cache: bool = False,
    executor: Executor | None = None,
) -> TaggedTokens:
    """Words and sentences with parts of speech and lemmas.

    English is tagged by sublang. Any other language needs a `spacy_model`, or tagged CoNLL-U and its `language`.
    `language="en"` takes the English documents of a corpus however few they are. With `cache`, tags are kept in
    the user's cache folder for the next run.
    """
    language = language_code(language) if language else None
    source = corpus = corpus_of(corpus)
    if spacy_model:
        language = language or load_model(spacy_model).lang
        jobs = cut_into_shards(corpus, _SPACY_SHARD_BYTES)
        step = f"Tagging with {spacy_model}"
        columns = run_jobs(partial(spacy_columns, spacy_model), jobs, step=step, executor=executor, threads=1)
        source = Corpus(corpus.table.with_columns(pl.concat(list(columns))))
    if language not in (None, "en") and not (has_tags(source.table) | (source.table["text"] == "").to_numpy()).all():
        raise LanguageError(f"sublang's own tagger reads only English, and these documents have no tags. {_HOW_TO_TAG}")

    whole = joined(_tagged_shards(cut_into_shards(source), cache and not spacy_model, executor))
    left_out, english, foreign = whole.language_counts.reshape(-1, 3).sum(axis=0)
    if (language is None and foreign > max(english, 2)) or (language == "en" and 0 < len(corpus) == left_out):
        raise LanguageError(
            f"These documents are not in English. {_HOW_TO_TAG}"
            + " To take only the English ones, pass --language en." * bool(0 < left_out < len(corpus))
        )
    lemmas = None
    if language not in (None, "en"):
        lemmas = given_lemmas(whole.spellings, whole.word, whole.tag, given(source.table, "token_lemmas"))
    return TaggedTokens(
        **_tokens(corpus, whole),
        tag=whole.tag,
        given_lemmas=lemmas,
        in_heading=whole.in_heading,
        language=language or "en",
        left_out=0 if has_tags(source.table).all() else int(left_out),
    )


def tagged(corpus: Corpus | TaggedTokens, **options: Any) -> TaggedTokens:
    """Lets an analysis take either documents or the tokens of an earlier call to `tag`."""
    return corpus if isinstance(corpus, TaggedTokens) else tag(corpus, **options)


def tagged_if_english(corpus: Corpus | TaggedTokens, **options: Any) -> TaggedTokens:
    """For work that can do without tags: in any other language each word is tagged X and is its own lemma."""
    try:
        return tagged(corpus, **options)
    except LanguageError:
        assert isinstance(corpus, Corpus)
        plain = tokenise(corpus, executor=options.get("executor"))
        lemma, lemmas = encode(folded(plain.spellings))
        return TaggedTokens(
            **{part.name: getattr(plain, part.name) for part in fields(Tokens)},
            tag=np.full(len(plain), Tag.X, dtype=np.uint8),
            given_lemmas=(lemmas, np.repeat(lemma[:, None], len(Kind), axis=1)),
            in_heading=np.zeros(len(plain), dtype=bool),
            language="und",
        )


def _tagged_shards(jobs: list[pl.DataFrame], cache: bool, executor: Executor | None) -> Iterator[Shard]:
    if not cache:
        yield from run_jobs(tag_shard, jobs, step="Tagging", executor=executor)
        return
    keys = [token_cache.key_of(job) for job in jobs]
    is_missing = [not token_cache.holds(key) for key in keys]
    fresh = run_jobs(tag_shard, list(compress(jobs, is_missing)), step="Tagging", executor=executor)
    for key, job, missing in zip(keys, jobs, is_missing, strict=True):
        if missing or (shard := token_cache.fetch(key)) is None:
            shard = next(fresh) if missing else tag_shard(job)
            token_cache.store(key, shard)
        yield shard
    token_cache.trim()


def _tokens(corpus: Corpus, whole: Shard) -> dict[str, Any]:
    return {
        "corpus": corpus,
        "spellings": whole.spellings,
        "word": whole.word,
        "offset": whole.offset,
        "sentence_bounds": np.append(np.flatnonzero(whole.opens_sentence), len(whole.word)),
        "document_bounds": bounds(whole.document_lengths),
    }
