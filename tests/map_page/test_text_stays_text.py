"""`open_page` fails a test if a script opens a dialog or an element asks for a file."""

from pathlib import Path
from xml.etree import ElementTree

import invented
import polars as pl
import pytest

import sublang

MARKUP = "</script><img src=x onerror=alert(1)><!--"
ADDRESS = "javascript:alert(1)"


@pytest.fixture(scope="module")
def marked_map(tmp_path_factory):
    table = pl.DataFrame(invented.records()).with_columns(
        pl.col("citations").alias("<b>impact</b>") * 2,
        title=pl.lit(f"{MARKUP} title"),
        text=pl.col("text").str.replace_all(".", " <i>so</i>.", literal=True),
        doi=pl.when(pl.col("citations") % 2 == 0).then(pl.lit(ADDRESS)).otherwise(pl.lit('10.5555/"><b>')),
        authors=pl.lit("<u>author</u>"),
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SUBLANG_CACHE", str(tmp_path_factory.mktemp("cache")))
        thesaurus = {"stent": MARKUP, "quasar": ADDRESS}
        return sublang.term_map(sublang.Corpus.from_frame(table), thesaurus=thesaurus, cluster_names={1: MARKUP})


def test_markup_shows_as_text_all_over_the_page(open_map, marked_map):
    viewer = open_map(marked_map)
    assert f"1. {MARKUP}" in viewer.page.inner_text("#legend")
    for label in (MARKUP, ADDRESS):
        panel = viewer.find(label)
        assert viewer.title == label
        assert f"{MARKUP} title — <u>author</u>" in panel.locator(".documents").inner_text()
        assert "Mean <b>impact</b>" in panel.inner_text()
        addresses = {link.get_attribute("href") for link in viewer.page.locator("a").all()}
        assert addresses == {"https://doi.org/10.5555/%22%3E%3Cb%3E"}
    viewer.submit("New name", "<b>mine</b>")
    assert "“<b>mine</b>”" in viewer.panel("edits").inner_text()
    viewer.view("table")
    assert MARKUP in viewer.page.inner_text("#table-view")
    assert viewer.page.locator("img, b, i, u").count() == 0
    assert viewer.page.locator("script").count() == 2


def test_markup_shows_as_text_in_figures_and_graphml(open_map, marked_map):
    sublang.save(marked_map, "figure.svg", "map.graphml")
    for path in ("figure.svg", "map.graphml", open_map(marked_map).download("publish", "Download SVG")):
        root = ElementTree.parse(path).getroot()
        assert MARKUP in "".join(root.itertext())
        assert root.findall(".//{*}img") + root.findall(".//{*}script") == []


def test_the_table_downloads_with_no_formula(open_map, run):
    Path("items.txt").write_text("label\tx\ty\tscore<change>\n=1+1\t0\t0\t-2.5\nplain\t1\t1\t3\n")
    run("map", "--map-file", "items.txt")
    viewer = open_map("map.html")
    viewer.view("table")
    with viewer.page.expect_download() as started:
        viewer.page.get_by_text("Download CSV").click()
    assert pl.read_csv(started.value.path())["term", "change"].rows() == [("'=1+1", -2.5), ("plain", 3)]
