from pathlib import Path

import invented
import polars as pl
import pytest

import sublang


@pytest.fixture
def page_of(open_page):
    def opened(result, **options):
        sublang.save(result, "page.html")
        return open_page("page.html", **options)

    return opened


def test_the_term_list_is_searched_sorted_opened_and_downloaded(page_of):
    page = page_of(sublang.extract_terms(invented.corpus(), all=True))
    section = page.locator("#section-1")
    section.get_by_role("searchbox").fill("HEART")
    section.locator("th", has_text="frequency").get_by_role("button").click()
    section.locator("tbody").get_by_role("button", name="heart failure", exact=True).click()
    assert section.locator(".evidence mark").all_inner_texts() == ["heart failure"] * 3
    with page.expect_download() as download:
        section.get_by_text("Download CSV").click()
    table = pl.read_csv(download.value.path())
    assert table["frequency"].is_sorted(descending=True)
    assert table["term"].str.contains("heart").all()


def test_a_bar_of_a_comparison_opens_sentences(page_of):
    page = page_of(sublang.compare(invented.corpus(), "field", unit="term"))
    page.get_by_role("button", name="stent in cardiology").click()
    assert set(page.locator(".picked mark").all_inner_texts()) == {"stent"}
    assert page.locator("figure svg").count() == 2


def test_a_cell_of_the_confusion_matrix_lists_its_documents(page_of):
    test = sublang.Corpus.from_texts(
        ["A black hole.", "A stent."], title=["Lost", "Found"], field=["farming", "cardiology"]
    )
    page = page_of(sublang.evaluate(invented.corpus(), "field", test=test))
    page.get_by_role("button", name="farming taken for astronomy").first.click()
    assert "Lost" in page.inner_text("#section-1 .picked")


def test_the_style_page_has_the_papers_figures_and_fits_a_phone(page_of):
    page = page_of(sublang.style_profile(invented.novels(5, 400), "author"), width=380)
    drawn = page.locator("section:has(figure svg) h2").all_inner_texts()
    assert len(drawn) == 8
    assert {"Relative change", "Dividing power", "Mixtures", "Dendrogram"} <= set(drawn)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("arguments", [["terms"], ["map"], ["classes"], ["compare", "--by", "field"]])
def test_no_text_leaves_the_sentences_out(run, arguments):
    run(*arguments, invented.save("a.csv"), "-o", "with.html")
    run(*arguments, "a.csv", "--no-text", "-o", "without.html")
    quoted = [
        "Our results show that" in Path(name).read_text(encoding="utf-8") for name in ("with.html", "without.html")
    ]
    assert quoted == [True, False]


def test_a_chart_is_saved_as_a_figure(run):
    run("compare", invented.save("a.csv"), "--by", "field", "-o", "a.svg", "-o", "a.png", "-o", "a.pdf")
    assert ">cardiology</text>" in Path("a.svg").read_text(encoding="utf-8")
    assert (Path("a.png").read_bytes()[1:4], Path("a.pdf").read_bytes()[1:4]) == (b"PNG", b"PDF")


def test_a_notebook_gets_the_page_in_a_frame(open_page):
    Path("notebook.html").write_text(sublang.show(sublang.term_map(invented.corpus()))._repr_html_(), encoding="utf-8")
    page = open_page("notebook.html")
    assert page.frames[1].wait_for_function("sublangMap.stage.scene?.nodes.length === 30")
