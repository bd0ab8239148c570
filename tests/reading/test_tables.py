import csv
import datetime
import io
from pathlib import Path

import openpyxl
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from reading.samples import TEXT, notes, parquet, texts, workbook

import sublang
from sublang.errors import SublangError

ROWS = [
    ["id", "title", "abstract", "year"],
    ["007", "Café roofs", 'The "green" roofs of São Paulo shed less rain; the façades, too, stay drier.', "2020"],
    ["008", "Tidal mills", f"{TEXT}\nThe miller’s day is long.", "2019"],
]


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


@given(
    separator=st.sampled_from(",;\t|"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    end=st.sampled_from(["\n", "\r\n"]),
    case=st.sampled_from([str.lower, str.upper, str.title]),
    above=st.sampled_from([[], [["Papers on water"], []], [["Search", "mills", "", ""]]]),
    gap=st.sampled_from([[], [[]], [[""] * 4]]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_a_table_reads_the_same_however_it_was_saved(read, separator, encoding, end, case, above, gap, quoting):
    rows = [*above, list(map(case, ROWS[0])), ROWS[1], *gap, ROWS[2], *gap]
    content = as_csv(rows, delimiter=separator, lineterminator=end, quoting=quoting).encode(encoding)
    expected = [(*row[:3], int(row[3])) for row in ROWS[1:]]
    assert read(content, "papers.csv").table["id", "title", "text", "year"].rows() == expected


def test_a_lone_column_of_prose_is_taken_for_the_text(read):
    corpus = read(as_csv([["who", "answer"], ["a", TEXT]]), "survey.csv")
    assert texts(corpus) == [TEXT]
    assert "'answer' was taken" in notes(corpus)


def test_two_columns_of_prose_need_a_choice(read):
    content = as_csv([["likes", "dislikes", "name"], [TEXT, "The gates leak all winter long.", "Mill"]])
    with pytest.raises(SublangError, match=r"likes, dislikes.*`text_column`"):
        read(content, "survey.csv")
    table = read(content, "survey.csv", text_column="Likes", title_column="name").table
    assert table["title", "text", "dislikes"].row(0) == ("Mill", TEXT, "The gates leak all winter long.")


def test_a_chosen_column_need_not_be_in_every_file(write):
    files = write("a.csv", as_csv([["reply"], ["Yes."]])), write("b.csv", as_csv([["abstract"], [TEXT]]))
    assert texts(sublang.read(files, text_column="reply")) == ["Yes.", TEXT]


@pytest.mark.parametrize(
    "rows", [[[TEXT, "a"], [TEXT.upper(), "b"]], [["the mills turn slowly", "a"], ["the gates leak badly", "a"]]]
)
def test_a_table_without_a_header_keeps_its_first_row(read, rows):
    assert texts(read(as_csv(rows), "texts.csv")) == [row[0] for row in rows]


@pytest.mark.parametrize("separator", ",\t")
def test_a_stray_quotation_mark_swallows_no_row(read, separator):
    content = 'title,text\n"Lean mills,Ponds fill.\nLock gates,Oak lasts.\nPipes,A 5" pipe is cut.\n'
    assert texts(read(content.replace(",", separator), "a.csv")) == ["Ponds fill.", "Oak lasts.", 'A 5" pipe is cut.']


def test_a_row_with_too_many_cells_is_named(read):
    corpus = read("title,text,year\nMills,Ponds fill.,2019\nGates,Oak, not pine.,2020\nWeirs,Low.,2021\n", "a.csv")
    assert (len(corpus), corpus.account[0].skipped) == (2, 1)
    assert "line 3 has 4 cells" in notes(corpus)


def test_odd_column_names_are_harmless(read):
    corpus = read("text,doi,*,^a.*$,token_words,,x,x\nA.,10.1/a,1,2,3,4,5,6\nA.,10.1/a,1,2,3,4,5,6\n", "a.csv")
    assert corpus.table.row(0)[6:] == (1, 2, 3, 4, 5, 6)


def test_every_sheet_of_records_is_read_and_others_are_named(read):
    corpus = read(workbook(about=[["Made in May"], ["by hand"]], old=ROWS[:2], new=[ROWS[0], ROWS[2]]), "a.xlsx")
    assert corpus.table["id", "sheet"].rows() == [("007", "old"), ("008", "new")]
    assert "sheet 'about'" in notes(corpus)


def test_parquet_columns_of_any_type_are_kept(read):
    columns = {"id": [7], "text": [TEXT], "date": [datetime.date(2019, 5, 1)], "tags": [["a", "b"]], "of": [{"n": 1}]}
    table = read(parquet(pl.DataFrame(columns | {"none": [None]}))).table
    assert table["id", "year", "tags", "of", "none"].row(0) == ("7", 2019, "a; b", '{"n": 1}', "")


AWKWARD = {
    "id": ["007", "1e5", "-3"],
    "title": ["=SUM(A1)", "+1 for mills", "'=quoted"],
    "text": ['- a "list", of\nlines', "@miller said é", "Plain."],
    "year": [2019, None, 1850],
    "score": [-1.5, 2.0, None],
    "count": [-3, 0, 12],
    "post": [1234567890123456789, 1, 2],
    "code": ["01", "-x", "a\tb\nc"],
}


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx", ".jsonl", ".parquet"])
def test_what_read_writes_reads_back_the_same(run, write, suffix):
    original = write("in.jsonl", pl.DataFrame(AWKWARD).write_ndjson())
    run("read", original, "-o", f"out{suffix}")
    assert sublang.read(f"out{suffix}").table.select(list(AWKWARD)).to_dict(as_series=False) == AWKWARD


def test_a_spreadsheet_sees_formulas_as_text_and_negative_numbers_as_numbers(run, write):
    run("read", write("in.jsonl", pl.DataFrame(AWKWARD).write_ndjson()), "-o", "out.xlsx", "-o", "out.csv")
    header, first, *_ = openpyxl.load_workbook("out.xlsx").active.rows
    kinds = {name.value: cell.data_type for name, cell in zip(header, first, strict=True)}
    assert (kinds["title"], kinds["score"], kinds["count"]) == ("s", "n", "n")
    row = next(csv.DictReader(io.StringIO(Path("out.csv").read_text("utf-8-sig"))))
    assert (row["title"], row["score"], row["count"]) == ("'=SUM(A1)", "-1.5", "-3")


def test_rows_that_a_spreadsheet_left_in_one_cell_get_a_message_that_says_so(run):
    Path("a.csv").write_text('"id,title,abstract"\n"1,Tides,""The sea rises, and falls."""\n')
    assert "Each row is in a single cell" in run("read", "a.csv", status=1).err


def test_a_cell_that_r_left_empty_names_nobody(read):
    rows = [
        ["Title", "Abstract", "Authors", "Author Keywords", "Source title", "EID"],
        ["Mills", TEXT, "NA", "NA", "Water", "2-s2.0-1"],
        ["Weirs", "Low.", "Na X.", "NA; K", "Water", "2-s2.0-2"],
    ]
    assert read(as_csv(rows), "r.csv").table["authors", "keywords"].rows() == [("", ""), ("Na X.", "NA; K")]


def test_an_escaped_ampersand_does_not_part_an_address(read):
    rows = [
        ["Title", "Abstract", "Authors", "Source title", "EID", "Affiliations"],
        ["Mills", TEXT, "Na X.", "Water", "2-s2.0-1", "School of Mills & amp; Weirs, Delft, Netherlands"],
    ]
    assert read(as_csv(rows), "a.csv").table["addresses"].to_list() == ["School of Mills & Weirs, Delft, Netherlands"]


def test_a_record_that_was_decoded_twice_is_mended(read):
    rows = [["title", "abstract"], ["MÃ¼llerâ€™s mill", "The Château has a â€˜weirâ€™."], ["SÃO PAULO", TEXT]]
    table = read(as_csv(rows), "a.csv").table
    assert table["title"].to_list() == ["Müller’s mill", "SÃO PAULO"]
    assert table["text"][0] == "The Château has a ‘weir’."
