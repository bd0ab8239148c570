"""From the first visit to the paper, in a browser and against the real server."""

import re
import threading
import time
import zipfile

import invented
import openalex_stand_in
import polars as pl
import pytest
from app_visits import export, visits
from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def visit(browser):
    with visits(browser) as opener:
        yield opener


@pytest.fixture
def project(app):
    return app.project({"papers.csv": export()})["id"]


def more_papers():
    return export(invented.records(102)[90:])


def glossary(terms):
    return export([{"term": word, "definition": "A word of the trade."} for word in sorted({*" ".join(terms).split()})])


def kept(app, project, is_enough):
    deadline = time.monotonic() + 15
    while not is_enough(
        values := {k: own["value"] for k, own in app.call("GET", f"projects/{project}")["kept"].items()}
    ):
        assert time.monotonic() < deadline, values
        time.sleep(0.05)
    return values


def test_dropped_files_lead_to_a_map_and_to_an_account_of_them(app, visit):
    rows = invented.records()
    rows[7] |= {"title": "On the zebra", "field": MARKUP}
    tab = visit(app)
    tab.sees("Drop your files here")
    tab.drop({"papers.csv": export(rows), "again.csv": export(rows[:5]), "torn.pdf": b"%PDF-1.4 torn"})
    tab.sees("90 documents from 2 files · 5 duplicates merged", ".strip")
    tab.sees("torn.pdf was not read: The PDF is damaged", ".strip")
    expect(tab.page.locator(".map-place canvas").first).to_be_visible(timeout=30_000)

    tab.go("Documents")
    tab.sees("Not read: The PDF is damaged", ".file-table tbody tr")
    tab.press("Next")
    tab.sees("26–50 of 90 records")
    tab.field("Search the records").fill("zebra")
    tab.sees("1–1 of 1 record")
    tab.press(rows[7]["title"])
    tab.sees(rows[7]["text"], "dialog")
    tab.sees(MARKUP, "dialog")
    tab.page.keyboard.press("Escape")

    tab.press("Remove torn.pdf")
    tab.press("Remove")
    expect(tab.page.locator(".file-table tbody tr")).to_have_count(2)
    for years, told in [
        ("1900", "That did not work"),
        ("2016-", f"{sum(row['year'] >= 2016 for row in rows)} documents"),
    ]:
        tab.page.wait_for_selector(".busy", state="detached")
        if not tab.field("Years").is_visible():
            tab.page.get_by_text("Reading options", exact=False).first.click()
        tab.field("Years").fill(years)
        tab.press("Read again")
        tab.sees(told)


def test_a_chosen_folder_gives_the_groups_of_a_comparison(app, visit, tmp_path):
    for row in invented.records(18):
        (folder := tmp_path / "Essays" / row["field"]).mkdir(parents=True, exist_ok=True)
        (folder / f"{row['id']}.txt").write_text(row["text"])
    (tmp_path / "Essays" / ".DS_Store").write_bytes(b"\0")
    tab = visit(app)
    tab.page.locator("[webkitdirectory]").set_input_files(tmp_path / "Essays")
    tab.sees("18 documents from 18 files", ".strip")
    tab.go("Compare groups")
    tab.field("Group by").select_option(index=1)
    tab.press("Run")
    tab.result_has("cardiology")


def test_forms_run_remember_and_refuse(app, visit, project):
    tab = visit(app, f"{project}/overview")
    tab.result_has("90 documents")
    titles = {own["title"] for own in app.call("GET", "catalogue")["analyses"]}
    assert titles <= set(tab.page.locator("nav a").all_inner_texts())

    tab.go("Concordance")
    tab.press("Run")
    tab.sees("Fill in “Term” first.", "form")
    tab.field("Term").fill("black hole")
    tab.page.keyboard.press("Enter")
    tab.result_has("“black hole” occurs")
    tab.page.reload()
    tab.result_has("“black hole” occurs")
    expect(tab.field("Term")).to_have_value("black hole")
    tab.page.go_back()
    tab.sees("Overview", "main h1")
    tab.page.goto(f"{app.address}#/{project}/kwic?term=heart+failure")
    tab.result_has("“heart failure” occurs")

    tab.go("Trends")
    tab.press("Options")
    tab.field("Periods").fill("soon")
    tab.press("Run")
    tab.sees("“Periods”", "form .problem")

    tab.go("Train")
    tab.field("Group by").select_option("field")
    tab.press("Run")
    tab.page.get_by_role("link", name="Classify documents").click()
    tab.result_has("astronomy")
    assert not re.search(r"--[a-z]", tab.result.locator("main").inner_text())

    tab.page.set_viewport_size({"width": 390, "height": 800})
    tab.press("Menu")
    tab.go("Documents")
    tab.sees("of 90 records")
    assert tab.page.locator(".view").evaluate("(view) => view.scrollWidth") <= 390


