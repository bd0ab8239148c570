"""Runs jobs on this machine's cores."""

import ctypes
import os
import platform
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sized
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from sublang import progress

Job = TypeVar("Job")
Result = TypeVar("Result")
First = TypeVar("First")
Second = TypeVar("Second")

# Each thread holds a shard's working arrays, and past this many they mostly wait for one another.
_MOST_THREADS = 6
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # glibc's numbers for its settings


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_jobs(
    function: Callable[[Job], Result], jobs: Iterable[Job], *, step: str, threads: int | None = None
) -> Iterator[Result]:
    """Yield `function(job)` for each job, in order.

    The jobs run on threads: they spend their time in polars and NumPy, which release the interpreter lock, and
    threads cost no start-up, no copies and leave no stray process.
    """
    results = _results(function, jobs, threads or min(usable_cores(), _MOST_THREADS))
    return progress.track(results, step, len(jobs) if isinstance(jobs, Sized) else None)


def together(first: Callable[[], First], second: Callable[[], Second]) -> tuple[First, Second]:
    """Two independent steps, at the same time."""
    with ThreadPoolExecutor(1) as pool:
        other = pool.submit(second)
        return first(), other.result()


def _results(function: Callable[[Job], Result], jobs: Iterable[Job], threads: int) -> Iterator[Result]:
    pending: deque[Future[Result]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        try:
            for job in jobs:
                pending.append(pool.submit(function, job))
                # A few wait their turn, so that no thread is idle and little is held in memory.
                if len(pending) > threads + 2:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            for future in pending:
                future.cancel()
    return_free_memory()


def reuse_free_memory() -> None:
    """Let each shard work in the memory that the last one freed, since fresh pages from the system are slow.

    This changes the whole process, so only the command line does it. polars reads its part when it is imported.
    """
    os.environ.setdefault("_RJEM_MALLOC_CONF", f"narenas:{(usable_cores() + 3) // 4},oversize_threshold:0")
    if platform.libc_ver()[0] == "glibc":
        for setting, value in ((_M_MMAP_THRESHOLD, 2**25), (_M_TRIM_THRESHOLD, 2**28), (_M_ARENA_MAX, 1)):
            ctypes.CDLL(None).mallopt(setting, value)


def return_free_memory() -> None:
    """glibc would keep what each thread has freed, where polars cannot use it."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
