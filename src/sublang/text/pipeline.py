"""From a corpus to its tokens: in shards, for the passes over terms, or all in memory."""

from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from typing import cast

import numpy as np
import polars as pl

from sublang.arrays import encode
from sublang.corpus import Corpus
from sublang.corpus.texts import PLAIN, TAGGED, Texts
from sublang.errors import LanguageError
from sublang.options.declaring import takes
from sublang.options.reading import LanguageOptions
from sublang.shards.sharded import Sharded, Workplace
from sublang.text.languages import language_name, language_of
from sublang.text.languages.identifying import UNKNOWN
from sublang.text.lemmatising import given_lemmas
from sublang.text.main_language import choose_language
from sublang.text.scripts import is_mostly_unspaced
from sublang.text.shards import fields_of, joined, split_shard, tag_shard
from sublang.text.spelling import folded
from sublang.text.tags import Kind, Tag
from sublang.text.tokens import TaggedTokens, Tokens, corpus_of

_SPACY_SHARD_BYTES = 200_000


@dataclass(frozen=True, eq=False)
class TaggedShards:
    shards: Sharded[TaggedTokens]
    language: str


def workplace(options: LanguageOptions) -> Workplace:
    return Workplace(options.executor, options.cache)


def tagged_shards(
    source: Corpus | TaggedTokens, options: LanguageOptions, *, any_language: bool = False
) -> TaggedShards:
    """Every document, tagged as one of the main language. `in_main_language` leaves out the others beforehand.

    With `any_language`, each word of a language that cannot be tagged is tagged X and is its own lemma.
    """
    place, choice = workplace(options), choose_language(source, options)
    if isinstance(source, TaggedTokens):
        return TaggedShards(source.in_shards().at(place), source.language)
    language, model = choice.language, options.spacy_model
    is_untagged = source.store.index.filter(pl.col("kind") != TAGGED, pl.col("size") > 0).height
    if is_untagged and not model and not language_of(language).is_tagged:
        if any_language:
            return TaggedShards(source.store.cut().at(place).view(_untagged).kept(step="Splitting words"), UNKNOWN)
        raise LanguageError(
            f"These documents are in {language_name(language)}, which sublang cannot tag by itself. Name a spaCy model "
            f"for it with `spacy_model`, or give tagged CoNLL-U with `language`.{choice.how_to_choose}"
        )
    return tagged_as(source, language, place, model)


def tagged_as(corpus: Corpus, language: str, place: Workplace, model: str | None = None) -> TaggedShards:
    texts = corpus.store.cut(_SPACY_SHARD_BYTES if model else None).at(place)
    tagging = partial(texts.view(partial(tag_shard, language, model)).kept, step="Tagging")
    shards = place.remembered(lambda: None if model else ("tagged", corpus.digest, language), tagging)
    return TaggedShards(shards.at(place), language)


def _untagged(texts: Texts) -> TaggedTokens:
    plain = split_shard(texts)
    lemma, lemmas = encode(folded(plain.spellings))
    return TaggedTokens(
        **fields_of(plain),
        tag=np.full(len(plain), Tag.X, dtype=np.uint8),
        in_heading=np.zeros(len(plain), dtype=bool),
        given_lemmas=(lemmas, np.repeat(lemma[:, None], len(Kind), axis=1)),
        language=UNKNOWN,
    )


def in_memory(corpus: Corpus, tagged: TaggedShards) -> TaggedTokens:
    lemmas: list[pl.Series] = []

    def noting_lemmas(shard: TaggedTokens) -> TaggedTokens:
        lemmas.extend([shard.lemmas[shard.lemma]] if shard.given_lemmas else [])
        return shard

    tokens, tags = joined(corpus, map(noting_lemmas, tagged.shards.values(step="Gathering tags")))
    whole = TaggedTokens(**fields_of(tokens), **tags, language=tagged.language)
    return (
        replace(whole, given_lemmas=given_lemmas(whole.spellings, whole.word, whole.tag, pl.concat(lemmas)))
        if lemmas
        else whole
    )


@takes(LanguageOptions)
def tag(corpus: Corpus, options: LanguageOptions) -> TaggedTokens:
    """Words and sentences with parts of speech and lemmas, all in memory.

    The language is that of most documents, unless `language` names another. Every word of the other documents is
    tagged X. A language that sublang does not have needs a `spacy_model`, or tagged CoNLL-U. With `cache`, tags are
    kept in the user's cache folder for the next run.
    """
    corpus = corpus_of(corpus)
    tokens, choice = in_memory(corpus, tagged_shards(corpus, options)), choose_language(corpus, options)
    if not choice.left_out:
        return tokens
    tags = np.where(np.repeat(choice.is_kept, np.diff(tokens.document_bounds)), tokens.tag, np.uint8(Tag.X))
    lemmas = tokens.given_lemmas and given_lemmas(tokens.spellings, tokens.word, tags, tokens.lemmas[tokens.lemma])
    return replace(tokens, tag=tags, given_lemmas=lemmas, left_out=choice.left_out)


def split_shards(corpus: Corpus, options: LanguageOptions) -> Sharded[Tokens]:
    """Words and sentences as the main language writes them, for analyses that need no tags."""
    if options.spacy_model:
        return cast(Sharded[Tokens], tagged_shards(corpus, options).shards)
    language = language_of(choose_language(corpus, options).language)
    if language.writing.is_spaced:
        refuse_unsplit(corpus)
    texts = corpus.store.cut().at(workplace(options))
    return texts.view(partial(split_shard, language=language)).kept(step="Splitting words")


def tokenise(corpus: Corpus, *, executor: Executor | None = None) -> Tokens:
    """Words and sentences, as the language of most documents writes them."""
    language = language_of(choose_language(corpus, LanguageOptions(executor=executor)).language)
    shards = corpus.store.cut().at(Workplace(executor))
    return joined(corpus, shards.map(partial(split_shard, language=language), step="Splitting words"))[0]


def refuse_unsplit(corpus: Corpus) -> None:
    if (corpus.store.index["kind"] == PLAIN).all() and is_mostly_unspaced(corpus.sample_texts):
        raise LanguageError("These texts have no spaces between words. Name a `spacy_model` that splits them.")
