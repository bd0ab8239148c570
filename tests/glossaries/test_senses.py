import os
from pathlib import Path

import invented
import openpyxl
import polars as pl
import pytest

import sublang
from sublang.glossaries.glossary import Entry, Glossary
from sublang.glossaries.sense_sheet import SenseSheet

# M_u for the top and bottom words, and M_Δ, from Table 6 of Losee and Haas (1995).
TABLE_6 = {
    "elec": (0.953, 0.289, 1.193), "phys": (0.671, 0.246, 1.000), "math": (0.561, 0.368, 0.420),
    "bio": (0.866, 0.571, 0.416), "psych": (0.639, 0.477, 0.292), "soc": (0.073, 0.080, -0.091),
    "hist": (0.051, 0.156, -1.118), "econ": (0.172, 0.640, -1.314),
}  # fmt: skip
GLOSSARY = Glossary.of("all", [Entry(word, (f"A {word}.",)) for word in ("quasar", "supernova", "stent", "compost")])


def written(name, *lines):
    Path(name).write_text("\n".join(["field,band,term,code", *lines]))
    return name


@pytest.fixture(scope="module")
def sheet():
    return sublang.sense_sheet(invented.corpus(300), "field", {"astronomy": GLOSSARY}, words=2, per_word=5)


def test_the_sheet_samples_the_top_and_bottom_headwords(sheet):
    table = sheet.table
    assert table.columns[:8] == ["field", "band", "term", "definition", "left", "match", "right", "code"]
    assert set(table.filter(band="top")["term"]) == {"quasar", "supernova"}
    assert set(table.filter(band="bottom")["term"]) <= {"stent", "compost"}
    assert table.filter(band="top").height == 10
    assert (table["definition"] == "A " + table["match"] + ".").all()
    same, other = (
        sublang.sense_sheet(
            invented.corpus(300), "field", {"astronomy": GLOSSARY}, words=2, per_word=5, seed=seed
        ).table
        for seed in (0, 1)
    )
    assert table.equals(same)
    assert not table.equals(other)


def test_table_6_reproduces_from_matching_counts():
    rows = []
    for field, (*shares, _) in TABLE_6.items():
        for band, count in zip(("top", "bottom"), (round(1000 * share) for share in shares), strict=True):
            codes = ["SSL"] * (count - 20) + ["DSL"] * 20 + ["SG"] * 30 + ["DG"] * (970 - count)
            rows += [(field, band, "word", code) for code in codes]
    coded = SenseSheet(pl.DataFrame(rows, ["field", "band", "term", "code"], orient="row"))
    result = sublang.score_senses(coded, families={"soft": ["soc", "Hist", "econ"]})
    assert result.table["field"].to_list() == list(TABLE_6)
    for row in result.table.iter_rows(named=True):
        assert (row["mu_top"], row["mu_bottom"], row["m_delta"]) == pytest.approx(TABLE_6[row["field"]], abs=0.004)
        assert row["m_delta_low"] < row["m_delta"] < row["m_delta_high"]
    soft = pl.Series([5.3, 3.1, 15.2])
    assert result.families["mean_percent", "variance"].row(0) == pytest.approx((soft.mean(), soft.var()))


def test_codes_in_any_case_blanks_and_a_zero(run):
    said = run(
        "senses",
        "score",
        written("s.csv", "a,Top,x, ssl", "a,top,x,", "a,top,x,Dg", "a,bottom,y,sg"),
        "-o",
        "o.parquet",
    )
    assert pl.read_parquet("o.parquet")["mu_top", "mu_bottom", "m_delta"].row(0) == (0.5, 0, None)
    assert "1 occurrences have a blank code" in said.err
    assert "M_u is zero for the bottom words" in said.err


def test_an_unknown_code_names_its_row(run):
    assert (
        "Row 4 has the code 'SLL'"
        in run("senses", "score", written("s.csv", "a,top,x,SG", "", "a,top,x,SLL"), status=1).err
    )


