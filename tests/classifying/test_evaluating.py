import random
from pathlib import Path

import invented
import numpy as np
import polars as pl
import pytest
from sklearn import metrics

import sublang


def noisy(count=90):
    """A fifth of the labels are drawn at random."""
    draw, table = random.Random(0), invented.corpus(count).table
    labels = [draw.choice(list(invented.FIELDS)) if draw.random() < 0.2 else own for own in table["field"]]
    return sublang.Corpus(table.with_columns(field=pl.Series(labels)))


def test_the_figures_agree_with_scikit_learn():
    result = sublang.evaluate(noisy(), "field")
    truth, predicted = result.predictions["label"], result.predictions["predicted"]
    assert 0.7 < result.accuracy == metrics.accuracy_score(truth, predicted) < 1
    assert result.macro_f1 == pytest.approx(metrics.f1_score(truth, predicted, average="macro"))
    expected = np.array(metrics.precision_recall_fscore_support(truth, predicted, average=None)).T
    assert result.table["precision", "recall", "f1", "documents"].to_numpy() == pytest.approx(expected)
    assert (result.confusion.drop("label").to_numpy() == metrics.confusion_matrix(truth, predicted)).all()


def test_confidence_is_calibrated_on_noisy_labels():
    table = noisy(900).table
    result = sublang.evaluate(sublang.Corpus(table[:500]), "field", test=sublang.Corpus(table[500:]))
    assert result.predictions["confidence"].mean() == pytest.approx(result.accuracy, abs=0.05)


@pytest.mark.parametrize("how", [{}, {"leave_one_out": True, "method": "poisson"}])
def test_labels_that_mean_nothing_score_as_chance_does(how):
    table = invented.corpus(150).table
    shuffled = sublang.Corpus(table.with_columns(table["field"].shuffle(seed=1)))
    assert sublang.evaluate(shuffled, "field", **how).accuracy < 0.45


def test_any_of_a_documents_labels_counts_as_right():
    test = sublang.Corpus.from_texts(["A black hole.", "A stent.", "A tractor."], field=["farming; astronomy"] * 3)
    result = sublang.evaluate(invented.corpus(), "field", test=test)
    assert result.predictions["right"].to_list() == [True, False, True]


def test_title_abstract_and_both_side_by_side():
    table = invented.corpus().table.with_columns(title=pl.lit("A study"))
    parts = sublang.evaluate(sublang.Corpus(table), "field", part="all", method="poisson").parts
    assert parts["title"].mean() < 0.5
    assert parts["abstract"].mean() == parts["both"].mean() == 1


def test_folds_are_lowered_and_unlabelled_rows_counted(run):
    table = invented.corpus(9).table
    sublang.save(pl.concat([table, invented.corpus(12).table[9:].with_columns(field=None)]), "a.csv")
    said = run("evaluate", "a.csv", "--by", "field")
    assert "from 5 to 3" in said.err
    assert "3 of 12 documents are unlabelled" in said.err
    assert "3-fold" in said.out


def test_labels_fold_by_file_or_by_digits(run):
    codes = {"astronomy": "523.8", "cardiology": "616.1", "farming": "630"}
    sublang.save(invented.corpus().table.with_columns(code=pl.col("field").replace(codes)), "a.csv")
    Path("merge.csv").write_text("fine,coarse\nCardiology,life\nfarming,life\n")
    run("evaluate", "a.csv", "--by", "code", "--label-digits", 1, "-o", "digits.parquet")
    run("evaluate", "a.csv", "--by", "field", "--merge-labels", "merge.csv", "-o", "merged.parquet")
    assert pl.read_parquet("digits.parquet")["label", "documents"].rows() == [("5", 30), ("6", 60)]
    assert pl.read_parquet("merged.parquet")["label", "documents"].rows() == [("astronomy", 30), ("life", 60)]


def test_the_kanji_curve():
    curve = sublang.evaluate(invented.japanese(), "field", method="kanji").kanji_curve
    assert curve["kanji"].is_sorted()
    assert curve["accuracy"].max() == 1


def test_classify_gives_a_row_for_every_record(run):
    run("train", invented.save("a.csv"), "--by", "field")
    Path("new.csv").write_text("id,text,doi\n007,A black hole.,10.1/x\n8,A black hole.,10.1/x\n9,,\n")
    run("classify", "model.sublang", "new.csv", "-o", "out.parquet")
    table = pl.read_parquet("out.parquet")
    assert table["id", "predicted"].rows() == [("007", "astronomy"), ("8", "astronomy"), ("9", "unclassified")]
    assert "black hole" in table["evidence"][0]


def test_labels_that_differ_in_case_are_one():
    table = invented.corpus().table
    mixed = table.with_columns(
        field=pl.when(pl.col("year") % 4 == 0).then(pl.col("field").str.to_titlecase()).otherwise("field")
    )
    assert sublang.evaluate(sublang.Corpus(mixed), "field").table["label"].to_list() == list(invented.FIELDS)
    test = invented.corpus(30, seed=1).table.with_columns(pl.col("field").str.to_uppercase())
    assert sublang.evaluate(sublang.tag(sublang.Corpus(table)), "field", test=sublang.Corpus(test)).accuracy == 1


def test_where_selects_the_test_set_too(run):
    sublang.save(invented.corpus().table.with_columns(part=pl.int_range(pl.len()) % 2), "a.csv")
    where = ["--where", "field=farming", "--where", "field=astronomy", "--where", "part=0"]
    assert "100.0%, calibration" in (
        said := run("evaluate", "a.csv", "--by", "field", *where, "--test-where", "part=1").out
    )
    assert "in 30 tests" in said


def test_codes_that_a_spreadsheet_stripped_of_their_zeros():
    corpus = sublang.Corpus.from_texts(["word"] * 5, code=[4.6, 20.0, 523.8, 530.0, 616.1])
    groups = sublang.compare(corpus, "code", label_digits=1).groups
    assert groups["group", "documents"].rows() == [("0", 2), ("5", 2), ("6", 1)]


def test_ids_and_merges_that_match_nothing_are_refused():
    with pytest.raises(sublang.SublangError, match="another value in column 'id'"):
        sublang.train(invented.corpus(), "id")
    with pytest.raises(sublang.SublangError, match="None of the labels to merge"):
        sublang.train(invented.corpus(), "field", merge_labels={1: "science"})


def test_labels_that_are_special_to_the_program_and_one_without_words():
    texts = ["The cat sat.", "The cat ate.", "???", "Stars shine.", "Stars form from dust.", "...", "!!!"]
    corpus = sublang.Corpus.from_texts(texts, field=["unclassified"] * 3 + ["*"] * 2 + ["empty"] * 2)
    assert sublang.evaluate(corpus, "field").confusion.to_numpy()[:, 1:].sum() == 7
    predicted = sublang.predict(sublang.train(corpus, "field"), sublang.Corpus.from_texts(["Dust settles."]))
    assert predicted.table["predicted"].item() == "*"
