"""Training, suggesting and evaluating with several labels for each record."""

import pickle
import random
import zipfile
from pathlib import Path

import invented
import numpy as np
import polars as pl
import pytest
from sklearn.metrics import ndcg_score, precision_recall_fscore_support

import sublang
from sublang import groups
from sublang.classify import ranking_metrics, subject_labels
from sublang.classify.subject_labels import SubjectLabels

S = "http://example.org/s/"
NAMES = {f"{S}p1": "beekeeping", f"{S}p2": "tides", f"{S}p3": "<b>=volcanoes", f"{S}p4": "glaciers"}
WORDS = {"p1": "hive honey queen swarm wax", "p2": "moon ebb flood shore sea", "p3": "lava ash crater magma vent"}


def records(count=60, seed=0):
    chance, rows = random.Random(seed), []
    for place in range(count):
        own = chance.sample(sorted(WORDS), 1 + place % 2)
        words = " ".join(WORDS[key] for key in own).split()
        title, text = (" ".join(chance.choices(words, k=size)) for size in (3, 14))
        rows.append({"id": f"r{place}", "title": title, "text": text, "subjects": ";".join(own)})
    return pl.DataFrame(rows)


@pytest.fixture(scope="module")
def model():
    return sublang.train(sublang.Corpus.from_frame(records()), "subjects", vocabulary=NAMES)


NEW = sublang.Corpus.from_texts(["honey wax hive and lava ash crater", "", "Glaciers, and how glaciers melt"])


def test_lists_are_best_first_and_agree_with_the_long_table(model):
    result = sublang.predict(model, NEW, labels=2)
    both, empty, unseen = result.table.iter_rows(named=True)
    assert dict(zip(both["labels"], both["names"], strict=True)) == {"p1": "beekeeping", "p3": "<b>=volcanoes"}
    assert both["labels"] == [both["predicted"], both["runner_up"]]
    assert both["scores"] == [both["confidence"], both["runner_up_confidence"]] == sorted(both["scores"])[::-1]
    assert (empty["predicted"], empty["labels"], empty["scores"]) == ("unclassified", [], [])
    assert (unseen["predicted"], unseen["evidence"][0]) == ("p4", "named: “glaciers”")
    long = result.tables["suggestions"]
    assert long.columns == ["id", "rank", "label", "name", "score", "evidence", "title"]
    assert long["label"].to_list() == both["labels"] + unseen["labels"]
    assert set(long.filter(id="1", label="p1")["evidence"][0]) & {"honey", "wax", "hive"}
    assert list(result.tables) == ["predictions", "suggestions"]


def test_a_threshold_cuts_the_lists_and_nothing_else(model):
    whole = sublang.predict(model, NEW, labels=4)
    least = whole.suggestions["score"].sort()[-2]
    cut = sublang.predict(model, NEW, threshold=least)
    assert cut.suggestions.equals(whole.suggestions.filter(pl.col("score") >= least))
    assert cut.table["predicted", "runner_up"].equals(whole.table["predicted", "runner_up"])


def test_an_ordinary_model_gives_lists_with_evidence_for_each_label():
    ordinary = sublang.train(sublang.Corpus.from_frame(records()), "subjects")
    plain, result = sublang.predict(ordinary, NEW), sublang.predict(ordinary, NEW, labels=2)
    assert "labels" not in plain.table
    assert result.table.select(plain.table.columns).equals(plain.table)
    assert result.table["labels"][1].is_empty()
    for label, evidence in result.suggestions.filter(id="1")["label", "evidence"].iter_rows():
        assert evidence[0].split()[0] in WORDS[label]
    assert sublang.predict(ordinary, NEW, threshold=0).table["scores"][0].sum() == pytest.approx(1, abs=0.001)
    found = sublang.evaluate(sublang.Corpus.from_frame(records()), "subjects", labels=3)
    assert found.figures.row(0)[:4] == (60, 3, pytest.approx(0.5), 1)


