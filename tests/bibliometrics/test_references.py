import json
import random

import polars as pl
import pytest

import sublang
from sublang.bibliometrics.items import Merging
from sublang.bibliometrics.references import cited_authors, cited_sources, references
from sublang.bibliometrics.references.parsing import parsed
from sublang.corpus import Corpus
from sublang.terms.thesaurus import Thesaurus

TITLE = "Moss growth on slate roofs"
WOS = "OKAFOR NB, 2004, J ROOF ECOL, V12, P345, DOI 10.5555/roof.12.345"
SCOPUS = f"Okafor N.B., Lind T., Et al., {TITLE}, Journal of Roof Ecology, 12, 3, pp. 345-356, (2004)"
SPELLINGS = [
    WOS,
    SCOPUS,
    "Okafor NB, 2004, J ROOF ECOL, V12, P345, DOI [DOI 10.5555/ROOF.12.345, 10.5555//roof.12.345]",
    "Okafor N. B., 2004, J ROOF ECOL, V12, P345",
    f"Okafor N.B.; Lind T., {TITLE}, J. Roof Ecol., 12, pp. 345-356, (2004)",
    f"Okafor, N.B., Lind, T., {TITLE} (2004) J Roof Ecol, 12 (3), pp. 345-356. , May",
    f"Okafor NB, Lind T, et al. {TITLE}. J Roof Ecol. 2004 May;12(3):345–56. PMID 15000001",
    f"Okafor NB et al (2004) {TITLE}. J Roof Ecol 12:345–356 DOI 10.5555/roof.12.345",
    f"N. B. Okafor, T. Lind, et al., “{TITLE},” Journal of Roof Ecology 12 (2004): 345–356.",
    "[Okafor, Nneka B; Lind, Tor]|jour.1|Journal of Roof Ecology|2004|12|3|345-356|10.5555/roof.12.345|pub.100|7",
]


def citing(*lists, **columns):
    size = len(lists)
    facts = {"id": [f"d{row}" for row in range(size)], "title": "A paper", "text": "", "references": lists}
    return Corpus(pl.DataFrame(facts | columns))


def totals(items):
    return dict(zip(items.table["name"], items.counts.sum(axis=0).tolist(), strict=True))


@pytest.mark.parametrize("form", SPELLINGS)
def test_each_syntax_gives_the_same_parts(form):
    row = parsed(pl.DataFrame({"form": [form]})).row(0, named=True)
    assert [row[part] for part in ("surname", "initial", "year", "volume", "page")] == [
        "okafor",
        "n",
        2004,
        "12",
        "345",
    ]
    assert row["words"] in ("j roof ecol", "journal roof ecology")
    assert row["title"] in (None, TITLE)


def test_all_syntaxes_are_one_work_source_and_author_in_any_order():
    shuffled = random.Random(1).sample(SPELLINGS, len(SPELLINGS))
    for kind in (references, cited_sources, cited_authors):
        found = kind(citing(*SPELLINGS), Merging())
        [(name, count)] = totals(found).items()
        assert count == len(SPELLINGS)
        assert totals(kind(citing(*shuffled), Merging())) == {name: count}
        assert found.merges.height
        assert found.merges["reason"].null_count() == 0
    assert totals(references(citing(WOS, WOS, SCOPUS), Merging())) == {"OKAFOR NB, 2004, J ROOF ECOL, V12, P345": 3}


@pytest.mark.parametrize(
    "pair",
    [
        ("Lind T, 1990, HDB STAT ROOF DESIGN", "Lind T., Handbook of Statistical Roof Design and Repair, (1990)"),
        (WOS, "Okafor N, 2003, J ROOF ECOL, DOI DOI 10.5555/ROOF.12.345"),
        (WOS, "[Anonymous], 2004, J ROOF ECOL, V12, P345, DOI 10.5555/roof.12.345"),
        (WOS, "OKAFFOR NB, 2004, J ROOF ECOL, V12, P345"),
        (WOS, "OKAFOR NB, 2005, J ROOF ECOL, V12, P345"),
        (WOS, "https://doi.org/10.5555/roof.12.345"),
        ("Müller K, 2001, ROOFS, V3, pS12", "MULLER K, 2001, ROOFS, V3, PS12"),
    ],
)
def test_variants_are_one_work(pair):
    assert list(totals(references(citing(*pair), Merging())).values()) == [2]


