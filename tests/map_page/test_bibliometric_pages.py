from pathlib import Path

import polars as pl
import pytest

import sublang
from sublang.invented_export import invented_export


@pytest.fixture
def corpus():
    Path("export.txt").write_text(invented_export(), encoding="utf-8")
    return sublang.read("export.txt")


def strongest_link(viewer, found):
    source, target, weight = found.tables["links"].row(0)
    panel = viewer.find(source)
    while (more := panel.get_by_role("button", name="Show more")).count():
        more.first.click()
    panel.locator("li.row").filter(has_text=target).get_by_text("link of").click()
    return panel, source, target, weight


def test_a_link_of_coupling_lists_both_papers_and_their_shared_references(open_map, corpus):
    found = sublang.network("documents", corpus)
    viewer = open_map(found)
    panel, source, target, weight = strongest_link(viewer, found)
    assert viewer.page.text_content("#title") == "Coupling of documents"
    assert f"References that both cite ({weight:.0f})" in panel.text_content()
    assert all(
        title in panel.text_content() for title in found.table.filter(pl.col("name").is_in([source, target]))["title"]
    )
    assert viewer.nodes("weight") == dict(found.table["name", "citations"].rows())


def test_a_link_of_citation_says_who_cites_whom(open_map, corpus):
    found = sublang.network("citations", corpus)
    panel, *ends, _ = strongest_link(open_map(found), found)
    earlier, later = found.table.filter(pl.col("name").is_in(ends)).sort("year")["name"]
    assert f"{later} cites {earlier}." in panel.text_content()


@pytest.mark.parametrize("kind", ["authors", "sources"])
def test_links_follow_the_years(open_map, corpus, kind):
    found = sublang.network(kind, corpus, counting="fractional")
    viewer = open_map(found)
    viewer.panel("trends").locator("#year-from").fill("4")
    later = corpus.filter(pl.col("year") >= corpus.facts["year"].unique().sort()[4])
    expected = found if kind == "sources" else sublang.network(kind, later, counting="fractional", items=1000)
    weights = {frozenset(row[:2]): row[2] for row in expected.links.rows()}
    shown = viewer.read("model.links.map(({ a, b, weight }) => [a.label, b.label, weight])")
    assert shown
    assert [weight for *_, weight in shown] == pytest.approx([weights[frozenset(row[:2])] for row in shown], rel=1e-3)


@pytest.mark.parametrize("kind", ["references", "documents"])
@pytest.mark.usefixtures("corpus")
def test_the_thesaurus_repeats_the_edits_and_the_cluster_names(open_map, run, kind):
    run("network", kind, "export.txt")
    viewer = open_map("network.html")
    hidden, renamed, merged, heir = list(viewer.nodes("count"))[:4]
    viewer.find(hidden).get_by_text("Hide this").click()
    viewer.find(renamed)
    viewer.submit("New name", "Renamed")
    viewer.find(merged)
    viewer.submit("Merge into", heir)
    viewer.find("Renamed").locator("p button").filter(has=viewer.page.locator(".swatch")).click()
    viewer.submit("Cluster name", "My own")
    shown = viewer.nodes("count")

    run(
        "network",
        kind,
        "export.txt",
        "--thesaurus",
        viewer.download("edits", "Download thesaurus"),
        "-o",
        "a.jsonl",
        "-o",
        "a.json",
    )
    again = dict(pl.read_ndjson("a.jsonl")["name", "documents"].rows())
    assert not {hidden, renamed, merged} & set(again)
    assert (again["Renamed"], again[heir]) == (shown["Renamed"], shown[heir])
    assert '"My own"' in Path("a.json").read_text(encoding="utf-8")
