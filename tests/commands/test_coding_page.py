from pathlib import Path

import polars as pl
import pytest

import sublang
from sublang.glossaries.sense_sheet import SenseSheet

TABLE = pl.DataFrame(
    {
        "field": "biology",
        "band": ["top", "top", "bottom", "bottom"],
        "term": ["cell", "cell", "culture", "culture"],
        "definition": ["A unit of life."] * 2 + ["Cells grown in a dish."] * 2,
        "left": ["Each ", "=A prison ", "The ", "Café "],
        "match": ["cell", "cell", "culture", "culture"],
        "right": [" divides.", " is small.", " grew.", ', "they" say.'],
        "code": "",
    }
)
# What the first release's page for that table stored and downloaded, after the keys 1, 4 and 1.
FIRST_STORAGE = ["sublang-codes-2ee94d73d343b17f", '["SSL","DG","SSL",""]']
FIRST_DOWNLOAD = (
    '\ufeff"field","band","term","definition","left","match","right","code"\r\n'
    '"biology","top","cell","A unit of life.","Each ","cell"," divides.","SSL"\r\n'
    '"biology","top","cell","A unit of life.","\'=A prison ","cell"," is small.","DG"\r\n'
    '"biology","bottom","culture","Cells grown in a dish.","The ","culture"," grew.","SSL"\r\n'
    '"biology","bottom","culture","Cells grown in a dish.","Café ","culture",", ""they"" say.",""\r\n'
).encode()
FILL_STORAGE = """() => {
  for (let size = 1 << 22, count = 0; size; ) {
    try { localStorage.setItem(count++, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


@pytest.fixture
def page(open_page):
    sublang.save(SenseSheet(TABLE), "sheet.html")
    return open_page("sheet.html", width=380)


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def downloaded(page):
    with page.expect_download() as download:
        page.click("#download")
    download.value.save_as(download.value.suggested_filename)
    return Path(download.value.suggested_filename)


def codes_of(page):
    return sublang.load(downloaded(page)).table["code"].to_list()


def test_a_second_coder_gets_a_blank_sheet_and_the_first_keeps_theirs(page):
    page.get_by_label("Your name").press_sequentially("<b>Ann 1\n")
    page.keyboard.type("1144")
    second = another_tab(page)
    assert codes_of(second) == [""] * 4
    second.keyboard.type("1414")
    files = [downloaded(page), downloaded(second)]
    assert [file.name for file in files] == ["coded-senses-b-Ann-1.csv", "coded-senses.csv"]
    assert sublang.score_senses(*map(sublang.load, files)).agreement["kappa"].to_list() == [0]
    later = another_tab(page)
    assert later.evaluate("document.documentElement.scrollWidth <= innerWidth")
    later.get_by_role("button", name="Continue as <b>Ann 1: 4 of 4").click()
    assert codes_of(later) == ["SSL", "SSL", "DG", "DG"]


def test_the_same_tab_is_handed_to_a_second_coder(page):
    page.keyboard.type("12")
    page.get_by_role("button", name="another coder").click()
    page.reload()
    assert codes_of(page) == [""] * 4
    page.get_by_role("button", name="2 of 4 coded").click()
    assert codes_of(page) == ["SSL", "SG", "", ""]


def test_codes_are_there_after_every_reload(page):
    page.keyboard.type("12")
    for _ in range(20):
        page.reload()
        assert page.get_by_text("Coded: 2.").count() == 1


def test_two_tabs_of_one_coder_keep_each_others_codes(page):
    page.keyboard.type("1")
    tab = another_tab(page)
    tab.get_by_role("button", name="Continue as").click()
    tab.click("#next")
    tab.keyboard.type("3")
    page.get_by_text("Coded: 2.").wait_for()
    page.keyboard.type("2")
    tab.get_by_text("Coded: 3.").wait_for()
    assert codes_of(page) == codes_of(tab) == ["SSL", "SG", "DSL", ""]


def test_full_storage_is_a_warning_and_loses_nothing(page):
    page.evaluate(FILL_STORAGE)
    page.keyboard.type("12")
    assert "not saved" in page.get_by_role("alert").inner_text()
    asks_before_closing = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    assert page.evaluate(asks_before_closing)
    assert codes_of(page) == ["SSL", "SG", "", ""]
    assert not page.evaluate(asks_before_closing)
    page.evaluate("localStorage.clear()")
    page.keyboard.type("3")
    assert page.is_hidden("#unsaved")
    page.reload()
    assert codes_of(page) == ["SSL", "SG", "DSL", ""]


def test_the_first_releases_codes_and_files_still_open(page):
    page.evaluate("(entry) => localStorage.setItem(...entry)", FIRST_STORAGE)
    page.reload()
    page.get_by_role("button", name="3 of 4 coded").click()
    assert downloaded(page).read_bytes() == FIRST_DOWNLOAD
    assert codes_of(page) == ["SSL", "DG", "SSL", ""]
