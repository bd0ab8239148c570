from itertools import combinations
from pathlib import Path

import invented
import numpy as np
import polars as pl
import pytest
from scipy import stats

import sublang


@pytest.fixture(scope="module")
def profile():
    return sublang.style_profile(invented.novels(6, 600), "author")


def shares(text, **options):
    row = sublang.style_profile(sublang.Corpus.from_texts([text], author=["A"]), "author", **options).texts
    return {field: value for field, value in row.drop("id", "title", "author").row(0, named=True).items() if value}


def values_of(profile, field, author):
    return profile.texts.filter(author=author)[field].to_numpy()


def test_a_word_counts_by_its_tag_and_lemma():
    assert shares("He saw a dog in the house, and the dogs ran.") == pytest.approx(
        {"verb.perception": 0.2, "noun.animal": 0.4, "noun.artifact": 0.2, "verb.motion": 0.2}
    )


def test_the_papers_counting_takes_every_sense_and_stop_word():
    found = shares("He saw a dog.", senses="all")
    assert {"noun.substance", "noun.artifact", "verb.contact", "verb.perception"} <= found.keys()
    assert sum(found.values()) == pytest.approx(1)


def test_there_are_41_fields_and_the_habits_show(profile):
    assert profile.table.height == 3 * 41
    for author, field in zip(invented.HABITS, ("noun.animal", "noun.artifact", "noun.body"), strict=True):
        row = profile.table.filter(author=author, field=field).row(0, named=True)
        assert row["relative_change"] == pytest.approx(
            values_of(profile, field, author).mean() / profile.texts[field].mean() - 1
        )
        assert row["relative_change"] > 0.4
        assert set(row["driving_words"]) <= set(invented.HABITS[author][3])


@pytest.mark.parametrize("field", ["noun.animal", "verb.motion"])
def test_the_tests_agree_with_scipy(profile, field):
    samples = {author: values_of(profile, field, author) for author in invented.HABITS}
    p_values = [stats.ttest_ind(*pair, equal_var=False).pvalue for pair in combinations(samples.values(), 2)]
    assert profile.pairs.filter(field=field)["p_value"].to_list() == pytest.approx(p_values)
    normal = [stats.shapiro(values).pvalue for values in (profile.texts[field], *samples.values())]
    assert profile.normality.filter(field=field)["p_value"].to_list() == pytest.approx(normal)
    row = profile.fields.filter(field=field).row(0, named=True)
    assert row["dividing_power"] == np.mean(np.array(p_values) < 0.05) > 0.6
    assert row["dividing_power_2016"] == pytest.approx(row["dividing_power"] * 2 / 3)
    assert row["shuffled"] < 0.12
    assert row["deviation_of_means"] == pytest.approx(np.std([own.mean() for own in samples.values()], ddof=1))


def test_too_few_texts_or_no_variance_give_no_p_value():
    result = sublang.style_profile(sublang.Corpus(invented.novels(4, 300).table[:9]), "author")
    for table, key in ((result.pairs, "other_author"), (result.normality, "author")):
        assert set(table.filter(pl.col(key) == "Author C")["note", "p_value"].rows()) == {("too few texts", None)}
        assert table.filter(pl.col(key) == "Author B", field="verb.weather")["note", "p_value"].row(0) == (
            "no variance",
            None,
        )


def test_an_author_with_two_manners_splits_into_subgroups():
    texts = [invented.work(author, 1500, seed) for author in ("Author A", "Author B") for seed in range(10)]
    subgroups = sublang.style_profile(sublang.Corpus.from_texts(texts, author=["X"] * 20), "author").subgroups
    assert subgroups.filter(field="noun.animal")["subgroup"].to_list() == [2] * 10 + [1] * 10


@pytest.mark.parametrize(
    "content",
    [
        "field,word\npets,dog\npets,guinea pig\nhome,hous*\n",
        "pets,home\ndog,hous*\nguinea pig,\n",
        "word,emotion\ndog,pets\nguinea pig,Pets\nhous*,home\n",
        "theme,words\npets,cat,dog\n,guinea pig\nhome,hous*\n",
    ],
)
def test_a_lexicon_of_ones_own(content):
    Path("fields.csv").write_text(content)
    lexicon = sublang.load("fields.csv", kind="lexicon")
    assert shares("The dogs and two guinea pigs left the household for a dog.", lexicon=lexicon) == {
        "pets": 0.75,
        "home": 0.25,
    }


def test_an_elided_pronoun_is_no_noun():
    assert shares("’Tis true; tis so, and 'tis late. The 'twill of a dog.") == {"noun.animal": 1}
    assert shares("The twill of a dog.") == {"noun.animal": 0.5, "noun.artifact": 0.5}