@pytest.mark.parametrize(
    "pair",
    [
        (WOS, "OKAFOR NB, 2004, J ROOF ECOL, V12, P401"),
        (SCOPUS, f"Okafor N.B., {TITLE}, Journal of Roof Ecology, 12, p. 900, (2004)"),
        (SCOPUS, f"Okafor N.B., {TITLE}: a reply, Journal of Roof Ecology, 12, p. 360, (2004)"),
        (SCOPUS, f"Okafor N.B., {TITLE}, Proceedings of the Roof Meeting, (2004)"),
        (WOS, "OKAFOR NB, 2004, J ROOF ECOL, V12, P345, DOI 10.5555/roof.12.345b"),
        (WOS, "Okafor NB, 2004, J ROOF ECOL, V12, P900, DOI [10.5555/roof.12.345, 10.5555/roof.12.900]"),
        ("Lind T, 1990, ROOF DESIGN, DOI 10.5555/book", "Lind T, 1998, ROOF DESIGN, DOI 10.5555/book"),
        ("Lind T, 1990, ROOF DESIGN, P1, DOI 10.5555/book", "Lind T, 1990, ROOF DESIGN, P77, DOI 10.5555/book"),
        ("Lind T, 1990, ROOF DESIGN, DOI 10.5555/book", "Berg A, 1990, ROOF DESIGN, DOI 10.5555/book"),
        ("Lind T., Roofs of the North Volume I, (1990)", "Lind T., Roofs of the North Volume II, (1990)"),
        ("Wang Y, 2017, ROOF REP, V7, DOI 10.5555/a", "Wang Y, 2017, ROOF REP, V7, DOI 10.5555/b"),
        ("Wang Y., Moss on tiles, Roofs, 7, p. S4, (2017)", "Wang Y., Lichen on tin, Roofs, 7, p. S4, (2017)"),
    ],
)
def test_different_works_stay_apart(pair):
    assert list(totals(references(citing(*pair), Merging())).values()) == [1, 1]


def test_a_reference_that_fits_two_works_joins_neither():
    short = "Wang Y, 2017, ROOF REP, V7"
    corpus = citing(short, f"{short}, DOI 10.5555/a", f"{short}, DOI 10.5555/b")
    assert list(totals(references(corpus, Merging())).values()) == [1, 1, 1]


def test_what_names_no_work_is_left_out():
    assert totals(references(citing("(2014)", "[Anonymous], [No title captured]", "", None), Merging())) == {}


@pytest.mark.parametrize("kind", [references, cited_sources, cited_authors])
def test_no_references_give_no_items(kind):
    corpus = Corpus(citing("", "").table.drop("references"))
    assert kind(corpus, Merging()).counts.shape == (2, 0)


@pytest.mark.parametrize("form", [*SPELLINGS, "https://openalex.org/W1234567"])
def test_a_reference_finds_its_document(form):
    own = {"authors": "Nneka B. Okafor; Tor Lind", "year": 2004, "source": "Journal of Roof Ecology", "volume": 12}
    own |= {"pages": "345-356", "doi": "10.5555/ROOF.12.345", "id": "W1234567"}
    table = references(citing(form, "", **{name: [None, value] for name, value in own.items()}), Merging()).table
    assert table["document"].to_list() == [1]
    assert table["name"][0].lower().startswith("okafor")
    assert "2004" in table["name"][0]


def test_a_thesaurus_undoes_and_adds_merges():
    other = "BERG A, 1990, ROOF DESIGN"
    corpus = citing(WOS, WOS, SCOPUS, other)
    name = "OKAFOR NB, 2004, J ROOF ECOL, V12, P345"
    assert totals(references(corpus, Merging(Thesaurus({SCOPUS: SCOPUS})))) == {name: 2, SCOPUS: 1, other: 1}
    added = references(corpus, Merging(Thesaurus({other: name})))
    assert totals(added) == {name: 4}
    assert added.merges.filter(form=other)["reason"].to_list() == ["thesaurus"]


def test_an_abbreviation_needs_the_same_run_of_volumes():
    forms = ["Berg A, 2015, PHYSIOL REP, V3, P9", "Lind T, 2016, Physiological Reports, V4, P70"]
    found = cited_sources(citing(*forms, "Wang Y, 2015, PHYS REP, V560, P2"), Merging())
    assert totals(found) == {"PHYS REP": 1, "Physiological Reports": 2}


def test_initials_alone_do_not_merge_cited_authors():
    forms = ["Wang Y, 2015, ROOFS, V3, P9", "Wang YK, 2016, ROOFS, V4, P70", "WANG Y.K., 2017, ROOFS, V5, P2"]
    assert totals(cited_authors(citing(*forms), Merging())) == {"Wang Y": 1, "Wang YK": 2}


def test_twenty_papers_cite_huxley(data):
    found = references(sublang.read(data / "reviews/pancreas/scopus.csv.gz"), Merging())
    assert [count for name, count in totals(found).items() if name.startswith("Huxley R, 2005")] == [20]


def test_unmerged_references_give_the_recounted_and_published_figures(data):
    folder = data / "reviews/psychophysiology"
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    corpus = sublang.read(folder / "wos.tar.xz")
    found = references(corpus, Merging(is_on=False))
    documents = dict(zip(found.table["name"].str.to_uppercase(), (found.counts > 0).sum(axis=0), strict=True))
    for row in expected["recounted"]["references"]:
        assert documents[row["reference"]] == row["documents"]
    dois = corpus.facts["doi"].str.to_lowercase()
    for row in expected["published"]["local_citations"]:
        items = (found.table["document"] == dois.index_of(row["doi"].lower())).arg_true().to_numpy()
        assert (found.counts[:, items].sum(axis=1) > 0).sum() == row["local"]
