import base64
from pathlib import Path

import polars as pl
import pytest

import sublang
from sublang.pages import charts
from sublang.pages.reports import MOST_ROWS, Report, Section

WORDS = pl.DataFrame(
    {
        "word": ["=1+1", "Café", "cafeteria", "<b>decaf</b>", "tea", "milk", "cocoa", "water"],
        "kind": ["hot", "hot", "place", "hot", "hot", "cold", "hot", "cold"],
        "uses": [5, 10, 20, 30, None, 0, 60, 70],
    }
)
SHADES = """async (png) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  return [...canvas.getImageData(0, 0, image.width, image.height).data.filter((_, place) => place % 4 === 0)];
}"""


@pytest.fixture
def section_page(open_page):
    def opened(section, **options):
        sublang.save(Report("Drinks", "Found.", [section]), "page.html")
        return open_page("page.html", **options)

    return opened


def first_cells(page):
    return page.locator("tbody td:first-child").all_inner_texts()


def test_columns_filter_together_and_the_download_is_what_is_shown(section_page):
    page = section_page(Section("Words", table=WORDS))
    page.get_by_label("word: contains").fill("CAFE")
    assert first_cells(page) == ["Café", "cafeteria"]
    page.get_by_text("Clear filters").click()
    page.get_by_label("uses: at most").fill("0")
    assert first_cells(page) == ["milk"]
    page.get_by_label("uses: at most").fill("30")
    page.get_by_label("uses: at least").fill("5")
    page.get_by_label("kind: only").select_option(label="hot")
    page.get_by_role("button", name="uses").press("Enter")
    assert first_cells(page) == ["<b>decaf</b>", "Café", "=1+1"]
    with page.expect_download() as download:
        page.get_by_text("Download CSV").click()
    download.value.save_as("shown.csv")
    assert pl.read_csv(Path("shown.csv"))["word"].to_list() == ["<b>decaf</b>", "Café", "'=1+1"]


def test_a_meaning_stands_under_its_heading(section_page):
    page = section_page(Section("Words", table=WORDS, meanings={"kind": "How it is <i>served</i>."}), width=380)
    meaning, heading = page.get_by_text("How it is <i>served</i>."), page.locator("th", has_text="kind")
    below, above = meaning.bounding_box(), heading.bounding_box()
    assert above["x"] <= below["x"] < above["x"] + above["width"]
    assert 0 <= below["y"] - above["y"] - above["height"] < 20


def test_a_cut_is_stated_at_the_table_and_in_an_empty_search(section_page):
    table = pl.select(word="w" + pl.int_range(MOST_ROWS + 1).cast(pl.String))
    page = section_page(Section("Words", table=table))
    assert "first 20,000 of 20,001 rows" in page.inner_text(".table")
    page.get_by_role("searchbox").fill("w19999")
    assert first_cells(page) == ["w19999"]
    page.get_by_role("searchbox").fill("w20000")
    assert "first 20,000 of 20,001 rows" in page.get_by_role("status").inner_text()


def test_concordance_lines_align_on_the_term_in_the_middle_of_a_phone(section_page):
    lines = pl.DataFrame({"left": ["A ", "many words " * 9], "match": "cell", "right": [" and more" * 9, "."]})
    page = section_page(Section("Lines", table=lines), width=380)
    page.wait_for_function("document.querySelector('.scroller').scrollLeft > 0")
    first, second = (cell.bounding_box() for cell in page.locator("tbody .line-match").all())
    assert first["x"] == second["x"] < 190 < first["x"] + first["width"]
    assert first["height"] < 35
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_chart_works_by_keyboard_and_in_the_dark(section_page):
    marks = charts.pickable(WORDS.head(3), pl.col("word"))
    chart = charts.bars(marks, "word", "uses", "Uses", description=charts.category("about"))
    evidence = {row: [["A ", word, ".", ""]] for row, word in enumerate(marks["word"])}
    page = section_page(Section("Words", table=WORDS, chart=chart, evidence=evidence), width=380)
    page.focus("figure")
    for key in ("Tab", "ArrowDown", "Space"):
        page.keyboard.press(key)
    assert page.inner_text(".picked mark") == "Café"
    page.keyboard.press("Escape")
    assert page.inner_text(".picked") == ""
    page.get_by_role("button", name="Dark theme").press("Enter")
    shades = sorted(page.evaluate(SHADES, base64.b64encode(page.locator("figure svg").screenshot()).decode()))
    assert shades[len(shades) // 4] < 40
    assert shades[-1] > 180
