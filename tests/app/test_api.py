"""Projects and jobs, through the real server."""

import io
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import invented
import openalex_stand_in
import polars as pl
import pytest


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    return invented.save(tmp_path_factory.mktemp("export") / "a.csv").read_bytes()


@pytest.fixture
def project(app, export):
    return app.project({"papers.csv": export})["id"]


def column(app, job, name, **query):
    found = app.call("GET", f"jobs/{job['id']}/rows", params=query)
    place = [own["name"] for own in found["columns"]].index(name)
    return [row[place] for row in found["rows"]]


def edit(app, project, revision, term, **more):
    body = {"revision": revision, "edit": {"kind": "drop", "term": term}, **more}
    return app.client.post(f"api/projects/{project}/edits", json=body)


def test_a_broken_file_is_named_and_the_rest_are_read(app, export):
    job = app.run(app.project({"papers.csv": export, "torn.pdf": b"%PDF-1.4 torn"})["id"], "read")
    account = {file["name"]: file for file in job["result"]["account"]}
    assert (account["papers.csv"]["kept"], account["torn.pdf"]["kept"]) == (90, 0)
    assert account["torn.pdf"]["notes"]


def test_rows_are_searched_sorted_and_paged(app, project):
    job = app.run(project, "read")
    wanted = [row for row in invented.records() if "quasar" in row["text"] and "supernova" in row["text"]]
    wanted.sort(key=lambda row: -row["year"])
    found = column(app, job, "id", search="QUASAR supernova", sort="-year", offset=1, limit=3)
    assert found == [row["id"] for row in wanted[1:4]] != []
    assert column(app, job, "id", search="(") == column(app, job, "id", offset=10**12) == []
    for query in ({"sort": "none"}, {"table": "none"}, {"limit": "-1"}):
        app.call("GET", f"jobs/{job['id']}/rows", 400, params=query)


def test_an_edit_is_recounted_and_undo_gives_the_earlier_map(app, project):
    first = app.run(project, "map")
    assert app.start(project, "map")["id"] == first["id"]
    state = edit(app, project, app.call("GET", f"projects/{project}")["revision"], "quasar", job=first["id"]).json()
    assert state["edits"][0]["anchor"]
    second = app.run(project, "map")
    assert set(column(app, first, "term")) - set(column(app, second, "term")) == {"quasar"}
    app.call("POST", f"projects/{project}/undo", json={"revision": state["revision"]})
    assert app.call("GET", f"jobs/{app.run(project, 'map')['id']}/map") == app.call("GET", f"jobs/{first['id']}/map")


def test_a_result_is_a_page_a_table_a_figure_and_part_of_a_paper(app, project):
    job = app.run(project, "map")
    file = f"api/jobs/{job['id']}/file"
    assert pl.read_csv(app.client.get(file, params={"format": ".csv"}).content)["term"].to_list() == column(
        app, job, "term"
    )
    assert 'width="85mm"' in app.client.get(file, params={"format": ".svg", "width": "85mm"}).text
    for query in ({"format": "/../a.csv"}, {"format": ".csv", "table": "../a"}, {"format": ".csv", "path": "a"}):
        assert app.client.get(file, params=query).status_code == 400
    assert "script-src 'sha256-" in app.client.get(f"api/jobs/{job['id']}/page").headers["content-security-policy"]
    paper = app.client.get(f"api/jobs/{app.run(project, 'paper')['id']}/file")
    assert any(name.endswith(".svg") for name in zipfile.ZipFile(io.BytesIO(paper.content)).namelist())


def test_values_are_saved_only_by_a_job_that_succeeds(app, project):
    for term in ("quasar", "stent", "quasar"):
        assert app.run(project, "kwic", {"term": term})["state"] == "done"
    failed = app.run(project, "compare", {"by": "nothing"})
    assert failed["state"] == "failed"
    assert "no column 'nothing'" in failed["error"]
    assert app.call("GET", f"projects/{project}")["analyses"] == {"kwic": {"term": "quasar"}}


def test_a_trained_model_stays_in_the_project(app, project):
    path = app.run(project, "train", {"by": "field"})["result"]["path"]
    assert (app.folder / project / path).is_file()
    assert app.run(project, "classify")["state"] == "done"


@pytest.mark.parametrize(
    "body",
    [b"[", b"[]", b"{}", b'{"revision":true,"edit":{}}', b'{"revision":NaN}', b'{"revision":0,"edit":{"kind":[]}}'],
)
def test_a_bad_request_gets_a_message(app, body):
    assert app.call("POST", f"projects/{app.project()['id']}/edits", 400, content=body)["error"]


