"""The subject model itself, apart from the commands."""

import json
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from scipy import sparse, special

import sublang
from sublang.classify.subjects import ranking
from sublang.classify.subjects.headings import Headings
from sublang.classify.subjects.matrices import strongest
from sublang.classify.subjects.model import SUGGESTIONS, Indexer, fit


def named_by_themselves(labels):
    return Headings(labels, labels, [()] * len(labels))


def strings(values):
    return pl.Series(list(values), dtype=pl.String)


def trained(headings, records=(), seed=0):
    """Each record is a title, a text and its subjects' ids."""
    members = np.array([[id in own for id in headings.ids] for *_, own in records]).reshape(-1, len(headings))
    titles, texts = (strings(record[part] for record in records) for part in (0, 1))
    return fit(titles, texts, sparse.csr_array(members.astype(int)), headings, seed)


def suggested(model, *texts, limit=3, **options):
    return model.suggest(strings([None] * len(texts)), strings(texts), limit, **options)


NAMED = {
    "Bodenerosion": "Neue Wege im Bodenerosionsschutz",
    "Stadtwald": "Die Pflege von Stadtwäldern",
    "Öffentliche Bibliothek": "Ausleihe in öffentlichen Bibliotheken",
    "Photosynthese": "How photosynthesis began",
    "Mercury (Planet)": "The craters of Mercury",
    "Battery": "Recycling old batteries",
    "Réseau social": "Les réseaux sociaux des lycéens",
    "Energía renovable": "El precio de las energias renovables",
    "Biblioteca digitale": "Le biblioteche digitali oggi",
    "Floresta tropical": "Aves das florestas tropicais",
    "Windmolen": "De bouw van windmolens",
    "機械学習": "この本は機械学習の入門です。",
    "水稻": "本文研究水稻的产量。",
}


def test_a_vocabulary_alone_suggests_by_inflected_compounded_and_cognate_names():
    found = suggested(trained(named_by_themselves(list(NAMED))), *NAMED.values(), limit=1)
    assert found["label"].to_list() == list(NAMED)
    assert found.filter(label="Bodenerosion")["matched_name"].item() == "Bodenerosion"
    assert found.filter(label="機械学習")["words"].item().to_list() == ["機械学習"]


def test_another_name_is_matched_unless_it_reads_as_a_function_word():
    model = trained(Headings(["a", "b"], ["Biene", "Intelligentes Netz"], [["Honey bee"], ["IN"]]))
    assert suggested(model, "Honey bees in winter").select("label", "matched_name").rows() == [("a", "Honey bee")]


def catalogue(size, seed):
    """Subjects whose names say nothing. Each has four words, and a record has a few of them among noise."""
    random = np.random.default_rng(seed)
    letters = np.random.default_rng(0).choice(list("bdfgmpvw"), (500, 3))
    words = np.array(["{}a{}o{}ux".format(*row) for row in np.unique(letters, axis=0)])
    for _ in range(size):
        own = random.choice(30, 2, replace=False)
        text = [*words[np.repeat(4 * own, 2) + random.integers(4, size=4)], *random.choice(words, 12)]
        yield "Volume", " ".join(text), [f"s{subject}" for subject in own]


SUBJECTS = named_by_themselves([f"s{number}" for number in range(30)])


@pytest.mark.parametrize(("size", "has_trees"), [(200, False), (800, True)])
def test_scores_are_about_the_chance_of_being_right(size, has_trees):
    model, tested = trained(SUBJECTS, list(catalogue(size, 1))), list(catalogue(300, 2))
    assert ("tree_roots" in model.arrays) == has_trees
    found = model.suggest(strings(["Volume"] * 300), strings(text for _, text, _ in tested), 5, with_evidence=False)
    found = found.with_columns(
        right=pl.Series([label in tested[row][2] for row, label in found["row", "label"].rows()])
    )
    assert found.filter(rank=1)["right"].mean() > 0.6
    for _, band in found.group_by(pl.col("score") > 0.5):
        assert band["score"].mean() == pytest.approx(band["right"].mean(), abs=0.1)


FEW = [
    ("Keeping hives", "The queen and her drones fill the comb with honey.", ["Imkerei"]),
    ("On the water", "The skipper trims the mainsail and the jib.", ["Segeln"]),
    ("Not indexed", "Honey and a mainsail.", []),
]


def test_one_record_for_each_subject_is_enough_and_is_shown_as_evidence():
    found = suggested(trained(named_by_themselves(["Imkerei", "Segeln"]), FEW), "Why the drones eat honey")
    assert found.schema == SUGGESTIONS
    best = found.row(0, named=True)
    assert (best["label"], best["matched_name"], best["similar_records"]) == ("Imkerei", None, ["Keeping hives"])
    assert set(best["words"]) == {"drones", "honey"}


def test_a_text_with_no_evidence_gets_nothing_and_leaves_the_others_alone():
    model = trained(named_by_themselves(["Imkerei", "Segeln"]), FEW)
    alone, among = suggested(model, "a new jib"), suggested(model, "", None, "?!", "the and of", "xylqz", "a new jib")
    assert among["row"].unique().to_list() == [5]
    assert among["score"].to_list() == pytest.approx(alone["score"].to_list(), abs=1e-5)
    assert suggested(model).schema == suggested(model, "").schema == SUGGESTIONS


def test_records_and_names_with_no_words_give_a_model_that_suggests_nothing():
    assert suggested(trained(named_by_themselves(["+", "-"]), [(None, "", ["+"])] * 6), "+ or -", "word").is_empty()


def test_the_same_seed_gives_the_same_arrays():
    first, second = (trained(SUBJECTS, list(catalogue(40, 1))).arrays for _ in range(2))
    assert {name: array.tobytes() for name, array in first.items()} == {n: a.tobytes() for n, a in second.items()}


def test_an_index_past_the_end_of_a_stored_matrix_is_refused():
    arrays = trained(named_by_themselves(["Imkerei", "Segeln"]), FEW).arrays
    with pytest.raises(ValueError, match="indices"):
        suggested(Indexer(arrays | {"records.columns": arrays["records.columns"] + 10**6}), "honey")


def test_a_stored_version_2_model_suggests_as_it_did():
    stored = Path(__file__).parent / "version-2"
    expected = json.loads((stored / "subjects.json").read_text(encoding="utf-8"))
    found = suggested(sublang.load(stored / "subjects.sublang").model_.indexer, *expected["texts"], limit=1)
    assert found["label"].to_list() == expected["labels"]
    assert found["score"].to_list() == pytest.approx(expected["scores"], abs=1e-3)


def test_stored_trees_agree_with_scikit_learn(monkeypatch):
    from sklearn.ensemble import HistGradientBoostingClassifier as Learner

    random, learners, original = np.random.default_rng(0), [], Learner.fit
    table = random.normal(size=(2000, 5)).round(1).astype(np.float32)
    is_right = random.random(2000) < special.expit(3 * table[:, 0] * table[:, 1])
    monkeypatch.setattr(Learner, "fit", lambda self, *data: learners.append(self) or original(self, *data))
    arrays = ranking._trees(table, is_right, 0)
    assert ranking._tree_odds(arrays, table) == pytest.approx(learners[0].decision_function(table))


def test_strongest_keeps_the_largest_of_each_row():
    matrix = sparse.random_array((20, 30), density=0.2, format="csr", dtype=np.float32, rng=0)
    dense = matrix.toarray()
    assert (strongest(matrix, 4).toarray() == np.where(dense >= np.sort(dense)[:, [-4]], dense, 0)).all()
