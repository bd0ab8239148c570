"""The quick ways of numbering, remembering and tagging words give what the plain ways give."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import polars as pl
import pytest

from sublang.arrays import encode
from sublang.text import memo
from sublang.text import tagger as tagging
from sublang.text.clause_contexts import EDGE, TABLES, clause_rows
from sublang.text.feature_index import FeatureIndex, feature_matrix, key_of
from sublang.text.languages import language_of
from sublang.text.tags import Tag

TAGGED = ["en", "de", "fr", "nl", "es", "it", "pt"]


@pytest.mark.parametrize(("count", "kinds"), [(0, 1), (1, 1), (17, 1000), (5000, 40), (70_000, 10**9)])
def test_strings_are_numbered_by_first_appearance(count, kinds):
    strings = np.random.default_rng(count).integers(kinds, size=count).astype(str).tolist()
    numbers, distinct = encode(pl.Series(strings, dtype=pl.String))
    assert distinct.to_list() == list(dict.fromkeys(strings))
    assert distinct.gather(numbers).to_list() == strings


def test_a_memo_is_right_when_it_is_crowded_full_and_shared(monkeypatch):
    monkeypatch.setattr(memo, "_SLOT_BITS", 6)
    monkeypatch.setattr(memo, "_MOST_WORDS", 300)
    remembered = memo.WordMemo(lambda words: words.cast(pl.Int64).to_numpy())
    asked = [np.random.default_rng(seed).permutation(200)[: seed % 50] for seed in range(200)]
    with ThreadPoolExecutor(4) as pool:
        given = pool.map(remembered, (pl.Series(own).cast(pl.String) for own in asked))
    assert [own.tolist() for own in given] == [own.tolist() for own in asked]


def test_a_memo_works_out_only_new_words():
    seen = []
    lengths = memo.WordMemo(lambda words: seen.extend(words) or words.str.len_chars().to_numpy())
    lengths(pl.Series(["ion", "trap"]))
    assert lengths(pl.Series(["laser", "trap", "ion"])).tolist() == [5, 4, 3]
    assert seen == ["ion", "trap", "laser"]


@pytest.mark.parametrize("code", TAGGED)
def test_no_word_can_overflow_a_score(code):
    tagger = tagging.tagger_of(language_of(code))
    kinds = tagger.features.str.split("=").list.first().to_numpy()
    by_words = sum(np.abs(tagger.word_weights[kinds == kind]).max(axis=0).sum(axis=0) for kind in set(kinds))
    by_tags = len(tagging.TAG_CONTEXTS) * int(np.abs(tagger.context_weights).max())
    by_clause = TABLES * int(np.abs(tagger.clause_weights).max(initial=0))
    assert by_words.max() + by_tags + by_clause < 2**15 // 16


@pytest.mark.parametrize("code", ["en", "de"])
def test_tags_are_those_of_the_plain_model(code, monkeypatch):
    monkeypatch.setattr(tagging, "_BLOCK", 500)
    tagger, random = tagging.tagger_of(language_of(code)), np.random.default_rng(0)
    spellings = tagger.features.str.extract("^word=(.+)").drop_nulls().head(2000)
    word, opens = random.integers(len(spellings), size=6000), np.append([True], random.random(5999) < 0.1)

    table = tagger.vocabulary.features(spellings)
    features = feature_matrix(table, FeatureIndex(tagger.features))
    padded, place = tagging.pad(word, opens, filler=len(spellings))

    def best(scores):
        return tagging.pad(scores[:, : Tag.X].argmax(axis=1), opens, filler=EDGE)[0]

    scores = sum((features @ tagger.word_weights[:, at])[padded[place + by]] for at, by in enumerate(tagging.WINDOW))
    scores += sum(tagger.context_weights[rows[place - 2]] for rows in tagging.context_rows(best(scores)))
    if len(tagger.keys):
        key, _ = tagging.pad(key_of(table, FeatureIndex(tagger.keys))[word], opens, filler=0)
        scores += sum(tagger.clause_weights[rows[place]] for rows in clause_rows(key, best(scores), len(tagger.keys)))
    assert tagger.tag(spellings, word, opens).tolist() == best(scores)[place].tolist()
