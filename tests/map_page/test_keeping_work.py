"""Edits and cluster names outlast other tabs, new runs and new versions."""

from pathlib import Path

import invented
import polars as pl
import pytest

import sublang
from sublang.networks.given_names import follow_items

HEADER = "label\treplace by\tcluster name\tcluster term\n"


def test_two_tabs_keep_each_others_edits(viewer):
    other = type(viewer)(viewer.page.context.new_page())
    other.page.goto(viewer.page.url)
    other.find("tractor")
    viewer.find("tractor").get_by_text("Hide this").click()
    other.page.wait_for_function("sublangMap.state.selected === null")
    other.find("stent").get_by_text("Hide this").click()
    viewer.page.wait_for_function("sublangMap.state.edits.length === 2")
    viewer.page.reload()
    assert not {"tractor", "stent"} & set(viewer.nodes("id"))


def test_full_storage_is_told_and_the_edits_are_saved_once_there_is_room(viewer):
    viewer.page.evaluate("""() => {
      for (let size = 1 << 23; size; size >>= 1) try { localStorage.setItem(size, "x".repeat(size)) } catch {}
    }""")
    viewer.find("tractor").get_by_text("Hide this").click()
    assert "not saved" in viewer.page.inner_text("#unsaved")
    assert "tractor\t\n" in Path(viewer.download("edits", "Download thesaurus")).read_text()
    viewer.page.evaluate("localStorage.clear()")
    viewer.find("stent").get_by_text("Hide this").click()
    assert viewer.page.is_hidden("#unsaved")
    viewer.page.reload()
    assert not {"tractor", "stent"} & set(viewer.nodes("id"))


@pytest.mark.parametrize("options", [[], ["--keywords"]])
def test_a_name_follows_its_terms_to_another_number(open_map, run, options):
    run("map", invented.save("in.csv"), *options)
    viewer = open_map("map.html")
    first, *others = [term for term, cluster in viewer.nodes("cluster").items() if cluster == 1]
    viewer.page.locator("#legend button").first.click()
    viewer.submit("Cluster name", '=My "theme"')
    for term in others[:3]:
        viewer.find(term)
        viewer.submit("Merge into", first)
    for _ in range(2):  # The second file comes from a page with no edits of its own.
        run("map", "in.csv", *options, "--thesaurus", viewer.download("edits", "Download thesaurus"), "-o", "new.html")
        viewer = open_map("new.html")
        number = viewer.nodes("cluster")[first]
        assert number != 1
        assert f'{number}. =My "theme"' in viewer.page.locator("#legend button").all_inner_texts()


def test_a_name_without_a_cluster_is_told():
    terms = list("abcdef")
    table = pl.DataFrame({"term": terms, "forms": [[term + "s"] for term in terms], "cluster": [1, 1, 1, 1, 2, 2]})
    names, notes = follow_items({"joined": ["d"], "kept": ["A", "bs", "c", "e"], "gone": ["x", "y"]}, table)
    assert names == {1: "kept"}
    assert notes[0].endswith("joined; gone.")


def test_a_cluster_name_needs_a_term():
    Path("names.txt").write_text(HEADER + "\t\tSky\tquasar\n\t\tFarm\t\n")
    with pytest.raises(sublang.SublangError, match="Line 3 needs both"):
        sublang.load("names.txt", kind="thesaurus")


def test_what_the_first_release_stored_and_saved_still_opens(open_map):
    stored = (
        '{"edits":[{"kind":"hide","term":11},{"kind":"merge","term":12,"to":18},'
        r'{"kind":"rename","term":15,"to":"=QSO \"x\""}],"clusterNames":{"1":"Mine"}}'
    )
    Path("old.txt").write_text('label\treplace by\ntractor\t\nstent\taspirin\nquasar\t"\'=QSO ""x"""\n')
    viewer = open_map(sublang.term_map(invented.corpus(), keywords=True))
    viewer.page.evaluate("(stored) => localStorage.setItem('sublang-map--4939859', stored)", stored)
    viewer.page.reload()
    again = sublang.term_map(invented.corpus(), keywords=True, thesaurus=sublang.load("old.txt"))
    assert viewer.nodes("count") == dict(again.table["term", "documents"].rows())
    assert '=QSO "x"' in again.labels
    assert "1. Mine" in viewer.page.inner_text("#legend")


def test_renaming_onto_another_label_asks_first(viewer):
    panel = viewer.find("stent")
    viewer.submit("New name", "Aspirin")
    assert "“aspirin” is already on the map" in panel.inner_text()
    panel.get_by_text("Cancel").click()
    assert viewer.read("state.edits") == []
    viewer.submit("New name", "aspirin")
    panel.get_by_text("Merge the two").click()
    assert "stent" not in viewer.nodes("id")
