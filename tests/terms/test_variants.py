import pytest

import sublang


def terms_of(*phrases, **options):
    texts = [phrase if phrase.endswith(".") else f"They say that the {phrase} mattered." for phrase in phrases]
    return sublang.extract_terms(sublang.Corpus.from_texts(texts), all=True, **options)


def frequencies(terms):
    return dict(terms.table["term", "frequency"].iter_rows())


MERGES = [
    ("plurals", "neural network", "neural networks"),
    ("plurals", "cell nucleus", "cell nuclei"),
    ("spacing", "data set", "dataset"),
    ("spacing", "time series", "time-series"),
    ("spelling", "tumor cell", "tumour cell"),
    ("spelling", "convex optimization", "convex optimisation"),
]


@pytest.mark.parametrize(("kind", "usual", "other"), MERGES)
def test_a_merge_is_made_shown_and_undone(kind, usual, other):
    terms = terms_of(usual, usual, other)
    assert terms.table.filter(term=usual)["forms", "frequency"].row(0) == ([usual, other], 3)
    assert (usual, other, 1, kind) in terms.merges.rows()
    for undone in (terms_of(usual, usual, other, no_merge=[kind]), terms_of(usual, usual, other, keep_apart=[other])):
        assert (frequencies(undone)[usual], frequencies(undone)[other]) == (2, 1)


def test_an_acronym_joins_the_long_form_that_defines_it():
    phrases = ("cerebrospinal fluid (CSF)", "CSF", "cerebrospinal fluid")
    terms = terms_of(*phrases)
    assert "CSF" not in frequencies(terms)
    assert terms.table.filter(term="cerebrospinal fluid")["documents"].item() == 3
    assert "CSF" in frequencies(terms_of(*phrases, keep_apart=["CSF"]))
    assert "CSF" in frequencies(terms_of(*phrases, no_merge=["acronyms"]))


def test_an_acronym_with_two_long_forms_is_read_document_by_document():
    texts = [f"We studied the {long} (PC). The PC was large." for long in ("personal computer", "principal component")]
    terms = terms_of(*texts, *texts, "PC")
    ids = {term: set(rows["id"]) for (term,), rows in terms.positions.group_by("term")}
    assert (ids["personal computer"], ids["principal component"], ids["PC"]) == ({"1", "3"}, {"2", "4"}, {"5"})


def test_labels_keep_their_usual_case():
    texts = ["Markov chains are simple.", "Entropy is high.", "Markov chain", "entropy", "DNA", "DNA"]
    assert {"Markov chain", "entropy", "DNA"} <= set(frequencies(terms_of(*texts)))


def test_an_acronym_is_not_the_word_that_it_spells():
    found = frequencies(terms_of("AIDS", "AIDS", "aid", "aids", "aid"))
    assert (found["AIDS"], found["aid"]) == (2, 3)


def test_a_noun_in_ing_counts_inside_a_longer_term():
    texts = ["An indoor positioning system finds people.", "The indoor positioning system is cheap."]
    assert frequencies(terms_of(*texts, "Indoor positioning is hard."))["indoor positioning"] == 3


def test_text_in_capitals_gives_labels_in_one_case():
    found = frequencies(terms_of(*["THE LOW ENERGY RADIO IS USED IN THE INTERNET OF THINGS."] * 2))
    assert "low energy radio" in found
    assert all(term.islower() for term in found)
