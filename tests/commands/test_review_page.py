import json
from pathlib import Path

import invented
import polars as pl
import pytest

import sublang

EXTRA = (
    "A pulsar is a neutron star that emits regular beams of radio waves. "
    "The massive neutron star cooled. A massive neutron star collapsed. "
    "Soil erosion, also called soil loss, harms farms. Soil loss is rising. We measured soil loss."
)
FILL_STORAGE = """() => {
  for (let size = 1 << 22, key = 0; size; ) try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
}"""


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("review")
    texts = [*invented.corpus(30).table["text"], EXTRA]
    pl.DataFrame({"title": [f"Paper {number}" for number in range(31)], "text": texts}).write_csv(folder / "in.csv")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SUBLANG_CACHE", str(folder / "cache"))
        sublang.save(sublang.extract_terms(sublang.read(folder / "in.csv"), all=True), folder / "terms.html")
    return folder


@pytest.fixture
def page(made, open_page):
    return open_page(made / "terms.html")


def enter(page, key, text):
    page.keyboard.press(key)
    page.keyboard.insert_text(text) if text else page.keyboard.press("Delete")
    page.keyboard.press("Enter")


def on(page, term, *keys):
    if page.text_content("#heading h3") != term:
        enter(page, "f", term)
    assert page.text_content("#heading h3") == term
    for key in keys:
        page.keyboard.press(key)


def fetch(page, button):
    with page.expect_download() as started:
        page.click(f"#{button}")
    started.value.save_as(started.value.suggested_filename)
    return started.value.suggested_filename


def tally(page):
    return [int(part.split()[0]) for part in page.text_content("#count").split(": ")[1].split(", ")[:3]]


def test_a_review_goes_back_through_the_command(page, made, run):
    on(page, "stent", "r")
    on(page, "pulsar")
    enter(page, "d", "")
    on(page, "pulsar", "a")
    on(page, "quasar")
    enter(page, "m", "black hole")
    on(page, "black hole")
    enter(page, "e", "collapsar")
    enter(page, "d", '=1+1, a <b>"dark"</b> body')
    assert '<b>"dark"</b>' in page.text_content(".definition")
    page.keyboard.press("a")
    on(page, "soil erosion", "1", "a")
    assert tally(page) == [3, 1, 2]

    run("terms", made / "in.csv", "--learn-from", fetch(page, "verdicts"), "--accepted", "-o", "o.csv")
    expected = {"collapsar": '\'=1+1, a <b>"dark"</b> body', "pulsar": None}
    for name in ("o.csv", fetch(page, "accepted")):
        entries = dict(pl.read_csv(name)["term", "definition"].rows())
        assert {term: text or None for term, text in entries.items() if term != "soil erosion"} == expected
        assert "soil erosion" in entries
    thesaurus = sublang.load(fetch(page, "thesaurus"), kind="thesaurus").replacements
    assert thesaurus == {"quasar": "collapsar", "black hole": "collapsar", "soil loss": "soil erosion"}


def test_undo_leads_back_and_impossible_edits_are_refused(page):
    on(page, "stent", "r")
    on(page, "quasar")
    enter(page, "m", "tractor")
    on(page, "tractor")
    for key, text, objection in [
        ("m", "quasar", "already merged"),
        ("m", "stent", "rejected"),
        ("e", "Stent", "Merge"),
    ]:
        enter(page, key, text)
        assert objection in page.text_content("#form [role=alert]")
        page.keyboard.press("Escape")
    assert tally(page) == [0, 1, 1]
    on(page, "tractor", "u", "u", "u")
    assert (page.text_content("#heading h3"), tally(page)) == ("stent", [0, 0, 0])
    page.locator("#section-1 input[type=search]").press("a")
    assert tally(page) == [0, 0, 0]


def test_work_outlives_other_tabs_full_storage_and_the_browser(page, made, open_page):
    other = page.context.new_page()
    other.goto(page.url)
    on(page, "stent", "a")
    page.wait_for_timeout(200)
    on(other, "quasar", "r")
    page.wait_for_function("document.getElementById('count').textContent.includes('1 rejected')")
    page.reload()
    assert tally(page) == [1, 1, 0]
    assert page.is_hidden("#unsaved")
    page.evaluate(FILL_STORAGE)
    on(page, "tractor", "a")
    assert page.is_visible("#unsaved")

    fresh = open_page(made / "terms.html")
    Path("other.json").write_text('{"format": "sublang review 1", "decisions": [["stent", {"label": 3}]]}')
    for name, told, counts in [("other.json", "not a saved", [0, 0, 0]), (fetch(page, "rescue"), "Loaded", [2, 1, 0])]:
        fresh.set_input_files("#file", name)
        fresh.locator("#told", has_text=told).wait_for()
        assert tally(fresh) == counts


def test_an_entry_leads_to_lines_and_relatives_on_a_phone(made, open_page):
    page = open_page(made / "terms.html", width=380)
    on(page, "pulsar")
    assert "emits regular beams" in page.text_content(".definition")
    page.fill("#tree-search", "neutron star")
    page.get_by_label("Narrower than neutron star").click()
    page.locator("#tree").get_by_role("button", name="massive neutron star", exact=True).click()
    page.locator("#entry dl").get_by_role("button", name="neutron star", exact=True).click()
    page.locator(".sketch").get_by_role("button", name="massive").click()
    assert "The massive neutron star cooled." in page.text_content(".lines")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_no_text_leaves_out_definitions_and_lines(made, run):
    run("terms", made / "in.csv", "--all", "--no-text", "-o", "bare.html")
    for quoted in ("is a neutron star that", "The massive ", "Paper 30"):
        assert quoted in (made / "terms.html").read_text(encoding="utf-8")
        assert quoted not in Path("bare.html").read_text(encoding="utf-8")


def test_a_review_saved_in_the_first_format_opens_and_is_saved_alike(page):
    saved = """{"format": "sublang review 1", "decisions": [
        ["stent", {"accept": false}], ["quasar", {"into": "black hole"}],
        ["black hole", {"accept": true, "label": "collapsar", "definition": "A dark body."}]]}"""
    Path("old.json").write_text(saved)
    page.set_input_files("#file", "old.json")
    page.locator("#told", has_text="Loaded").wait_for()
    assert tally(page) == [1, 1, 1]
    on(page, "collapsar")
    assert page.text_content(".definition").startswith("A dark body.")
    again = json.loads(Path(fetch(page, "save")).read_text())
    again["decisions"] = [
        [term, {name: value for name, value in fields.items() if value is not None}]
        for term, fields in again["decisions"]
    ]
    assert again == json.loads(saved)
