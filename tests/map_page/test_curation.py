from pathlib import Path

import invented
import polars as pl
import pytest

import sublang


def hide(viewer, term):
    viewer.find(term).get_by_text("Hide this").click()


def edit(viewer, term, label, text):
    viewer.find(term)
    return viewer.submit(label, text)


@pytest.mark.parametrize("options", [[], ["--keywords"]])
def test_the_thesaurus_repeats_the_edits(open_map, run, options):
    run("map", invented.save("in.csv"), *options)
    viewer = open_map("map.html")
    hide(viewer, "tractor")
    edit(viewer, "quasar", "New name", '=QSO "bright"')
    edit(viewer, "stent", "Merge into", "aspirin")
    edit(viewer, "aspirin", "Merge into", "beta blocker")
    edit(viewer, "beta blocker", "New name", "Thérapie")
    edit(viewer, "compost", "Merge into", "organic manure")
    hide(viewer, "organic manure")
    shown = viewer.nodes("count")
    assert {'=QSO "bright"', "Thérapie"} <= set(shown)
    assert not {"tractor", "quasar", "stent", "aspirin", "beta blocker", "compost", "organic manure"} & set(shown)

    run("map", "in.csv", *options, "--thesaurus", viewer.download("edits", "Download thesaurus"), "-o", "again.jsonl")
    assert dict(pl.read_ndjson("again.jsonl")["term", "documents"].rows()) == shown


def test_the_thesaurus_carries_on_from_the_one_that_made_the_map(open_map):
    earlier = {"tractor": "", "stent": "implant", "quasar": "QSO"}
    viewer = open_map(sublang.term_map(invented.corpus(), thesaurus=earlier))
    edit(viewer, "implant", "New name", "device")
    edit(viewer, "QSO", "New name", "quasar")
    thesaurus = sublang.load(viewer.download("edits", "Download thesaurus"), kind="thesaurus")
    again = sublang.term_map(invented.corpus(), thesaurus=thesaurus)
    assert dict(again.table["term", "documents"].rows()) == viewer.nodes("count")


def test_edits_outlast_a_reload_and_can_be_undone(viewer):
    before = viewer.nodes("count")
    hide(viewer, "tractor")
    edit(viewer, "stent", "Merge into", "aspirin")
    viewer.page.reload()
    assert set(before) - set(viewer.nodes("count")) == {"tractor", "stent"}
    assert "before your edits" in viewer.panel("publish").inner_text()
    for _ in range(2):
        viewer.panel("edits").get_by_text("Undo").first.click()
    assert viewer.nodes("count") == before


def test_edits_that_a_thesaurus_could_not_repeat_are_refused(viewer):
    assert "No other term" in edit(viewer, "stent", "Merge into", "zebra")
    hide(viewer, "tractor")
    assert "spelling of “tractor”" in edit(viewer, "stent", "New name", "Tractor")
    assert viewer.read("state.edits.length") == 1


def test_a_cluster_name_follows_its_terms_until_it_is_renamed(viewer, fields_map):
    first, *rest = fields_map.clusters["name"][0].split(" and ")
    edit(viewer, first, "New name", "other")
    entry = viewer.page.locator("#legend button").first
    assert entry.inner_text() == " and ".join(["1. other", *rest])
    entry.click()
    viewer.submit("Cluster name", "My theme")
    assert entry.inner_text() == "1. My theme"
    viewer.page.get_by_text("All clusters").click()
    assert "1. My theme" in viewer.read("scene.labels.map((label) => label.text)")
    assert "1. My theme" in Path(viewer.download("publish", "Download SVG")).read_text(encoding="utf-8")


def test_every_term_can_be_hidden(open_map, run):
    Path("links.txt").write_text("a\tb\t1\n")
    run("map", "--network", "links.txt")
    viewer = open_map("map.html")
    hide(viewer, "a")
    hide(viewer, "b")
    for view in ("density", "table", "network"):
        viewer.view(view)
        assert viewer.read("scene.labels.length") == 0
