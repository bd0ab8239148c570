import gc
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import firefox_downloads
import pytest
from hypothesis import HealthCheck, settings

from sublang import cli

settings.register_profile(
    "quick", max_examples=40, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")

# Idle threads of OpenBLAS and OpenMP would spin on the cores that the other workers need. Workers inherit these.
os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "20")
os.environ.setdefault("OMP_WAIT_POLICY", "passive")
gc.set_threshold(200_000)  # as the command line does

DATA = Path(os.environ.get("SUBLANG_DATA", Path(__file__).parents[2] / "shared")).resolve()


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, tmp_path_factory, monkeypatch):
    """Each test works in an empty folder, and never touches the user's cache, their key or OpenAlex."""
    monkeypatch.setenv("SUBLANG_OPENALEX_SERVER", "none")  # no address, so `fetch` refuses to start
    monkeypatch.delenv("OPENALEX_API_KEY", raising=False)
    monkeypatch.setenv("SUBLANG_CACHE", str(tmp_path_factory.mktemp("cache")))
    monkeypatch.setenv("SUBLANG_PROJECTS", str(tmp_path / "projects"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def data():
    if not (DATA / "corpora").is_dir():
        pytest.skip("the reference data is not there; set SUBLANG_DATA to its folder")
    return DATA


@dataclass
class Outcome:
    status: int
    out: str
    err: str


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs a command in this process, and checks its exit status."""

    def run_command(*arguments, status=0):
        monkeypatch.setattr(sys, "argv", ["sublang", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            cli.main()
        outcome = Outcome(stopped.value.code or 0, *capsys.readouterr())
        assert outcome.status == status, outcome.err
        return outcome

    return run_command


@pytest.fixture
def start():
    """Starts Python in a process of its own. Keywords are environment variables."""
    started = []

    def start_python(*arguments, **variables):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "errors": "replace"}
        started.append(subprocess.Popen([sys.executable, *map(str, arguments)], env=os.environ | variables, **pipes))
        return started[-1]

    yield start_python
    for process in started:
        process.kill()
        process.wait()


@pytest.fixture(scope="session")
def browser(tmp_path_factory):
    """Chromium, or with SUBLANG_TEST_BROWSER=firefox the installed Firefox."""
    kind = os.environ.get("SUBLANG_TEST_BROWSER", "chromium")
    names = {"chromium": ["chromium", "chromium-browser"], "firefox": ["firefox-esr", "firefox"]}[kind]
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        pytest.skip(f"{kind} is not on PATH")
    from playwright.sync_api import sync_playwright

    flags = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-gpu"]
    with sync_playwright() as playwright, pytest.MonkeyPatch.context() as patch:
        options = {"args": flags}
        if kind == "firefox":
            preferences = firefox_downloads.watch(tmp_path_factory.mktemp("downloads"), patch)
            options = {"channel": "moz-firefox", "firefox_user_prefs": preferences}
        yield playwright[kind].launch(executable_path=program, **options)


@pytest.fixture
def open_page(browser):
    """Opens a file in the browser. The test fails if the page logs an error or asks for anything outside itself."""
    faults, contexts = [], []

    def opened(path, *, width=1300, height=800, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        page, address = contexts[-1].new_page(), Path(path).resolve().as_uri()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda asked: asked.url.startswith((address, "blob:", "data:")) or faults.append(asked.url))
        page.goto(address)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []
