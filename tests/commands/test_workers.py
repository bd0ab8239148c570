"""A real Dask cluster, on loopback, gives the same files as one machine."""

import os
import pickle
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import invented
import pytest

import sublang
from sublang import progress
from sublang.corpus import texts
from sublang.formats.documents import parsing
from sublang.shards import cluster, store

LOCAL = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0"]
COMMANDS = {
    "terms.csv": ["terms", "a.csv"],
    "map.html": ["map", "a.csv"],
    "kwic.csv": ["kwic", "black hole", "a.csv"],
    "compare.html": ["compare", "a.csv", "--by", "field"],
    "coverage.html": ["coverage", "a.csv", "--glossary", "g.txt"],
}


@pytest.fixture
def corpus(monkeypatch):
    monkeypatch.setattr(texts, "SHARD_BYTES", (15_000, 15_000))
    return invented.corpus(240)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@pytest.fixture
def dask(tmp_path_factory):
    """Starts a scheduler or worker, with folders of its own."""
    pytest.importorskip("distributed")
    started = []

    def start_dask(*arguments):
        home = str(tmp_path_factory.mktemp("dask"))
        variables = os.environ | {"TMPDIR": home, "SUBLANG_CACHE": home, "DASK_LOGGING__DISTRIBUTED": "error"}
        command = [sys.executable, "-m", "dask", *map(str, arguments), *LOCAL]
        started.append(subprocess.Popen(command, env=variables, cwd=home, stderr=subprocess.DEVNULL))
        return started[-1]

    yield start_dask
    for process in started:
        process.kill()
        process.wait()


def killing(worker, at_step):
    def listen(step, done, total):
        if step == at_step and done:
            worker.kill()

    return progress.listening(listen)


def test_the_life_of_a_cluster(run, dask, corpus, monkeypatch):
    import distributed
    import psutil

    port = free_port()
    address = f"tcp://127.0.0.1:{port}"
    scheduler = dask("scheduler", "--port", port)
    sublang.save(corpus, "a.csv")
    Path("g.txt").write_text("black hole\nstent\nunicorn\n")
    with distributed.Client(address, timeout=60, set_as_default=False) as client:
        with monkeypatch.context() as patch:
            patch.setattr(cluster, "_WORKER_SECONDS", 0.1)
            assert "has no workers" in run("terms", "a.csv", "--scheduler", address, status=1).err
        workers = [dask("worker", address, "--no-nanny", "--nthreads", 1) for _ in range(2)]
        for name, command in COMMANDS.items():
            run(*command, "--no-cache", "-o", name)
        sublang.save(sublang.extract_terms(corpus), "terms.html")
        client.wait_for_workers(2, timeout=60)
        sockets = [own for process in (scheduler, *workers) for own in psutil.Process(process.pid).net_connections()]
        assert {own.laddr.ip for own in sockets if own.status == psutil.CONN_LISTEN} == {"127.0.0.1"}

        # Here the workers could open the client's files, so see that they are not told of any.
        sent, send = [], cluster.Cluster._task

        def noting(own, function, *arguments):
            sent.extend(arguments if function is pickle.loads else ())
            return send(own, function, *arguments)

        monkeypatch.setattr(cluster.Cluster, "_task", noting)
        for module in (texts, parsing):
            monkeypatch.setattr(module, "BYTES_IN_MEMORY", 0)
        for name, command in COMMANDS.items():
            run(*command, "--scheduler", address, "-o", f"there/{name}")
            assert Path("there", name).read_bytes() == Path(name).read_bytes(), name
        assert all(client.run(lambda dask_worker: dask_worker.state.executed_count).values())
        assert sent
        assert not any(store.SCRATCH_PREFIX.encode() in data for data in sent)

    # By now this worker holds shards of the passes before.
    with sublang.dask_executor(address) as executor, killing(workers[0], "Finding phrases"):
        terms = sublang.extract_terms(corpus, executor=executor)
    assert workers[0].wait(5)
    for name in ("terms.csv", "terms.html"):
        sublang.save(terms, f"after/{name}")
        assert Path("after", name).read_bytes() == Path(name).read_bytes(), name

    monkeypatch.setattr(cluster, "_DESERTED_SECONDS", 1.5)
    with sublang.dask_executor(address) as executor, killing(workers[1], "Tagging"):
        began = time.monotonic()
        with pytest.raises(sublang.SublangError, match="lost all its workers"):
            sublang.extract_terms(corpus, executor=executor)
    assert time.monotonic() - began < 10


def test_a_result_that_died_with_the_last_worker_is_not_waited_for(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "_DESERTED_SECONDS", 0.05)
    monkeypatch.setattr(cluster, "_LOOK_SECONDS", 0.02)
    client, never = SimpleNamespace(get_executor=lambda pure: None, nthreads=dict), threading.Event()
    finished = SimpleNamespace(done=lambda: True, result=lambda: never.wait(5))
    with pytest.raises(sublang.SublangError, match="lost all its workers"):
        cluster.Cluster(client, "nowhere")._result(finished)
    never.set()


def test_an_unreachable_scheduler_fails_clearly(run, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.3)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        assert (
            f"No Dask scheduler answers at {address}"
            in run("terms", invented.save("a.csv"), "--scheduler", address, status=1).err
        )
