"""The check for strangers, on invented writers."""

import json
from dataclasses import replace
from pathlib import Path

import invented
import numpy as np
import polars as pl
import pytest
from sklearn.linear_model import Ridge

import sublang
from sublang.classify.catalogue import method_for
from sublang.classify.strangers import background, check, impostors
from sublang.classify.tiles import Tiles, examples_of
from sublang.groups import Groups

STYLE = method_for(method="style")
WORDS = np.array([f"w{number}" for number in range(300)])


def prose(writer, work, words=6000):
    """Each writer has rates of their own, and each work drifts from them."""
    habits = np.random.default_rng(writer).normal(0, 0.3, len(WORDS))
    draw = np.random.default_rng([writer, work])
    rates = np.exp(habits + draw.normal(0, 0.15, len(WORDS))) / np.arange(5, len(WORDS) + 5)
    return " ".join(draw.choice(WORDS, words, p=rates / rates.sum()))


def tiles_of(writers, works):
    keys = [(writer, work) for writer in writers for work in works]
    stream = STYLE.stream(pl.Series([prose(*key) for key in keys]))
    return examples_of(STYLE, stream, Groups.of([writer for writer, _ in keys]), np.arange(len(keys)))


def share_marked(arrays, writers):
    texts = pl.Series([prose(writer, work, 2000) for writer in writers for work in range(50, 56)])
    return (check.chance_of_tiles(arrays, Tiles.of(STYLE, STYLE.stream(texts))) < 0.5).mean()


@pytest.fixture(scope="module")
def others():
    return background.Background.of(tiles_of(range(100, 110), range(4)))


@pytest.fixture(scope="module")
def two_authors():
    return sublang.train(sublang.Corpus(invented.novels(4, 3000).table.head(8)), "author", method="style")


@pytest.mark.parametrize("count", [2, 3, 10])
def test_strangers_are_marked_and_known_authors_are_not(others, count):
    arrays = check.fit_tiles(tiles_of(range(count), range(4)), others)
    assert share_marked(arrays, range(20, 26)) >= 0.8
    assert share_marked(arrays, range(count)) <= 0.15


def test_a_known_author_is_dropped_from_the_background_and_a_stranger_is_not(others):
    arrays = check.fit_tiles(tiles_of([100, 1], range(10, 14)), others)
    assert arrays["strangers_writers"] == 9
    assert share_marked(arrays, [100, 1]) <= 0.15
    assert share_marked(arrays, [101, 102]) == 1


def test_chapters_of_one_book_do_not_turn_the_author_s_next_book_away(others):
    book = tiles_of(range(2), [0])
    arrays = check.fit_tiles(replace(book, work=np.arange(len(book))), others)
    assert share_marked(arrays, range(2)) <= 0.15
    assert arrays["strangers_expected"] == pytest.approx(check.fit_tiles(book, others)["strangers_expected"], abs=0.1)


def test_the_kernel_gives_ridge_regression_and_its_scores_with_a_point_left_out():
    points, targets = np.random.default_rng(0).normal(size=(9, 20)), np.arange(9) % 2
    centred = points - points.mean(axis=0)
    inverse = impostors._inverse_kernel(centred)
    assert centred.T @ inverse @ targets == pytest.approx(Ridge(0.05).fit(points, targets).coef_)
    left_out = Ridge(0.05).fit(points[1:], targets[1:]).predict(points[:1])[0]
    assert targets[0] - (inverse @ targets)[0] / inverse[0, 0] == pytest.approx(left_out)


def test_the_packaged_background_is_small_and_only_numbers():
    assert background.PACKAGED.stat().st_size < 1_000_000
    assert {array.dtype.kind for array in vars(background.packaged()).values()} <= set("fiu")
    assert background.packaged().works.shape == (140, 8000)


