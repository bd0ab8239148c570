import invented
import numpy as np
import polars as pl
import pytest
from scipy import sparse, stats

import sublang
from sublang.terms.ranking.clues import c_value
from sublang.terms.ranking.published import document_termhood

PLANTED = {term for terms in invented.FIELDS.values() for term in terms}


@pytest.fixture(scope="module")
def tokens():
    return sublang.tag(invented.corpus(150))


def rank_of(terms, term):
    return terms.table["term"].to_list().index(term)


@pytest.mark.parametrize("method", ["default", "c-value-keyness"])
def test_planted_terms_come_before_general_words(tokens, method):
    terms = sublang.extract_terms(tokens, method=method, all=True)
    assert terms.table.columns[:5] == ["term", "forms", "score", "frequency", "documents"]
    assert terms.table["score"].is_sorted(descending=True)
    assert len(PLANTED & set(terms.table["term"][:30])) >= 20
    assert rank_of(terms, "atrial fibrillation") < min(rank_of(terms, word) for word in ("study", "results"))


def test_the_parts_add_up_to_the_score(tokens):
    table = sublang.extract_terms(tokens).table
    parts = table["recurrence", "specificity", "wholeness", "form", "generality", "marking"].sum_horizontal()
    assert parts.to_numpy() == pytest.approx(table["score"].to_numpy(), abs=1e-3)


def test_counts_and_positions_agree_with_the_texts(tokens):
    terms, records = sublang.extract_terms(tokens), {row["id"]: row for row in invented.records(150)}
    uses = [f"{row['title']} {row['text']}".count("black hole") for row in records.values()]
    assert terms.table.filter(term="black hole")["frequency", "documents"].row(0) == (sum(uses), np.count_nonzero(uses))
    forms = dict(terms.table["term", "forms"].iter_rows())
    for term, id_, field, start, end in terms.positions.iter_rows():
        assert records[id_][field][start:end].lower() in [form.lower() for form in forms[term]]


def test_plsa_selects_the_units_of_one_topic(tokens):
    terms = sublang.extract_terms(tokens, method="plsa", topics=3)
    selected = set(terms.table.filter("selected")["term"])
    assert selected
    assert not selected & {"study", "results"}
    assert terms.table.filter(term="results")["score"].item() == pytest.approx(-np.log(3), abs=0.05)
    having = terms.positions.filter(pl.col("term").is_in(list(selected)))["id"].n_unique()
    assert terms.coverage == having / 150
    assert terms.table.equals(sublang.extract_terms(tokens, method="plsa", topics=3).table)


def test_unithood_is_dunnings_ratio_and_drops_loose_phrases():
    texts = ["We saw the neutron star."] * 20 + ["We saw the big star."] * 10 + ["We saw the big dog."] * 200
    corpus = sublang.Corpus.from_texts(texts)
    terms = sublang.extract_terms(corpus, method="frequency")
    table = [[20, 0], [10, 6 * len(texts) - 30]]
    expected = stats.chi2_contingency(table, correction=False, lambda_="log-likelihood").statistic / 2
    assert terms.table.filter(term="neutron star")["unithood"].item() == pytest.approx(expected, abs=1e-3)
    assert "unithood is below 30" in sublang.explain(terms, "big star")


def test_termhood_with_documents_as_topics():
    present = sparse.csr_array(np.array([[1.0, 1, 0], [0, 1, 1], [0, 0, 1]]))
    assert document_termhood(present) == pytest.approx([0, -np.log(2), -stats.entropy([0.5, 1])])


def test_c_value_by_a_worked_example():
    # Three words, used 10 times, of which 6 lie in 2 longer phrases: log₂ 4 × (10 − 6/2).
    assert c_value(*np.array([[3, 1], [10, 5], [6, 0], [2, 0]])).tolist() == [14, 5]


def test_a_fragment_ranks_below_the_term_that_holds_it():
    texts = [f"The received signal strength indicator was {word}." for word in ("low", "high", "noisy", "stable") * 3]
    terms = sublang.extract_terms(sublang.Corpus.from_texts(texts), all=True)
    assert rank_of(terms, "received signal strength indicator") < rank_of(terms, "strength indicator")


def test_a_reference_replaces_general_english(tokens):
    medical = sublang.Corpus(invented.corpus(150).table.filter(field="cardiology"))
    usual, against = (sublang.extract_terms(tokens, reference=reference) for reference in (None, medical))
    assert rank_of(against, "atrial fibrillation") > rank_of(usual, "atrial fibrillation")
    assert rank_of(against, "dairy cow") < rank_of(against, "atrial fibrillation")


def test_limits_on_length_and_frequency(tokens):
    table = sublang.extract_terms(tokens, min_words=2, max_words=2, min_documents=20).table
    assert set(table["term"].str.count_matches(" ")) == {1}
    assert table["documents"].min() >= 20


def test_a_word_past_the_length_limit_is_no_term():
    corpus = sublang.Corpus.from_texts([f"The {'ACGT' * 50_000} sequence of the plasmid was read."] * 3)
    assert sublang.extract_terms(corpus, all=True).table["term"].str.len_chars().max() < 30


def test_a_place_does_not_lead_the_terms():
    def ranked(place, short):
        texts = [f"A trial ran in {place} ({short}). Day {n} in {place} was dry." for n in range(30)]
        texts += [f"The drip irrigation failed on day {n}. We mended the drip irrigation." for n in range(12)]
        return sublang.extract_terms(sublang.Corpus.from_texts(texts)).table["term"].str.to_lowercase().to_list()

    for place, short in (("New Zealand", "NZ"), ("Tarvo River Delta", "TRD")):
        terms = ranked(place, short)
        assert terms[0] == "drip irrigation"
        assert place.lower() in terms
    assert ranked("Tarvo Growth Medium", "TGM")[0] == "tarvo growth medium"
