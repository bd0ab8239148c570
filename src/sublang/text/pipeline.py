"""From a corpus to its tokens: in shards, for the passes over terms, or all in memory."""

from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import polars as pl

from sublang.arrays import Ints, encode
from sublang.corpus import Corpus
from sublang.corpus.texts import PLAIN, TAGGED, Texts
from sublang.errors import LanguageError
from sublang.options.declaring import takes
from sublang.options.reading import LanguageOptions
from sublang.shards.sharded import Sharded, Workplace
from sublang.text.languages import language_code
from sublang.text.lemmatising import given_lemmas
from sublang.text.scripts import is_mostly_unspaced
from sublang.text.shards import fields_of, joined, split_shard, tag_shard
from sublang.text.spacy_tokens import load_model
from sublang.text.spelling import folded
from sublang.text.tags import Kind, Tag
from sublang.text.tokens import TaggedTokens, Tokens, corpus_of

_SPACY_SHARD_BYTES = 200_000
_HOW_TO_TAG = (
    "Name a spaCy model for their language with `spacy_model` (such as fr_core_news_md), "
    "or give tagged CoNLL-U with `language`."
)


@dataclass(frozen=True, eq=False)
class TaggedShards:
    shards: Sharded[TaggedTokens]
    language: str
    left_out: int = 0  # documents in another language, whose tokens are all tagged X


def workplace(options: LanguageOptions) -> Workplace:
    return Workplace(options.executor, options.cache)


def tagged_shards(
    source: Corpus | TaggedTokens, options: LanguageOptions, *, any_language: bool = False
) -> TaggedShards:
    """With `any_language`, each word of a language that cannot be tagged is tagged X and is its own lemma."""
    place = workplace(options)
    if isinstance(source, TaggedTokens):
        if options.language not in (None, source.language):
            options.refuse(["language"], "comes too late: these tokens are tagged already.")
        options.refuse(["spacy_model"], "comes too late: these tokens are tagged already.")
        return TaggedShards(source.in_shards().at(place), source.language, source.left_out)
    corpus, model = corpus_of(source), options.spacy_model
    language = language_code(options.language) if options.language else load_model(model).lang if model else None
    try:
        if (
            language not in (None, "en")
            and not model
            and corpus.store.index.filter(pl.col("kind") != TAGGED, pl.col("size") > 0).height
        ):
            raise LanguageError(
                f"sublang's own tagger reads only English, and these documents have no tags. {_HOW_TO_TAG}"
            )
        texts = corpus.store.cut(_SPACY_SHARD_BYTES if model else None).at(place)
        tagging = partial(texts.keep, partial(tag_shard, language or "en", model), _added, step="Tagging")
        shards, counts = place.remembered(lambda: None if model else ("tags", corpus.digest, language or "en"), tagging)
        left_out, english, foreign = counts.tolist()
        if (language is None and foreign > max(english, 2)) or (language == "en" and 0 < len(corpus) == left_out):
            some = " To take only the English ones, set `language` to en." if 0 < left_out < len(corpus) else ""
            raise LanguageError(f"These documents are not in English. {_HOW_TO_TAG}{some}")
    except LanguageError:
        if not any_language:
            raise
        return TaggedShards(corpus.store.cut().at(place).view(_untagged).kept(step="Splitting words"), "und")
    return TaggedShards(shards.at(place), language or "en", left_out)


def _added(counts: Iterator[Ints]) -> Ints:
    return np.array(sum(counts))


def _untagged(texts: Texts) -> TaggedTokens:
    plain = split_shard(texts)
    lemma, lemmas = encode(folded(plain.spellings))
    return TaggedTokens(
        **fields_of(plain),
        tag=np.full(len(plain), Tag.X, dtype=np.uint8),
        in_heading=np.zeros(len(plain), dtype=bool),
        given_lemmas=(lemmas, np.repeat(lemma[:, None], len(Kind), axis=1)),
        language="und",
    )


def in_memory(corpus: Corpus, tagged: TaggedShards) -> TaggedTokens:
    lemmas: list[pl.Series] = []

    def noting_lemmas(shard: TaggedTokens) -> TaggedTokens:
        lemmas.extend([shard.lemmas[shard.lemma]] if shard.given_lemmas else [])
        return shard

    tokens, tags = joined(corpus, map(noting_lemmas, tagged.shards.values(step="Gathering tags")))
    whole = TaggedTokens(**fields_of(tokens), **tags, language=tagged.language, left_out=tagged.left_out)
    return (
        replace(whole, given_lemmas=given_lemmas(whole.spellings, whole.word, whole.tag, pl.concat(lemmas)))
        if lemmas
        else whole
    )


@takes(LanguageOptions)
def tag(corpus: Corpus, options: LanguageOptions) -> TaggedTokens:
    """Words and sentences with parts of speech and lemmas, all in memory.

    English is tagged by sublang. Any other language needs a `spacy_model`, or tagged CoNLL-U and its `language`.
    `language="en"` takes the English documents of a corpus however few they are. With `cache`, tags are kept in
    the user's cache folder for the next run.
    """
    return in_memory(corpus_of(corpus), tagged_shards(corpus_of(corpus), options))


def tokenise(corpus: Corpus, *, executor: Executor | None = None) -> Tokens:
    """Words and sentences, for any language that is written with spaces."""
    return joined(corpus, corpus.store.cut().at(Workplace(executor)).map(split_shard, step="Splitting words"))[0]


def refuse_unsplit(corpus: Corpus) -> None:
    if (corpus.store.index["kind"] == PLAIN).all() and is_mostly_unspaced(corpus.sample_texts):
        raise LanguageError("These texts have no spaces between words. Name a `spacy_model` that splits them.")