def test_an_uploaded_name_is_never_a_path(app):
    project, before = app.project()["id"], set(app.folder.parent.iterdir())
    for name in ("../../../out.txt", str(app.folder.parent / "out.txt"), "..\\..\\..\\out.txt", "", "\0"):
        answer = app.client.put(f"api/projects/{project}/documents", params={"name": name}, content=b"Moths.")
        assert answer.status_code in (200, 400)
    assert set(app.folder.parent.iterdir()) - before <= {app.folder.parent / "cache"}
    assert all(path.is_relative_to(app.folder / project / "documents") for path in app.folder.rglob("out.txt"))


def test_an_upload_that_is_too_large_or_broken_off_leaves_nothing(app):
    project = app.project()["id"]
    files = lambda: {path for path in (app.folder / project).rglob("*") if path.is_file()}  # noqa: E731
    before, path = files(), f"projects/{project}/documents?name=a.txt"
    with app.sending(path, 10**12) as connection:
        assert connection.recv(12) == b"HTTP/1.1 413"
    with app.half_sent(path):
        assert files() > before
    for _ in range(200):
        time.sleep(0.02 * (files() != before))
    assert files() == before


def test_two_tabs_never_overwrite_each_other(app):
    project = app.project()["id"]

    def tab(name):
        revision, number = 0, 0
        while number < 10:
            answer = edit(app, project, revision, f"{name} {number}")
            assert answer.status_code in (200, 409)
            state = answer.json().get("project") or answer.json()
            revision, number = state["revision"], number + (answer.status_code == 200)

    with ThreadPoolExecutor() as pool:
        list(pool.map(tab, "ab"))
    state = app.call("GET", f"projects/{project}")
    assert sorted(own["term"] for own in state["edits"]) == [f"{name} {n}" for name in "ab" for n in range(10)]
    app.call("POST", f"projects/{project}/undo", 409, json={"revision": state["revision"] - 1})
    kept = f"projects/{project}/kept/review"
    app.call("PUT", kept, json={"revision": 0, "value": "first"})
    assert (
        app.call("PUT", kept, 409, json={"revision": 0, "value": "next"})["project"]["kept"]["review"]["value"]
        == "first"
    )


def test_a_kill_amid_edits_loses_none_that_was_acknowledged(start_app):
    app, acknowledged = start_app(), []
    project = app.project()["id"]
    for lap, delay in enumerate((0.013, 0.11)):
        state = app.call("GET", f"projects/{project}")
        with suppress(httpx.TransportError):
            for number in range(10**6):
                state = edit(app, project, state["revision"], f"term {lap} {number}").raise_for_status().json()
                acknowledged.append(f"term {lap} {number}")
                if number == 3:
                    threading.Timer(delay, app.process.kill).start()
        app = start_app()
        found = [own["term"] for own in app.call("GET", f"projects/{project}")["edits"]]
        assert found[: len(acknowledged)] == acknowledged
        assert len(found) <= len(acknowledged) + 1
        acknowledged = found


def test_a_fetch_holds_up_no_other_job_and_goes_on_after_it_is_cancelled(start_app, export):
    works = [openalex_stand_in.work(number, f"Moth {number}") for number in range(450)]
    reached, release = threading.Event(), threading.Event()

    def hold():
        reached.set()
        release.wait(30)

    with openalex_stand_in.serving(works) as service:
        service.mishaps[2] = hold
        app = start_app(SUBLANG_OPENALEX_SERVER=service.address)
        project, values = app.project({"papers.csv": export})["id"], {"query": "glass moths"}
        job = app.start(project, "fetch", values)
        assert reached.wait(30)
        assert app.run(project, "kwic", {"term": "quasar"})["state"] == "done"
        assert app.call("GET", f"jobs/{job['id']}", params={"wait": 0.01})["total"] == 450
        assert app.call("DELETE", f"jobs/{job['id']}")["state"] == "cancelled"
        again = app.start(project, "fetch", values)
        release.set()
        result = app.ended(again)["result"]
        assert [asked["cursor"] for asked in service.requests].count("*") == 1
    assert len((app.folder / project / result["path"]).read_text().splitlines()) == 450
    assert result["path"] in [own["path"] for own in app.call("GET", f"projects/{project}")["documents"]]
