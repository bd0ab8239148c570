import json

import polars as pl
import pytest

import sublang


def table(read, **cells):
    return read(pl.DataFrame({name: [cell] for name, cell in cells.items()}).write_csv(), "a.csv").table


WOS = {
    "PT": "J",
    "TI": "Tidal mills",
    "AU": "Ash, B; Elm, C; Li, W; Li, W",
    "AF": "Ash, Bo; Elm, Cy; Li, Wei; Li, Wen",
    "OI": "LI, Wen/0000-0002; Ash, B./0000-0001; Li, W/0000-0003",
    "RI": "Bo Ash/A-1-2010",
    "C1": "[Ash, Bo; Elm, Cy] Mill Inst, Norway; [Li, Wei] Weir Univ, Peru",
    "RP": "Ash, B (corresponding author), Mill Inst, Norway.; Li, W (corresponding author), Weir Univ, Peru.",
    "C3": "Mill; Weir; Mill",
    "CR": "Oak A, 1990, WEIRS, DOI 10.1/a;2-b; Yew B, 1991, LOCKS",
    "BP": "5",
    "EP": "9",
}


def test_web_of_science(read):
    found = table(read, **WOS)
    assert found["author_ids", "addresses", "corresponding_address", "institutions", "references", "pages"].row(0) == (
        "orcid:0000-0001 rid:A-1-2010; ; ; orcid:0000-0002",
        "[Ash, Bo; Elm, Cy] Mill Inst, Norway\n[Li, Wei] Weir Univ, Peru",
        "[Ash, B] Mill Inst, Norway.\n[Li, W] Weir Univ, Peru.",
        "Mill; Weir",
        "Oak A, 1990, WEIRS, DOI 10.1/a;2-b\nYew B, 1991, LOCKS",
        "5-9",
    )
    assert "CR" not in found


@pytest.mark.parametrize("suffix", ["csv", "jsonl", "parquet"])
def test_a_written_table_reads_back_the_same(read, suffix):
    found = table(read, **WOS | {"TC": "1,200", "OI": ""})
    getattr(found, f"write_{suffix.replace('jsonl', 'ndjson')}")(f"b.{suffix}")
    assert sublang.read(f"b.{suffix}").table.equals(found)


@pytest.mark.parametrize(
    "references",
    [
        ["Oak, A., Yew, B., Weirs; a history (1990) Mills, 1, p. 2", "(1991) Locks", "Fir, C., Ponds", "Ash, B., Ebb"],
        ["Oak A., Yew B., Weirs; A history, Mills, (1990)", "Locks, (1991)", "Fir C., Ponds", "Ash B., Ebb, (1992)"],
        ["Oak A.; Yew B., Weirs; A history, (1990)", "Fir C., Ponds", "Ash B.; Wu; de Elm C.-D., Ebb, (1992)"],
    ],
    ids=["old", "new", "newest"],
)
def test_scopus_references_are_cut_apart(read, references):
    assert (
        table(read, EID="1", Title="Mills", References="; ".join(references))["references"][0].split("\n") == references
    )


def test_scopus_in_russian_with_addresses(read):
    cells = {
        "Авторы": "Ash B., Elm C.",
        "Идентификатор автора(ов)": "1;2;",
        "Название": "Mills",
        "Организации": "Dept A, Mill Inst, Peru; Mill Inst, Peru",
        "Авторы организаций": "Ash, B., Dept A, Mill Inst, Peru; Elm, C., Mill Inst, Peru",
        "Адрес для корреспонденции": "Ash, B.; Mill Inst, Peru; email: b@example.org",
    }
    assert table(read, EID="1", **cells)["author_ids", "addresses", "corresponding_address"].row(0) == (
        "scopus:1; scopus:2",
        "[Ash B.] Dept A, Mill Inst, Peru\n[Elm C.] Mill Inst, Peru",
        "[Ash, B.] Mill Inst, Peru",
    )


def test_dimensions_addresses_with_brackets_of_their_own(read):
    cells = {"Publication ID": "1", "Authors (Raw Affiliation)": "Ash, Bo (Mill (MI), Peru; Weir); Elm, Cy (Weir); Fir"}
    addresses = table(read, PubYear="2019", Title="Mills", **cells)["addresses"][0]
    assert addresses == "[Ash, Bo] Mill (MI), Peru\n[Ash, Bo; Elm, Cy] Weir"


def test_openalex_keeps_namesakes_apart(read):
    people = [{"author": {"id": link, "display_name": "Wei Li"}} for link in (None, "https://openalex.org/A2")]
    work = {"id": "https://openalex.org/W1", "title": "Mills", "authorships": people, "referenced_works": ["W2", "W3"]}
    found = read(json.dumps(work)).table["authors", "author_ids", "references"]
    assert found.row(0) == ("Wei Li; Wei Li", "; openalex:A2", "W2\nW3")


@pytest.mark.parametrize("heading", ["citations", "Cited by"])
def test_citation_counts_as_people_write_them(read, heading):
    counts = ["1,200", "1.200", "1 200", "1\u202f200", "12.0", "n/a", "0"]
    content = f"text\t{heading}\n" + "".join(f"Ponds {n}\t{count}\n" for n, count in enumerate(counts))
    assert read(content, "a.tsv").table["citations"].to_list() == [1200, 1200, 1200, 1200, 12, None, 0]


def test_a_column_of_quotations_is_no_count(read):
    assert read("text,citations\nPonds,Ash 1990\nWeirs,3\n", "a.csv").table["citations"].to_list() == ["Ash 1990", "3"]
