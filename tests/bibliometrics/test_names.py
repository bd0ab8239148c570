import json
import random

import polars as pl
import pytest

import sublang
from sublang.bibliometrics.authors import authors
from sublang.bibliometrics.countries import corresponding_countries, countries
from sublang.bibliometrics.institutions import institutions
from sublang.bibliometrics.items import Merging
from sublang.bibliometrics.sources import sources
from sublang.corpus import Corpus
from sublang.corpus.columns import with_core_columns
from sublang.errors import SublangError
from sublang.terms.thesaurus import Thesaurus


def corpus_of(**columns):
    table = pl.DataFrame(columns)
    return Corpus(with_core_columns(table.with_columns(title=pl.format("Paper {}", pl.int_range(pl.len())))))


def documents(items):
    return dict(zip(items.table["name"], items.counts.sum(axis=0).tolist(), strict=True))


def people(surname, **columns):
    found = documents(authors(corpus_of(**columns), Merging()))
    return {name: count for name, count in found.items() if surname in name}


def test_one_person_across_databases():
    written = ["Voß S.; Quill R.", "Voss, S; Quill, R", "Stefan Voß; Rita Quill", "VOSS, S; QUILL, R"]
    assert people("V", authors=written) == {"Stefan Voß": 4}


def test_an_id_joins_two_surnames_and_parts_two_namesakes():
    written = ["Orlo, Ann", "Brandvik, Ann", "Tavik, Per", "Tavik, Per"]
    found = people("", authors=written, author_ids=["orcid:1", "orcid:1", "scopus:2", "scopus:3"])
    assert found == {"Brandvik, Ann": 2, "Tavik, Per (1)": 1, "Tavik, Per (2)": 1}


def test_an_id_does_not_join_two_who_write_together():
    written = ["Orlo, Ann", "Orlo, Per", "Orlo, Ann; Orlo, Per"]
    assert people("", authors=written, author_ids=["orcid:1", "orcid:1", None]) == {"Orlo, Ann": 2, "Orlo, Per": 2}


@pytest.mark.parametrize("name", ["Wang, Y", "Wang, Wei", "Smith, John", "Kim J.", "王伟"])
def test_a_common_name_alone_is_not_enough(name):
    assert len(people(name, authors=[f"{name}; Orlo, A", f"{name}; Tavik, P"])) == 2
    assert people(name, authors=[f"{name}; Orlo, A", f"{name}; Orlo, A"]) == {name: 2}


def test_an_institution_is_evidence_and_tells_namesakes_apart():
    homes = ["Univ Oslo, Oslo, Norway", "Dept of Law, University of Oslo, Norway", "Keio Univ, Tokyo, Japan"]
    found = people("Li", authors=["Li, Wei"] * 3, addresses=[f"[Li, Wei] {home}" for home in homes])
    assert found == {"Li, Wei (Univ Oslo)": 2, "Li, Wei (Keio Univ)": 1}


def test_an_initial_does_not_bridge_two_people():
    assert len(people("Orlo", authors=["Orlo, Ann", "Orlo, Axel", "Orlo, A"])) == 3
    assert len(people("Orlo", authors=[f"Orlo, {given}; Tavik, P" for given in ("Ann", "A", "Axel")])) == 2
    assert len(people("Orlo", authors=["Orlo, A; Orlo, A"])) == 2


def test_the_order_of_documents_does_not_matter():
    draw = random.Random(0)
    names = [f"{surname}, {given}" for surname in ("Li", "Orlo", "Smith") for given in ("A", "Ann", "Axel", "AB")]
    corpus = corpus_of(authors=["; ".join(draw.sample(names, 2)) for _ in range(60)])
    assert documents(authors(corpus, Merging())) == documents(authors(Corpus(corpus.table.reverse()), Merging()))


