"""Starts the real `sublang app`, with projects and a cache of its own."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest


@dataclass
class App:
    process: subprocess.Popen
    printed: str  # the address as the command gives it
    address: str  # with the token, and a slash at the end
    client: httpx.Client
    folder: Path  # of the projects

    def call(self, method, path, status=200, **options):
        answer = self.client.request(method, f"api/{path}", **options)
        assert answer.status_code == status, answer.text
        return answer.json()

    def project(self, files=(), name="Test"):
        """A new project's state. `files` maps names to bytes."""
        state = self.call("POST", "projects", json={"name": name})
        for file, content in dict(files).items():
            state = self.call("PUT", f"projects/{state['id']}/documents", params={"name": file}, content=content)
        return state

    def start(self, project, analysis, values=None):
        return self.call("POST", f"projects/{project}/jobs", json={"analysis": analysis, "values": values})

    def ended(self, job):
        while job["state"] in ("waiting", "running"):
            job = self.call("GET", f"jobs/{job['id']}", params={"wait": 20})
        return job

    def run(self, project, analysis, values=None):
        return self.ended(self.start(project, analysis, values))

    @contextmanager
    def sending(self, path, size):
        """The connection of an upload that has sent only its headers."""
        url = httpx.URL(f"{self.address}api/{path}")
        with socket.create_connection((url.host, url.port), timeout=10) as connection:
            head = b"PUT %b HTTP/1.1\r\nHost: %b\r\nContent-Length: %d\r\n\r\n" % (url.raw_path, url.netloc, size)
            connection.sendall(head)
            yield connection

    @contextmanager
    def half_sent(self, path):
        """Within this, part of an upload is on disk."""
        with self.sending(path, 2 * 10**6) as connection:
            connection.sendall(b"a" * 10**6)
            deadline = time.monotonic() + 20
            while not any(900_000 < own.stat().st_size <= 10**6 for own in self.folder.rglob("*")):
                assert time.monotonic() < deadline
                time.sleep(0.02)
            yield


def starter(home):
    started, clients = [], []

    def start_app(*arguments, **variables):
        """Keywords are environment variables. With BROWSER, that is opened."""
        environment = {
            "SUBLANG_PROJECTS": str(home / "projects"),
            "SUBLANG_CACHE": str(home / "cache"),
            "SUBLANG_OPENALEX_SERVER": "none",
            "OPENALEX_API_KEY": "",
        } | variables
        flags = ["--port", "0", *["--no-browser"] * ("BROWSER" not in variables)]
        process = subprocess.Popen(
            [sys.executable, "-m", "sublang", "app", *flags, *map(str, arguments)],
            env=os.environ | environment,
            cwd=home,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        started.append(process)
        printed = process.stdout.readline().strip()
        assert printed, process.stderr.read()
        address = printed.replace("?token=", "") + "/"
        client = httpx.Client(base_url=address, timeout=60, trust_env=False)
        clients.append(client)
        return App(process, printed, address, client, Path(environment["SUBLANG_PROJECTS"]))

    yield start_app
    for client in clients:
        client.close()
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def start_app(tmp_path):
    """Servers that one test starts share their projects."""
    yield from starter(tmp_path)


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    for start in starter(tmp_path_factory.mktemp("app")):
        yield start()
