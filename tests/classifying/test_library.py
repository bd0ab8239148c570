"""Frames, special labels, options and printing."""

from pathlib import Path

import invented
import numpy as np
import polars as pl
import pytest

import sublang

TEXTS = ["The cat sat.", "The cat ate.", "Stars shine.", "Stars form from dust."]
FRAMES = [lambda cells: pl.DataFrame({"a": cells}), lambda cells: np.array(cells)[:, None], lambda cells: [*zip(cells)]]


def pandas_frame(cells):
    return pytest.importorskip("pandas").DataFrame({"a": cells}, index=range(5, 5 + len(cells)))


@pytest.mark.parametrize("frame", [*FRAMES, pandas_frame])
def test_texts_and_labels_may_be_frames_of_one_column(frame):
    model = sublang.Classifier().fit(frame(TEXTS), frame(list("aabb")))
    assert model.predict(frame(["A cat.", "Dust."])).tolist() == ["a", "b"]
    assert model.score(frame(TEXTS), frame(list("aaba"))) == 0.75


@pytest.mark.parametrize("wide", [pl.DataFrame({"a": TEXTS, "b": TEXTS}), [[text, text] for text in TEXTS]])
def test_two_columns_are_refused(wide):
    with pytest.raises(sublang.SublangError, match="one column"):
        sublang.Classifier().fit(wide, list("aabb"))


@pytest.mark.parametrize(
    ("first", "second", "none"),
    [
        (-1, 1, -2),
        (0, 1, -1),
        ("Unclassified", "b", "(unclassified)"),
        ("unclassified", "(unclassified)", "((unclassified))"),
    ],
)
def test_no_answer_is_never_a_label(first, second, none):
    model = sublang.Classifier().fit(TEXTS, [first, first, second, second])
    assert model.predict(["A cat.", "Qzxv"]).tolist() == [first, none]
    assert [model.score(["A cat.", "Qzxv"], [first, label]) for label in (first, second, none)] == [0.5] * 3


def test_the_command_keeps_no_answer_apart_from_a_label(run):
    sublang.save(pl.DataFrame({"text": TEXTS, "field": ["unclassified"] * 2 + ["-1"] * 2}), "a.csv")
    Path("new.csv").write_text("id,text\n1,A cat.\n2,Dust.\n3,Qzxv\n")
    run("train", "a.csv", "--by", "field")
    run("classify", "model.sublang", "new.csv", "--text-column", "text", "-o", "out.parquet")
    assert pl.read_parquet("out.parquet")["predicted"].to_list() == ["unclassified", "-1", "(unclassified)"]


@pytest.mark.parametrize(
    ("keyword", "value"), [("kanji", 5), ("frequent_words", 50), ("variant", "burrows"), ("method", "magic")]
)
@pytest.mark.parametrize("name", ["train", "evaluate"])
def test_an_unused_option_is_refused_by_its_own_name(run, name, keyword, value):
    with pytest.raises(sublang.OptionError, match=f"`{keyword}`"):
        getattr(sublang, name)(invented.corpus(9), "field", **{keyword: value})
    flag = f"--{keyword.replace('_', '-')}"
    assert flag in run(name, "a.csv", "--by", "field", flag, value, status=2).err


def test_a_model_has_no_tables(run):
    assert "--top" in run("train", "a.csv", "--by", "field", "--top", 3, status=2).err
    with pytest.raises(sublang.OptionError, match="no tables"):
        sublang.save(sublang.Classifier().fit(TEXTS, list("aabb")), "a.sublang", table="labels")


def test_results_print_briefly():
    corpus = invented.corpus(30)
    model = sublang.train(corpus, "field", method="poisson")
    assert repr(model.model_) == "<Model: 3 labels, by the poisson method, from 30 labelled documents>"
    result = sublang.predict(model, sublang.Corpus.from_texts(["A stent.", ""]))
    assert result.summary() == "2 documents, given 1 of 3 labels, 1 with no answer"
    assert "in 30 tests by 5-fold" in repr(sublang.evaluate(corpus, "field", method="poisson"))
