"""The map in the app: it comes unasked, and each edit is saved and counted again."""

import re

import invented
import polars as pl
import pytest
from playwright.sync_api import expect

import sublang

_VIEWER = "document.querySelector('.map-stage').viewer"


class Screen:
    def __init__(self, page, app, project):
        self.page, self.app, self.project = page, app, project

    def settle(self):
        self.page.wait_for_selector(".map-screen[aria-busy=false]")

    def read(self, expression):
        return self.page.evaluate(f"() => {{ const {{ model, camera, state }} = {_VIEWER}; return {expression}; }}")

    def nodes(self, field="documents"):
        self.settle()
        assert self.read("state.edits") == []  # so these are the server's counts
        return dict(self.read(f"model.nodes.map((node) => [node.label, node.{field}])"))

    def type(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)
        self.page.keyboard.press("Enter")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def drop(self, term):
        self.type("Search terms", term)
        self.press("Drop this term")

    def saved(self):
        state = self.app.call("GET", f"projects/{self.project}")
        return [edit.get("term", edit["kind"]) for edit in state["edits"][: state["position"]]]


@pytest.fixture
def open_map(app, browser):
    context, faults = browser.new_context(viewport={"width": 1300, "height": 800}), []

    def opened(project=None, rows=None):
        project = project or app.project({"papers.csv": pl.DataFrame(rows or invented.records()).write_csv()})["id"]
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(f"{app.address}#/{project}/map")
        screen = Screen(page, app, project)
        screen.settle()
        return screen

    yield opened
    context.close()
    assert faults == []


def test_the_map_comes_unasked_and_each_edit_is_a_true_recount(open_map):
    screen = open_map()
    page, first, places = screen.page, screen.nodes(), screen.nodes("x")
    assert first == dict(sublang.term_map(invented.corpus()).table["term", "documents"].rows())
    clusters = screen.nodes("cluster")
    screen.press("Zoom in")
    screen.drop("quasar")
    screen.type("Search terms", "aspirin")
    screen.type("Merge into", "stent")
    screen.settle()
    screen.type("New name", "<b>tube</b> device")
    thesaurus = {"quasar": "", "aspirin": "<b>tube</b> device", "stent": "<b>tube</b> device"}
    assert screen.nodes() == dict(
        sublang.term_map(invented.corpus(), thesaurus=thesaurus).table["term", "documents"].rows()
    )
    assert all(clusters.get(term, own) == own for term, own in screen.nodes("cluster").items())
    assert screen.read("camera.zoom") == 1.5
    expect(page.locator("#explore h2")).to_have_text("<b>tube</b> device")
    expect(page.locator("#explore h2")).to_be_focused()

    for name in ("Hearts", "The heart"):
        page.locator("#legend button").nth(clusters["stent"] - 1).click()
        screen.type("Cluster name", name)
        screen.settle()
    page.reload()
    screen.settle()
    expect(page.locator("#legend")).to_contain_text(f"{clusters['stent']}. The heart")
    screen.press("Edits")
    expect(page.get_by_label("History").locator("li").nth(1)).to_have_text("Merged “aspirin” into “stent”")
    assert not re.search(
        r"thesaurus|--\w|this browser|Hearts", " ".join(page.locator("#explore, #edits, #settings").all_text_contents())
    )

    edited = screen.nodes("x")
    for _ in range(5):
        page.keyboard.press("Control+z")
    assert (screen.nodes(), screen.nodes("x")) == (first, places)
    for _ in range(5):
        page.keyboard.press("Control+Shift+Z")
    assert screen.nodes("x") == edited
    page.get_by_label("Search terms").press("Control+z")
    screen.settle()
    assert len(screen.saved()) == 5


def test_quick_edits_wait_their_turn_and_typing_survives_the_recount(open_map):
    screen, held = open_map(), []
    screen.page.route("**/edits", lambda route: held.append(route), times=1)
    for term in ("quasar", "tractor", "stent"):
        screen.drop(term)
    assert "tractor" not in screen.read("model.nodes.map((node) => node.label)")
    screen.type("Search terms", "compost")
    box = screen.page.get_by_label("New name")
    box.fill("half a na")
    held[0].continue_()
    assert screen.nodes().keys().isdisjoint(["quasar", "tractor", "stent"])
    assert screen.saved() == ["quasar", "tractor", "stent"]
    screen.page.keyboard.type("me")
    expect(box).to_have_value("half a name")


def test_the_toolbar_changes_the_map_and_a_failed_count_can_be_undone(open_map):
    screen = open_map()
    page, first = screen.page, screen.nodes()
    screen.type("Number of terms", "20")
    assert len(screen.nodes()) == 20
    screen.type("Resolution", "6")
    assert len(set(screen.nodes("cluster").values())) > 3
    screen.type("Years", "2010-2015")
    early = screen.nodes()
    assert early != {term: first.get(term) for term in early}
    screen.type("Years", "1950-1960")
    expect(page.locator(".map-notice .failed")).to_contain_text("No document falls in those years")
    assert screen.nodes() == early
    screen.press("Undo the last edit")
    assert screen.nodes() == early
    expect(page.get_by_label("Years", exact=True)).to_have_value("2010-2015")
    expect(page.locator(".map-notice .failed")).to_have_count(0)
    page.get_by_text("More options").click()
    page.locator("[data-field=keywords] input").check()
    screen.press("Apply")
    expect(page.get_by_label("Search keywords")).to_be_visible()


def test_a_second_tab_overwrites_nothing(open_map):
    one = open_map()
    other = open_map(one.project)
    # It learns nothing until it tries an edit.
    other.page.route(re.compile(r"projects/[^/]+$"), lambda route: route.abort())
    one.drop("quasar")
    one.settle()
    other.drop("tractor")
    expect(other.page.locator(".map-notice .failed")).to_contain_text(re.compile("another tab.*Dropped “tractor”"))
    assert other.nodes().keys() & {"quasar", "tractor"} == {"tractor"}
    other.press("Apply it now")
    assert "tractor" not in other.nodes()
    assert other.saved() == ["quasar", "tractor"]


def test_a_suggested_synonym_is_accepted(open_map):
    rows = invented.records()
    for row in rows[::2]:
        row["text"] = row["text"].replace("the tractor", "the harvester")
    rows[2]["text"] += " The tractor, also called a harvester, is slow."
    screen = open_map(rows=rows)
    screen.type("Number of terms", "40")
    pair = {"tractor", "harvester"}
    assert pair <= screen.nodes().keys()
    screen.press("Edits")
    screen.page.get_by_role("button", name=re.compile("Accept.*harvester")).click()
    assert len(pair & screen.nodes().keys()) == 1
    expect(screen.page.locator("#edits h2")).to_be_focused()