@pytest.mark.parametrize(
    ("written", "unseen"),
    [(f"<{S}p1>", f"<{S}p4>"), (f"{S}p1", f"{S}p4"), ("p1", "p4"), ("ex:p1", "ex:p4"), ("Beekeeping", "glaciers")],
)
def test_a_subject_with_no_record_is_written_like_the_others(written, unseen):
    labels = SubjectLabels.of(pl.Series([[written], [written, "wasps"]]), sublang.Vocabulary.of(NAMES))
    by_name = dict(labels.subjects()["name", "label"].iter_rows())
    assert (by_name["beekeeping"], by_name["glaciers"], by_name["wasps"]) == (written, unseen, "wasps")
    assert labels.notes[0].startswith("1 of 2 labels is not in the vocabulary")


def test_a_deprecated_subject_counts_as_its_successor_or_not_at_all():
    known = sublang.Vocabulary(sublang.Vocabulary.of(NAMES).names, deprecated={f"{S}p1": f"{S}p4", f"{S}p2": None})
    subjects = SubjectLabels.of(pl.Series([["p1", "p2"], ["p3", "p1"]]), known).subjects()
    assert subjects["label", "records"].rows() == [("p3", 1), ("p4", 2)]


def test_a_list_of_authors_still_says_who_is_a_stranger():
    novels = invented.novels(2, 600)
    result = sublang.predict(sublang.train(novels, "author", method="delta"), novels, labels=1)
    assert result.suggestions["resembles_none"].equals(result.table["resembles_none"])


def test_uris_may_be_parted_by_spaces():
    corpus = sublang.Corpus.from_texts(["a", "b", "c"], subjects=[f"<{S}1> <{S}2>", f"{S}1  {S}3; polar ice", ""])
    expected = [[f"<{S}1>", f"<{S}2>"], [f"{S}1", f"{S}3", "polar ice"], []]
    assert groups.label_lists(corpus, "subjects", None, None).to_list() == expected


def test_many_labels_choose_the_subject_model_and_too_many_are_refused(monkeypatch):
    corpus = sublang.Corpus.from_frame(records())
    monkeypatch.setattr(subject_labels, "MAX_GROUPS", 2)
    assert sublang.train(corpus, "subjects").method == "subjects"
    with pytest.raises(sublang.SublangError, match="Every document has another value"):
        sublang.train(corpus, "id")
    monkeypatch.setattr(subject_labels, "MOST_IN_USE", 2)
    with pytest.raises(sublang.SublangError, match="more than 2 different subjects"):
        sublang.train(corpus, "subjects")


@pytest.mark.parametrize(
    ("by", "options", "message"),
    [
        ("id", {}, "None of the labels in column 'id'"),
        ("subjects", {"method": "poisson"}, "goes with the `method` subjects"),
        ("subjects", {"leave_one_out": True}, "Use `folds`"),
        ("subjects", {"part": "all"}, "one `part` at a time"),
        ("subjects", {"labels": 2.5}, "whole number"),
        ("subjects", {"vocabulary": "v.tsv"}, 'kind="vocabulary"'),
    ],
)
def test_refusals(by, options, message):
    with pytest.raises(sublang.SublangError, match=message):
        sublang.evaluate(sublang.Corpus.from_frame(records()), by, **{"vocabulary": NAMES, **options})


def test_the_estimator_keeps_the_type_of_its_labels():
    table = records()[::2]
    fitted = sublang.Classifier("subjects").fit(table["text"], [int(own[1]) * 5 for own in table["subjects"]])
    assert pickle.loads(pickle.dumps(fitted)).predict(["honey wax", "lava ash", ""]).tolist() == [5, 15, -1]
    assert fitted.score(["honey wax", "moon ebb"], [[5, 15], 5]) == 0.5
    with pytest.raises(sublang.SublangError, match="only its best labels"):
        fitted.predict_proba(["honey"])


def test_a_saved_model_suggests_the_same_and_a_damaged_one_is_refused(model):
    sublang.save(model, "m.sublang")
    assert sublang.predict(sublang.load("m.sublang"), NEW).table.equals(sublang.predict(model, NEW).table)
    with zipfile.ZipFile("m.sublang") as whole, zipfile.ZipFile("cut.sublang", "w") as cut:
        for name in whole.namelist()[:2]:
            cut.writestr(name, whole.read(name))
    with pytest.raises(sublang.SublangError, match="damaged"):
        sublang.load("cut.sublang")