def test_a_figure_a_table_and_a_paper_are_exported_and_the_project_is_sent(app, visit, project):
    tab = visit(app, f"{project}/overview")
    tab.press("Export")
    tab.sees("sublang overview", ".command")
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.press("Copy: Methods text")
    tab.sees("Copied", "dialog")
    assert "90 documents" in tab.page.evaluate("navigator.clipboard.readText()")
    tab.field("Format").select_option(".svg")
    assert b"<svg" in tab.download("Download").read_bytes()
    tab.field("What").select_option("Table: Years")
    tab.field("Format").select_option(".csv")
    assert pl.read_csv(tab.download("Download"))["documents"].sum() == 90

    tab.page.get_by_role("link", name="Export everything for a paper").click()
    names = " ".join(zipfile.ZipFile(tab.download("Download everything")).namelist())
    assert all(part in names for part in ("map", "overview", "methods"))
    tab.field("Project name").fill(MARKUP)
    tab.press("Rename")
    tab.sees(MARKUP, ".project-name")
    packed = tab.download("Download the packed project").read_bytes()
    tab.press("Delete this project")
    tab.press("Delete")
    tab.sees("Drop your files here")
    assert not (app.folder / project).exists()
    tab.drop({"sent.zip": packed})
    tab.sees("90 documents from 1 file", ".strip")
    tab.sees(MARKUP, ".project-name")


def test_two_tabs_keep_each_others_review_and_it_outlasts_new_documents(app, visit, project):
    slow, quick = visit(app, f"{project}/terms"), visit(app, f"{project}/terms")
    for tab in (slow, quick):
        tab.result_has("0 accepted", "#count")
    held = []
    slow.page.route("**/kept/*", lambda route: held.append(route), times=1)
    slow.result.get_by_role("button", name="Accept", exact=False).first.click()
    quick.result.locator('[data-key="→"]').click()
    quick.result.locator('[data-key="r"]').click()
    kept(app, project, bool)
    held[0].continue_()
    for tab in (slow, quick):
        tab.result_has("1 accepted, 1 rejected", "#count")
    assert quick.page.evaluate("localStorage.length") == 0

    quick.drop({"more.csv": more_papers()})
    quick.result_has("102 documents", ".lead")
    quick.result_has("1 accepted, 1 rejected", "#count")


def test_coding_goes_on_after_new_documents_change_the_sheet(app, visit, project):
    tab = visit(app, f"{project}/senses-sheet")
    tab.field("Group by").select_option("field")
    tab.choose("Choose files", {f"{name}.csv": glossary(terms) for name, terms in invented.FIELDS.items()})
    expect(tab.page.locator(".chosen li")).to_have_count(3)
    tab.press("Run")
    tab.result_has("Coded: 0", "#count")
    tab.result.locator("#coder").fill("Ada")
    sentence = tab.result.locator("#sentence").inner_text()
    tab.result.locator("#codes button").first.click()
    kept(app, project, lambda values: len(values) == 3)

    app.call("PUT", f"projects/{project}/documents", params={"name": "more.csv"}, content=more_papers())
    tab = visit(app, f"{project}/senses-sheet")
    tab.result.get_by_role("button", name=re.compile("Continue as Ada: 1 of .* on an earlier sheet")).click()
    tab.result.locator("#previous").click()
    tab.result_has(sentence, "#sentence")
    expect(tab.result.locator("#codes button").first).to_have_attribute("aria-pressed", "true")


def test_a_first_visit_fetches_and_all_is_there_after_a_restart(start_app, visit):
    works = [openalex_stand_in.work(n, row["title"], row["text"]) for n, row in enumerate(invented.records(120))]
    release = threading.Event()
    with openalex_stand_in.serving(works) as service:
        service.mishaps[2] = lambda: release.wait(30) and None
        app = start_app(SUBLANG_OPENALEX_SERVER=service.address)
        tab = visit(app)
        tab.sees("See what a field talks about")
        tab.press("Fetch from OpenAlex")
        tab.sees("This goes to the network")
        tab.field("Search for").fill("stars")
        assert service.requests == []
        tab.press("Fetch")
        tab.sees("100 of 120", ".busy")
        tab.go("Documents")
        tab.sees("no documents yet")
        tab.page.go_back()
        tab.sees("100 of 120", ".busy")
        tab.press("Cancel")
        tab.sees("Cancelled")
        release.set()
        tab.press("Start again")
        tab.sees("120 documents from 1 file", ".strip")

    tab.go("Termbase")
    tab.result_has("0 accepted", "#count")
    tab.result.locator('[data-key="a"]').click()
    kept(app, app.call("GET", "projects")["projects"][0]["id"], bool)
    app.process.kill()
    app.process.wait()
    tab.result.locator('[data-key="a"]').click()
    expect(tab.page.locator("#stopped")).to_be_visible()
    expect(tab.result.locator("#unsaved")).to_be_visible()

    tab = visit(start_app())
    tab.press("Open the example")
    tab.sees("documents from", ".strip")
    tab.page.get_by_role("link", name="All projects").click()
    expect(tab.page.locator(".projects strong")).to_have_text([re.compile("example", re.IGNORECASE), "stars"])
    tab.page.get_by_role("link", name="stars").click()
    tab.go("Termbase")
    tab.result_has("1 accepted", "#count")


def test_a_refusal_says_where_an_option_is_and_is_in_sight_on_a_phone(app, visit):
    project = app.project({"papers.csv": export(invented.records(510))})["id"]
    tab = visit(app, f"{project}/documents")
    tab.page.set_viewport_size({"width": 390, "height": 600})
    tab.page.goto(f"{app.address}#/{project}/distances")
    tab.sees("“Only documents with” is in the reading options", ".result")
    expect(tab.page.locator("form > .problem")).to_be_in_viewport()
