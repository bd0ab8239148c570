import json

import polars as pl
import pytest
from reading.samples import EXPORTS, INDEX, PAPERS, RECORDS, TABLES, TEXT, WORKS, notes, papers, texts

import sublang
from sublang.errors import SublangError

SAVED_AGAIN = {
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "utf-16": lambda text: text.encode("utf-16"),
    "blank edges": lambda text: f"\n\n{text}\n\n",
    "no last line end": str.rstrip,
}


@pytest.mark.parametrize("kind", EXPORTS)
def test_an_export_is_told_by_content_and_has_the_shared_columns(read, kind):
    corpus = read(EXPORTS[kind], "download")
    assert (corpus.account[0].format, corpus.account[0].without_abstract) == (kind, 1)
    assert papers(corpus) == PAPERS
    assert corpus.table.columns[:6] == ["id", "title", "text", "year", "doi", "keywords"]
    assert corpus.table["source"][0] == "Waterways"
    first, second = corpus.labels("authors")[0]
    assert "Ash" in first and "Elm" in second


@pytest.mark.parametrize("kind", TABLES)
def test_a_table_is_told_by_content(read, kind):
    corpus = read(TABLES[kind], "download")
    assert (corpus.account[0].format, papers(corpus)) == (kind, PAPERS)


@pytest.mark.parametrize("change", SAVED_AGAIN)
@pytest.mark.parametrize("kind", EXPORTS)
def test_an_export_that_was_saved_again_reads_the_same(read, kind, change):
    assert papers(read(SAVED_AGAIN[change](EXPORTS[kind]))) == PAPERS


@pytest.mark.parametrize("kind", [kind for kind in EXPORTS if kind != "dimensions-csv"])
def test_exports_joined_end_to_end_lose_no_record(read, kind):
    assert papers(read(f"\ufeff{EXPORTS[kind]}" * 2, keep_duplicates=True)) == PAPERS * 2


@pytest.mark.parametrize("kind", ["wos-plain", "wos-tab", "ris", "medline", "endnote", "bibtex"])
def test_doubled_line_ends_lose_no_wrapped_line(read, kind):
    assert papers(read(EXPORTS[kind].replace("\n", "\r\r\n"))) == PAPERS


@pytest.mark.parametrize("gap", [" - ", "  -", "  – ", "\u00a0 - ", "  -\t"])
def test_ris_tags_as_people_type_them(read, gap):
    assert papers(read(EXPORTS["ris"].replace("  - ", gap))) == PAPERS


def test_a_last_record_without_its_end_is_kept_and_noted(read):
    corpus = read(EXPORTS["ris"].removesuffix("ER  - \n"))
    assert papers(corpus) == PAPERS
    assert "cut short" in notes(corpus)


@pytest.mark.parametrize(
    "link",
    ["https://x.example/r?doi=10.1000%2fa1&partner=4", "https://x.example/doi/10.1000/a1/full", "doi:10.1000/a1."],
)
def test_a_doi_is_taken_out_of_a_link(read, link):
    assert read(f"TY  - JOUR\nTI  - Mills\nUR  - {link}\nER  -\n").table["doi"][0] == "10.1000/a1"


@pytest.mark.parametrize(
    "entry",
    [
        "@Conference paper{a,\n title={Tidal mills},\n abstract={Ponds fill.}\n}",
        '@article(a,\n title="Tidal mills",\n abstract={Ponds fill.}\n)',
        "@article{\n title={Tidal mills},\n abstract={Ponds fill.}\n}",
        '@article{van {\\"O}s, 2019 a,\n title={Tidal mills},\n abstract={Ponds fill.}\n}',
        "@article{z,\n title={Tidal {mills},\n abstract={Ponds fill.}\n}",
        "@article{a,\n title={Tidal} mills},\n abstract={Ponds fill.}\n}",
        "@article{a,\n title={Tidal mills}\n abstract={Ponds fill.}\n}",
        "@article{a,\n % checked\n title={Tidal mills},\n %abstract={Old.},\n abstract={Ponds fill.}\n}",
        '@string{t="Tidal"}\n@comment{none, yet}\n@article{a, title=t # " " # {mills}, abstract={Ponds fill.}}',
    ],
)
def test_an_odd_bibtex_entry_is_read_and_spares_the_next(read, entry):
    corpus = read(entry + "\n@book{z,\n title={Lock gates}\n}\n", "refs.bib")
    assert corpus.table["title", "text"].rows() == [("Tidal mills", "Ponds fill."), ("Lock gates", "")]
    assert corpus.account[0].found == 2


def test_a_bibtex_entry_beyond_repair_is_named(read):
    corpus = read("@book{z,\n title={Lock gates}\n}\n\n@article{a,\n author={Ash")
    assert (len(corpus), corpus.account[0].skipped) == (1, 1)
    assert "line 5" in notes(corpus)


def page(works):
    return {"meta": {"count": 2}, "results": works, "group_by": []}


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(page(WORKS)),
        json.dumps(page(WORKS), indent=0),
        json.dumps([page([work]) for work in WORKS]),
        "\n".join(json.dumps(page([work])) for work in WORKS),
        "\n".join(json.dumps(page([work]), indent=2) for work in WORKS),
        json.dumps([WORKS[0] | {"abstract_inverted_index": json.dumps(INDEX)}, WORKS[1]]),
        json.dumps({"status": "ok", "message": {"items": RECORDS}}),
        json.dumps({name: {str(row): one[name] for row, one in enumerate(RECORDS)} for name in RECORDS[0]}),
        json.dumps({"a": RECORDS[0], "b": RECORDS[1]}, indent=2),
        "[\n" + ",\n".join(map(json.dumps, RECORDS)) + "\n]",
    ],
    ids=lambda content: "",
)
def test_json_as_apis_and_scripts_save_it(read, content):
    assert papers(read(content)) == PAPERS


def test_an_inverted_index_in_a_table_is_the_abstract(read):
    table = pl.DataFrame({"title": ["Tidal mills"], "abstract_inverted_index": [json.dumps(INDEX)]})
    assert texts(read(table.write_csv(), "works.csv")) == [TEXT]


@pytest.mark.parametrize("place", range(3))
def test_a_broken_json_line_is_named_and_the_rest_are_read(read, place):
    lines = TABLES["jsonl"].splitlines()
    lines.insert(place, '{"title": "Cut sho')
    corpus = read("\n".join(lines))
    assert papers(corpus) == PAPERS
    assert f"line {place + 1} is not valid JSON" in notes(corpus)


def test_pubmed_xml_that_is_cut_short_keeps_its_whole_records(read):
    corpus = read(EXPORTS["pubmed-xml"][:-60])
    assert papers(corpus) == PAPERS[:1]
    assert "cut short after record 1" in notes(corpus)


def test_every_format_mixes_with_every_other(write):
    files = [write(kind, content) for kind, content in (EXPORTS | TABLES).items()]
    assert papers(sublang.read(files, keep_duplicates=True)) == PAPERS * len(files)
    assert papers(sublang.read(files)).count(PAPERS[0]) == 1


def test_a_misspelt_column_is_an_error_for_an_export_too(read):
    with pytest.raises(SublangError, match="No file has a column 'Abstrct'"):
        read(EXPORTS["scopus-csv"], text_column="Abstrct")


def test_an_export_whose_abstracts_were_renamed_keeps_them(read):
    assert papers(read(EXPORTS["scopus-csv"].replace("Abstract", "text"))) == PAPERS