def test_two_coders_give_kappa_and_count_once(run):
    for name, codes in (("one.csv", "SSL SSL SG SG"), ("two.csv", "SSL SG SG SG")):
        written(name, *(f"a,top,w{row},{code}" for row, code in enumerate(codes.split())))
    said = run("senses", "score", "one.csv", "two.csv", "-o", "o.parquet")
    assert "on 4 occurrences: 0.500" in said.out
    assert pl.read_parquet("o.parquet")["mu_top", "coded_top"].row(0) == (0.375, 4)


def test_suggestions_count_only_when_asked_and_never_over_a_person(run):
    Path("s.csv").write_text("field,band,term,code,model_labelled_code\na,top,x,SG,SSL\na,top,y,,SSL\n")
    run("senses", "score", "s.csv", "-o", "own.parquet")
    assert "model-labelled" in run("senses", "score", "s.csv", "--use-suggestions", "-o", "estimate.parquet").err
    found = [pl.read_parquet(name)["mu_top", "estimate"].row(0) for name in ("own.parquet", "estimate.parquet")]
    assert found == [(0, False), (0.5, True)]


def test_a_workbook_has_a_drop_down_and_is_never_replaced_once_coded(sheet):
    sublang.save(sheet, "sheet.xlsx")
    sublang.save(sheet, "sheet.xlsx")
    book = openpyxl.load_workbook("sheet.xlsx")
    assert book.active.data_validations.dataValidation[0].formula1 == '"SSL,SG,DSL,DG"'
    book.active["H2"] = "DSL"
    book.save("sheet.xlsx")
    with pytest.raises(sublang.SublangError, match="would be lost"):
        sublang.save(sheet, "sheet.xlsx")
    assert sublang.score_senses(sublang.load("sheet.xlsx")).table["mu_top"].item() == 1


def test_the_page_codes_by_key_survives_a_reload_and_downloads(open_page, sheet):
    sublang.save(sheet, "sheet.html")
    page = open_page("sheet.html")
    for key in ("1", "2", "ArrowLeft", "3", "4"):
        page.keyboard.press(key)
    page.reload()
    assert page.inner_text("#count").startswith("Occurrence 4 of")
    with page.expect_download() as download:
        page.click("#download")
    download.value.save_as("coded.csv")
    assert sublang.load("coded.csv").table["code"].to_list()[:4] == ["SSL", "DSL", "DG", ""]


@pytest.mark.skipif(
    not os.environ.get("SUBLANG_TEST_DOWNLOADS"), reason="downloads a model; set SUBLANG_TEST_DOWNLOADS=1"
)
def test_suggestions_tell_two_senses_apart():
    columns = {"field": "biology", "band": "top", "term": "cell", "match": "cell", "code": ""}
    columns |= {"definition": "the smallest unit of a living organism"}
    columns |= {"left": ["The nucleus and membrane of each ", "The guard locked the prisoner in his "]}
    table = sublang.suggest_senses(
        SenseSheet(pl.DataFrame(columns | {"right": [" in the tissue divide.", " at night."]}))
    ).table
    assert table["model_labelled_code"].str.head(1).to_list() == ["S", "D"]
    assert table["model_specialised"][0] > table["model_specialised"][1]
    assert set(table["code"]) == {""}


def test_a_model_folder_without_a_model_is_a_clear_error(sheet):
    with pytest.raises(sublang.SublangError, match=r"tokenizer\.json|'senses' extra"):
        sublang.suggest_senses(sheet, ".")


def test_codes_under_another_heading_are_safe_too(sheet):
    sublang.save(sheet.table.drop("code").with_columns(coder1=pl.lit("sg")), "sheet.csv")
    with pytest.raises(sublang.SublangError, match="would be lost"):
        sublang.save(sheet, "sheet.csv")


def test_sheets_are_paired_however_they_were_sorted_or_capitalised(sheet):
    one = sheet.table.unique(["term", "id"], keep="first").unique(["left", "match", "right"], keep="first")
    one = one.with_columns(code=pl.Series(["SSL", "DG", "SG"] * 10).head(one.height))
    other = one.reverse().with_columns(pl.col("field").str.to_titlecase())
    for columns in (one.columns, ["field", "band", "term", "code", "id"]):
        assert sublang.score_senses(one[columns], other[columns]).agreement["kappa"].item() == 1
