"""Starting and stopping, and who is let in."""

import signal
import socket
import subprocess
import sys
import time

import httpx
import invented
import pytest


def outside(app, path, **headers):
    return httpx.get(app.printed.partition("/?")[0] + path, headers=headers, trust_env=False)


def test_the_printed_address_leads_to_the_first_page(app):
    assert app.printed.startswith("http://127.0.0.1:")
    page = httpx.get(app.printed, follow_redirects=True, trust_env=False)
    assert (page.status_code, str(page.url)) == (200, app.address)
    assert "set-cookie" not in page.history[0].headers


@pytest.mark.parametrize("path", ["/", "/?token=", "/?token=é", "/static/api.js", "/api/projects", "/old/api/projects"])
def test_a_visit_without_the_token_is_told_what_to_do(app, path):
    answer = outside(app, path)
    assert answer.status_code == 403
    assert "sublang app" in answer.text
    assert app.printed.partition("=")[2] not in answer.text


@pytest.mark.parametrize(
    "headers",
    [{"Host": "other.invalid"}, {"Origin": "http://other.invalid"}, {"Origin": "null"}, {"Host": "localhost"}],
)
def test_other_sites_are_refused_even_with_the_token(app, headers):
    before = app.call("GET", "projects")
    assert app.client.post("api/projects", json={}, headers=headers).status_code == 403
    assert app.call("GET", "projects") == before


@pytest.mark.parametrize("path", ["", "static/api.js", "api/projects", "api/projects/none", "nothing"])
def test_every_answer_is_marked_private(app, path):
    headers = app.client.get(path).headers
    assert (headers["cache-control"], headers["referrer-policy"]) == ("no-store", "no-referrer")
    assert headers["x-content-type-options"] == "nosniff"
    assert "script-src 'self';" in headers["content-security-policy"]
    assert "frame-ancestors 'self'" in headers["content-security-policy"]


def test_only_the_front_end_is_served_and_with_its_own_types(app):
    types = {"static/api.js": "javascript", "viewer.js": "javascript", "pages/report/base.css": "css"}
    for path, kind in types.items():
        assert app.client.get(path).headers["content-type"] == f"text/{kind}; charset=utf-8"
    for path in ("static/..%2Fguard.py", "static/%00", "pages/templates/map.html", "pages/%2E%2E/project.py"):
        assert "error" in (answer := app.client.get(path)).json()
        assert answer.status_code == 404


def test_a_port_in_use(start):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        process = start("-m", "sublang", "app", "--no-browser", "--port", port, SUBLANG_PROJECTS="projects")
        out, err = process.communicate(timeout=30)
    assert (process.returncode, out) == (1, "")
    assert f"Error: Port {port} is in use" in err
    assert "--port" in err


def test_help_does_not_load_the_server():
    code = "import sys, sublang.cli; assert not {'starlette', 'uvicorn', 'polars'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=lambda number: number.name)
def test_it_stops_quickly_and_quietly_amid_a_job_and_an_upload(start_app, tmp_path, number):
    app = start_app()
    project = app.project({"a.csv": invented.save(tmp_path / "a.csv", 6000).read_bytes()})["id"]
    job = app.start(project, "map")
    while not job["step"]:
        job = app.call("GET", f"jobs/{job['id']}", params={"wait": 0.02})
    before = set(app.folder.rglob("*"))
    with app.half_sent(f"projects/{project}/documents?name=b.txt"):
        app.process.send_signal(number)
        out, err = app.process.communicate(timeout=5)
    assert (app.process.returncode, out, len(err.splitlines())) == (0, "", 2)
    assert app.printed.partition("=")[2] not in err
    assert [path for path in set(app.folder.rglob("*")) - before if path.is_file()] == []
    assert list((tmp_path / "cache").glob("sublang-scratch-*/*")) == []


def test_a_named_folder_is_made_and_the_browser_gets_an_address_for_one_visit(start_app, tmp_path):
    browser, given = tmp_path / "browser", tmp_path / "given"
    browser.write_text(f'#!/bin/sh\necho "$1" > {given}.part; mv {given}.part {given}\n')
    browser.chmod(0o700)
    app = start_app("thesis", BROWSER=str(browser))
    listing = app.call("GET", "projects")
    assert [(own["id"], own["name"]) for own in listing["projects"]] == [(listing["opened"], "thesis")]
    app.call("PUT", f"projects/{listing['opened']}/documents", params={"name": "a.txt"}, content=b"Glass moths.")
    app.call("DELETE", f"projects/{listing['opened']}", 400)
    assert (tmp_path / "thesis/documents/a.txt").read_text() == "Glass moths."
    while not given.exists():
        time.sleep(0.02)
    visits = [httpx.get(given.read_text().strip(), trust_env=False) for _ in range(2)]
    assert [visit.status_code for visit in visits] == [303, 403]


def test_a_packed_project_is_opened(app, start_app, tmp_path):
    project = app.project({"a.txt": b"Glass moths."}, "Sent")["id"]
    (tmp_path / "sent.zip").write_bytes(app.client.get(f"api/projects/{project}/packed").content)
    other = start_app("sent.zip")
    state = other.call("GET", f"projects/{other.call('GET', 'projects')['opened']}")
    assert (state["name"], [own["name"] for own in state["documents"]]) == ("Sent", ["a.txt"])


def test_a_folder_of_other_things_is_not_taken_over(start, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/notes.txt").write_text("Mine")
    process = start("-m", "sublang", "app", "mine", "--no-browser", SUBLANG_PROJECTS="projects")
    assert "\nError: " in process.communicate(timeout=30)[1]
    assert [path.name for path in (tmp_path / "mine").iterdir()] == ["notes.txt"]