@pytest.mark.parametrize("method", ["style", "delta", "semantic-fields"])
def test_a_marked_text_gets_no_name_with_confidence(method):
    model = sublang.train(sublang.Corpus(invented.novels(3, 3000).table.head(6)), "author", method=method)
    texts = [invented.work(author, 3000, "new") for author in ("Author A", "Author C")]
    result = sublang.predict(
        model, sublang.Corpus.from_texts([*texts, "Der Hund bellt laut, was ihn freut. " * 200, ""])
    )
    assert result.table["resembles_none"].gather([0, 1, 3]).to_list() == [False, True, False]
    assert result.verdicts[2] in ("(none of them)", "unclassified")
    assert result.table["confidence"][0] > 0.5 > result.table["confidence"][1]
    assert result.table["predicted"][1] in invented.HABITS
    assert sum(result.probabilities.row(1)) == pytest.approx(1, abs=1e-3)
    assert result.verdicts.to_list()[:2] == ["Author A", "(none of them)"]


def test_the_terminal_and_the_page_name_nobody_for_a_stranger(two_authors, run, open_page):
    sublang.save(two_authors, "m.sublang")
    Path("disputed.txt").write_text(invented.work("Author C", 4000, "new"))
    assert "(none of them)" in run("classify", "m.sublang", "disputed.txt").out
    run("classify", "m.sublang", "disputed.txt", "--sections", "-o", "page.html")
    page = open_page("page.html")
    drawn = page.locator("#section-1 svg").text_content()
    assert "(none of them)" in drawn
    assert "Author" not in drawn
    assert "2 sections to be like none of the known authors" in page.locator("body").text_content()
    summary = sublang.predict(two_authors, sublang.read("disputed.txt")).summary()
    assert summary == "1 document, given 0 of 2 labels, 1 like none of the known authors"


def test_evaluate_counts_the_strangers_that_were_marked():
    texts = [invented.work(author, 3000, "new") for author in invented.HABITS]
    test = sublang.Corpus.from_texts(texts, author=list(invented.HABITS))
    result = sublang.evaluate(
        sublang.Corpus(invented.novels(4, 3000).table.head(8)), "author", method="style", test=test
    )
    assert "0 of 2 texts by known authors and 1 of 1 texts by other writers" in result.notes[-1]


@pytest.mark.parametrize("works", [1, 3])
def test_another_language_keeps_its_known_authors_and_claims_no_background(works):
    keys = [(writer, work) for writer in (1, 2) for work in range(works)]
    corpus = sublang.Corpus.from_texts([prose(*key) for key in keys], author=[str(writer) for writer, _ in keys])
    new = sublang.Corpus.from_texts([prose(writer, work, 2000) for writer in (1, 2) for work in range(50, 60)])
    result = sublang.predict(sublang.train(corpus, "author", method="style"), new)
    assert result.table["resembles_none"].mean() <= 0.15
    assert "only in English" in result.notes[-1]


@pytest.mark.parametrize("texts", [["the cat", "the cat"], ["the", "..."], ["a dog", "猫"]])
def test_tiny_texts_give_a_confidence(texts):
    model = sublang.train(sublang.Corpus.from_texts(texts, author=["A", "B"]), "author", method="style")
    assert 0 <= sublang.predict(model, sublang.Corpus.from_texts(texts[:1])).table["confidence"][0] <= 1


def test_a_stored_model_marks_as_it_did():
    stored = Path(__file__).parent / "version-2"
    expected = json.loads((stored / "strangers.json").read_text(encoding="utf-8"))
    # Written backwards, since a model of English holds all the background's features and is not tiny.
    texts = sublang.Corpus.from_texts([invented.work(author, 2000, "new")[::-1] for author in invented.HABITS])
    table = sublang.predict(sublang.load(stored / "strangers.sublang"), texts).table
    assert table["resembles_none"].to_list() == expected["resembles_none"]
    assert table["confidence"].to_list() == pytest.approx(expected["confidence"], abs=1e-3)
