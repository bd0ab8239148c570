import math
from pathlib import Path

import numpy as np
import openpyxl
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import sublang
from sublang.stats.impact import bradford_zones, h_and_g

OSLO, LIMA = "Univ Oslo, Dept Phys, Oslo, Norway", "Univ Lima, Dept Phys, Lima, Peru"
FIRST = "Aas K, 2018, ICE RES, V1, P1, DOI 10.1000/a"
BOOK = "Zorn Q, 1950, FROZEN WATER"
RECORDS = {
    "title": ["Thin ice", "Thick ice", "Wet <b>ice</b>", "Dry ice", "Old ice"],
    "text": ["It is thin.", "", "It is wet.", "", ""],
    "year": [2018, 2018, 2020, 2020, None],
    "doi": ["10.1000/a", "10.1000/b", "", "", ""],
    "authors": ["Aas, K; Brun, L", "Aas, K", "Aas, K; Brun, L; Cruz, M; Diaz, N", "Cruz, M", ""],
    "source": ["Ice Research", "Ice Research", "Ice Research", "Cold Letters", ""],
    "citations": [9, 3, 2, None, 0],
    "addresses": [f"{OSLO}\n{OSLO}", OSLO, f"{OSLO}\n{LIMA}", "", ""],
    "corresponding_address": [OSLO, OSLO, LIMA, "", ""],
    "references": [f"{BOOK}\n{FIRST}", FIRST, f"{FIRST}\n{BOOK}", "", ""],
}


@pytest.fixture(scope="module")
def result():
    return sublang.overview(sublang.Corpus.from_frame(RECORDS))


@given(st.lists(st.lists(st.integers(0, 30), max_size=12), min_size=1, max_size=4))
def test_h_and_g_follow_their_definitions(owners):
    pairs = np.array([(owner, count) for owner, own in enumerate(owners) for count in own], int).reshape(-1, 2)
    for own, h, g in zip(owners, *h_and_g(*pairs[::-1].T, len(owners)), strict=True):
        sizes = range(len(own) + 1)
        assert h == max(n for n in sizes if sum(count >= n for count in own) >= n)
        assert g == max(n for n in sizes if sum(sorted(own, reverse=True)[:n]) >= n * n)


def test_a_zone_ends_with_the_source_that_passes_its_third():
    assert bradford_zones(np.array([4, 2, 2, 1, 1, 1, 1])).tolist() == [1, 1, 2, 2, 3, 3, 3]
    assert bradford_zones(np.array([5])).tolist() == [1]


def test_the_main_measures_leave_out_what_is_not_known(result):
    expected = {"documents": 5, "citations": 14, "h_index": 2, "g_index": 3, "m_index": 0.6667, "reference_year": 2020}
    expected |= {"citations_per_document": 3.5, "authors_per_document": 2, "international_percent": 33.3333}
    assert result.measures.items() >= (expected | {"average_age": 1, "local_citations": 2, "references": 2}).items()
    missing = dict(result.tables["missing"]["field", "missing"].rows())
    assert missing.items() >= {"abstract": 3, "year": 1, "citations": 1, "countries": 2, "title": 0}.items()


def test_the_tables_of_a_worked_example(result):
    tables = result.tables
    assert tables["years"][:, :3].rows() == [(2018, 2, 12), (2019, 0, 0), (2020, 2, 2)]
    assert tables["sources"][:, :4].rows() == [("Ice Research", 3, 14, 1), ("Cold Letters", 1, None, 3)]
    assert tables["sources"]["h_index"].to_list() == [2, None]
    assert tables["authors"][:, :4].row(0) == ("Aas, K", 3, 14, 1.75)
    assert tables["countries"][:, :7].rows() == [("Norway", 3, 14, 2, 1, 2, 0), ("Peru", 1, 2, 0, 1, 0, 1)]
    assert tables["documents"][:, :6].row(0) == ("Aas, K (2018) Thin ice", 1, 9, 3.0, 1.5, 2)
    assert tables["references"]["documents", "is_in_corpus"].rows() == [(3, True), (2, False)]


def test_the_order_of_the_documents_changes_nothing(result):
    table = sublang.Corpus.from_frame(RECORDS).table
    for name, backwards in sublang.overview(sublang.Corpus(table.reverse())).tables.items():
        assert backwards.equals(result.tables[name]), name


def test_the_reference_year():
    corpus = sublang.Corpus.from_frame(RECORDS)
    later = sublang.overview(corpus, reference_year=2026)
    assert (later.tables["documents"]["citations_per_year"][0], later.settings["reference year"]) == (1, 2026)
    with pytest.raises(sublang.OptionError, match="2020 or later"):
        sublang.overview(corpus, reference_year=2019)
    with pytest.raises(sublang.OptionError, match="these have none"):
        sublang.overview(sublang.Corpus.from_texts(["Ice."]), reference_year=2019)


@pytest.mark.parametrize("lacking", [["year"], ["citations"], ["references", "addresses"], list(RECORDS)[2:]])
def test_an_export_that_lacks_fields_gets_the_rest(lacking):
    found = sublang.overview(sublang.Corpus.from_frame(pl.DataFrame(RECORDS).drop(lacking)))
    measure = {"year": "average_age", "citations": "h_index", "references": "local_citations"}[lacking[0]]
    assert (found.measures["documents"], found.measures[measure]) == (5, None)
    assert not any(value is not None and math.isnan(value) for value in found.measures.values())
    assert "Full Record and Cited References" in found.notes[0]
    sublang.save(found, "o.html", "o.xlsx")
    assert "Missing fields" in Path("o.html").read_text(encoding="utf-8")


def test_the_command_writes_a_page_a_workbook_and_figures(run, result):
    pl.DataFrame(RECORDS).write_ndjson("ice.jsonl")
    assert "h_index" in run("overview", "ice.jsonl").out
    assert Path("overview.html").exists()
    run("overview", "ice.jsonl", "-o", "o.xlsx")
    assert openpyxl.load_workbook("o.xlsx").sheetnames == list(result.tables)
    for table, text in {"years": "Year of publication", "sources": "Cold Letters"}.items():
        run("overview", "ice.jsonl", "--table", table, "-o", "o.svg")
        assert text in Path("o.svg").read_text(encoding="utf-8")
    assert "These have one: years" in run("overview", "ice.jsonl", "--table", "merges", "-o", "m.svg", status=2).err
    assert not Path("m.svg").exists()


def test_a_name_or_a_bar_leads_to_its_papers(result, open_page):
    sublang.save(result, "o.html")
    page = open_page("o.html", width=380)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.get_by_role("table", name="leading-authors").get_by_role("button", name="Brun, L").click()
    papers = [text.split("\n")[0] for text in page.locator(".evidence blockquote").all_inner_texts()]
    assert papers == ["Aas, K (2018) Thin ice", "Aas, K (2020) Wet <b>ice</b>"]
    page.locator("figure").get_by_role("button", name="Cold Letters").click()
    assert "Dry ice" in page.locator(".picked blockquote").inner_text()
