import random
from pathlib import Path

import invented
import polars as pl
import pytest

import sublang


@pytest.fixture(scope="module")
def model():
    return sublang.train(invented.novels(6, 3000), "author", method="style")


def test_samples_have_the_words_asked_for_and_are_attributed():
    result = sublang.evaluate(invented.novels(), "author", method="style", sample_words=500, leave_one_out=True)
    assert result.predictions.height == 12 * 3
    assert result.accuracy > 0.9


@pytest.mark.parametrize("work_column", [None, "book"])
def test_a_work_is_never_in_both_training_and_test(work_column):
    """Each work has words of its own and no author has any, so only a leak could beat chance."""
    draw, rows = random.Random(0), []
    for book in range(24):
        words = [f"w{book}x{number}" for number in range(5)] + [f"common{number}" for number in range(20)]
        for part in range(2):
            title = f"Book {book}" + f", part {part}" * bool(work_column)
            rows.append(
                {"title": title, "text": " ".join(draw.choices(words, k=400)), "author": book % 3, "book": book}
            )
    corpus = sublang.Corpus.from_frame(pl.DataFrame(rows))
    result = sublang.evaluate(corpus, "author", method="style", sample_words=200, work_column=work_column)
    assert result.accuracy < 0.6


def test_sections_show_where_the_author_changes(model):
    text = " ".join(invented.work(author, 2000, "disputed") for author in ("Author A", "Author C"))
    table = sublang.predict(model, sublang.Corpus.from_texts([text]), section_words=1000).table
    assert table["predicted"].to_list() == ["Author A"] * 2 + ["Author C"] * 2


def test_chapters_are_sections_but_a_table_of_contents_is_not(model):
    chapters = [f"CHAPTER {n}\n\n{invented.work(author, 600, 'x')}\n\n" for n, author in enumerate(invented.HABITS, 1)]
    text = "CHAPTER 1\nCHAPTER 2\nCHAPTER 3\n\n" + "".join(chapters)
    table = sublang.predict(model, sublang.Corpus.from_texts([text]), sections=True).table
    assert table["predicted"].to_list() == list(invented.HABITS)


def test_a_stranger_is_flagged_and_the_nearest_author_still_named(model):
    # Someone with no habits writes a sentence in each author's manner in turn.
    stranger = " ".join(invented.work(author, 10, seed) for seed in range(100) for author in invented.HABITS)
    table = sublang.predict(model, sublang.Corpus.from_texts([stranger, invented.work("Author B", 3000, "new")])).table
    assert table["resembles_none"].to_list() == [True, False]
    assert table["predicted"][0] in invented.HABITS


@pytest.mark.parametrize("authors", [["Author A"], list(invented.HABITS)])
def test_the_plot_along_a_text(model, open_page, authors):
    text = " ".join(invented.work(author, 1000, "disputed") for author in authors)
    result = sublang.predict(model, sublang.Corpus.from_texts([text]), section_words=500)
    sublang.save(result, "along.html")
    drawn = open_page("along.html").locator("#section-1 svg").text_content()
    assert [author for author in invented.HABITS if author in drawn] == authors
    assert result.tables["probabilities"].columns == ["id", "section", *invented.HABITS]


def test_chapters_in_nested_folders(run):
    for author, title, text in invented.novels(2, 600).table["author", "title", "text"].iter_rows():
        Path("novels", author, title).mkdir(parents=True)
        for chapter in (0, 1):
            Path("novels", author, title, f"{chapter}.txt").write_text(text[chapter * 1400 :][:1400])
    said = run("evaluate", "novels", "--by", "top_folder", "--work-column", "folder", "--method", "style")
    assert "in 12 tests by 2-fold" in said.out
