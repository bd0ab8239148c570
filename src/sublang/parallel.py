"""The one place that knows about workers."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import nullcontext
from typing import TypeVar

from sublang import progress

Job = TypeVar("Job")
Result = TypeVar("Result")
First = TypeVar("First")
Second = TypeVar("Second")

# Enough to keep a cluster busy, few enough that a large corpus is never all in transit.
_JOBS_IN_FLIGHT = 64
# Each thread holds a shard's working arrays, and past this many they mostly wait for one another.
_MOST_THREADS = 6


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_jobs(
    function: Callable[[Job], Result],
    jobs: Sequence[Job],
    *,
    step: str,
    executor: Executor | None = None,
    threads: int | None = None,
) -> Iterator[Result]:
    """Yield `function(job)` for each job, in order.

    Without an executor the jobs run on threads: they spend their time in polars and NumPy, which release
    the interpreter lock, and threads cost no start-up, no copies and leave no stray process.
    """
    return progress.track(
        _results(function, jobs, executor, threads or min(usable_cores(), _MOST_THREADS)), step, len(jobs)
    )


def together(first: Callable[[], First], second: Callable[[], Second]) -> tuple[First, Second]:
    """Two independent steps, at the same time."""
    with ThreadPoolExecutor(1) as pool:
        other = pool.submit(second)
        return first(), other.result()


def _results(
    function: Callable[[Job], Result], jobs: Sequence[Job], executor: Executor | None, threads: int
) -> Iterator[Result]:
    pending: deque[Future[Result]] = deque()
    with nullcontext(executor) if executor else ThreadPoolExecutor(threads) as pool:
        try:
            for job in jobs:
                pending.append(pool.submit(function, job))
                if len(pending) >= _JOBS_IN_FLIGHT:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            for future in pending:
                future.cancel()
