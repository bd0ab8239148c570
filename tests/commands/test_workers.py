"""Any executor gives the same tables. The Dask cluster is a real one, on loopback."""

import multiprocessing
import socket
import threading
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import invented
import pytest

import sublang
from sublang import progress
from sublang.corpus import texts
from sublang.shards import cluster

LOCAL = ["--host", "127.0.0.1", "--no-dashboard"]


@pytest.fixture
def corpus(monkeypatch):
    monkeypatch.setattr(texts, "SHARD_BYTES", (20_000, 20_000))
    return invented.corpus(600)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def test_processes_that_are_spawned(corpus):
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as executor:
        assert sublang.extract_terms(corpus, executor=executor).table.equals(sublang.extract_terms(corpus).table)


def test_one_worker_several_and_one_killed_midway(run, start, corpus, monkeypatch):
    distributed = pytest.importorskip("distributed")
    port = free_port()
    address = f"tcp://127.0.0.1:{port}"
    quiet = {"DASK_LOGGING__DISTRIBUTED": "error"}
    start("-m", "dask", "scheduler", "--port", port, *LOCAL, "--dashboard-address", "127.0.0.1:0", **quiet)

    def worker():
        options = ["--no-nanny", "--nthreads", 1, "--dashboard-address", "127.0.0.1:0"]
        return start("-m", "dask", "worker", address, *LOCAL, *options, **quiet)

    with distributed.Client(address, timeout=60, set_as_default=False) as client:
        sublang.save(corpus, "a.csv")
        with monkeypatch.context() as patch:
            patch.setattr(cluster, "_WORKER_SECONDS", 0.1)
            assert "has no workers" in run("terms", "a.csv", "--scheduler", address, status=1).err
        run("terms", "a.csv", "--no-cache", "-o", "here.csv")
        workers = []
        for count in (1, 2):
            workers.append(worker())
            client.wait_for_workers(count, timeout=60)
            run("terms", "a.csv", "--no-cache", "--scheduler", address, "-o", f"{count}.csv")
            assert Path(f"{count}.csv").read_bytes() == Path("here.csv").read_bytes()
        assert all(client.run(lambda dask_worker: dask_worker.state.executed_count).values())

        killed = threading.Event()

        def kill_midway(step, done, total):
            if step == "Tagging" and done == total // 3:
                workers[0].kill()
                killed.set()

        with sublang.dask_executor(address) as executor, progress.listening(kill_midway):
            sublang.save(sublang.extract_terms(corpus, executor=executor), "killed.csv")
        assert killed.is_set()
        assert Path("killed.csv").read_bytes() == Path("here.csv").read_bytes()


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
