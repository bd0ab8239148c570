import numpy as np
import pytest

import sublang
from sublang.terms.termbase.columns import COLUMNS, termbase_columns
from sublang.terms.termbase.entries import termbase_entries

DEFINING = {
    "sluice gate": "A sluice gate is a sliding barrier that controls the flow in a channel.",
    "freeboard": "We define freeboard as the height of the bank above the water.",
    "scour depth": "Scour depth (SD) refers to the thickness of soil that a flood removes.",
    "tailwater": "The water that lies just below a dam is called tailwater.",
    "fish ladder": "Fish ladder: a series of pools that lets salmon climb past a dam.",
    "stilling basin": "The stilling basin, a concrete pool that slows the water, was built later.",
}
USING = {
    "bank erosion": "Bank erosion is a major problem that affects many farms.",
    "river dredging": "River dredging is a promising technique for busy harbours.",
    "silt trap": "The cost of a silt trap is a sum that few towns can pay.",
    "flood wall": "Flood walls are receiving attention from the towns of the delta.",
}
KINDS = [
    "The radial sluice gate was closed. Engineers opened a radial sluice gate.",
    "Crews use hydraulic structures such as weirs, culverts and spillways.",
    "A hydraulic structure is a weir that failed.",
    "A black hole was seen. The hole was deep. We dug a hole. They found the black hole.",
]


def terms_of(texts):
    corpus = sublang.Corpus.from_texts(texts, title=[f"Note {len(text)}" for text in texts])
    return sublang.extract_terms(corpus, all=True, min_frequency=1)


TEXTS = [*DEFINING.values(), *USING.values(), *KINDS, *(f"They saw the {term} again." for term in DEFINING | USING)]


@pytest.fixture(scope="module")
def terms():
    return terms_of(TEXTS)


def column(terms, name):
    return {term.lower().removesuffix("s"): value for term, value in terms.table["term", name].rows()}


@pytest.mark.parametrize("term", DEFINING)
def test_a_defining_sentence_is_found_with_its_source(terms, term):
    assert column(terms, "definition")[term] == DEFINING[term]
    assert column(terms, "definition_source")[term] == f"Note {len(DEFINING[term])}"


@pytest.mark.parametrize("term", USING)
def test_a_sentence_that_only_uses_a_term_is_no_definition(terms, term):
    assert column(terms, "definition")[term] is None


def test_broader_terms_come_from_heads_and_lists(terms):
    broader = column(terms, "broader")
    assert broader["radial sluice gate"] == "sluice gate"
    assert broader["culvert"].startswith("hydraulic structure")
    assert broader["spillway"] == broader["culvert"]
    assert broader["black hole"] is None


def test_broader_terms_are_listed_and_never_lead_in_a_circle(terms):
    broader = dict(terms.table["term", "broader"].rows())
    for term in broader:
        seen = set()
        while term is not None:
            assert term not in seen
            seen.add(term)
            term = broader[term]


def test_the_order_of_documents_does_not_matter(terms):
    assert terms_of(TEXTS[::-1]).table["term", *COLUMNS].sort("term").equals(terms.table["term", *COLUMNS].sort("term"))


def test_a_language_without_cues_gets_empty_cells(terms):
    columns = termbase_columns(terms.clues, terms.uses_of(np.arange(len(terms))), terms.corpus, "fi")
    assert columns.null_count().row(0) == (len(terms),) * 3


def test_the_example_is_a_whole_sentence_about_the_term_itself():
    good = "The keeper closed the sluice gate before the tide came in."
    texts = [
        "sluice gate and the other things that the keeper of the old lock had to look after",
        "The keeper of the old lock oiled the sluice gate hinge before the spring tide came in.",
        "The sluice gate (3 m; 12 t) rose by 40% in 1990 [4].",
        good,
    ]
    entries = termbase_entries(terms_of(texts)).filter(term="sluice gate")
    assert entries["example", "example_source"].row(0) == (good, f"Note {len(good)}")


def test_a_name_is_no_broader_term():
    texts = ["They flew to South Korea.", "We left Korea in May.", "They sailed the Baltic Sea.", "The sea was calm."]
    broader = column(terms_of([*texts, "We joined Rotary Norway.", "They live in Norway."]), "broader")
    assert (broader["south korea"], broader["rotary norway"], broader["baltic sea"]) == (None, None, "sea")
