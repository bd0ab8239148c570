"""The one place that knows about workers."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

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


@dataclass(frozen=True, eq=False)
class Sharded(Generic[Job]):
    """Something too large to work on at once, in parts. A pass is a function of one part, and a merge."""

    parts: Sequence[Any]
    views: tuple[Callable[[Any], Any], ...] = ()

    def map(self, function: Callable[[Job], Result], *, step: str) -> Iterator[Result]:
        return run_jobs(partial(_through, (*self.views, function)), self.parts, step=step)

    def view(self, function: Callable[[Job], Result]) -> "Sharded[Result]":
        """Each part as the function gives it, which is worked out again in each pass."""
        return Sharded(self.parts, (*self.views, function))

    def kept(self, *, step: str) -> "Sharded[Job]":
        return Sharded(list(self.map(_through_none, step=step)))

    def keep(
        self, function: Callable[[Job], tuple[First, Result]], merge: Callable[[Iterator[Result]], Second], *, step: str
    ) -> "tuple[Sharded[First], Second]":
        """Of the two things that the function gives for each part, the first is kept and the second is merged."""
        kept: list[First] = []

        def results() -> Iterator[Result]:
            for part, result in self.map(function, step=step):
                kept.append(part)
                yield result

        merged = merge(results())
        return Sharded(kept), merged


def _through(functions: Sequence[Callable[[Any], Any]], part: Any) -> Any:
    for function in functions:
        part = function(part)
    return part


_through_none = partial(_through, ())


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