def test_figures_at_k_agree_with_scikit_learn():
    chance = np.random.default_rng(0)
    scores, right = chance.random((40, 12)), chance.random((40, 12)) < 0.3
    right[:, 0] |= ~right.any(axis=1)
    ranks = np.argsort(np.argsort(-scores)) + 1
    found = pl.DataFrame({"row": np.repeat(np.arange(40), 12), "rank": ranks.ravel()})
    for k, *figures in ranking_metrics.at_ranks(found.filter(right.ravel()), found, [1, 5], has_threshold=False).rows():
        expected = precision_recall_fscore_support(right, ranks <= k, average="samples")[:3]
        assert figures == pytest.approx([*expected, ndcg_score(right, scores, k=k)])
    is_given = (scores > 0.85) & (ranks <= 5)
    truth = found.with_columns(pl.when(pl.Series(is_given.ravel())).then("rank")).filter(right.ravel())
    figures = ranking_metrics.at_ranks(truth, found.filter(is_given.ravel()), [5], has_threshold=True).row(0)[1:4]
    assert figures == pytest.approx(
        precision_recall_fscore_support(right, is_given, average="samples", zero_division=0)[:3]
    )


def test_unseen_subjects_count_and_a_test_set_may_write_its_labels_another_way():
    test = sublang.Corpus.from_texts(["honey wax hive", "zzz"], subjects=[f"<{S}p1>; wasps", "tides"])
    result = sublang.evaluate(sublang.Corpus.from_frame(records()), "subjects", vocabulary=NAMES, test=test)
    # One hit, at rank 1, for a record of two subjects. The other record gets no suggestion.
    assert result.figures.row(0) == pytest.approx((2, 5, 1 / 5 / 2, 1 / 2 / 2, 2 / 7 / 2, 1 / (1 + 1 / np.log2(3)) / 2))
    bands = result.by_training_records["training_records", "assigned", "right"].rows()
    assert bands == [("0 (unseen)", 1, 0), ("10–49", 2, 1)]
    assert result.predictions["found", "missed"].rows() == [(["beekeeping"], ["wasps"]), ([], ["tides"])]


def test_the_commands(run, open_page):
    records().with_columns(split=pl.Series(["train", "train", "test"] * 20)).write_csv("r.csv")
    Path("v.tsv").write_text("".join(f"<{uri}>\t{name}\n" for uri, name in NAMES.items()))
    given = ("r.csv", "--by", "subjects", "--vocabulary", "v.tsv")
    assert "1 more subjects" in run("train", *given, "-o", "m.sublang").err
    assert run("classify", "m.sublang", "r.csv", "--labels", 1).out.split()[:6] == [
        *("id", "rank", "label", "name", "score", "evidence")
    ]
    run("classify", "m.sublang", "r.csv", "--labels", 2, "-o", "s.html", "-o", "s.xlsx", "-o", "s.csv")
    assert pl.read_csv("s.csv")["labels"][1].count("p") == 2
    page = open_page("s.html")
    assert "<b>=volcanoes" in page.inner_text("body")
    assert "in 20 tests by a test set" in run("evaluate", *given, "--test-where", "split=test").out
    run("evaluate", *given, "--folds", 2, "--labels", 2, "-o", "e.html", "-o", "e.xlsx", "-o", "e.csv")
    assert pl.read_csv("e.csv").filter(k=2)["ndcg"].item() > 0.9


def test_sections_get_subjects(model):
    text = invented.work("Author A", 50, "x") + " honey wax hive" * 40 + " lava ash crater" * 40
    result = sublang.predict(model, sublang.Corpus.from_texts([text]), section_words=60, labels=1)
    assert result.suggestions["section", "label"].row(-1) == (result.table.height, "p3")
    assert "volcanoes" in sublang.show(result).html
