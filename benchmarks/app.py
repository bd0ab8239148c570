"""The app against the command line: the first map, a recount after an edit, and memory."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

import httpx
import psutil

from benchmarks.harness import DATA, documents, figure, peak_megabytes, timed

__all__ = ["app"]


def app():
    compared("review", sorted((DATA / "reviews" / "psychophysiology").glob("wos.*")))
    compared("arxiv-large", [documents("arxiv-large")], most_megabytes=1500)


def compared(name, files, most_megabytes=None):
    """Every cache starts empty. The app has had time to open, as it has while a user looks for their files."""
    with tempfile.TemporaryDirectory(dir=".") as home:
        variables = os.environ | {"SUBLANG_CACHE": f"{home}/cold", "SUBLANG_PROJECTS": f"{home}/projects"}
        cold = timed(sys.executable, "-m", "sublang", "map", *files, "-o", f"{home}/map.html", env=variables)
        with running(variables | {"SUBLANG_CACHE": f"{home}/app"}) as session:
            with session.timing() as first:
                session.drop(files)
                print(f"  {name}: {session.run('read')['result']['summary']}")
                job = session.shown("map")
            terms = session.call("GET", f"jobs/{job['id']}/rows", params={"sort": "-documents", "limit": 9})
            place = [column["name"] for column in terms["columns"]].index("term")
            top = [row[place] for row in terms["rows"]]
            recounts = {}
            for edit in (
                {"kind": "drop", "term": top[0]},
                {"kind": "merge", "term": top[1], "into": top[2]},
                {"kind": "rename", "term": top[3], "to": "another name"},
                {"kind": "options", "values": {"resolution": 1.5}},
            ):
                with session.timing() as recounts[edit["kind"]]:
                    session.edit(edit, job)
                    job = session.shown("map")
            session.call("GET", f"jobs/{session.run('read')['id']}/rows", params={"search": top[4]})
            session.shown("terms")
            megabytes = peak_megabytes(session.process.pid)
    print(f"  {name}, command line: {cold.seconds:.1f} s, {cold.processor_seconds:.1f} s of processor")
    for step, spent, most in (("first map", first, 1.2), *((kind, own, 0.25) for kind, own in recounts.items())):
        figure(f"{name}, {step}, times the command line", spent[0] / cold.seconds, most=most, digits=2)
        figure(f"{name}, {step}, the same in processor time", spent[1] / cold.processor_seconds, digits=2)
    figure(f"{name}, MB", megabytes, most=most_megabytes, digits=0)


class Session:
    def __init__(self, process):
        self.process = psutil.Process(process.pid)
        address = process.stdout.readline().strip().replace("?token=", "")
        self.client = httpx.Client(base_url=f"{address}/api/", timeout=600, trust_env=False)
        self.project = f"projects/{self.call('POST', 'projects')['id']}"
        while self.process.cpu_percent(0.5) > 5:
            pass

    def call(self, method, path, **options):
        return self.client.request(method, path, **options).raise_for_status().json()

    def drop(self, files):
        for path in files:
            with path.open("rb") as file:
                self.call("PUT", f"{self.project}/documents", params={"name": path.name}, content=file)

    def run(self, analysis, **values):
        job = self.call("POST", f"{self.project}/jobs", json={"analysis": analysis, "values": values or None})
        while job["state"] in ("waiting", "running"):
            job = self.call("GET", f"jobs/{job['id']}", params={"wait": 0.5})
        if job["state"] != "done":
            sys.exit(f"{analysis} failed: {job['error']}")
        return job

    def shown(self, analysis, **values):
        """Runs it, and fetches what the browser would show."""
        job = self.run(analysis, **values)
        if job["result"]["has_page"]:
            part = {"map": "map", "read": "rows"}.get(analysis, "page")
            self.client.get(f"jobs/{job['id']}/{part}").raise_for_status()
        return job

    def edit(self, edit, job):
        revision = self.call("GET", self.project)["revision"]
        self.call("POST", f"{self.project}/edits", json={"revision": revision, "edit": edit, "job": job["id"]})

    @contextmanager
    def timing(self):
        """Gives a list that is then filled with the seconds of the clock and of the server's processors."""
        spent, clock, processor = [], time.perf_counter(), sum(self.process.cpu_times()[:2])
        yield spent
        spent += [time.perf_counter() - clock, sum(self.process.cpu_times()[:2]) - processor]


@contextmanager
def running(variables):
    command = [sys.executable, "-m", "sublang", "app", "--no-browser", "--port", "0"]
    process = subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    try:
        yield Session(process)
    finally:
        process.terminate()
        process.wait()
