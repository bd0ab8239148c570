"""Connects to a Dask cluster, for work past one machine."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from importlib import import_module

import sublang
from sublang.errors import SublangError

_CONNECT_SECONDS = 5
_WORKER_SECONDS = 20


@contextmanager
def dask_executor(address: str) -> Iterator[Executor]:
    """An executor for the `executor` option of any analysis. The workers need this version of sublang."""
    try:
        distributed = import_module("distributed")
    except ImportError as error:
        raise SublangError("--scheduler needs Dask. Install sublang's 'dask' extra.") from error
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SublangError(
            f"No Dask scheduler answers at {address}. Start one with `dask scheduler`, and check the address."
        ) from error
    with client:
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
        try:
            yield client.get_executor(pure=False)
        except (distributed.KilledWorker, distributed.CancelledError, distributed.comm.CommClosedError) as error:
            raise SublangError(f"The cluster at {address} failed during the run ({error}). See its logs.") from error
