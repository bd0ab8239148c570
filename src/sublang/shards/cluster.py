"""A Dask cluster, for work past one machine. Its workers keep the shards, and share no disk with the client."""

import pickle
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from operator import itemgetter
from threading import Thread
from typing import Any

import sublang
from sublang.errors import SublangError
from sublang.shards.sharded import InMemory, Keeper, Shard, Step, through
from sublang.shards.store import Loaded, scratch_folder, stored

_CONNECT_SECONDS = 5
_WORKER_SECONDS = 20
_DESERTED_SECONDS = 10
_LOOK_SECONDS = 1


@dataclass(frozen=True, eq=False)
class Remote:
    """What a worker made of the shard `source`. If that worker dies, Dask makes it again on another."""

    future: Any
    cluster: "Cluster"
    source: Shard
    function: Step

    def load(self, loaded: Loaded) -> object:
        """A result may be used after its cluster was closed."""
        return through((*self.source.steps, self.function), self.source.held.load({}))[0]


class Cluster(Keeper):
    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address = client, address
        self._plain = client.get_executor(pure=False)
        self._distributed = import_module("distributed")
        self._deserted_since: float | None = None

    def submit(self, function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Future[Any]:
        future: Future[Any] = self._plain.submit(function, *arguments, **keywords)
        return future

    def start(self, function: Step, *, keeps: bool) -> Callable[[Shard], Any]:
        sent: dict[int, tuple[object, Any]] = {}

        def send(value: object) -> Any:
            """Once for a pass, however many shards need it."""
            if id(value) not in sent:
                sent.setdefault(id(value), (value, self._task(pickle.loads, pickle.dumps(value, 5))))
            return sent[id(value)][1]

        send(function)
        return partial(self._run, send, function, keeps)

    def _run(self, send: Callable[[object], Any], function: Step, keeps: bool, shard: Shard) -> Any:
        held = shard.held
        is_there = isinstance(held, Remote) and held.cluster is self
        value = (
            held.future
            if isinstance(held, Remote) and is_there
            else self._task(pickle.loads, pickle.dumps(held.load({}), 5))
        )
        done = self._task(_apply, value, *map(send, (*shard.steps, function)))
        if not keeps:
            return self._result(done)
        if isinstance(held, InMemory) and shard.spills:
            shard = Shard(stored(held.value, scratch_folder(None), {}), shard.steps)
        return Remote(self._task(itemgetter(0), done), self, shard, function), self._result(
            self._task(itemgetter(1), done)
        )

    def _task(self, function: Callable[..., Any], *arguments: Any) -> Any:
        return self._client.submit(function, *arguments, pure=False)

    def _result(self, future: Any) -> Any:
        """Dask waits for ever to fetch a result whose worker died after making it, so a thread does the waiting."""
        dask, fetched = self._distributed, Future[Any]()
        Thread(target=_fetch, args=(future, fetched), daemon=True).start()
        try:
            while not wait([fetched], _LOOK_SECONDS).done:
                if self._is_deserted():
                    raise SublangError(
                        f"The cluster at {self._address} has lost all its workers. Start them again, and run again."
                    )
            self._deserted_since = None
            return fetched.result()
        except (dask.KilledWorker, dask.CancelledError, OSError) as error:
            raise SublangError(
                f"The cluster at {self._address} failed during the run ({error}). See its logs."
            ) from error

    def _is_deserted(self) -> bool:
        """All shards share one clock, or those that are still in line would each wait anew."""
        since = None if self._client.nthreads() else self._deserted_since or time.monotonic()
        self._deserted_since = since
        return since is not None and time.monotonic() - since > _DESERTED_SECONDS


def _fetch(future: Any, fetched: Future[Any]) -> None:
    try:
        fetched.set_result(future.result())
    except BaseException as error:
        fetched.set_exception(error)


def _apply(value: object, *steps: Step) -> object:
    return through(steps, value)


@contextmanager
def dask_executor(address: str) -> Iterator[Executor]:
    """An executor for the `executor` option of any analysis. The workers need this version of sublang."""
    try:
        distributed, config = import_module("distributed"), import_module("dask.config")
    except ImportError as error:
        raise SublangError("A `scheduler` needs Dask. Install sublang's 'dask' extra.") from error
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SublangError(
            f"No Dask scheduler answers at {address}. Start one with `dask scheduler`, and check the address."
        ) from error
    # Shards go through the scheduler on purpose: it needs them to make up for a dead worker.
    with client, config.set({"distributed.admin.large-graph-warning-threshold": "1TB"}):
        try:
            client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError as error:
            raise SublangError(
                f"The scheduler at {address} has no workers. Start one with `dask worker {address}`."
            ) from error
        # As a built-in and a string, so that the question can be put to a worker that lacks sublang.
        question = "__import__('sublang').__version__"
        if any(answer != sublang.__version__ for answer in client.run(eval, question, on_error="return").values()):
            raise SublangError(f"Every worker needs sublang {sublang.__version__}. Install it there, and restart them.")
        cluster = Cluster(client, address)
        try:
            yield cluster
        finally:
            cluster.is_open = False
