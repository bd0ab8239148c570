import itertools
import random

import invented
import polars as pl
import pytest

import sublang

KINDS = {
    "drugs": ["aspirin", "heparin", "morphine", "insulin", "codeine"],
    "verbs": ["reduced", "relieved", "caused", "worsened"],
    "symptoms": ["pain", "fever", "nausea", "swelling", "fatigue"],
    "numbers": ["2", "10", "35", "7"],
}


def clinical(count=400):
    draw = random.Random(0)
    frames = [
        "Oral {} {} the {} in {} patients.",
        "The patients took {0} daily.",
        "They complained of severe {2} today.",
    ]
    return sublang.Corpus.from_texts(
        draw.choice(frames).format(*map(draw.choice, KINDS.values())) for _ in range(count)
    )


def groups(table, column="class"):
    return {frozenset(own["word"]) for own in table.drop_nulls(column).partition_by(column)}


def test_abstraction_on_a_noun_verb_noun_language():
    """Foxes and owls do as cats and dogs do, but "stalk" shares no pair of nouns with another verb."""
    pairs = [
        ("cats", "mice"),
        ("dogs", "mice"),
        ("cats", "dogs"),
        ("mice", "cats"),
        ("foxes", "owls"),
        ("owls", "cats"),
    ]
    sentences = [f"{first} {verb} {second}" for (first, second), verb in itertools.product(pairs, ("chase", "fear"))]
    table = sublang.word_classes(
        sublang.Corpus.from_texts([*sentences, "dogs stalk foxes"]), method="abstraction", threshold=0.3
    ).table
    assert table.filter(word="stalk")["pass_1"].item() is None
    assert frozenset({"chase", "fear"}) in groups(table, "pass_1")
    assert groups(table) == {
        frozenset({"cats", "dogs", "mice", "foxes", "owls"}),
        frozenset({"chase", "fear", "stalk"}),
    }


def test_the_threshold_is_tanimotos():
    # "x" and "y" share one of their three contexts.
    corpus = sublang.Corpus.from_texts(["a x b", "c x d", "a y b", "e y f"])
    joined, apart = (
        sublang.word_classes(corpus, method="abstraction", threshold=level).table for level in (0.33, 0.34)
    )
    assert frozenset("xy") in groups(joined, "pass_1")
    assert frozenset("xy") not in groups(apart, "pass_1")


def test_the_default_finds_planted_classes_and_classes_every_type():
    corpus = clinical()
    result = sublang.word_classes(corpus, classes=14)
    assert groups(result.table) >= {frozenset(words) for words in KINDS.values()}
    assert result.table.columns == ["word", "class", "frequency"]
    assert result.table["class"].null_count() == 0
    assert result.table["frequency"].sum() == len(sublang.tokenise(corpus))
    assert {".", "oral"} <= set(result.table["word"])
    assert "severe _" in result.classes.filter(pl.col("members").list.contains("fever"))["contexts"].item()


def test_patterns_have_instances_from_the_texts():
    corpus = clinical()
    patterns = sublang.word_classes(corpus, classes=14).patterns
    assert patterns.height
    assert all(instance in " ".join(corpus.table["text"]).lower() for instance in patterns["instances"].explode())


def test_terms_can_be_single_words():
    table = sublang.word_classes(invented.corpus(), unit="term", classes=10).table
    assert "atrial fibrillation" in table["word"]
    assert "fibrillation" not in table["word"]


def test_words_like_a_word_and_the_contexts_that_they_share():
    table = sublang.like_words("Aspirin", clinical()).table
    assert set(table["word"][:4]) == set(KINDS["drugs"][1:])
    assert "took _" in table["shared_contexts"][0]


@pytest.mark.parametrize(
    ("option", "said"), [(["--classes", 500], "too small for 500"), (["--like", "asprin"], "mean aspirin")]
)
def test_clear_messages(run, option, said):
    sublang.save(clinical(), "a.csv")
    assert said in run("classes", "a.csv", *option, status=1).err