def test_a_thesaurus_undoes_adds_and_drops():
    corpus = corpus_of(authors=["Orlo, Ann; Tavik, P", "Orlo, A; Tavik, P", "Brandvik, A; Quill, R"])
    assert authors(corpus, Merging()).merges.rows() == [
        ("Orlo, Ann", "Orlo, A", 1, "names agree, and a co-author is shared")
    ]
    lines = {"orlo, a": "Orlo, A", "Brandvik, A": "Orlo, Ann", "Quill, R": ""}
    edited = authors(corpus, Merging(Thesaurus(lines)))
    assert documents(edited) == {"Orlo, A": 1, "Orlo, Ann": 2, "Tavik, P": 2}
    assert edited.merges.rows() == [("Orlo, Ann", "Brandvik, A", 1, "thesaurus")]
    with pytest.raises(SublangError, match="circle"):
        authors(corpus, Merging(Thesaurus({"a": "b", "b": "a"})))


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("UNIV X,DEPT Y,ERIE,PA 16501", ["United States"]),
        ("Univ X, Belfast BT7 1NN, North Ireland.", ["United Kingdom"]),
        ("Univ X, Wuhan 430072, Peoples R China", ["China"]),
        ("X University, Tainan, Taiwan, Republic of China", ["Taiwan"]),
        ("X Clinic, Atlanta, Georgia", ["United States"]),
        ("X Clinic, Tbilisi, Georgia", ["Georgia"]),
        ("X Clinic, Santa Fe, New Mexico", ["United States"]),
        ("X Clinic, Lebanon, NH", ["United States"]),
        ("X Clinic, Perth, WA 6009", ["Australia"]),
        ("X Clinic, Halifax, NS (AB, CD)", ["Canada"]),
        ("X Institut, Kiel, Deutschland. Electronic address:", ["Germany"]),
        ("X Clinic, Lyon, France; Y Clinic, Bern, Switzerland", ["France", "Switzerland"]),
        ("UNIV X, BONN, FED REP GER", ["Germany"]),
        ("Patients' Forum", []),
    ],
)
def test_the_country_of_an_address(address, expected):
    assert list(documents(countries(corpus_of(addresses=[address]), Merging()))) == expected


def test_a_corresponding_address_counts_only_where_there_is_no_other():
    table = pl.DataFrame({"addresses": ["A, Peru", None], "corresponding_address": ["B, Chile", "C, Kenya"]})
    assert sorted(countries(Corpus(with_core_columns(table)), Merging()).table["name"]) == ["Kenya", "Peru"]


def test_the_corresponding_country_falls_back_on_the_first_address():
    corpus = corpus_of(
        addresses=["A, Peru\nB, Chile", "A, Peru\nB, Chile", None, None],
        corresponding_address=["B, Chile", None, None, None],
        countries=[None, None, "KR; NA", None],
    )
    assert corresponding_countries(corpus, Merging()).to_list() == ["Chile", "Peru", "South Korea", None]


def test_institutions_across_databases():
    addresses = [
        "Univ York, Dept Law, York, England",
        "School of Law, The University of York, 3 University Road, York, United Kingdom",
        "York Univ, Toronto, ON, Canada",
        *(f"Ministry of Health, {place}" for place in ("Lima, Peru", "Cusco, Peru", "Accra, Ghana")),
        *["Univ Tubingen, Tubingen, Germany"] * 2,
        "Department of Law, University of Tübingen, Tübingen, Germany",
    ]
    unified = [*[None] * 6, *["Eberhard Karls University of Tubingen"] * 2, None]
    assert documents(institutions(corpus_of(addresses=addresses, institutions=unified), Merging())) == {
        "The University of York": 2,
        "York Univ": 1,
        "Ministry of Health": 2,
        "Ministry of Health (Ghana)": 1,
        "Eberhard Karls University of Tubingen": 3,
    }


def test_sources_across_databases():
    same = ["Journal of Tide and Mud", "JOURNAL OF TIDE & MUD", "J Tide Mud", "Journal of Tide and Mud (Norway)"]
    others = ["Mud (Norway)", "Mud (Chile)", "Tide Science", "Tide Sciences"]
    found = documents(sources(corpus_of(source=[same[0], *same, *others]), Merging()))
    assert found == {same[0]: 5, **dict.fromkeys(others, 1)}


@pytest.mark.parametrize("kind", [authors, institutions, countries, sources])
@pytest.mark.parametrize("is_on", [True, False])
def test_a_corpus_without_the_field_has_no_items(kind, is_on):
    assert kind(corpus_of(year=[2020]), Merging(Thesaurus({"a": "b"}), is_on)).counts.shape == (1, 0)


def test_the_plain_counts_of_a_real_review(data):
    folder = data / "reviews/psychophysiology"
    expected = json.loads((folder / "expected.json").read_text())["recounted"]
    corpus, off = sublang.read(folder / "wos.tar.xz"), Merging(is_on=False)
    found = {name.upper(): count for name, count in documents(authors(corpus, off)).items()}
    assert expected["authors"].items() <= found.items()
    found = documents(countries(corpus.filter(pl.col("year") >= 1998), off))
    assert expected["country_documents_1998_2023"].items() <= found.items()
