"""From a corpus to its tokens."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import fields
from functools import partial
from typing import Any

import numpy as np
import polars as pl

from sublang.arrays import bounds
from sublang.corpus import Corpus
from sublang.errors import LanguageError, LimitError
from sublang.parallel import run_jobs
from sublang.text import cache as token_cache
from sublang.text.languages import language_code
from sublang.text.lemmatising import english_lemmas, given_lemmas
from sublang.text.shards import Shard, cut_into_shards, given, has_tags, join_vocabularies, split_shard, tag_shard
from sublang.text.spacy_tokens import load_model, spacy_columns
from sublang.text.tags import Tag
from sublang.text.tokens import TaggedTokens, Tokens

# Tokens, and pairs of a spelling and a tag, are numbered in 32 bits.
MAX_TOKENS = 2_000_000_000
MAX_SPELLINGS = 100_000_000
_SPACY_SHARD_BYTES = 200_000
_HOW_TO_TAG = (
    "Name a spaCy model for their language with --spacy-model (such as fr_core_news_md), "
    "or give tagged CoNLL-U with --language."
)


def tokenise(corpus: Corpus, *, executor: Executor | None = None) -> Tokens:
    """Words and sentences, for any language that is written with spaces."""
    shards = list(run_jobs(split_shard, cut_into_shards(corpus), step="Splitting words", executor=executor))
    return Tokens(corpus, **_joined(shards))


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
    source = corpus
    if spacy_model:
        language = language or load_model(spacy_model).lang
        jobs = cut_into_shards(corpus, _SPACY_SHARD_BYTES)
        step = f"Tagging with {spacy_model}"
        columns = run_jobs(partial(spacy_columns, spacy_model), jobs, step=step, executor=executor, threads=1)
        source = Corpus(corpus.table.with_columns(pl.concat(list(columns))))
    if language not in (None, "en") and not (has_tags(source.table) | (source.table["text"] == "").to_numpy()).all():
        raise LanguageError(f"sublang's own tagger reads only English, and these documents have no tags. {_HOW_TO_TAG}")

    shards = _tagged_shards(cut_into_shards(source), cache and not spacy_model, executor)
    left_out, english, foreign = np.sum([shard.language_counts for shard in shards], axis=0)
    if (language is None and foreign > max(english, 2)) or (language == "en" and 0 < len(corpus) == left_out):
        raise LanguageError(
            f"These documents are not in English. {_HOW_TO_TAG}"
            + " To take only the English ones, pass --language en." * bool(0 < left_out < len(corpus))
        )
    arrays = _joined(shards)
    tags = np.concatenate([shard.tag for shard in shards])
    heading = np.concatenate([shard.in_heading for shard in shards])
    del shards
    if language in (None, "en"):
        lemmas, lemma = english_lemmas(arrays["spellings"], arrays["word"], tags)
    else:
        lemmas, lemma = given_lemmas(given(source.table, "token_lemmas"), given(source.table, "token_words"))
    return TaggedTokens(
        corpus,
        **arrays,
        tag=tags,
        lemmas=lemmas,
        lemma=lemma,
        in_heading=heading,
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
        lemmas, lemma = given_lemmas(plain.spellings, plain.spellings)
        return TaggedTokens(
            **{part.name: getattr(plain, part.name) for part in fields(Tokens)},
            tag=np.full(len(plain), Tag.X, dtype=np.uint8),
            lemmas=lemmas,
            lemma=lemma[plain.word],
            in_heading=np.zeros(len(plain), dtype=bool),
            language="und",
        )


def _tagged_shards(jobs: list[pl.DataFrame], cache: bool, executor: Executor | None) -> list[Shard]:
    if not cache:
        return list(run_jobs(tag_shard, jobs, step="Tagging", executor=executor))
    keys = [token_cache.key_of(job) for job in jobs]
    shards = {key: shard for key in keys if (shard := token_cache.fetch(key))}
    missing = {key: job for key, job in zip(keys, jobs, strict=True) if key not in shards}
    fresh = run_jobs(tag_shard, list(missing.values()), step="Tagging", executor=executor)
    for shard, key in zip(fresh, missing, strict=True):
        shards[key] = shard
        token_cache.store(key, shard)
    token_cache.trim()
    return [shards[key] for key in keys]


def _refuse_past(limit: int, count: int, things: str) -> None:
    if count > limit:
        raise LimitError(f"The documents have {count:,} {things}, and the limit is {limit:,}. Take a sample of them.")


def _joined(shards: Sequence[Shard]) -> dict[str, Any]:
    _refuse_past(MAX_TOKENS, sum(len(shard.word) for shard in shards), "tokens")
    spellings, word = join_vocabularies([(shard.spellings, shard.word) for shard in shards])
    _refuse_past(MAX_SPELLINGS, len(spellings), "distinct words")
    openers = np.flatnonzero(np.concatenate([shard.opens_sentence for shard in shards]))
    return {
        "spellings": spellings,
        "word": word,
        "offset": np.concatenate([shard.offset for shard in shards]),
        "sentence_bounds": np.append(openers, len(word)),
        "document_bounds": bounds(np.concatenate([shard.document_lengths for shard in shards])),
    }
