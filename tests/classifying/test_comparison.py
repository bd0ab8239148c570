import invented
import polars as pl
import pytest
from scipy import stats

import sublang

TEXTS = ["star star star star planet orbit", "gene gene cell orbit", "gene law law law court orbit orbit orbit"]


def compared(**options):
    return sublang.compare(sublang.Corpus.from_texts(TEXTS, field=["sky", "life", "state"]), "field", **options)


def test_every_measure_of_one_word():
    row = compared().table.filter(group="life", word="gene").row(0, named=True)
    g2 = stats.chi2_contingency([[2, 2], [1, 13]], correction=False, lambda_="log-likelihood").statistic
    expected = {"count": 2, "documents": 1, "expected": 3 * 4 / 18, "log_likelihood": g2, "log_ratio": 2.80735492}
    expected |= {"chi_square": (2 - 2 / 3) ** 2 / (2 / 3), "simple_maths": (5e5 + 1) / (1e6 / 14 + 1)}
    # Rescaled to the mean size of 6, the word's counts are 0, 3 and 0.75.
    expected |= {"poisson_percentile": stats.poisson.cdf(3, 3.75 / 3)}
    assert {name: row[name] for name in expected} == pytest.approx(expected)


def test_the_published_percentile_takes_the_plain_mean():
    row = compared(measure="poisson-1995").table.filter(group="life", word="gene")
    assert row["poisson_percentile"].item() == pytest.approx(stats.poisson.cdf(2, 1))


@pytest.mark.parametrize("measure", ["log-likelihood", "poisson", "chi-square", "log-ratio", "simple-maths"])
@pytest.mark.parametrize("unit", ["word", "term"])
def test_each_groups_own_words_come_first_and_the_others_last(measure, unit):
    result = sublang.compare(invented.corpus(), "field", measure=measure, unit=unit)
    assert result.table.columns[:4] == ["group", "word", "count", "expected"]
    for group, most, least in result.ends(4).iter_rows():
        own = invented.FIELDS[group] if unit == "term" else " ".join(invented.FIELDS[group]).split()
        assert set(most) <= set(own)
        assert not set(least) & set(own)


def test_kanji_are_counted_in_their_usual_form_from_all_blocks():
    # The second 金 is a compatibility ideograph, and 𠮷 lies beyond the basic plane.
    corpus = sublang.Corpus.from_texts(["金と\uf90aと𠮷の寺です。", "電車の駅です。駅です。"], field=["a", "b"])
    table = sublang.compare(corpus, "field").table
    assert set(table.filter(group="a")["word", "count"].rows()) == {("金", 2), ("𠮷", 1), ("寺", 1)}
    assert table.filter(group="b")["word"][0] == "駅"


def test_a_document_counts_in_each_of_its_groups_and_unlabelled_ones_in_none():
    result = sublang.compare(sublang.Corpus.from_texts(TEXTS, field=["a; b", "b", None]), "field")
    assert result.groups["group", "documents", "tokens"].rows() == [("a", 1, 6), ("b", 2, 10)]
    assert "1 of 3 documents are unlabelled" in result.notes[0]


def test_messages_for_a_missing_column_and_for_one_group(run):
    sublang.save(invented.corpus().table.with_columns(same=pl.lit("x")), "a.csv")
    assert "The columns are: id, title" in run("compare", "a.csv", "--by", "topic", status=1).err
    assert "only one value, 'x'" in run("compare", "a.csv", "--by", "same", status=1).err


def test_groups_that_do_not_differ_have_no_characteristic_words():
    corpus = sublang.Corpus.from_texts(["Zebras eat apples.", "Apples eat zebras."], field=["a", "b"])
    assert sublang.compare(corpus, "field").ends(5).rows() == [("a", [], []), ("b", [], [])]
